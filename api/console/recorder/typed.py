"""What becomes of typed text in a recording: itself, the name of a secret, or a question to a person."""

import re
from collections.abc import Collection
from itertools import count
from typing import Literal

from activities.screen.cues import mentions
from models.keypads import has_keypad, is_for_people, is_sensitive
from models.screen import GUARDED_PAGES, Element, Screen

Privacy = Literal["plain", "password", "guarded"]


def privacy_of(field: Element | None, screen: Screen) -> Privacy:
    """Text is plain only where its field is seen to be an ordinary one."""
    if screen.page in GUARDED_PAGES or is_for_people(screen) or has_keypad(screen):
        return "guarded"
    if field is None or field.password:
        return "password"
    # A password that is set to show has no mark in the tree, and without a tree an empty one has none at all.
    names = " ".join((field.label, field.text, _own_id(field)))
    return "password" if mentions(names, "password") or (is_sensitive(screen) and not screen.has_tree) else "plain"


def new_secret_name(field: Element | None, taken: Collection[str]) -> str:
    """Not a stored one's, or the replay would type another value than the person did."""
    words = field and (_own_id(field) or field.label)
    stem = re.sub(r"[^a-z]+", "_", (words or "").lower()).strip("_")[:40] or "password"
    return next(name for number in count(1) if (name := stem if number == 1 else f"{stem}_{number}") not in taken)


def _own_id(field: Element) -> str:
    """With its words apart."""
    return re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", field.resource_id.rpartition("/")[2])
