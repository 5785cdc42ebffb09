"""The typefaces, icons and emoji that generated screens are drawn with, and their form on disk."""

import io
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from activities.recognize.icons import UNKNOWN
from models.errors import InputError

Pixels = NDArray[np.uint8]

GLYPH_SIDE = 64
TYPE_SIZE = 32
LINE_HEIGHT = 48
ARCHIVE = "assets.npz"
# The first level of GB 2312 is the 3,755 characters of everyday Chinese.
HANZI = b"".join(bytes((row, cell)) for row in range(0xB0, 0xD8) for cell in range(0xA1, 0xFF))[:7510].decode("gb2312")


@cache
def table(name: str) -> dict[str, Any]:
    """One of the YAML files of this package."""
    return dict(yaml.safe_load((Path(__file__).parent / f"{name}.yaml").read_text(encoding="utf-8")))


def icon_labels() -> list[str]:
    return [UNKNOWN, *table("meanings")]


@dataclass(eq=False)
class Typeface:
    name: str
    weight: int
    chinese: bool
    data: bytes
    _letters: dict[str, Pixels] = field(default_factory=dict)

    @cached_property
    def _font(self) -> ImageFont.FreeTypeFont:
        return ImageFont.truetype(io.BytesIO(self.data), TYPE_SIZE, layout_engine=ImageFont.Layout.BASIC)

    def letter(self, character: str) -> Pixels:
        """Joining cached letters is many times faster than having FreeType set every line."""
        if character not in self._letters:
            mask = Image.new("L", (max(1, round(self._font.getlength(character))), LINE_HEIGHT))
            ImageDraw.Draw(mask).text((0, 36), character, fill=255, font=self._font, anchor="ls")
            self._letters[character] = np.asarray(mask)
        return self._letters[character]

    def line(self, text: str) -> Pixels:
        return np.concatenate([self.letter(character) for character in text or " "], axis=1)

    def width(self, text: str, size: float) -> float:
        return float(sum(self.letter(character).shape[1] for character in text)) * size / TYPE_SIZE


@dataclass(eq=False)
class Assets:
    typefaces: list[Typeface]
    glyphs: Pixels  # icon masks, cut to their ink and centred in a square
    meanings: list[str]  # of each glyph
    families: list[str]  # of each glyph
    emoji: Pixels  # RGBA squares

    @cached_property
    def _by_meaning(self) -> dict[tuple[str, bool], list[int]]:
        groups = defaultdict(list)
        for index, (meaning, family) in enumerate(zip(self.meanings, self.families, strict=True)):
            groups[meaning, family == table("sources")["held_back"]].append(index)
        return groups

    def glyphs_of(self, meaning: str, *, held_back: bool = False) -> list[int]:
        return self._by_meaning.get((meaning, held_back), [])

    def save(self, folder: Path) -> None:
        fonts: dict[str, Any] = {
            f"font:{face.name}:{face.weight}:{face.chinese:d}": np.frombuffer(face.data, np.uint8)
            for face in self.typefaces
        }
        folder.mkdir(parents=True, exist_ok=True)
        partial = folder / f"partial-{ARCHIVE}"
        np.savez_compressed(
            partial, glyphs=self.glyphs, meanings=self.meanings, families=self.families, emoji=self.emoji, **fonts
        )
        partial.replace(folder / ARCHIVE)

    @classmethod
    def load(cls, folder: Path) -> "Assets":
        if not (folder / ARCHIVE).is_file():
            raise InputError(
                f"No training assets in {folder}: run `python -m activities.learn.training fetch --assets {folder}`."
            )
        with np.load(folder / ARCHIVE) as stored:
            typefaces = []
            for key in (key for key in stored.files if key.startswith("font:")):
                _, name, weight, chinese = key.split(":")
                typefaces.append(Typeface(name, int(weight), chinese == "1", stored[key].tobytes()))
            meanings, families = stored["meanings"].tolist(), stored["families"].tolist()
            return cls(typefaces, stored["glyphs"], meanings, families, stored["emoji"])
