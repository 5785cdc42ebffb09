"""What must be on the screen for a task to count as done."""

from collections.abc import Collection
from typing import Any, Literal, Self

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer, model_validator

from models.base import Record, Written

CheckAuthor = Literal["steps", "instruction", "template", "local", "model", "human"]


class Check(Written):
    """Every field that is given must hold. A bare string is `text`, and a list is `all`."""

    text: str | None = None  # is shown
    icon: str | None = None  # is shown
    checked: bool | None = None  # the state of the switch, checkbox or tab that `text` names
    value: str | None = None  # is shown in or beside the element that `text` names
    absent: str | None = None  # is not shown
    app: str | None = None  # is in front, by label or package
    state: str | None = None  # the page, or a state of the app's profile
    look: Literal["dark", "light"] | None = None
    picture: str | None = None  # the name of an attachment that must be found on the screen
    effect: bool = False  # the last action changed the screen, and the change still shows
    all: list["Check"] = Field([], max_length=50)
    any: list["Check"] = Field([], max_length=50)

    @model_validator(mode="before")
    @classmethod
    def _from_shorthand(cls, value: Any) -> Any:
        if isinstance(value, list):
            return {"all": value}
        return {"text": value} if isinstance(value, str | int | float) else value

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        if (self.checked is not None or self.value is not None) and not self.text:
            raise ValueError("`checked` and `value` need the `text` of their element")
        if not any(getattr(self, name) for name in type(self).model_fields):
            raise ValueError("a check needs one of text, icon, absent, app, state, look, picture, effect, all or any")
        return self

    @model_serializer(mode="wrap")
    def _without_blanks(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """A check travels with every step, and may list dozens of synonyms."""
        fields = dump(self).items()
        return {name: value for name, value in fields if value or (name in ("checked", "value") and value is not None)}


def holds_next_time(check: Check, given: Collection[str]) -> bool:
    """A figure that the goal did not give, such as a time or a count, will differ in another run."""
    return check.text in given or not any(map(str.isdigit, check.text or ""))


class EndCheck(Record):
    check: Check
    author: CheckAuthor


class Citation(Record):
    """What a judge pointed to, and code found, on the screen before that step."""

    step_index: int
    check: Check


class Evidence(Record):
    passed: bool
    detail: str  # what was looked for and what was there
    citations: list[Citation] = []
