"""Which of a person's touches would spell out a PIN, a password or a card number if their places were kept."""

import re

from models.actions import Swipe, Touch
from models.geometry import Point
from models.locate import aim
from models.screen import BLOCKED_PAGES, GUARDED_PAGES, Screen

_DIGIT_KEY = re.compile(r"(\d)(?:\s*[A-Z]{2,4})?")
_LETTER_KEY = re.compile(r"[a-z]")
_DAY = re.compile(r"[123]\d")
_FEWEST_DIGIT_KEYS = 6  # OCR misses some
_FEWEST_LETTER_KEYS = 15
_FEWEST_DAYS = 10


def gives_away(touch: Touch, screen: Screen, locked: bool) -> bool:
    if locked or is_for_people(screen) or has_keypad(screen):
        return True
    if isinstance(touch, Swipe):
        element, point = None, Point(round(touch.start[0] * screen.width), round(touch.start[1] * screen.height))
    elif aimed := aim(touch.target, screen):
        element, point = aimed
    else:  # the target may name a key all the same
        return screen.keyboard is not None or is_sensitive(screen)
    if screen.keyboard and screen.keyboard.holds(point):
        return True
    # Keys that were not read are keys all the same.
    is_named = element is not None and (element.type == "input" or len(element.title) > 1)
    return is_sensitive(screen) and not is_named


def is_for_people(screen: Screen) -> bool:
    """A screen on which the agent does nothing, or of which nothing is known."""
    return screen.page in BLOCKED_PAGES or screen.visibility != "visible" or not screen.elements


def is_sensitive(screen: Screen) -> bool:
    return screen.page in GUARDED_PAGES | {"login"} or any(element.password for element in screen.elements)


def has_keypad(screen: Screen) -> bool:
    """One that the app draws itself. A calendar is none, and nor is the alphabet down the side of a list."""
    named = [(line.text, line.box) for line in screen.lines] + [(e.title, e.box) for e in screen.elements]
    named = [(text.strip(), box) for text, box in named if not (screen.keyboard and screen.keyboard.holds(box.centre))]
    digits = {key[1] for text, _ in named if (key := _DIGIT_KEY.fullmatch(text))}
    days = {text for text, _ in named if _DAY.fullmatch(text)}
    letters = {text.lower(): box.centre.x for text, box in named if _LETTER_KEY.fullmatch(text.lower())}
    return (len(digits) >= _FEWEST_DIGIT_KEYS and len(days) < _FEWEST_DAYS) or (
        len(letters) >= _FEWEST_LETTER_KEYS and max(letters.values()) - min(letters.values()) > screen.width / 2
    )
