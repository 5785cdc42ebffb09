"""The frames that a new one may be compared with."""

from collections.abc import Callable
from functools import partial

from activities.recognize.changes import Frame
from activities.recognize.images import Pixels
from activities.recognize.recent import Recent
from activities.recognize.sight import Sight

PHONES = 32
OTHER_FRAMES = 24
LARGEST = 6_000_000  # pixels; a frame takes a byte for each


class FrameMemory:
    def __init__(self) -> None:
        self._last: Recent[Callable[[], Frame]] = Recent(PHONES)
        self._screens: Recent[Frame] = Recent(OTHER_FRAMES)

    def most_like(self, frame: Frame, phone: str) -> Frame | None:
        """A recent frame of the same screen, on any phone; else this phone's last, which may have scrolled."""
        last = made() if (made := self._last.get(phone)) else None
        last = last if last and last.smooth.shape == frame.smooth.shape else None
        recent = [other for _, other in self._screens.items()]
        best = max(filter(None, [last, *recent]), key=frame.likeness, default=None)
        return best if best and frame.likeness(best) > 0.6 else last

    def remember(self, frame: Frame, phone: str) -> None:
        if frame.smooth.size > LARGEST:
            return
        self._last.put(phone, lambda: frame)
        # One frame for each screen, so that a ticking clock does not push out the other screens.
        twin = next((key for key, other in self._screens.items() if frame.likeness(other) > 0.9), object())
        self._screens.put(twin, frame)

    def passed_by(self, grey: Pixels, sight: Sight, phone: str) -> None:
        """A known page. It is prepared for comparing only if an unknown one follows."""
        if grey.size <= LARGEST:
            self._last.put(phone, partial(Frame.of, grey, sight))
