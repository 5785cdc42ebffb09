"""The phone's side of uiautomator2: JSON-RPC over HTTP, one request to a connection."""

import base64
import http.client
import json
import math
import socket
from collections.abc import Callable
from typing import Any

from infra.virtual_phone.phone import InjectionRefused, VirtualPhone
from infra.virtual_phone.process import hung_up
from infra.virtual_phone.programs.inputs import KEY_NAMES
from infra.virtual_phone.programs.system import SDK
from models.geometry import Point

STEP_SECONDS = 0.005
RESTING_SPEED = 300  # pixels a second: too slow for any list to fling


class JavaException(Exception):
    """Its text is the exception's class and message, as the server reports them."""


class Methods:
    def __init__(self, phone: VirtualPhone, stream: socket.socket) -> None:
        self._phone = phone
        self._stream = stream
        self.inputs: dict[str, Callable[..., Any]] = {
            "click": self.click,
            "swipe": self.swipe,
            "swipePoints": self.swipe_points,
            "drag": self.drag,
            "pressKey": self.press_key,
            "pressKeyCode": lambda code, meta=0: self.press_key(KEY_NAMES.get(code, str(code))),
            "pasteClipboard": lambda: phone.press("paste", "uiautomator2"),
            "clearInputText": lambda: phone.clear_text("uiautomator2"),
            "setText": self.set_text,
        }
        self.all: dict[str, Callable[..., Any]] = self.inputs | {
            "takeScreenshot": self.take_screenshot,
            "dumpWindowHierarchy": self.dump_window_hierarchy,
            "deviceInfo": self.device_info,
            "setClipboard": self.set_clipboard,
            "getClipboard": lambda: phone.clipboard or None,
            "wakeUp": lambda: phone.press("wakeup", "uiautomator2"),
            "sleep": lambda: phone.press("sleep", "uiautomator2"),
            "getLastToast": lambda: None,
        }

    def click(self, x: int, y: int, milliseconds: int = 100) -> bool:
        if self._phone.faults.strikes("click_false"):
            return False
        return self._touch(Point(x, y), Point(x, y), milliseconds / 1000)

    def swipe(self, x1: int, y1: int, x2: int, y2: int, steps: int) -> bool:
        return self._touch(Point(x1, y1), Point(x2, y2), steps * STEP_SECONDS)

    def swipe_points(self, path: list[int], steps: int) -> bool:
        points = [Point(x, y) for x, y in zip(path[::2], path[1::2], strict=True)]
        seconds = (len(points) - 1) * steps * STEP_SECONDS
        if points[-1] == points[-2]:
            # A finger that rests before it lifts has no speed left, which a source can only know as a slow swipe.
            seconds = max(seconds, round(math.dist(points[0], points[-1]) / RESTING_SPEED, 2))
        return self._touch(points[0], points[-1], seconds)

    def drag(self, x1: int, y1: int, x2: int, y2: int, steps: int) -> bool:
        self._phone.drag(Point(x1, y1), Point(x2, y2), steps * STEP_SECONDS, "uiautomator2")
        return True

    def press_key(self, key: str) -> bool:
        self._phone.press("del" if key == "delete" else key, "uiautomator2")
        return True

    def set_text(self, selector: dict[str, Any], text: str) -> bool:
        with self._phone.lock:
            tree = self._phone.source.tree() or ""
        if not selector.get("focused") or 'focused="true"' not in tree:
            raise JavaException("androidx.test.uiautomator.UiObjectNotFoundException: UiSelector[FOCUSED=true]")
        self._phone.write_log("UiObject2", f"Setting text to '{text}'.")
        self._phone.clear_text("uiautomator2")
        self._phone.type_text(text, "uiautomator2")
        return True

    def set_clipboard(self, label: str | None, text: str) -> None:
        if text and self._phone.faults.strikes("clipboard_refused"):
            raise JavaException("java.lang.SecurityException: Package android does not belong to 2000")
        self._phone.clipboard = text
        self._phone.write_log("uidumper", f"clipboard changes to:{text}")

    def take_screenshot(self, scale: float, quality: int) -> str | None:
        faults = self._phone.faults
        if faults.strikes("screenshot_stall"):
            hung_up(self._stream, faults.stall_seconds)
        if faults.strikes("null_screenshot"):
            return None
        return base64.b64encode(self._phone.display.encoded("JPEG", quality)).decode()

    def dump_window_hierarchy(self, compressed: bool, depth: int = 50, active_only: bool = False) -> str:
        if self._phone.faults.strikes("tree_error"):
            raise JavaException("java.lang.NullPointerException: null root node returned by UiTestAutomationBridge")
        return self._phone.display.tree()

    def device_info(self) -> dict[str, Any]:
        width, height = self._phone.display.size()
        return {
            "currentPackageName": self._phone.window().foreground.package,
            "displayWidth": width,
            "displayHeight": height,
            "displayRotation": int(width > height),
            "naturalOrientation": width <= height,
            "productName": "virtual",
            "screenOn": self._phone.awake,
            "sdkInt": SDK,
        }

    def _touch(self, start: Point, end: Point, seconds: float) -> bool:
        self._phone.touch(start, end, seconds, "uiautomator2")
        return True


def serve_automator(phone: VirtualPhone, stream: socket.socket) -> None:
    with stream.makefile("rb") as reader:
        request = reader.readline().split()[:2]
        length = http.client.parse_headers(reader).get("Content-Length", "0")
        body = reader.read(int(length))
    if request == [b"GET", b"/ping"]:
        status, answer = "200 OK", "pong"
    elif request == [b"POST", b"/jsonrpc/0"]:
        status, answer = _answer(phone, Methods(phone, stream), body)
    else:
        status, answer = "404 Not Found", "Not Found"
    content = answer.encode()
    stream.sendall(
        f"HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {len(content)}\r\n\r\n".encode() + content
    )


def _answer(phone: VirtualPhone, methods: Methods, body: bytes) -> tuple[str, str]:
    call = json.loads(body)
    phone.write_log("UIAutomatorStub", f"URI: /jsonrpc/0, Method: POST, files: {{postData={body.decode()}}}")
    outcome = _outcome(methods, call)
    if call.get("method") in methods.inputs and "result" in outcome:
        if phone.faults.strikes("reply_500"):
            return "500 Internal Server Error", "SERVER INTERNAL ERROR"
        if phone.faults.strikes("not_connected"):
            outcome = _error(-32001, "java.lang.IllegalStateException: UiAutomation not connected!")
    return "200 OK", json.dumps({"jsonrpc": "2.0", "id": call.get("id")} | outcome)


def _outcome(methods: Methods, call: dict[str, Any]) -> dict[str, Any]:
    if call.get("method") not in methods.all:
        return _error(-32601, "method not found")
    try:
        return {"result": methods.all[call["method"]](*call.get("params") or [])}
    except (JavaException, InjectionRefused) as error:
        return _error(-32001, str(error))
    except (TypeError, ValueError, LookupError):
        return _error(-32602, "method parameters invalid")


def _error(code: int, message: str) -> dict[str, Any]:
    return {"error": {"code": code, "message": message.partition(":")[0], "data": message}}
