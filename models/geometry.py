"""Points and boxes, in the pixels of a screenshot."""

from typing import NamedTuple


class Point(NamedTuple):
    x: int
    y: int


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left if self.right > self.left else 0

    @property
    def height(self) -> int:
        return self.bottom - self.top if self.bottom > self.top else 0

    @property
    def area(self) -> int:
        left, top, right, bottom = self
        return (right - left) * (bottom - top) if right > left and bottom > top else 0

    @property
    def centre(self) -> Point:
        return Point((self.left + self.right) // 2, (self.top + self.bottom) // 2)

    def holds(self, point: Point) -> bool:
        return self.left <= point.x < self.right and self.top <= point.y < self.bottom

    def intersection(self, other: "Box") -> "Box":
        return Box(
            max(self.left, other.left),
            max(self.top, other.top),
            min(self.right, other.right),
            min(self.bottom, other.bottom),
        )

    def union(self, other: "Box") -> "Box":
        return Box(
            min(self.left, other.left),
            min(self.top, other.top),
            max(self.right, other.right),
            max(self.bottom, other.bottom),
        )

    def grown(self, margin: int) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def share_inside(self, other: "Box") -> float:
        """How much of this box lies in the other, from 0 to 1."""
        shared = self._shared_area(other)
        return shared / self.area if shared else 0.0

    def iou(self, other: "Box") -> float:
        shared = self._shared_area(other)
        return shared / (self.area + other.area - shared) if shared else 0.0

    def _shared_area(self, other: "Box") -> int:
        # Most of the thousands of pairs on a screen are apart.
        if self.bottom <= other.top or other.bottom <= self.top or self.right <= other.left or other.right <= self.left:
            return 0
        return self.intersection(other).area

    def gap(self, other: "Box") -> Point:
        """The empty distance to the other box along each axis; 0 where they overlap."""
        return Point(
            max(0, self.left - other.right, other.left - self.right),
            max(0, self.top - other.bottom, other.top - self.bottom),
        )
