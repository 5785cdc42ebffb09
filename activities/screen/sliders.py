"""Reading a slider."""

import re

from models.locate import candidates
from models.screen import Screen
from models.surroundings import control_of
from models.target import Target

POSITION_SLACK = 2  # percent: how exactly a thumb's place can be read

_PERCENT = re.compile(r"(100|\d{1,2})\s*[%％]?")


def percent_in(text: str) -> int | None:
    match = _PERCENT.fullmatch(text.strip())
    return int(match[1]) if match else None


def position_of(name: Target, screen: Screen) -> int | None:
    """In percent, of the slider that has this name or caption."""
    sliders = [e for e in screen.elements if e.type == "slider" and not e.covered]
    named = [*candidates(name, screen), *candidates(name.model_copy(update={"type": "text"}), screen)]
    own = (e if e in sliders else control_of(e, sliders, screen) for e in named)
    return next((round(100 * slider.position) for slider in own if slider and slider.position is not None), None)
