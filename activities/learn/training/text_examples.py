"""The examples that the text classifier learns from, and the ways in which OCR spoils them."""

import random
import string
import unicodedata
import zlib
from pathlib import Path
from typing import NamedTuple

from activities.screen.meaning import HEADS, UNCLEAR, Head, normalised

FOLDER = Path(__file__).with_name("examples")
SHORT = 9  # bytes
# What OCR makes of a script that it does not know, or of an icon.
_DEBRIS = (string.ascii_lowercase, "abceehkmnoopptxy3636", "口日回田目三二一十人大个中山凸区豆米品曰巴己弓勺丁亡")
_AS_LATIN = str.maketrans("абвгезкмнопрстухь", "a6bre3kmhonpctyxb", "джийлфцчшщъыэюяё")


class Example(NamedTuple):
    head: Head
    text: str
    meaning: str

    @property
    def is_set_aside(self) -> bool:
        """One in ten is never trained on, and calibrates the classifier. The shortest are too common to spare."""
        return len(self.text.encode()) > SHORT and zlib.crc32(self.text.encode()) % 10 == 0


def read_examples() -> list[Example]:
    """Each file has `[class]` lines, each followed by that class's examples with ` | ` between them."""
    examples: dict[tuple[Head, str], Example] = {}
    for head in HEADS:
        for path in sorted(FOLDER.glob(f"{head}-*.txt")):
            meaning = ""
            for line in filter(None, path.read_text("utf-8").splitlines()):
                if line.startswith("["):
                    meaning = line.strip("[]")
                else:
                    texts = filter(None, map(normalised, line.split(" | ")))
                    examples |= {(head, text): Example(head, text, meaning) for text in texts}
    return list(examples.values())


def debris(rng: random.Random, count: int) -> list[Example]:
    def text() -> str:
        letters = rng.choice(_DEBRIS)
        lengths = [rng.randint(4, 10) for _ in range(rng.randint(1, 3))] if letters.isascii() else [rng.randint(1, 3)]
        return normalised(" ".join("".join(rng.choices(letters, k=length)) for length in lengths))

    return [Example(head, text(), UNCLEAR) for head in HEADS for _ in range(count)]


def misread(text: str, rng: random.Random) -> str:
    """Now and then without its accents or spaces, or with an icon or a count beside it."""
    chance = rng.random()
    if chance > 0.7 and len(seen := text.translate(_AS_LATIN)) >= max(4, 0.7 * len(text)):
        return seen
    if chance < 0.15:
        bare = (c for c in unicodedata.normalize("NFD", text) if not "\u0300" <= c <= "\u036f")
        return unicodedata.normalize("NFC", "".join(bare))
    if chance < 0.2:
        return text.replace(" ", "", 1)
    if chance < 0.24:
        return f"{rng.choice(rng.choice(_DEBRIS))} {text}"
    return text + rng.choice((" 9", "(9)", " (9)")) if chance < 0.28 else text
