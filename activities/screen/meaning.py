"""What a control's label does, and what a line of text tells about its page, in any of the classifier's languages."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np

from infra.inference.weights import MEANINGS
from models.prices import PRICE

Head = Literal["labels", "lines"]
Tokenize = Callable[[str], list[int]]

HEADS: tuple[Head, ...] = ("labels", "lines")
UNCLEAR = "unclear"  # the class of what is no language, such as a script that OCR cannot read
MAX_TOKENS = 40

_ORNAMENTS = re.compile(r"^[^\w$]+|[^\w?%)]+$")


class Meaning(NamedTuple):
    """A calibrated probability for each class of the examples that the classifier was trained on."""

    chances: dict[str, float]

    def of(self, *classes: str) -> float:
        return sum(self.chances.get(name, 0.0) for name in classes)

    def likeliest(self, *classes: str) -> str:
        return max(classes or self.chances, key=self.of)


class Classifier:
    def __init__(self, path: Path) -> None:
        from infra.inference.sessions import open_session  # a one-phone worker never loads ONNX Runtime

        self._session = open_session(path)
        notes = self._session.get_modelmeta().custom_metadata_map
        self._tokenizer = load_tokenizer(notes["tokenizer"])
        self._classes = {head: notes[head].split() for head in HEADS}

    def read(self, text: str) -> dict[Head, Meaning]:
        """One text at a time: the scale of a quantised batch would make each answer depend on its neighbours."""
        tokens = np.array([token_ids(self._tokenizer, text)], np.int64)
        answers = self._session.run(list(HEADS), {"tokens": tokens})
        return {
            head: Meaning(dict(zip(self._classes[head], chances[0].tolist(), strict=True)))
            for head, chances in zip(HEADS, answers, strict=True)
        }


def label_meaning(label: str) -> Meaning:
    return _classify(normalised(label))["labels"]


def line_meaning(line: str) -> Meaning:
    return _classify(normalised(line))["lines"]


@lru_cache(maxsize=4096)
def normalised(text: str) -> str:
    """Lower case, with one spelling for all sums and numbers, so that a ticking figure is not read afresh."""
    text = re.sub(r"\d+(?:[.,:]\d+)*", "9", PRICE.sub("$9", unicodedata.normalize("NFKC", text[:300])))
    return _ORNAMENTS.sub("", " ".join(text.lower().split()))


def load_tokenizer(document: str) -> Tokenize:
    from tokenizers import Tokenizer

    tokenizer: Any = Tokenizer.from_str(document)
    if hasattr(tokenizer, "compile"):  # from version 1 of the library, which Transformers does not take yet
        tokenizer = tokenizer.compile()
    return lambda text: tokenizer.encode(text).ids


def token_ids(tokenize: Tokenize, text: str) -> list[int]:
    """Between the encoder's marks for the start and the end of a text."""
    return [0, *tokenize(text)[:MAX_TOKENS], 2]


@lru_cache(maxsize=4096)
def classify_here(text: str) -> dict[Head, Meaning]:
    return _shipped().read(text)


@cache
def _shipped() -> Classifier:
    return Classifier(MEANINGS)


_classify: Callable[[str], dict[Head, Meaning]] = classify_here


def classify_with(classify: Callable[[str], dict[Head, Meaning]]) -> None:
    """For a process that has another run the classifier."""
    global _classify
    _classify = classify
