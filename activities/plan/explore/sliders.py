"""Setting a slider to a percentage, by the figure that it shows."""

import re

from activities.plan.explore.attempt import Attempt, Move, Reached, Step, Stuck
from activities.plan.explore.view import named
from models.actions import Tap, Target
from models.screen import Element
from models.surroundings import values_beside

MAX_TRIES = 4

_PERCENT = re.compile(r"(100|\d{1,2})\s*[%％]?")


def slide(attempt: Attempt, slider: Element) -> Step:
    goal, screen, noted = attempt.goal, attempt.screen, attempt.progress.noted
    wanted, shown = _percent(goal.value), _shown(attempt)
    if wanted is None:
        return Stuck(f'"{goal.term}" is a slider, and "{goal.value}" is not a percentage')
    if shown is None:
        return Stuck(f'"{goal.term}" is a slider that shows no figure, so {goal.value} could not be verified')
    if shown == wanted:
        return Reached()
    if attempt.progress.deeds.count("slide") >= MAX_TRIES:
        return Stuck(f'"{goal.term}" does not stop at {goal.value}; it is at {shown}%')
    # The track is shorter than the control by an unknown margin, so each try makes up for the last one's error.
    aim = int(noted.get("aim", shown)) + wanted - shown
    noted["aim"] = str(aim)
    track = slider.handle or slider.box
    x = track.left + (track.width - 1) * min(max(aim, 0), 100) / 100
    point = (round(x / screen.width, 4), round(track.centre.y / screen.height, 4))
    return Move(Tap(target=Target(point=point)), f"Move the slider from {shown}% to {wanted}%", "progress", "slide")


def _shown(attempt: Attempt) -> int | None:
    screen = attempt.screen
    values = (value for row in named(attempt.goal.term, screen) for value in values_beside(row, row.title, screen))
    return next((percent for percent in map(_percent, values) if percent is not None), None)


def _percent(text: str) -> int | None:
    match = _PERCENT.fullmatch(text.strip())
    return int(match[1]) if match else None
