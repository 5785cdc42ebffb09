"""`input` and `ime`."""

import itertools

from infra.virtual_phone.phone import LONG_PRESS_SECONDS, STOCK_KEYBOARD, InjectionRefused, VirtualPhone
from infra.virtual_phone.process import Exit, Process
from models.geometry import Point

KEY_NAMES = {
    3: "home", 4: "back", 19: "dpad_up", 20: "dpad_down", 21: "dpad_left", 22: "dpad_right", 23: "dpad_center",
    24: "volume_up", 25: "volume_down", 26: "power", 61: "tab", 66: "enter", 67: "del", 82: "menu", 84: "search",
    85: "media_play_pause", 86: "media_stop", 87: "media_next", 88: "media_previous", 89: "media_rewind",
    90: "media_fast_forward", 111: "escape", 112: "forward_del", 123: "move_end", 187: "app_switch", 223: "sleep",
    224: "wakeup", 279: "paste",
}  # fmt: skip


def input_(process: Process) -> str:
    try:
        _inject(process.phone, process.arguments)
    except InjectionRefused as error:
        raise Exit(f"\nException occurred while executing '{process.arguments[0]}':\n{error}", 255) from None
    return ""


def _inject(phone: VirtualPhone, arguments: list[str]) -> None:
    match arguments:
        case ["tap", x, y]:
            phone.touch(_point(x, y), _point(x, y), 0, "adb")
        case ["swipe", x1, y1, x2, y2, *rest]:
            phone.touch(_point(x1, y1), _point(x2, y2), int(rest[0] if rest else 300) / 1000, "adb")
        case ["draganddrop", x1, y1, x2, y2, *rest]:  # The time includes the long press with which it begins.
            seconds = max(int(rest[0] if rest else 300) / 1000 - LONG_PRESS_SECONDS, 0)
            phone.drag(_point(x1, y1), _point(x2, y2), round(seconds, 3), "adb")
        case ["keyevent", *keys] if keys:
            for key, run in itertools.groupby(map(_key_name, keys)):
                phone.press(key, "adb", times=len(list(run)))
        case ["text", text, *_]:  # Android drops any further words without complaint.
            if not text.isascii():
                raise Exit(
                    "\nException occurred while executing 'text':\n"
                    "java.lang.NullPointerException: Attempt to get length of null array",
                    255,
                )
            phone.type_text(text.replace("%s", " "), "adb")
        case _:
            raise Exit(f"Unknown command: {' '.join(arguments)}", 255)


def _point(x: str, y: str) -> Point:
    return Point(round(float(x)), round(float(y)))


def _key_name(key: str) -> str:
    return KEY_NAMES.get(int(key), key) if key.isdigit() else key.removeprefix("KEYCODE_").lower()


def ime(process: Process) -> str:
    phone = process.phone
    match process.arguments:
        case ["list", *_]:
            return "".join(f"{keyboard}\n" for keyboard in phone.keyboards)
        case [verb, keyboard] if keyboard not in phone.keyboards:
            raise Exit(f"Unknown input method {keyboard} cannot be {'selected' if verb == 'set' else f'{verb}d'}", 255)
        case ["enable", keyboard]:
            return f"Input method {keyboard}: now enabled for user #0\n"
        case ["disable", keyboard]:
            phone.keyboard = STOCK_KEYBOARD if phone.keyboard == keyboard else phone.keyboard
            return f"Input method {keyboard}: now disabled for user #0\n"
        case ["set", keyboard]:
            phone.keyboard = keyboard
            return f"Input method {keyboard} selected for user #0\n"
    raise Exit(f"Unknown command: {' '.join(process.arguments)}", 255)
