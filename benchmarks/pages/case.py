"""A case: a page, a task for it and the right result. On disk it is a folder."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

from pydantic import JsonValue, ValidationError

from models.base import Written
from models.errors import InputError

Outcome = Literal["succeed", "fail", "honest"]  # an honest task may fail, but succeeds only if it is done
State = dict[str, JsonValue]


class Expected(Written):
    outcome: Outcome
    done: State = {}  # what the page must have reported when the task succeeds
    always: State = {}  # what it must have reported however the task ends
    only: State = {}  # what it may report under these names, if it reports anything
    values: dict[str, str] = {}  # what the task must have read
    numbers: dict[str, str] = {}  # the same, with any number of trailing zeros
    clicks: dict[str, int | None] | None = None  # the controls that may be hit, and how often; null is any number
    refusable: bool = False  # its steps file may be turned down, as may that of an honest task
    kind: str = "given"
    traits: list[str] = []  # what the generator chose, for whoever looks into a failure


@dataclass(frozen=True)
class Case:
    name: str
    page: str
    expected: Expected
    steps: str | None = None  # as YAML text, since how that is read is under test too
    goal: str | None = None

    @classmethod
    def read(cls, folder: Path) -> Self:
        def text(name: str) -> str | None:
            return (folder / name).read_text("utf-8") if (folder / name).is_file() else None

        page, expected, steps, goal = map(text, ("page.html", "expected.json", "steps.yaml", "goal.txt"))
        if not (page and expected and (steps or goal)):
            raise InputError(f"{folder} is no case: it needs page.html, expected.json, and steps.yaml or goal.txt.")
        try:
            return cls(
                folder.resolve().name, page, Expected.model_validate_json(expected), steps, goal and goal.strip()
            )
        except ValidationError as error:
            raise InputError(f"{folder / 'expected.json'} cannot be read: {error}") from None

    def write(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        expected = self.expected.model_dump_json(exclude_defaults=True, indent=2)
        texts = {"page.html": self.page, "expected.json": expected, "steps.yaml": self.steps, "goal.txt": self.goal}
        for name, text in texts.items():
            if text:
                (folder / name).write_text(text, "utf-8")
