"""Which lines of text stand side by side."""

from collections.abc import Iterable

from models.geometry import Box
from models.screen import TextLine

WRAPS_FROM = 14  # characters


def level(one: Box, other: Box) -> bool:
    """Whether two boxes lie in one row."""
    return min(one.bottom, other.bottom) - max(one.top, other.top) > 0.4 * min(one.height, other.height)


def row_of(line: TextLine, lines: Iterable[TextLine]) -> list[TextLine]:
    """The lines level with this one, itself included, from left to right."""
    return sorted((other for other in lines if level(line.box, other.box)), key=lambda other: other.box.left)


def in_reading_order(lines: Iterable[TextLine]) -> list[TextLine]:
    """Row by row, so that a pixel's difference in height does not reorder neighbours."""
    rows: list[list[TextLine]] = []
    for line in sorted(lines, key=lambda line: line.box.centre.y):
        if rows and level(rows[-1][0].box, line.box):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [line for row in rows for line in sorted(row, key=lambda line: line.box.left)]


def wrapped(lines: list[TextLine]) -> list[str]:
    """Each long line joined to the one right under it, since a sentence may break anywhere."""
    return [
        f"{line.text} {under.text}"
        for line in lines
        if len(line.text) >= WRAPS_FROM
        for under in lines
        if under.box.top > line.box.centre.y and (gap := line.box.gap(under.box)).x == 0 and gap.y < line.box.height / 2
    ]
