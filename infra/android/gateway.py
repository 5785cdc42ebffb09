"""Everything that Fairy does to one phone."""

import contextlib
import math
import threading
from collections.abc import Iterator, Mapping
from pathlib import Path

from pydantic import JsonValue

from infra.android import app_commands, gestures
from infra.android.apps import Apps
from infra.android.automator import Automator, CallFailed
from infra.android.capture import Capture, Screenshot
from infra.android.errors import AppNotInstalled, CannotRecord, CaptureFailed, NotSent
from infra.android.facts import read_facts
from infra.android.gestures import Direction
from infra.android.link import Link
from infra.android.logcat import read_log
from infra.android.permissions import chosen, read_permissions
from infra.android.recorder import Recorder
from infra.android.sender import Gate, Input, Sender
from infra.android.tree import boxes_of_text
from infra.android.typist import Typist
from infra.android.window import WindowState, dump_windows, read_window
from models.actions import Key
from models.device import App, DeviceFacts
from models.geometry import Box, Point
from models.screen import Foreground


class Gateway:
    """Points are pixels of the latest screenshot. One thread may send inputs while others read."""

    def __init__(self, link: Link, input_seconds: float = 3, keyboard_apk: bool = False) -> None:
        self.serial = link.serial
        self._link = link
        self._automator = Automator(link)
        self._sender = Sender(link, self._automator, input_seconds)
        self._capture = Capture(link, self._automator)
        self._typist = Typist(link, self._automator, self._sender, self._capture, keyboard_apk)
        self._apps = Apps(link)
        self._recorder: Recorder | None = None
        self._sending = threading.RLock()

    @contextlib.contextmanager
    def sending(self, gate: Gate, plain_adb: bool = False) -> Iterator[None]:
        """Within this, every primitive send runs inside `with gate():`. The gate stops one by raising."""
        with self._sending:
            outer = self._sender.gate, self._sender.plain_adb
            self._sender.gate, self._sender.plain_adb = gate, plain_adb
            try:
                yield
            finally:
                self._sender.gate, self._sender.plain_adb = outer

    @property
    def gate(self) -> Gate:
        return self._sender.gate

    @property
    def automator_problem(self) -> str | None:
        """Why plain ADB is standing in for uiautomator2, if it is."""
        return self._automator.problem

    @property
    def automator_suspended(self) -> bool:
        return self._automator.suspended

    def start_automator(self) -> bool:
        """Whether uiautomator2's server runs now. Any other call starts it as well, when it needs it."""
        if connection := self._automator.connect():
            connection.close()
        return connection is not None

    def automator_serves_another(self) -> bool:
        """Whether a server runs that this gateway did not start."""
        return self._automator.serves_another()

    def suspend_automator(self) -> None:
        """Any app on the phone can reach uiautomator2's server. Without it there is plain ADB, and no tree."""
        self._automator.suspend()

    def resume_automator(self) -> None:
        self._automator.resume()

    def close(self) -> None:
        """Ends what was started on the phone. A recording that was not stopped is lost."""
        self._discard_recording()
        self._automator.stop()

    # Inputs

    def tap(self, point: Point) -> None:
        self._sender.send(gestures.tap(self._on_screen(point)))

    def tap_text(self, text: str) -> Point:
        """Taps the one place where the UI tree has that text, and returns it."""
        boxes = boxes_of_text(self.dump_ui(), text)
        innermost = min(boxes, key=lambda box: box.area, default=None)
        if innermost is None:
            raise NotSent(f"The UI tree of phone {self.serial} has no {text!r}: scroll to it, or tap a point.")
        if not all(box.holds(innermost.centre) for box in boxes):
            raise NotSent(f"{text!r} is in several places on phone {self.serial}: tap a point instead.")
        self.tap(innermost.centre)
        return innermost.centre

    def double_tap(self, point: Point) -> None:
        self._sender.send(gestures.double_tap(self._on_screen(point)))

    def long_press(self, point: Point) -> None:
        self._sender.send(gestures.long_press(self._on_screen(point)))

    def swipe(self, start: Point, end: Point, seconds: float = 0.3) -> None:
        self._sender.send(gestures.swipe(self._on_screen(start), self._on_screen(end), seconds))

    def drag(self, start: Point, end: Point, seconds: float = 0.3) -> None:
        """Presses and holds, moves for that long, and lifts."""
        self._sender.send(gestures.drag(self._on_screen(start), self._on_screen(end), seconds))

    def scroll(self, direction: Direction, area: Box | None = None, distance: int | None = None) -> int:
        """Shows what lies unseen in that direction, with no fling. Returns how many pixels the finger moved."""
        with _before_sending():
            if self._capture.size is None:
                self.take_screenshot()
        screen = Box(0, 0, *self._capture.size or (0, 0))
        start, end = gestures.scroll_path(direction, area.intersection(screen) if area else screen, distance)
        self._sender.send(gestures.scroll(start, end))
        return round(math.dist(start, end))

    def go_back(self) -> None:
        self._sender.send(gestures.key("back"))

    def press_key(self, key: Key, times: int = 1) -> None:
        self._sender.send(gestures.key(key, times))

    def hide_keyboard(self) -> bool:
        """Returns whether one was showing. Without one, Back would leave the page, so nothing is sent."""
        if showing := self.window().keyboard:
            self.go_back()
        return showing

    def input_text(self, text: str, clear: bool = True, secret: bool = False) -> bool:
        """Types into the focused field. Returns whether the UI tree confirmed it; a known mismatch raises."""
        return self._typist.type(text, clear, secret)

    @contextlib.contextmanager
    def keeping_clipboard(self) -> Iterator[None]:
        """Typing empties the clipboard. This puts its text back."""
        held = None
        with contextlib.suppress(CallFailed):
            held = self._automator.call("getClipboard", [], self._sender.input_seconds)
        try:
            yield
        finally:
            if held:
                with contextlib.suppress(CallFailed):
                    self._automator.call("setClipboard", [None, held], self._sender.input_seconds)

    def launch_app(self, package: str, activity: str = "", extras: Mapping[str, JsonValue] | None = None) -> None:
        """An app that is running comes back as it was left, and does not see the extras."""
        with _before_sending():
            component = self._apps.launch_component(package, activity)
        if component is None:
            raise AppNotInstalled(f"Phone {self.serial} has no app {package!r} that can be opened: install it first.")
        self._sender.send(app_commands.launch(component, extras or {}))

    def force_stop(self, package: str) -> None:
        self._sender.send(app_commands.stop(package))

    def clear_state(self, package: str) -> None:
        """Android also stops the app and takes its permissions back."""
        self._sender.send(app_commands.clear(package))

    def set_permissions(self, package: str, permissions: list[str], granted: bool) -> None:
        """By names such as `camera`, by Android's own, or `all`. Nothing is sent unless the app has each."""
        with self._sender.in_parts("Changing the permissions"):
            for permission in chosen(permissions, read_permissions(self._link, package), package):
                self._sender.send(app_commands.set_permission(package, permission, granted))

    def open_link(self, link: str, package: str | None = None) -> None:
        self._sender.send(app_commands.open_link(link, package))

    # Reading

    def take_screenshot(self) -> Screenshot:
        """A screen that forbids capture gives a black picture marked `secure`; a failure raises `CaptureFailed`."""
        return self._capture.screenshot()

    def dump_ui(self) -> str | None:
        """None if the tree is empty or cannot be had."""
        return self._capture.tree()

    def window(self) -> WindowState:
        return read_window(self._link)

    def dump_windows(self) -> str:
        """The lines from which `window` is read."""
        return dump_windows(self._link)

    def get_foreground_app(self) -> Foreground | None:
        return self.window().foreground

    def facts(self) -> DeviceFacts:
        return read_facts(self._link)

    def apps(self) -> list[App]:
        """Those with a launcher icon. On a full phone, labels fill in over the first few calls."""
        return self._apps.launchable()

    def labels_read(self) -> int:
        """How many apps have given a label of their own so far."""
        return self._apps.labels_read()

    def find_app(self, name: str) -> str | None:
        """The package that a label, in Chinese or English, or a package name means."""
        app = self.app_named(name)
        return app.package if app else None

    def app_named(self, name: str) -> App | None:
        """As `find_app`, and it tells which icon is meant where a package has several."""
        return self._apps.find(name)

    def app_version(self, package: str) -> str | None:
        """None if it is not installed."""
        return self._apps.version(package)

    def link_handler(self, link: str) -> str | None:
        """The package that would open it. None if there is none, or if the phone would ask which."""
        return self._apps.link_handler(link)

    def logcat(self, lines: int = 500) -> str:
        return read_log(self._link, lines)

    # Power

    def wake(self) -> None:
        self._sender.send(Input("wake-up", None, ["input", "keyevent", "KEYCODE_WAKEUP"]))

    def sleep(self) -> None:
        self._sender.send(Input("sleep key", None, ["input", "keyevent", "KEYCODE_SLEEP"]))

    def stays_awake(self) -> bool:
        """Whether "Stay awake" is on, as on a phone whose lock wants a code."""
        mask = self._link.run("settings get global stay_on_while_plugged_in").text.strip()
        return mask.isdecimal() and int(mask) > 0

    def is_awake(self) -> bool:
        return "mWakefulness=Awake" in self._link.run("dumpsys power | grep mWakefulness=").text

    # Video

    def start_screen_recording(self) -> None:
        """Raises `CannotRecord` if the phone cannot. A recording that is still running is dropped."""
        self._discard_recording()
        self._recorder = Recorder(self._link)

    def stop_screen_recording(self, target: Path) -> None:
        """Writes one MP4 file, however many segments the phone made."""
        recorder, self._recorder = self._recorder, None
        if recorder is None:
            raise CannotRecord(f"Phone {self.serial} is not being recorded: start a recording first.")
        recorder.save(target)

    def _discard_recording(self) -> None:
        recorder, self._recorder = self._recorder, None
        if recorder:
            recorder.discard()

    def _on_screen(self, point: Point) -> Point:
        # Against the longer side, since the phone may have turned since the last screenshot.
        if min(point) < 0 or (self._capture.size and max(point) >= max(self._capture.size)):
            raise NotSent(f"{tuple(point)} is off the screen of phone {self.serial}: give pixels of its screenshot.")
        return Point(*map(round, point))


@contextlib.contextmanager
def _before_sending() -> Iterator[None]:
    try:
        yield
    except CaptureFailed as error:
        raise NotSent(str(error)) from None
