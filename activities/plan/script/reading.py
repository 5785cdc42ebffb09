"""Reading a named value off the screen."""

import re

from activities.screen.finding import as_shown
from models.locate import candidates, locate
from models.screen import Screen
from models.steps import ValueToRead
from models.surroundings import values_beside

_NUMBER = r"\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?"
_PICKS = {
    "number": re.compile(rf"((?:(?<!\w)-)?(?:{_NUMBER}))"),
    "price": re.compile(rf"[¥￥$€£]\s*({_NUMBER})|({_NUMBER})\s*元"),
}


def read_value(read: ValueToRead, screen: Screen) -> str | None:
    return next(filter(None, (_pick(read.pick, text) for text in _sources(read, screen))), None)


def _sources(read: ValueToRead, screen: Screen) -> list[str]:
    wanted = read.beside or read.of
    if wanted is None:
        return [line.text for line in screen.lines if not line.struck]
    # An empty field under a table takes a cell for its caption, and has no value to give.
    screen = screen.model_copy(update={"elements": [e for e in screen.elements if e.text or e.type != "input"]})
    target = as_shown(wanted, screen)
    element = locate(target, screen)
    if element is None and len(longer := candidates(target, screen, partly=True)) == 1:
        element = longer[0]  # "Total: ¥59.00"
    if element is None:
        return []
    return (
        values_beside(element, target.text or element.title, screen) if read.beside else [element.text or element.label]
    )


def _pick(kind: str, text: str) -> str:
    if kind == "text":
        return text.strip()
    found = _PICKS[kind].search(text)
    return next(filter(None, found.groups())).replace(",", "") if found else ""
