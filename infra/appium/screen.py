"""The picture, the tree and the window of a phone, as far as Appium tells them."""

import base64
import binascii
import re
import threading
import time
from dataclasses import replace
from typing import Any

from infra.android.capture import Screenshot, black_picture, inspect_picture
from infra.android.errors import CaptureFailed
from infra.android.window import SYSTEM_UI, WindowState
from infra.appium.phone_link import AppiumLink
from infra.appium.source import PageSource, read_source
from infra.appium.webdriver import CommandFailed, get, mobile, post
from models.screen import Foreground

TOGETHER_SECONDS = 0.05  # a window that is asked for this soon after a tree shares its page source
WITHOUT_BARS = 0.88  # a window rect that is smaller than the picture by no more than this only leaves out the bars


class AppiumScreen:
    def __init__(self, link: AppiumLink) -> None:
        self._link = link
        self._latest: tuple[str, tuple[Screenshot, bool] | None] = ("", None)
        self._size: tuple[int, int] | None = None  # of the latest screenshot
        self._scales: dict[tuple[int, int], float] = {}  # by that size, which changes as a phone turns or unfolds
        self._source: tuple[float, int, PageSource] | None = None  # when it was asked for, and after which input
        self._size_may_be_told = False  # the last attempt to learn it failed in a way that may pass
        self._fetching = threading.Lock()

    def screenshot(self) -> Screenshot:
        """Appium does not tell a window's flags, so a secure one is known by what it does to the picture."""
        inspected, refused = self._picture()
        if inspected is None:
            inspected, refused_again = self._picture()
            if inspected is None and refused and refused_again:
                inspected = replace(black_picture(*self._size or self.display_size() or (1, 1)), secure=True), False
        if inspected is None:
            raise CaptureFailed(f"Phone {self._link.serial} gave no screenshot: try again, or restart it.")
        shot, black = inspected
        self._size = shot.width, shot.height
        if black and self._page(time.monotonic()).has_text:
            # The text may have been drawn only after the picture was taken.
            shot, black = self._picture()[0] or inspected
            return replace(shot, secure=black)
        return shot

    def is_black(self) -> bool:
        inspected = self._picture()[0]
        return inspected is not None and inspected[1]

    def tree(self) -> str | None:
        return self.page().tree

    def page(self) -> PageSource:
        self.scale()
        return self._page(time.monotonic())

    def window(self) -> WindowState:
        began, named = time.monotonic(), self._focused_app()
        keyboard, locked = self.shows_keyboard(), self.is_locked()
        self.scale()
        page = self._page(began - TOGETHER_SECONDS)
        if _disagree(named, page) and not locked:  # One app may just have given way to another.
            page, named = self._page(time.monotonic()), self._focused_app()
        if named is None or _disagree(named, page):
            named = Foreground(package=page.packages[0]) if len(page.packages) == 1 else None
        locked = page.locked if locked is None else locked
        return WindowState(
            foreground=Foreground(package=SYSTEM_UI) if locked else named,
            keyboard=page.keyboard if keyboard is None else keyboard,
            locked=locked,
            not_responding=page.not_responding,
        )

    def shows_keyboard(self) -> bool | None:
        return _flag(self._link.ask(mobile("isKeyboardShown"), get("/appium/device/is_keyboard_shown")))

    def is_locked(self) -> bool | None:
        """Appium also says so of a screen that is off."""
        return _flag(self._link.ask(mobile("isLocked"), post("/appium/device/is_locked")))

    def scale(self) -> float:
        """How many pixels of the source and of a touch make one of the screenshot, which a cloud may have shrunk."""
        if self._size is None and (inspected := self._picture()[0]):
            self._size = inspected[0].width, inspected[0].height
        if (size := self._size) is None:
            return 1.0
        if size not in self._scales:
            if not (told := self.display_size() or self.window_size()):
                return 1.0  # It is asked again, since the failure may pass.
            # Bars and cutouts only take away from what is told, so the side that lost less is the truer.
            ratio = max(max(told) / max(size), min(told) / min(size))
            is_whole = abs(max(told) / max(size) - min(told) / min(size)) < 0.005
            self._scales[size] = 1.0 if WITHOUT_BARS < ratio < 1 and not is_whole else ratio
        return self._scales[size]

    def scale_of_a_touch(self) -> float:
        """A guess could put it where policy has not looked."""
        scale = self.scale()
        if self._size is None or (self._size not in self._scales and self._size_may_be_told):
            raise CaptureFailed(
                f"Phone {self._link.serial} does not tell the size of its screen: wait until it has started up."
            )
        return scale

    def display_size(self) -> tuple[int, int] | None:
        told = self.device_info().get("realDisplaySize") or self._link.session().capabilities.get("deviceScreenSize")
        size = re.fullmatch(r"([1-9]\d*)x([1-9]\d*)", str(told))
        return (int(size[1]), int(size[2])) if size else None

    def window_size(self) -> tuple[int, int] | None:
        match self._link.ask(get("/window/rect")):
            case {"width": int() | float() as width, "height": int() | float() as height} if min(width, height) > 0:
                return round(width), round(height)
        try:
            size = read_source(self._link.read(get("/source")), 1).size
        except CommandFailed as failure:
            self._size_may_be_told = failure.cause != "missing"
            return None
        self._size_may_be_told = False
        return size if size and min(size) > 0 else None

    def device_info(self) -> dict[str, Any]:
        info = self._link.ask(mobile("deviceInfo"))
        return info if isinstance(info, dict) else {}

    def _focused_app(self) -> Foreground | None:
        package = self._link.ask(mobile("getCurrentPackage"), get("/appium/device/current_package"))
        if not (isinstance(package, str) and package):
            return None
        activity = str(self._link.ask(mobile("getCurrentActivity"), get("/appium/device/current_activity")) or "")
        return Foreground(package=package, activity=package + activity if activity.startswith(".") else activity)

    def _picture(self) -> tuple[tuple[Screenshot, bool] | None, bool]:
        """The picture and whether it is black; and whether the phone refused one, as it does for a secure window."""
        try:
            encoded = str(self._link.read(get("/screenshot")))
            latest = self._latest
            if encoded != latest[0]:  # A screen that stands still gives the same bytes again.
                self._latest = latest = encoded, inspect_picture(base64.b64decode(encoded))
            return latest[1], False
        except CommandFailed as failure:
            return None, "secure" in failure.said.lower()
        except (binascii.Error, ValueError):
            return None, False

    def _page(self, since: float) -> PageSource:
        """The source is Appium's slowest command, so those who want it at once share it."""
        with self._fetching:
            if not (self._source and self._source[0] >= since and self._source[1] == self._link.attempts):
                asked, attempts = time.monotonic(), self._link.attempts
                self._source = asked, attempts, read_source(self._link.ask(get("/source")), self.scale())
            return self._source[2]


def _disagree(named: Foreground | None, page: PageSource) -> bool:
    """Appium names the focused app even under a shade or another app's overlay, which only the source shows."""
    return bool(named and page.packages and named.package not in page.packages and not page.not_responding)


def _flag(answer: object) -> bool | None:
    return answer if isinstance(answer, bool) else None
