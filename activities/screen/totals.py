"""Reading the sum to pay off a checkout or a cashier."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from activities.screen.meaning import label_meaning, line_meaning
from activities.screen.order_wording import order_wording
from activities.screen.rows import row_of
from models.policy import SPENDING
from models.prices import Price, bare_price, find_prices
from models.screen import Layout, TextLine
from models.text import plain

SURE = 0.8  # of the classifier's probability
LONGEST_CAPTION = 40  # characters
LONGEST_UNIT = 10  # of what follows a sum that stands alone, as "per month" does

_MINUS = re.compile(r"[-−–] ?\S?$")
_LAST_NUMBER = re.compile(r"(?:^|[\s:]|(?<=[^\x00-\x7f]))[Y*]?(\d[\d,.]*)\s*$")


class Total(NamedTuple):
    price: Price
    guessed: bool  # no caption, button or arithmetic says that this is the sum to pay


def read_total(layout: Layout, cashier: bool) -> Total | None:
    """The last total on the page, since sums are worked out downwards and the bar at the bottom has the final one."""
    lines = _from_the_bottom(layout.lines)
    on_top = [line for line in lines if layout.overlay and layout.overlay.holds(line.box.centre)]
    if price := next(filter(None, _readings(on_top, layout, cashier)), None):
        return Total(price, guessed=False)
    if price := next(filter(None, _readings(lines, layout, cashier)), None):
        # A sheet with a sum of its own may be about something else than the page behind it.
        typed = (bare_price(line.text) for line in on_top)
        amounts = {each.amount for line in on_top for each in find_prices(line.text)}
        amounts |= {each.amount for each in typed if each and each.amount > 9}  # a single digit is a key
        return Total(price, guessed=bool(amounts) and price.amount not in amounts)
    guesses = (price for view in (on_top, lines) for price in _guesses(view, layout) if price)
    return next((Total(price, guessed=True) for price in guesses), None)


def stated_total(lines: list[TextLine]) -> Price | None:
    """A sum that its caption or the rows above it show to be a total."""
    return next(filter(None, _stated(_from_the_bottom(lines))), None)


def _from_the_bottom(lines: list[TextLine]) -> list[TextLine]:
    return sorted((line for line in lines if not line.struck), key=lambda line: -line.box.bottom)


def _readings(lines: list[TextLine], layout: Layout, cashier: bool) -> Iterator[Price | None]:
    """Where the sum may be, surest first."""
    typed = [price.amount for e in layout.elements if e.type == "input" and (price := bare_price(e.text))]
    yield from (price for price in (_stated(lines) if typed else ()) if price and price.amount in typed)
    yield from _stated(lines)
    for button in (line for line in lines if _is_paying(line, layout)):
        yield _own_price(button.text)
        if button.box.top > 0.75 * layout.height:
            yield _own_price(" ".join(line.text for line in row_of(button, lines)))
    if cashier and not order_wording().total.first(_label(line.text) for line in lines):
        # Where the sum is typed in, any other is a balance or a limit.
        prominent = _only_prominent(lines, layout)
        yield prominent if prominent and (not typed or prominent.amount in typed) else None


def _guesses(lines: list[TextLine], layout: Layout) -> Iterator[Price | None]:
    yield from (_beside(line, lines) for line in lines if order_wording().subtotal.match(_label(line.text)))
    alone = [(line, price) for line in lines if (price := _lone_price(line, layout))]
    yield max(alone, key=lambda pair: pair[0].box.height)[1] if alone else None


def _stated(lines: list[TextLine]) -> Iterator[Price | None]:
    for line in lines:
        yield _beside(line, lines) if order_wording().total.match(_label(line.text)) else _later_total(line.text)
    yield _added_up(lines)
    for line in lines:
        is_worded = len(plain(caption := _label(line.text))) > 1 and not any(map(str.isdigit, caption[:1]))
        if (
            is_worded
            and len(caption) <= LONGEST_CAPTION
            and not _goes_on(line.text)
            and (price := _beside(line, lines))
        ):
            is_listed = order_wording().subtotal.match(caption) or order_wording().charges.match(caption)
            yield price if not is_listed and line_meaning(caption).of("total") >= SURE else None


def _added_up(lines: list[TextLine]) -> Price | None:
    """The last sum on the page, if those right above it add up to it. That holds in any language."""
    sums = [(found[-1], line.text) for line in lines if (found := find_prices(line.text))]
    sums = [(price, text) for price, text in sums if not _goes_on(text)]
    while len(sums) > 1 and sums[0][0].amount == sums[1][0].amount:  # a button may repeat the total
        del sums[0]
    rows = [-price.amount if _MINUS.search(text[: price.start + 1]) else price.amount for price, text in sums[1:8]]
    adds_up = any(sum(rows[:count]) == sums[0][0].amount and all(rows[:count]) for count in range(2, len(rows) + 1))
    return sums[0][0] if adds_up and not order_wording().subtotal.first(_label(x.text) for x in lines[:4]) else None


def _is_paying(line: TextLine, layout: Layout) -> bool:
    label = _label(line.text)
    if order_wording().paying.match(label) and not _goes_on(line.text):
        return True
    is_button = any(e.type == "button" and e.text == line.text for e in layout.elements)
    return is_button and 1 < len(plain(label)) <= LONGEST_CAPTION and label_meaning(line.text).of(*SPENDING) >= SURE


def _goes_on(text: str) -> bool:
    """After its sum, as small print does."""
    return any(len(plain(text[price.end :]).encode()) > 6 for price in find_prices(text)[-1:])


def _label(text: str) -> str:
    """The words before the first price: "Total" in "Total $12, you save $3"."""
    text = unicodedata.normalize("NFKC", text)
    prices = find_prices(text)
    prices = prices or find_prices(f"{text}0")  # the sum may have wrapped after its sign
    return text[: prices[0].start] if prices else text


def _later_total(text: str) -> Price | None:
    """The total in "Saved $3, total $12" and in "$12 due now"."""
    text = unicodedata.normalize("NFKC", text)
    prices = find_prices(text)
    if len(prices) == 1 and not prices[0].start and order_wording().total.match(text[prices[0].end :]):
        return prices[0]
    pairs = pairwise(prices)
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
    for line in lines if find_prices(f"{text}0") else ():  # the sum has wrapped after its sign
        if line.box.top > row[-1].box.centre.y and not row[-1].box.gap(line.box).x and _just_under(row[-1], line):
            return next(iter(find_prices(f"{text}{line.text}")), None)
    under = [line for line in lines if line.box.top > label.box.centre.y and _just_under(label, line)]
    nearest = min(under, key=lambda line: (label.box.gap(line.box).x > 0, line.box.top), default=None)
    if nearest and any(x.box.right <= nearest.box.left and plain(x.text).isalpha() for x in row_of(nearest, lines)):
        return None  # that sum has a caption of its own
    return _own_price(nearest.text) or bare_price(nearest.text) if nearest else None


def _just_under(label: TextLine, line: TextLine) -> bool:
    gap = label.box.gap(line.box)
    return gap.y < (1.5 if gap.x == 0 else 0.8) * label.box.height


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


def _only_prominent(lines: list[TextLine], layout: Layout) -> Price | None:
    """A cashier shows the sum alone and in its largest type, or shows no other."""
    alone = [(line.box.height, price) for line in lines if (price := _lone_price(line, layout))]
    sums = [(line.box.height, price) for line in lines for price in find_prices(line.text)]
    if not alone:
        return sums[0][1] if len({price.amount for _, price in sums}) == 1 else None
    height, price = max(alone)
    return price if all(other.amount == price.amount or height > 1.3 * size for size, other in sums + alone) else None


def _lone_price(line: TextLine, layout: Layout) -> Price | None:
    if not plain(_label(line.text)) and (price := _own_price(line.text)):
        return price if len(plain(line.text[price.end :])) <= LONGEST_UNIT else None
    centred = abs(line.box.centre.x - layout.width / 2) < 0.1 * layout.width
    return bare_price(line.text) if centred and re.search(r"\d[.,]\d\d$", line.text) else None
