"""Swapping secrets for their names, wherever they show."""

import re
from collections.abc import Iterable
from typing import Any

from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from models.actions import SECRET
from models.secret import MIN_SECRET_LENGTH, Secret

_MISREAD_FROM = 8  # a secret this long is also found with a character in five read wrong
_FRAGMENT_FROM = 6


class Masker:
    def __init__(self, secrets: Iterable[Secret], account: str | None = None) -> None:
        # Longest first, so that one secret inside another leaves nothing; then the task's own, for equal values.
        ordered = sorted(secrets, key=lambda s: (-len(s.value.get_secret_value()), s.account != account))
        values = ((secret.value.get_secret_value().strip(), secret.placeholder) for secret in ordered)
        self._secrets = [(value, name) for value, name in values if len(value) >= MIN_SECRET_LENGTH]

    def __bool__(self) -> bool:
        return bool(self._secrets)

    def exact(self, text: str) -> str:
        """For text that a person wrote."""
        for value, name in self._secrets:
            if value in text:
                text = _replace(text, re.escape(value), name)
        return text

    def within(self, document: Any) -> Any:
        """Mask every string of a JSON value."""
        if isinstance(document, dict):
            return {key: self.within(value) for key, value in document.items()}
        if isinstance(document, list):
            return [self.within(value) for value in document]
        return self.exact(document) if isinstance(document, str) else document

    def as_read(self, text: str) -> str:
        """For text off a screen, where a secret may be spaced out, misread, or cut by the edge of its field."""
        text = self.exact(text)
        for value, name in self._secrets:
            for line in SECRET.sub("\n", text).split("\n"):
                if found := _sighting(value, line.strip()):
                    text = _replace(text, re.escape(found), name)
        return text


def _replace(text: str, pattern: str, name: str) -> str:
    """Names that are already there stay whole, even if a secret is a part of one."""
    return re.sub(f"(?P<name>{SECRET.pattern})|{pattern}", lambda match: match["name"] or name, text)


def _sighting(value: str, line: str) -> str | None:
    packed = "".join(value.split())
    if packed in "".join(line.split()) and (spaced := re.search(r"\s*".join(map(re.escape, packed)), line)):
        return spaced[0]
    # A plain word is more likely the caption "Password" than the visible part of `password123`.
    if len(line) >= (2 if line.isalpha() else 1) * _FRAGMENT_FROM and line in value:
        return line
    if len(value) < _MISREAD_FROM:
        return None
    if span := fuzz.partial_ratio_alignment(value, line, score_cutoff=75):
        found = line[span.dest_start : span.dest_end]
        if not found.isalpha() and Levenshtein.distance(value.lower(), found.lower()) <= len(value) // 5:
            return found
    return None
