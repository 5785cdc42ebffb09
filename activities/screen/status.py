"""What a screen says about work that its app was given: that it failed, goes on, or is done."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

import yaml

from models.decision import Decision
from models.screen import Screen, TextLine
from models.surroundings import STATUS_BAR
from models.text import plain

Status = Literal["error", "busy", "confirmation"]

LONGEST_MESSAGE = 140  # characters
_PATTERNS = {
    kind: re.compile("|".join(patterns), re.IGNORECASE)
    for kind, patterns in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")).items()
}
_GRAVEST_FIRST: tuple[Status, ...] = ("error", "busy", "confirmation")


def status_of(text: str) -> Status | None:
    if len(text) > LONGEST_MESSAGE:
        return None
    return next((status for status in _GRAVEST_FIRST if _PATTERNS[status].search(text.strip())), None)


def first_with(status: Status, texts: Iterable[str]) -> str | None:
    return next((text for text in texts if status_of(text) == status), None)


def first_question(texts: Iterable[str]) -> str | None:
    return next((text for text in texts if re.search(r"\?(\s|$)|？", text)), None)


def hands_in(label: str) -> bool:
    """Whether it is Save, Send or the like."""
    return _PATTERNS["hands_in"].search(label) is not None


def hands_something_in(decision: Decision) -> bool:
    """Whether it is a tap on Save, Send or the like."""
    element = decision.element
    if element is None or element.type in ("input", "tab", "switch", "checkbox", "slider"):
        return False
    is_command = element.type != "list_item" and len(element.title) < 25
    return decision.commits or (is_command and hands_in(element.title))


def own_lines(screen: Screen) -> list[TextLine]:
    """What the app says, without the status bar, the keyboard, and what was typed."""
    apart = [e.box for e in screen.elements if e.type == "input" and not e.covered]
    apart += filter(None, [screen.keyboard])
    below = (line for line in screen.lines if line.box.centre.y > STATUS_BAR * screen.height and plain(line.text))
    return [line for line in below if not any(box.holds(line.box.centre) for box in apart)]


def busy_sign(screen: Screen) -> str | None:
    return first_with("busy", (line.text for line in own_lines(screen)))
