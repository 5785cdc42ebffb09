"""Touches and keys, each as an input that either way of sending can carry."""

import math
from typing import Literal

from infra.android.errors import NotSent
from infra.android.sender import Input
from models.geometry import Box, Point

Direction = Literal["up", "down", "left", "right"]

KEY_CODES = {"home": 3, "back": 4, "enter": 66}
LONG_PRESS_MILLISECONDS = 800
STEP_SECONDS = 0.005  # uiautomator's least time for one step of a swipe
SLOW_STEP_SECONDS = 0.02  # what a step takes where each waits for a frame
DRAG_STEPS = 30
SLOW_DRAG_SPEED = 500  # pixels a second
USUAL_SCROLL, LONGEST_SCROLL = 0.5, 0.7  # of the area; the rest keeps the finger off bars and edge gestures
SHORTEST_SCROLL = 48  # pixels; a shorter move may be taken for a tap


def tap(point: Point) -> Input:
    return Input("tap", ("click", [*point]), ["input", "tap", *point])


def long_press(point: Point) -> Input:
    return Input(
        "long press",
        ("click", [*point, LONG_PRESS_MILLISECONDS]),
        ["input", "swipe", *point, *point, LONG_PRESS_MILLISECONDS],
        LONG_PRESS_MILLISECONDS / 1000,
    )


def swipe(start: Point, end: Point, seconds: float) -> Input:
    steps = max(2, round(seconds / STEP_SECONDS))
    command: list[str | int] = ["input", "swipe", *start, *end, round(seconds * 1000)]
    return Input("swipe", ("swipe", [*start, *end, steps]), command, steps * SLOW_STEP_SECONDS)


def drag(start: Point, end: Point) -> Input:
    """A swipe with no fling: the finger rests before it lifts or, as the shell cannot do that, moves slowly."""
    slow_seconds = math.dist(start, end) / SLOW_DRAG_SPEED
    return Input(
        "scroll",
        ("swipePoints", [[*start, *end, *end], DRAG_STEPS]),
        ["input", "swipe", *start, *end, round(slow_seconds * 1000)],
        max(slow_seconds, 2 * DRAG_STEPS * SLOW_STEP_SECONDS),
    )


def key(name: str) -> Input:
    if name not in KEY_CODES:
        raise NotSent(f"There is no key {name!r}: choose from {', '.join(KEY_CODES)}.")
    # By code, since `pressKey` waits a second for the screen to change and answers false if it did not.
    return Input(f"{name.title()} key", ("pressKeyCode", [KEY_CODES[name]]), ["input", "keyevent", KEY_CODES[name]])


def scroll_path(direction: Direction, area: Box, distance: int | None) -> tuple[Point, Point]:
    """The finger moves away from the side where the unseen content is."""
    vertical = direction in ("up", "down")
    extent = area.height if vertical else area.width
    if not area.area or extent * LONGEST_SCROLL < SHORTEST_SCROLL:
        raise NotSent(f"An area of {area.width}x{area.height} pixels is too small to scroll {direction}.")
    wanted = extent * USUAL_SCROLL if distance is None else distance
    length = round(min(max(wanted, SHORTEST_SCROLL), extent * LONGEST_SCROLL))
    x, y = area.centre
    low = (y if vertical else x) - length // 2
    ends = (Point(x, low), Point(x, low + length)) if vertical else (Point(low, y), Point(low + length, y))
    return ends if direction in ("up", "left") else (ends[1], ends[0])
