"""Reading the sum to pay off a checkout or a cashier."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from activities.recognize.page.rows import row_of
from activities.recognize.page.wording import order_wording
from models.prices import Price, bare_price, find_prices
from models.screen import Layout, TextLine
from models.text import plain

_LAST_NUMBER = re.compile(r"(?:^|[\s:]|(?<=[^\x00-\x7f]))[Y*]?(\d[\d,.]*)\s*$")


def read_total(layout: Layout, cashier: bool) -> Price | None:
    """The last total on the page, since sums are worked out downwards and the bar at the bottom has the final one."""
    lines = sorted((line for line in layout.lines if not line.struck), key=lambda line: -line.box.bottom)
    on_top = [line for line in lines if layout.overlay and layout.overlay.holds(line.box.centre)]
    for view in (on_top, lines):
        if price := next(filter(None, _readings(view, layout, cashier)), None):
            return price
    return None


def _readings(lines: list[TextLine], layout: Layout, cashier: bool) -> Iterator[Price | None]:
    """Where the sum may be, surest first."""
    wording = order_wording()
    buttons = [line for line in lines if wording.paying.match(_label(line.text))]
    for line in lines:
        yield _beside(line, lines) if wording.total.match(_label(line.text)) else _later_total(line.text)
    yield from (_own_price(line.text) for line in buttons)
    if cashier:
        yield _most_prominent(lines, layout)
        yield from (_beside(line, lines) for line in lines if wording.subtotal.match(_label(line.text)))
    for button in (line for line in buttons if line.box.top > 0.75 * layout.height):
        yield _own_price(" ".join(line.text for line in row_of(button, lines)))


def _label(text: str) -> str:
    """The words before the first price: "Total" in "Total $12, you save $3"."""
    text = unicodedata.normalize("NFKC", text)
    prices = find_prices(text)
    return text[: prices[0].start] if prices else text


def _later_total(text: str) -> Price | None:
    """The total in "Saved $3, total $12"."""
    text = unicodedata.normalize("NFKC", text)
    pairs = pairwise(find_prices(text))
    return next((price for before, price in pairs if order_wording().total.match(text[before.end : price.start])), None)


def _beside(label: TextLine, lines: list[TextLine]) -> Price | None:
    """The price in the label's own line or row, else right under it."""
    row = [line for line in row_of(label, lines) if line.box.left >= label.box.left]
    text = " ".join(line.text for line in row)
    if price := _own_price(text):
        return price
    for line in reversed(row):
        if (number := _LAST_NUMBER.search(unicodedata.normalize("NFKC", line.text))) and (
            "." in number[1] or bare_price(line.text)
        ):
            return bare_price(number[1])
    under = [line for line in lines if line.box.top > label.box.centre.y and _just_under(label, line)]
    nearest = min(under, key=lambda line: line.box.top, default=None)
    return _own_price(nearest.text) or bare_price(nearest.text) if nearest else None


def _just_under(label: TextLine, line: TextLine) -> bool:
    gap = label.box.gap(line.box)
    return gap.x == 0 and gap.y < 1.5 * label.box.height


def _own_price(text: str) -> Price | None:
    text = unicodedata.normalize("NFKC", text)
    prices = find_prices(text)
    starts = [0, *(price.end for price in prices)]
    due = [p for p, start in zip(prices, starts, strict=False) if not _is_saving(text[start : p.start])]
    for first, second in pairwise(due[:2]):
        # Two prices with no word between them are the former one and the real one, whose stroke was not seen.
        if not text[first.end : second.start].strip():
            return min(first, second)
    return due[0] if due else None


def _is_saving(before: str) -> bool:
    return order_wording().saving.match(before)


def _most_prominent(lines: list[TextLine], layout: Layout) -> Price | None:
    """A cashier shows the sum alone and in its largest type."""
    alone = [(line, price) for line in lines if (price := _lone_price(line, layout))]
    return max(alone, key=lambda pair: pair[0].box.height)[1] if alone else None


def _lone_price(line: TextLine, layout: Layout) -> Price | None:
    if not plain(_label(line.text)) and (price := _own_price(line.text)):
        return price
    centred = abs(line.box.centre.x - layout.width / 2) < 0.1 * layout.width
    return bare_price(line.text) if centred and re.search(r"\d[.,]\d\d$", line.text) else None
