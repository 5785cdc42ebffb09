"""The file format of steps and templates."""

from typing import Annotated, Any, Literal, Self, get_args

import yaml
from pydantic import Field, SerializerFunctionWrapHandler, StringConstraints, model_serializer, model_validator

from models.actions import MAX_TEXT, Direction, Spot, Target
from models.base import Written
from models.checks import Check
from models.mandate import Mandate

MAX_STEPS = 2000
UNTIL_SECONDS = 30

ValueName = Annotated[str, StringConstraints(pattern=r"^[^\W\d]\w*$", max_length=60)]
CoverKind = Literal["tabs", "sections", "list", "calendar"]

_MAIN_FIELD = {
    "open_app": "app",
    "scroll": "direction",
    "wait": "seconds",
    "ask_human": "reason",
    "api": "call",
    "behind": "kind",
}
_FINGER: dict[str, tuple[Spot, Spot]] = {
    "left": ((0.85, 0.5), (0.15, 0.5)),
    "right": ((0.15, 0.5), (0.85, 0.5)),
    "up": ((0.5, 0.75), (0.5, 0.25)),
    "down": ((0.5, 0.25), (0.5, 0.75)),
}


def _spelled_out(value: Any, field: str) -> Any:
    return value if isinstance(value, dict | Written) else {field: value}


class AppToOpen(Written):
    """A bare string is `app`."""

    app: str = Field(min_length=1, max_length=200)  # a label or a package
    restart: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: Any) -> Any:
        return _spelled_out(value, "app")


class Typing(Written):
    """A bare string is `text`."""

    text: str = Field(max_length=MAX_TEXT)
    into: Target | None = None
    clear: bool = True
    submit: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        return _spelled_out(value, "text")


class Scrolling(Written):
    """A bare string is `direction`: where the unseen content is."""

    direction: Direction = "down"
    amount: float = Field(0.6, gt=0, le=1)
    until: Target | None = None
    to_end: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_direction(cls, value: Any) -> Any:
        return _spelled_out(value.lower() if isinstance(value, str) else value, "direction")


class Swiping(Written):
    """A bare left, right, up or down is the way that the finger moves."""

    start: Spot
    end: Spot
    seconds: float = Field(0.3, gt=0, le=5)

    @model_validator(mode="before")
    @classmethod
    def _from_direction(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        if value.lower() not in _FINGER:
            raise ValueError("a swipe is left, right, up, down, or has a start and an end")
        start, end = _FINGER[value.lower()]
        return {"start": start, "end": end}


class Waiting(Written):
    """A bare number is `seconds`. With `until`, `seconds` is the longest wait."""

    seconds: float | None = Field(None, ge=0, le=3600)
    until: Check | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_seconds(cls, value: Any) -> Any:
        return _spelled_out(value, "seconds")

    @property
    def longest(self) -> float:
        return (UNTIL_SECONDS if self.until else 1) if self.seconds is None else self.seconds


class ValueToRead(Written):
    """Names a value on the screen, for `{name}` in later steps and for the result."""

    name: ValueName
    beside: Target | None = None  # the value is in or next to this element
    of: Target | None = None  # the value is this element's own text
    pick: Literal["text", "number", "price"] = "text"

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if (self.beside and self.of) or not (self.beside or self.of or self.pick == "price"):
            raise ValueError("`read` needs either `beside` or `of`")
        return self


class Question(Written):
    """A bare string is `reason`."""

    reason: str = Field(min_length=1, max_length=500)
    value: ValueName | None = None  # None asks for a take-over

    @model_validator(mode="before")
    @classmethod
    def _from_reason(cls, value: Any) -> Any:
        return _spelled_out(value, "reason")


class ApiStep(Written):
    """A bare string is `call`: one of those in the task's app profile."""

    call: str = Field(min_length=1, max_length=200)
    arguments: dict[ValueName, Annotated[str, Field(max_length=MAX_TEXT)]] = Field({}, max_length=30)

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: Any) -> Any:
        return _spelled_out(value, "call")


class Cover(Written):
    """What may hide a step's target. A bare string is `kind`."""

    kind: CoverKind
    name: str | None = Field(None, max_length=200)  # the caption of a drop-down list or a date field

    @model_validator(mode="before")
    @classmethod
    def _from_kind(cls, value: Any) -> Any:
        return _spelled_out(value, "kind")


class ExpectedScreen(Written):
    """Where a template's step was recorded."""

    app: str = ""  # a package
    state: str = ""
    title: str = ""
    texts: list[str] = Field([], max_length=12)  # some of what else was on it


class Step(Written):
    """One action or check. A bare word is an action that needs no argument: back, home, enter, scroll or wait."""

    open_app: AppToOpen | None = None
    open: Target | None = None  # an app or a row, whichever the screen offers; with `checked`, also a switch
    tap: Target | None = None
    long_press: Target | None = None
    input_text: Typing | None = None
    scroll: Scrolling | None = None
    swipe: Swiping | None = None
    back: bool = False
    press_key: Literal["home", "enter"] | None = None
    wait: Waiting | None = None
    expect: Check | None = None
    read: ValueToRead | None = None
    ask_human: Question | None = None
    api: ApiStep | None = None
    otherwise: list["Step"] | None = Field(None, max_length=100)  # the same on the screen, if the API did nothing
    behind: Cover | None = None
    optional: bool = False
    screen: ExpectedScreen | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_word(cls, value: Any) -> Any:
        if isinstance(value, str):
            if value.strip().lower() not in BARE_STEPS:
                raise ValueError(f"`{value[:40]}` is not a step: write an action and its argument, as in `tap: OK`")
            return BARE_STEPS[value.strip().lower()]
        if isinstance(value, dict) and value.get("back", False) in (None, {}, ""):
            return {**value, "back": True}
        return value

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        given = [name for name in ACTIONS if getattr(self, name)]
        if len(given) > 1:
            raise ValueError(f"a step does one thing, but this has {' and '.join(given)}: start each with `-`")
        if not given:
            raise ValueError(f"a step needs one of {', '.join(ACTIONS)}")
        if self.otherwise and (not self.api or any(step.api for step in self.otherwise)):
            raise ValueError("`otherwise` goes with `api`, and holds steps on the screen")
        if self.behind and not (self.tap or (self.scroll and self.target)):
            raise ValueError("`behind` goes with `tap`, or with a `scroll` that has `until`")
        if (check := self.expect or (self.wait and self.wait.until)) and _has_picture(check):
            raise ValueError("`picture` can be used only in the end check")
        return self

    @model_serializer(mode="wrap")
    def _without_blanks(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        # The script travels with every step of a task, and blanks would be nine tenths of it.
        return {name: _lean(value) for name, value in dump(self).items() if value not in (None, False)}

    @property
    def target(self) -> Target | None:
        """What must be on the screen for the step to be done."""
        if self.input_text:
            return self.input_text.into
        if self.read:
            return self.read.beside or self.read.of
        return self.scroll.until if self.scroll else self.open or self.tap or self.long_press


ACTIONS = [name for name in Step.model_fields if name not in ("otherwise", "behind", "optional", "screen")]
BARE_STEPS: dict[str, dict[str, Any]] = {
    "back": {"back": True},
    "home": {"press_key": "home"},
    "enter": {"press_key": "enter"},
    "scroll": {"scroll": {}},
    "wait": {"wait": {}},
}


class Script(Written):
    """A steps file or a template. A bare list is its `steps`."""

    version: Literal[1] = 1
    goal: str = Field("", max_length=4000)
    aliases: list[Annotated[str, Field(max_length=4000)]] = Field([], max_length=50)  # other wordings of the goal
    params: dict[ValueName, Annotated[str, Field(max_length=MAX_TEXT)] | None] = Field({}, max_length=100)
    app: str = Field("", max_length=200)  # the package that a template was recorded in
    app_version: str = Field("", max_length=200)
    steps: list[Step] = Field(min_length=1, max_length=MAX_STEPS)
    check: Check | None = None
    mandate: Mandate | None = None  # what its goal asks for, beside the controls that its steps name

    @model_validator(mode="before")
    @classmethod
    def _from_list(cls, value: Any) -> Any:
        return {"steps": value} if isinstance(value, list) else value

    @model_validator(mode="after")
    def _shows_what_an_api_did(self) -> Self:
        if self.steps[-1].api and not self.check:
            raise ValueError("steps that end in `api` need a `check`: success is shown on the screen")
        return self

    def flattened(self) -> Self:
        """With the `otherwise` of each API step following it, as they are taken."""
        steps = [each for step in self.steps for each in (step, *(step.otherwise or []))]
        return self.model_copy(update={"steps": steps})

    def to_yaml(self) -> str:
        document = {"version": self.version, **self.model_dump(mode="json", exclude_defaults=True)}
        document["steps"] = [_shorthand(step) for step in document["steps"]]
        return yaml.safe_dump(document, allow_unicode=True, sort_keys=False, width=120, default_flow_style=False)


def script_schema() -> dict[str, Any]:
    """The JSON Schema of a steps file, shorthands included."""
    return with_shorthands(Script.model_json_schema())


def with_shorthands(schema: dict[str, Any]) -> dict[str, Any]:
    """For the schema of any file that holds steps."""
    word = {"type": ["string", "number"]}
    shorthands: dict[str, list[Any]] = {
        **{name: [word] for name in ("Target", "AppToOpen", "Typing", "Question", "ApiStep")},
        "Check": [word, {"type": "array", "items": {"$ref": "#/$defs/Check"}}],
        "Scrolling": [{"enum": list(_FINGER)}],
        "Cover": [{"enum": list(get_args(CoverKind))}],
        "Swiping": [{"enum": list(_FINGER)}],
        "Waiting": [{"type": "number", "minimum": 0}],
        "Step": [{"enum": list(BARE_STEPS)}],
    }
    for name, forms in shorthands.items():
        schema["$defs"][name] = {"anyOf": [schema["$defs"][name], *forms]}
    return schema


def _has_picture(check: Check) -> bool:
    return bool(check.picture) or any(map(_has_picture, check.all + check.any))


def _lean(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _lean(part) for name, part in value.items() if part not in (None, [])}
    return [_lean(part) for part in value] if isinstance(value, list) else value


def _shorthand(step: dict[str, Any]) -> Any:
    if bare := next((word for word, meaning in BARE_STEPS.items() if meaning == step), None):
        return bare
    return {name: _main_value(name, value) for name, value in step.items()}


def _main_value(action: str, value: Any) -> Any:
    main = _MAIN_FIELD.get(action, "text")
    return value[main] if isinstance(value, dict) and set(value) == {main} else value
