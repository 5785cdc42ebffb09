"""What stands behind the glass of a virtual phone."""

from dataclasses import dataclass, field
from typing import Literal, Protocol, runtime_checkable

from PIL import Image

from models.geometry import Point
from models.screen import Foreground

Key = Literal["back", "home", "enter", "delete"]


@dataclass(frozen=True)
class InstalledApp:
    package: str
    activity: str  # the one that the launcher starts
    labels: dict[str, str] = field(default_factory=dict)  # by language; empty if not known
    version: str = "1.0"


@dataclass(frozen=True)
class Window:
    """What `dumpsys` can tell about the screen."""

    foreground: Foreground
    keyboard: bool = False
    secure: bool = False
    locked: bool = False
    not_responding: bool = False


class ScreenSource(Protocol):
    """The phone calls these under one lock, so a source needs none of its own.

    An input returns a few words on what it hit, for the ledger, or None if it was stray.
    """

    @property
    def locale(self) -> str:
        """Such as `zh-CN`."""

    def apps(self) -> list[InstalledApp]: ...

    def window(self) -> Window: ...

    def picture(self) -> Image.Image:
        """RGB, wider than high in landscape. The same object for as long as nothing changes, so encodings keep."""

    def tree(self) -> str | None:
        """The UI tree as uiautomator writes it, or None for an empty one."""

    def logcat(self) -> str: ...

    def rotate(self, landscape: bool) -> None: ...

    def launch(self, package: str) -> str | None:
        """Where `apps` lists a package more than once, it comes as `package/activity`."""

    def force_stop(self, package: str) -> None: ...

    def tap(self, point: Point) -> str | None: ...

    def long_press(self, point: Point) -> str | None: ...

    def swipe(self, start: Point, end: Point, seconds: float) -> str | None: ...

    def press(self, key: Key) -> str | None: ...

    def type_text(self, text: str) -> str | None:
        """Add text to the focused field."""

    def clear_text(self) -> str | None: ...


@runtime_checkable
class FineInput(Protocol):
    """What a source may add. To one that does not, these come as a tap, as a swipe, and not at all."""

    def tap_again(self, point: Point) -> str | None:
        """The second tap of a double tap."""

    def drag(self, start: Point, end: Point, seconds: float) -> str | None: ...

    def press_other(self, key: str, times: int) -> str | None:
        """A key that `press` does not take, by Android's name for it, such as `dpad_up`."""


class Administration(Protocol):
    """What `pm` and `am` can do, where a source has this as its `administration`. False means that it was not done."""

    def install(self, package: str) -> bool: ...

    def uninstall(self, package: str) -> bool: ...

    def clear(self, package: str) -> bool: ...

    def permissions(self, package: str) -> dict[str, bool]:
        """Those that the app has requested, and whether each is granted."""

    def set_permission(self, package: str, permission: str, granted: bool) -> None: ...

    def link_handler(self, link: str) -> str | None: ...

    def open_link(self, link: str) -> bool: ...

    def setting(self, table: str, name: str) -> str | None: ...
