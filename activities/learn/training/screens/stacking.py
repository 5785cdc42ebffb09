"""Blocks, one under another."""

from collections.abc import Callable

from activities.learn.training.screens.canvas import Canvas
from activities.learn.training.screens.rect import Rect

Block = Callable[[Canvas, Rect], float]
"""Draws at the top of an area, and returns the height that it used."""


def stack(c: Canvas, area: Rect, blocks: list[Block]) -> float:
    """Every block is given the same room, so that `measure` sees it make the same choices."""
    y = area.y
    for block in blocks:
        y += block(c, Rect(area.x, y, area.w, c.bounds.h))
    return y - area.y


def measure(c: Canvas, width: float, blocks: list[Block]) -> float:
    """The height of the next `stack`, learnt by drawing it below the screen with the same random numbers."""
    state = c.rng.getstate()
    height = stack(c, Rect(0, c.bounds.h + 200, width, 0), blocks)
    c.rng.setstate(state)
    return height
