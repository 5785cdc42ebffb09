"""Measures, wraps and draws letters and icons. The caches are shared by all phones of a process."""

import json
import re
from functools import lru_cache
from pathlib import Path
from typing import Literal

from PIL import Image, ImageDraw, ImageFont

Face = Literal["text-regular", "text-bold", "icons"]

LINE_HEIGHT = 1.4
_FONTS = Path(__file__).parents[1] / "fonts"
_MEASURING_SIZE = 1000
# A line may break between Chinese characters or after a space, but not before closing punctuation.
_UNBREAKABLE = re.compile(r"(?:[!-\u024f]{1,24}|.)[，。、！？：；）”]? *")

ICONS: dict[str, str] = {name: chr(code) for name, code in json.loads((_FONTS / "icons.json").read_bytes()).items()}


def text_face(bold: bool) -> Face:
    return "text-bold" if bold else "text-regular"


@lru_cache(maxsize=48)
def _font(face: Face, pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONTS / f"{face}.otf", pixels, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=8192)
def advance(character: str, face: Face) -> float:
    """In units of the font's size."""
    return _font(face, _MEASURING_SIZE).getlength(character) / _MEASURING_SIZE


@lru_cache(maxsize=4096)
def glyph(character: str, face: Face, pixels: int) -> tuple[Image.Image, int, int]:
    """A mask, and the offset of its corner from the pen on the baseline."""
    font = _font(face, pixels)
    left, top, right, bottom = map(int, font.getbbox(character, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), character, fill=255, font=font, anchor="ls")
    return mask, left, top


def length(text: str, face: Face) -> float:
    return sum(advance(character, face) for character in text)


@lru_cache(maxsize=4096)
def wrap(text: str, face: Face, room: float, limit: int) -> tuple[tuple[str, ...], float]:
    """At most `limit` lines that fit `room`, and the length of the longest, both in units of the font's size."""
    lines = [line for paragraph in text.split("\n") for line in _break(paragraph, face, room)]
    if len(lines) > limit:
        lines[limit - 1 :] = [_shorten(lines[limit - 1] + lines[limit], face, room)]
    return tuple(lines), max(length(line.rstrip(), face) for line in lines)


def _break(paragraph: str, face: Face, room: float) -> list[str]:
    lines, used = [""], 0.0
    for piece in _UNBREAKABLE.findall(paragraph):
        if lines[-1] and used + length(piece.rstrip(), face) > room:
            lines.append("")
            used = 0
        lines[-1] += piece
        used += length(piece, face)
    return lines


def _shorten(line: str, face: Face, room: float) -> str:
    while line and length(line + "…", face) > room:
        line = line[:-1]
    return line + "…"
