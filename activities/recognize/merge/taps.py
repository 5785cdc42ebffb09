"""Choosing where to touch a control."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from models.geometry import Box, Point

MOST_OBSTACLES = 24


class Obstacles:
    """The boxes of a screen's controls. A web page can have thousands, so they are searched as an array."""

    def __init__(self, boxes: Sequence[Box]) -> None:
        self._boxes = sorted(boxes, key=lambda box: -box.area)
        self._edges = np.array(self._boxes).reshape(-1, 4).T
        self._areas = np.array([box.area for box in self._boxes])

    def within(self, box: Box) -> list[Box]:
        """The smaller controls that overlap this one, largest first."""
        left, top, right, bottom = self._edges
        overlapping = (left < box.right) & (right > box.left) & (top < box.bottom) & (bottom > box.top)
        return [self._boxes[index] for index in np.flatnonzero(overlapping & (self._areas < box.area))[:MOST_OBSTACLES]]


def tap_point(box: Box, obstacles: Sequence[Box], wanted: Point | None = None) -> Point | None:
    """The wanted point or the middle; if another control is there, the middle of a roomy free part; else None."""
    wanted = wanted or box.centre
    blocking = [other.intersection(box) for other in obstacles if other.intersection(box).area]
    clearance = min(box.width, box.height) // 12
    if not any(other.grown(clearance).holds(wanted) for other in blocking):
        return wanted
    across = sorted({box.left, box.right, *(x for other in blocking for x in (other.left, other.right))})
    down = sorted({box.top, box.bottom, *(y for other in blocking for y in (other.top, other.bottom))})
    cells = [Box(left, top, right, bottom) for left, right in pairwise(across) for top, bottom in pairwise(down)]
    cells.sort(key=lambda cell: (min(cell.width, cell.height), cell.area), reverse=True)
    roomy = (cell.centre for cell in cells if min(cell.width, cell.height) >= 4)
    return next((point for point in roomy if not any(other.holds(point) for other in blocking)), None)
