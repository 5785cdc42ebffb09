"""How boxes stand to one another, and the order in which they are read."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from models.geometry import Box

Thing = TypeVar("Thing")


def in_reading_order(things: Iterable[Thing], box_of: Callable[[Thing], Box]) -> list[Thing]:
    """Row by row from the top, and from the left within a row."""
    rows: list[list[Thing]] = []
    for thing in sorted(things, key=lambda thing: box_of(thing).top):
        if rows and same_row(box_of(rows[-1][0]), box_of(thing)):
            rows[-1].append(thing)
        else:
            rows.append([thing])
    return [thing for row in rows for thing in sorted(row, key=lambda thing: box_of(thing).left)]


def in_blocks(things: Iterable[Thing], box_of: Callable[[Thing], Box]) -> list[list[Thing]]:
    """Lines of about one size that stand close under one another, as wrapped text does, in reading order."""
    blocks: list[list[Thing]] = []
    for thing in in_reading_order(things, box_of):
        above = next((block for block in reversed(blocks[-12:]) if _continues(box_of(block[-1]), box_of(thing))), None)
        if above:
            above.append(thing)
        else:
            blocks.append([thing])
    return blocks


def overlap(one: Box, other: Box) -> bool:
    """Far quicker than measuring by how much, which matters where every box meets every other."""
    return one.top < other.bottom and other.top < one.bottom and one.left < other.right and other.left < one.right


def same_row(one: Box, other: Box) -> bool:
    shared = min(one.bottom, other.bottom) - max(one.top, other.top)
    return shared > min(one.height, other.height) / 2 and shared > max(one.height, other.height) / 4


def _continues(upper: Box, lower: Box) -> bool:
    height = min(upper.height, lower.height)
    if same_row(upper, lower):  # a former price, or a unit
        return 0 <= lower.left - upper.right + height < 2 * height and lower.height < 0.8 * upper.height
    aligned = min(abs(upper.left - lower.left), abs(upper.centre.x - lower.centre.x)) < height
    alike = max(upper.height, lower.height) < 1.6 * height
    return aligned and alike and upper.centre.y < lower.top < upper.bottom + 0.6 * height
