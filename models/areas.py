"""The parts of a screen that scroll: the page, a sheet, a strip of tabs or chips, a side list, a box."""

from functools import reduce
from itertools import pairwise

from models.actions import Direction, Scroll
from models.geometry import Box
from models.screen import Screen
from models.surroundings import STATUS_BAR, same_row

MOST_AREAS = 4
FEWEST_ITEMS = 3


def area_of(scroll: Scroll, screen: Screen) -> Box:
    """Where the finger moves."""
    if scroll.area is None:
        area = main_area(screen)
    else:
        (left, top), (right, bottom) = scroll.area
        area = Box(
            *map(round, (left * screen.width, top * screen.height, right * screen.width, bottom * screen.height))
        )
    if screen.keyboard and area.top < screen.keyboard.top:
        return area._replace(bottom=min(area.bottom, screen.keyboard.top))
    return area


def scroll_in(area: Box, direction: Direction, screen: Screen) -> Scroll:
    left, right = (round(min(max(x / screen.width, 0), 1), 4) for x in (area.left, area.right))
    top, bottom = (round(min(max(y / screen.height, 0), 1), 4) for y in (area.top, area.bottom))
    return Scroll(direction=direction, area=((left, top), (right, bottom)))


def main_area(screen: Screen) -> Box:
    declared = [area for area in _declared(screen) if not _is_a_strip(area)]
    return next(iter(declared), screen.overlay or Box(0, 0, screen.width, screen.height))


def strips(screen: Screen) -> list[Box]:
    """Rows that may go on sideways. A list's row is none: a swipe across it may delete it."""
    rows = _rows(_items(screen))
    seen = [
        reduce(Box.union, row)
        for row in rows
        if len(row) >= FEWEST_ITEMS and _spans(row, screen) and not _is_in_a_table(row, rows)
    ]
    declared = [area for area in _declared(screen) if _is_a_strip(area)]
    wide = [area._replace(left=0, right=screen.width) for area in seen]
    return _distinct([*declared, *([] if _declared(screen) else wide)])


def inner_lists(screen: Screen) -> list[Box]:
    """Lists that a swipe through the middle of the page would not move."""
    main, items = main_area(screen), _items(screen)
    framed = [box for box in screen.groups if len(_rows([i for i in items if box.holds(i.centre)])) >= FEWEST_ITEMS]
    cut_off = [
        box for box in framed if any(box.holds(i.centre) and box.bottom - i.bottom < i.height / 2 for i in items)
    ]
    declared = [area for area in _declared(screen) if not _is_a_strip(area)]
    found = declared or [*cut_off, *_columns(items, screen)]
    starts = [main.centre._replace(y=main.centre.y + side * main.height * 3 // 10) for side in (-1, 1)]
    return _distinct([area for area in found if not all(map(area.holds, starts))])


def _declared(screen: Screen) -> list[Box]:
    areas = filter(None, [screen.scrollable, *screen.inner_scrollables])
    return [area for area in areas if screen.overlay is None or area.share_inside(screen.overlay) > 0.9]


def _is_a_strip(area: Box) -> bool:
    return area.width > 3.5 * area.height


def _items(screen: Screen) -> list[Box]:
    lines = (line.box for line in screen.lines if line.box.centre.y > STATUS_BAR * screen.height)
    shown = (box for box in lines if not (screen.keyboard and screen.keyboard.holds(box.centre)))
    return [box for box in shown if screen.overlay is None or screen.overlay.holds(box.centre)]


def _rows(boxes: list[Box]) -> list[list[Box]]:
    rows: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: box.centre.y):
        if rows and same_row(rows[-1][0], box):
            rows[-1].append(box)
        else:
            rows.append([box])
    return [sorted(row) for row in rows]


def _spans(row: list[Box], screen: Screen) -> bool:
    """Evenly, from one side nearly to the other."""
    gaps = [right.left - left.right for left, right in pairwise(row)]
    return row[-1].right - row[0].left > 0.6 * screen.width and max(gaps) < 0.25 * screen.width


def _is_in_a_table(row: list[Box], rows: list[list[Box]]) -> bool:
    def is_alike(other: list[Box]) -> bool:
        return len(other) == len(row) and all(a.gap(b).x == 0 for a, b in zip(row, other, strict=True))

    return sum(map(is_alike, rows)) > 2


def _columns(items: list[Box], screen: Screen) -> list[Box]:
    """Runs of lines that start alike, one under another; the longest first."""
    columns: list[list[Box]] = []
    for box in sorted(items, key=lambda box: box.top):
        if own := next((c for c in columns if _continues(c[-1], box)), None):
            own.append(box)
        else:
            columns.append([box])
    outlines = [reduce(Box.union, column) for column in sorted(columns, key=len, reverse=True) if len(column) > 3]
    return [box for box in outlines if box.height > 0.25 * screen.height]


def _continues(upper: Box, lower: Box) -> bool:
    is_aligned = min(abs(upper.left - lower.left), abs(upper.centre.x - lower.centre.x)) < lower.height / 3
    return is_aligned and upper.gap(lower).y < 4 * lower.height


def _distinct(areas: list[Box]) -> list[Box]:
    kept: list[Box] = []
    for area in areas:
        if not any(other.holds(area.centre) for other in kept):
            kept.append(area)
    return kept[:MOST_AREAS]
