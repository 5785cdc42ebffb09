"""What a screen says, apart from what changes by itself."""

import hashlib
import re

from models.screen import Screen, TextLine
from models.surroundings import STATUS_BAR
from models.text import plain

_TICKING = re.compile(
    r"\d+\s*[:：]\s*\d\d(?:\s*[:：.]\s*\d+)?|\d+\s*(?:s|secs?|seconds?|秒)(?![a-z])|(?<=跳过)\s*\d+|(?<=skip)\s*\d+",
    re.IGNORECASE,
)


def ticks(line: TextLine) -> bool:
    """Whether it holds a clock or a countdown."""
    return _TICKING.search(line.text) is not None


def steady_lines(screen: Screen) -> list[tuple[str, TextLine]]:
    """The lines below the status bar, each with its plain text less any clock or countdown."""
    below = (line for line in screen.lines if line.box.centre.y > screen.height * STATUS_BAR)
    return [(text, line) for line in below if (text := plain(_TICKING.sub("", line.text)))]


def switch_states(screen: Screen) -> list[tuple[str, bool]]:
    return sorted((plain(e.title), e.checked) for e in screen.elements if e.checked is not None)


def signature(screen: Screen) -> str:
    texts = sorted(text for text, _ in steady_lines(screen))
    return hashlib.sha256(repr((screen.package, texts, switch_states(screen))).encode()).hexdigest()[:16]
