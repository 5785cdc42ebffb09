"""A rectangle in dp, with the cuts that layouts need."""

from typing import NamedTuple


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, cx: float, cy: float, w: float, h: float | None = None) -> "Rect":
        h = w if h is None else h
        return cls(cx - w / 2, cy - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def inset(self, dx: float, dy: float = 0) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def trim(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> "Rect":
        return Rect(self.x + left, self.y + top, self.w - left - right, self.h - top - bottom)

    def head(self, height: float) -> "Rect":
        return Rect(self.x, self.y, self.w, height)

    def foot(self, height: float) -> "Rect":
        return Rect(self.x, self.bottom - height, self.w, height)

    def start(self, width: float) -> "Rect":
        return Rect(self.x, self.y, width, self.h)

    def end(self, width: float) -> "Rect":
        return Rect(self.right - width, self.y, width, self.h)

    def columns(self, count: int, gap: float = 0) -> list["Rect"]:
        width = (self.w - gap * (count - 1)) / count
        return [Rect(self.x + index * (width + gap), self.y, width, self.h) for index in range(count)]
