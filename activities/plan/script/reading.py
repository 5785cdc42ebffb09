"""Reading a named value off the screen."""

import re

from activities.screen.finding import as_shown, same_name
from models.arguments import ValueToRead
from models.locate import candidates, locate
from models.prices import first_number, first_price
from models.screen import Screen
from models.surroundings import values_beside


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
    if element is None:  # "Total: ¥59.00", rather than "Item total: ¥50.00"
        longer = candidates(target, screen, partly=True)
        captioned = [e for e in longer if same_name(target.text or "", re.split("[:：]", e.title)[0])] or longer
        element = captioned[0] if len(captioned) == 1 else None
    if element is None:
        return []
    return (
        values_beside(element, target.text or element.title, screen) if read.beside else [element.text or element.label]
    )


def _pick(kind: str, text: str) -> str:
    if kind == "text":
        return text.strip()
    if kind == "number":
        return first_number(text) or ""
    return "" if (price := first_price(text)) is None else f"{price:f}"
