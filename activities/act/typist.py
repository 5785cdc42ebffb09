"""Typing: fill in secrets, type into the focused field, read back, and only then press Enter."""

from collections.abc import Awaitable, Callable

from rapidfuzz import fuzz

from activities.act.hand import Hand
from infra.android.errors import TextMismatch
from models.actions import SECRET, InputText
from models.errors import FairyError
from models.screen import Screen
from models.secret import Secret
from models.text import plain

_SHORT_TEXT = 24  # longer text may be cut off or wrapped by its field, so a picture cannot prove it wrong


class SecretRefused(FairyError):
    """The text names a secret that does not exist, or that is not for the app in front."""


def with_secrets(text: str, secrets: list[Secret], account: str | None, package: str) -> str:
    usable = {s.name: s for s in sorted(secrets, key=lambda s: bool(s.account)) if s.account in ("", account)}
    for name in SECRET.findall(text):
        if name not in usable:
            raise SecretRefused(f"There is no secret {name} for this task: store it with `fairy secrets set`.")
        if usable[name].app not in (None, package):
            raise SecretRefused(f"Secret {name} is for {usable[name].app}, not {package or 'an unknown app'}.")
    return SECRET.sub(lambda match: usable[match[1]].value.get_secret_value(), text)


async def type_text(
    hand: Hand,
    action: InputText,
    text: str,
    look: Callable[[], Awaitable[Screen]],
    on_typed: Callable[[], Awaitable[None]],
) -> bool:
    """Returns whether the text was read back. `look` raises if policy no longer clears the rest of the action."""
    gateway, secret = hand.gateway, text != action.text
    read_back: bool | None = await hand.send(gateway.input_text, text, action.clear, secret)
    await on_typed()
    if not read_back:
        read_back = _shows(await look(), action.text)
        if read_back is False and action.clear:
            await hand.send(gateway.input_text, text, True, secret)
            read_back = _shows(await look(), action.text)
        if read_back is False:
            raise TextMismatch("After typing, the screen shows the text with characters missing.")
    elif action.submit:
        await look()
    if action.submit:
        await hand.send(gateway.press_key, "enter")
    return bool(read_back)


def _shows(screen: Screen, text: str) -> bool | None:
    """Reading back with no tree. False only for the text with characters dropped, which is how typing goes wrong."""
    wanted = plain(text)
    lines = [
        plain(line.text) for line in screen.lines if not (screen.keyboard and screen.keyboard.holds(line.box.centre))
    ]
    if wanted and wanted in "".join(lines):
        return True
    if len(wanted) <= _SHORT_TEXT and any(_has_gaps(line, wanted) for line in lines):
        return False
    return None


def _has_gaps(line: str, wanted: str) -> bool:
    letters = iter(wanted)
    return line not in wanted and fuzz.ratio(line, wanted) >= 70 and all(letter in letters for letter in line)
