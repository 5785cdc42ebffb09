"""Comparing text as it is read off a screen."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_NOISE = re.compile(r"[\W_]+")
_HAN = re.compile(r"[\u3400-\u9fff]")
_CLAUSES = re.compile(r'(?:"(?:[^"\\]|\\.)*"|[^"])*(?:; |, and )')
_MARKUP = re.compile(r"[\\`*_<>\[\]~]")


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Letters and digits only, without case or width, so that "Wi‑Fi" and "wifi" are equal."""
    return _NOISE.sub("", unicodedata.normalize("NFKC", text)).casefold()


def is_chinese(text: str) -> bool:
    return _HAN.search(text) is not None


def quoted(text: object) -> str:
    """A value in a message. It cannot close its own quotes, so screen text never passes for Fairy's words."""
    return '"' + str(text).replace("\\", "\\\\").replace('"', '\\"') + '"'


def quoted_list(texts: Iterable[object]) -> str:
    return ", ".join(map(quoted, texts))


def shortened(message: str, limit: int) -> str:
    """After a whole clause if it can be. It closes a value that it cuts, or the next would stand outside quotes."""
    if len(message) <= limit:
        return message
    if clauses := _CLAUSES.match(message[: limit - 1]):
        return clauses[0] + "…"
    kept = message[: limit - 2].rstrip("\\")
    return kept + "…" + '"' * (re.sub(r"\\.", "", kept).count('"') % 2)


def as_markdown_text(text: str, limit: int = 120) -> str:
    """One short line that shows as it is written where Markdown is rendered, as in the Temporal UI."""
    line = " ".join(text.split())
    if len(line.encode()) > limit:
        line = line.encode()[:limit].decode(errors="ignore") + "…"
    return _MARKUP.sub(r"\\\g<0>", line)
