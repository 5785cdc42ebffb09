"""One tab, seen and touched through the DevTools protocol."""

import asyncio
import base64
import time
from pathlib import Path
from typing import Any

from playwright.async_api import CDPSession, Dialog, Page

from infra.virtual_phone.web.viewport import MEASURE, Viewport
from models.geometry import Point

LONG_PRESS_SECONDS = 0.8
SWIPE_STEPS = 8
DOUBLE_TAP_GAP = 0.1  # seconds
KEY_BY_KEY = 200  # characters; a longer text is pasted
NOT_BY_TOUCH = ("typed", "auto_toplevel")  # how a page came about that was opened for the phone, not on it
# What a page is told of Android's keys: `key` and `keyCode`.
KEYS = {
    "tab": ("Tab", 9), "dpad_center": ("Enter", 13), "escape": ("Escape", 27), "dpad_left": ("ArrowLeft", 37),
    "dpad_up": ("ArrowUp", 38), "dpad_right": ("ArrowRight", 39), "dpad_down": ("ArrowDown", 40),
    "forward_del": ("Delete", 46), "menu": ("ContextMenu", 0), "search": ("BrowserSearch", 170),
    "volume_down": ("AudioVolumeDown", 174), "volume_up": ("AudioVolumeUp", 175), "media_next": ("MediaTrackNext", 176),
    "media_previous": ("MediaTrackPrevious", 177), "media_stop": ("MediaStop", 178),
    "media_play_pause": ("MediaPlayPause", 179), "media_rewind": ("MediaRewind", 227),
    "media_fast_forward": ("MediaFastForward", 228),
}  # fmt: skip

_PROBES = Path(__file__).with_name("probes.js").read_text(encoding="utf-8")


class Tab:
    def __init__(self, page: Page, session: CDPSession) -> None:
        self.page = page
        self.session = session
        self.viewport = Viewport()
        self.dialog: asyncio.Future[Dialog] = asyncio.get_running_loop().create_future()  # done while one is open
        self._mirrored: dict[str, Any] | None = None
        self._tapped_at = 0.0
        page.on("dialog", self._note_dialog)

    async def measure(self) -> Viewport:
        measured = await self._evaluate(f"({MEASURE})()")
        if measured and measured["width"] and measured["height"]:
            self.viewport = Viewport(**measured)
        return self.viewport

    async def capture(self) -> bytes:
        viewport = await self.measure()
        # An enlarged capture ends by restoring this session's metrics, which would wipe out those of a harness.
        emulated = viewport.zoom > 1 and (viewport.density != 1 or viewport.mobile)
        if (emulated or self._mirrored) and self._mirrored != viewport.metrics:
            await self.session.send("Emulation.setDeviceMetricsOverride", viewport.metrics)
            self._mirrored = viewport.metrics
        clip = {"clip": viewport.clip} if viewport.zoom != viewport.density else {}
        shot = await self.session.send("Page.captureScreenshot", {"optimizeForSpeed": True, **clip})
        return base64.b64decode(shot["data"])

    async def probe(self, name: str, *arguments: float) -> Any:
        """Call one of the functions in probes.js."""
        return await self._evaluate(f"{_PROBES}.{name}({', '.join(map(str, arguments))})")

    async def probe_at(self, name: str, point: Point, *arguments: float) -> Any:
        viewport, spot = self.viewport, self.viewport.on_page(point)
        return await self.probe(name, spot["x"] + viewport.offset_left, spot["y"] + viewport.offset_top, *arguments)

    async def tap(self, point: Point, again: bool = False) -> None:
        # The events carry their own times, so that a busy host cannot turn a tap into a long press, nor a
        # double tap into two taps.
        began = self._tapped_at = self._tapped_at + DOUBLE_TAP_GAP if again and self._tapped_at else time.time()
        await asyncio.gather(self._touch("touchStart", point, began), self._touch("touchEnd", None, began + 0.001))

    async def long_press(self, point: Point) -> None:
        await self._touch("touchStart", point, time.time())
        await asyncio.sleep(LONG_PRESS_SECONDS)
        await self._touch("touchEnd", None, time.time())

    async def swipe(self, start: Point, end: Point, hold: float = 0, seconds: float = 0) -> None:
        """The finger rests before it lifts, so nothing flings."""
        await self._touch("touchStart", start, time.time())
        await asyncio.sleep(hold)
        for step in range(1, SWIPE_STEPS + 1):
            await asyncio.sleep(seconds / SWIPE_STEPS)
            x, y = (first + (last - first) * step // SWIPE_STEPS for first, last in zip(start, end, strict=True))
            await self._touch("touchMove", Point(x, y), time.time())
        await asyncio.sleep(0.1)
        await self._touch("touchEnd", None, time.time())

    async def press(self, key: str, times: int) -> None:
        """Not through Playwright's keyboard, which lacks several of a phone's keys."""
        name, code = KEYS[key]
        event = {"key": name, "code": name, "windowsVirtualKeyCode": code}
        down = {"type": "keyDown", "text": "\r"} if name == "Enter" else {"type": "rawKeyDown"}
        for _ in range(times):
            await self.session.send("Input.dispatchKeyEvent", event | down)
            await self.session.send("Input.dispatchKeyEvent", event | {"type": "keyUp"})

    async def type(self, text: str) -> None:
        """By keys where it can, since pages listen for them. A line break is never the Enter key, which submits."""
        keyboard = self.page.keyboard
        if await self.probe("isInParts"):  # a space would open its picker
            text = text.replace(" ", "")
        await (keyboard.type(text) if text.isprintable() and len(text) <= KEY_BY_KEY else keyboard.insert_text(text))

    async def go_back(self) -> bool:
        history = await self.session.send("Page.getNavigationHistory")
        entries, index = history["entries"], history["currentIndex"]
        if index < 1 or entries[index]["transitionType"] in NOT_BY_TOUCH:
            return False
        await self.session.send("Page.navigateToHistoryEntry", {"entryId": entries[index - 1]["id"]})
        return True

    def forget_dialog(self) -> None:
        self.dialog = asyncio.get_running_loop().create_future()

    def _note_dialog(self, dialog: Dialog) -> None:
        if self.dialog.done():
            self.forget_dialog()
        self.dialog.set_result(dialog)

    async def _touch(self, kind: str, point: Point | None, when: float) -> None:
        touches = [self.viewport.on_page(point)] if point else []
        await self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches, "timestamp": when})

    async def _evaluate(self, expression: str) -> Any:
        answer = await self.session.send("Runtime.evaluate", {"expression": expression, "returnByValue": True})
        return None if "exceptionDetails" in answer else answer["result"].get("value")
