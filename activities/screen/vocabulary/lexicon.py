"""Comparing names by what they mean."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from rapidfuzz.distance import Hamming

from activities.screen.vocabulary.files import VocabularyFile
from models.symbols import same_symbols
from models.text import is_chinese, plain

SAME = 0.8
SHARED_WORDS = 0.7  # the most that two different names can score
LONGEST_NAME = 10  # in words or Chinese characters
STEM_FROM = 10
MISREAD_FROM = 10  # in a name of this many letters, one wrong letter is a slip of OCR rather than another word

_DIRECTED = re.compile(r"\b(?:to|from|into|over)\b|[到转译给至]|\d\D+\d", re.IGNORECASE)
_AND = re.compile(r"&|\band\b|与|和")
_UNIT = re.compile(r"[\u3400-\u9fff]|\d+(?:\.\d+)?|[^\W\d_\u3400-\u9fff]+")


class Lexicon:
    def __init__(self, files: Iterable[VocabularyFile]) -> None:
        files = list(files)
        self._concept_of: dict[str, str] = {}
        self._names: dict[str, list[str]] = defaultdict(list)
        for file in files:
            for first, others in file.synonyms.items():
                self._add_names(first, others)
        self._fillers = {_key(word) for file in files for word in file.fillers}
        self._commands = {_key(word) for file in files for word in file.commands}
        self.meaning = lru_cache(maxsize=20_000)(self._meaning)
        self.hubs = [name for file in files for name in file.hubs]
        self._joint_pages = [name for file in files for name in file.joint_pages]
        self._choosers = {self.meaning(name) for file in files for name in file.choosers}
        self.apps = [name for file in files for name in file.apps]
        self._apps = set(map(self.meaning, self.apps))
        self._switches = {self.meaning(name) for file in files for name in file.switches}
        self._pages = {self.meaning(name) for file in files for name in (*file.contains, *file.hubs)}
        self._opposites: dict[frozenset[str], str] = {}
        self._places: dict[frozenset[str], list[str]] = defaultdict(list)
        for file in files:
            for one, other in file.opposites.items():
                self._opposites |= {self.meaning(one): other, self.meaning(other): one}
            for place, things in file.contains.items():
                for thing in things:
                    self._places[self.meaning(thing)].append(place)

    def synonyms(self, term: str) -> list[str]:
        meaning = self.meaning(term)
        names = self._names.get(next(iter(meaning)), []) if len(meaning) == 1 else []
        return [term, *(name for name in names if plain(name) != plain(term))]

    def similarity(self, a: str, b: str) -> float:
        if not plain(a) or not plain(b):
            return 0.0
        score = self._by_words(a, b)
        return score if score < SAME or same_symbols(a, b) else SHARED_WORDS

    def _by_words(self, a: str, b: str) -> float:
        if _units(a) == _units(b):
            return 1.0
        if self.meaning(a) == self.meaning(b) and self._in_same_order(a, b):
            return 0.9
        if _misread(plain(a), plain(b)) or _same_stem(plain(a), plain(b)):
            return SAME
        return SHARED_WORDS * max(_overlap(self.meaning(a), self.meaning(b)), _overlap(self.words(a), self.words(b)))

    def words(self, text: str) -> frozenset[str]:
        """The smallest parts that carry meaning: words, or pairs of Chinese characters."""
        units = _units(text)
        pairs = [a + b for a, b in pairwise(units) if is_chinese(a) and is_chinese(b)]
        keys = {_key(part) for part in (*pairs, *(unit for unit in units if not is_chinese(unit)))}
        return frozenset(self._concept_of.get(key, key) for key in keys - self._fillers)

    def places(self, term: str) -> list[str]:
        """The apps and pages on which the term is usually found, likeliest first."""
        return self._places.get(self.meaning(term), [])

    def page_names(self, term: str) -> list[str]:
        """The term, and the pages that it shares with another topic."""
        joint = (name for name in self._joint_pages if self.meaning(term) in map(self.meaning, _AND.split(name)))
        return [term, *joint]

    def parts(self, term: str) -> list[str]:
        """A name for each known thing that the term mentions."""
        return [self._names[concept][0] for concept in sorted(self.meaning(term)) if concept in self._names]

    def opposite(self, term: str) -> str | None:
        return self._opposites.get(self.meaning(term))

    def is_known(self, term: str) -> bool:
        return len(self.meaning(term)) == 1 and bool(self.parts(term))

    def is_app(self, name: str) -> bool:
        return self.meaning(name) in self._apps

    def is_switch(self, name: str) -> bool:
        return self.meaning(name) in self._switches

    def is_page(self, name: str) -> bool:
        return self.meaning(name) in self._pages

    def is_chooser(self, name: str) -> bool:
        """A page for one setting lists its values, and Wi-Fi's lists networks."""
        return self.meaning(name) in self._choosers or (self.is_known(name) and not self.is_page(name))

    def is_command(self, name: str) -> bool:
        """Whether it reads like "Clear cache" or 立即更新, rather than like the name of a page."""
        units = _units(name)
        return any(_join(units[:length]) in self._commands for length in range(1, LONGEST_NAME))

    def _in_same_order(self, a: str, b: str) -> bool:
        """Order is free, as in "Bluetooth scanning" and 扫描蓝牙, except in the likes of "English to Chinese"."""
        if len(self.meaning(a)) == 1 or not _DIRECTED.search(a):
            return True
        return self._concepts(a) == self._concepts(b)

    def _add_names(self, first: str, others: list[str]) -> None:
        concept = self._concept_of.get(_key(first), _key(first))
        for name in (first, *others):
            self._concept_of[_key(name)] = concept
            if name not in self._names[concept]:
                self._names[concept].append(name)

    def _meaning(self, text: str) -> frozenset[str]:
        return frozenset(self._concepts(text))

    def _concepts(self, text: str) -> list[str]:
        keys = list(self._phrases(_units(text)))
        kept = [key for key in keys if key not in self._fillers] or keys[:1]
        joined = "".join(kept)
        return [self._concept_of.get(key, key) for key in ([joined] if joined in self._concept_of else kept)]

    def _phrases(self, units: list[str]) -> Iterator[str]:
        """Cut into the longest known phrases. Unknown Chinese characters stay together, so their order counts."""
        unknown, start = "", 0
        while start < len(units):
            ends = range(min(len(units), start + LONGEST_NAME), start, -1)
            end = next((end for end in ends if self._knows(_join(units[start:end]))), None)
            if end is None and is_chinese(units[start]):
                unknown += units[start]
            else:
                yield from filter(None, (unknown, _join(units[start : end or start + 1])))
                unknown = ""
            start = end or start + 1
        if unknown:
            yield unknown

    def _knows(self, key: str) -> bool:
        return key in self._concept_of or key in self._fillers


def _units(text: str) -> list[str]:
    return _UNIT.findall(unicodedata.normalize("NFKC", text).casefold().replace("'s ", " ").replace("&", " and "))


def _key(name: str) -> str:
    return _join(_units(name))


def _join(units: list[str]) -> str:
    return "".join(map(_singular, units))


def _singular(word: str) -> str:
    if len(word) <= 3 or word.endswith(("ss", "us", "news")):
        return word
    return word[:-3] + "y" if word.endswith("ies") else word.removesuffix("s")


def _overlap(a: frozenset[str], b: frozenset[str]) -> float:
    return 2 * len(a & b) / (len(a) + len(b)) if a and b else 0.0


def _same_stem(a: str, b: str) -> bool:
    """As with "autocorrect" and "Auto-correction". In a short name the ending matters: "Follow", "Following"."""
    shorter, longer = sorted((a, b), key=len)
    return len(shorter) >= STEM_FROM and longer in {shorter.removesuffix("e") + ending for ending in ("ing", "ion")}


def _misread(a: str, b: str) -> bool:
    if len(a) != len(b) or len(a) < MISREAD_FROM or Hamming.distance(a, b) != 1:
        return False
    slip = next(x + y for x, y in zip(a, b, strict=True) if x != y)
    return any(set(slip) <= set(alike) for alike in ("il1", "o0", "ce", "uv"))
