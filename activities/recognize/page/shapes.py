"""Evidence that lies in how a screen is built, not in its words."""

import re
from typing import Literal

from models.prices import find_prices
from models.screen import Layout, TextLine

Shape = Literal[
    "price",
    "large_price",
    "keypad",
    "dialog",
    "ad",
    "form",
    "password_field",
    "card_number",
    "phone_number",
    "sum_to_do",
]

_CARD = re.compile(
    r"(?:[•*·●xX]{2,} ?){1,4}\d{4}(?!\d)|(?<!\d)\d{4}(?: \d{4}){3}|尾号 ?\d{4}"
    r"|(?i:ending (?:in|with)|visa|mastercard|amex)\W{1,3}\d{4}|\d{4} [•*]{4}"
    r"|卡 ?[(（]\d{4}[)）]|(?i:(?:card|visa|mastercard|amex) ending) \d{4}"
)
_PHONE = re.compile(r"(?<!\d)1[3-9]\d ?[\d*]{4} ?\d{4}(?!\d)")
_SUM_TO_DO = re.compile(r"\d ?(?:[+×加乘] ?\d+|[-+×x*÷加减乘] ?\d+ ?(?:=|等于)) ?[?？]")
_KEYS = re.compile(r"\d(?: ?[A-Z]{3,4})?|\d \d \d")


def shapes_of(layout: Layout) -> set[Shape]:
    prices = [line for line in layout.lines if find_prices(line.text)]
    found: dict[Shape, bool] = {
        "price": bool(prices),
        "large_price": any(_stands_alone(line, layout) for line in prices),
        "keypad": _has_keypad(layout),
        "dialog": layout.overlay is not None,
        "ad": any(_fills_the_view(element.box.area, layout) for element in layout.elements if element.type == "ad"),
        "form": sum(element.type == "input" and not element.covered for element in layout.elements) > 1,
        "password_field": any(element.password for element in layout.elements),
        "card_number": any(has_card_number(line.text) for line in layout.lines),
        "phone_number": any(_PHONE.search(line.text) for line in layout.lines),
        "sum_to_do": any(_SUM_TO_DO.search(line.text) for line in layout.lines),
    }
    return {shape for shape, present in found.items() if present}


def has_card_number(text: str) -> bool:
    return _CARD.search(_PHONE.sub("", text)) is not None


def _stands_alone(line: TextLine, layout: Layout) -> bool:
    """Large and centred, as a cashier shows the sum."""
    centred = abs(line.box.centre.x - layout.width / 2) < 0.08 * layout.width
    return centred and line.box.height > 0.05 * min(layout.width, layout.height) and len(line.text) <= 14


def _has_keypad(layout: Layout) -> bool:
    keys = (line.text for line in layout.lines if line.box.top > 0.35 * layout.height and _KEYS.fullmatch(line.text))
    return len({character for key in keys for character in key if character.isdigit()}) >= 7


def _fills_the_view(area: int, layout: Layout) -> bool:
    """A banner in a feed does not make the page an ad."""
    view = layout.overlay.area if layout.overlay else layout.width * layout.height
    return area > 0.6 * view
