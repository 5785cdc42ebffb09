"""Whether a task lists the permissions that a dialog asks for."""

import re

from activities.screen.control_wording import wording
from models.screen import Screen
from models.task import TaskSpec

_REQUEST = re.compile(r"\W*(?:allow\s+\S|是否允许|要?允许.)", re.IGNORECASE)
# An app may be called anything, so what it wants is read from the words after its name.
_APP_NAME = re.compile(r"^.*?\ballow\b.*?\bto\b|“[^”]*”|\"[^\"]*\"|「[^」]*」", re.IGNORECASE)


def _permissions_requested(texts: list[str]) -> set[str]:
    """The permissions that a dialog's lines ask for."""
    request = _APP_NAME.sub(" ", " ".join(texts))
    return {name for name, phrases in wording().permissions.items() if phrases.match(request)}


def _permissions_listed(spec: TaskSpec) -> set[str]:
    """A task may name them as `camera`, `android.permission.CAMERA` or 相机."""
    known = wording().permissions
    entries = [entry.rpartition(".")[2] for entry in spec.permissions]
    return {name for name, phrases in known.items() if name in entries or phrases.first(entries)}


def lists_all(spec: TaskSpec, permissions: list[str]) -> bool:
    """Whether the task lists each of these by that very name, with or without Android's prefix."""
    listed = {name.rpartition(".")[2].casefold() for name in spec.permissions}
    return all(name.rpartition(".")[2].casefold() in listed for name in permissions)


def may_grant(screen: Screen, spec: TaskSpec) -> bool:
    """Whether the task lists every permission that the screen asks for."""
    requested = _permissions_requested(_request(screen))
    return bool(requested) and requested <= _permissions_listed(spec)


def _request(screen: Screen) -> list[str]:
    """The lines of the dialog's question, without the page behind it."""
    lines = [x for x in screen.lines if screen.overlay is None or screen.overlay.holds(x.box.centre)]
    texts = [line.text for line in lines]
    start = next((i for i, text in enumerate(texts) if _REQUEST.match(text)), 0)
    end = next((i for i, text in enumerate(texts) if i >= start and text.rstrip().endswith(("?", "？"))), len(texts))
    return texts[start : end + 1]
