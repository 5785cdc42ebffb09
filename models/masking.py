"""Swapping secrets for their names, wherever they show."""

import re
from collections.abc import Iterable
from typing import Any

from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from models.actions import SECRET
from models.secret import HIDDEN, MIN_SECRET_LENGTH, Secret
from models.text import plain

_MISREAD_FROM = 8  # a secret this long is also found with a character in five read wrong
_FRAGMENT_FROM = 6
_ALIKE, _UNLIKE = 75, 60  # out of 100


class Masker:
    def __init__(self, secrets: Iterable[Secret], account: str | None = None, said: Iterable[str] = ()) -> None:
        """`said` is what tasks have sent in plain words. It is left as it is, or its masking would confirm a guess."""
        # Longest first, so that one secret inside another leaves nothing. For equal values, what a person typed comes
        # first, so that the name does not tell of a stored one; then the account's own.
        ordered = sorted(secrets, key=lambda s: (-len(s.value.get_secret_value()), not s.task_id, s.account != account))
        values = [(secret.value.get_secret_value().strip(), secret.placeholder) for secret in ordered]
        self._values = {name: value for value, name in reversed(values)}
        self._secrets = [(value, name) for value, name in values if len(value) >= MIN_SECRET_LENGTH]
        self._said = plain(SECRET.sub("", "".join(said)))

    def __bool__(self) -> bool:
        return bool(self._secrets)

    def exact(self, text: str) -> str:
        """For text that a person wrote."""
        for value, name in self._secrets:
            if value in text and not self._was_said(value, value):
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
                if (found := _sighting(value, line.strip())) and not self._was_said(found, value):
                    text = _replace(text, re.escape(found), name)
        return text

    def in_field(self, text: str, typed: str) -> str:
        """For text in a field that took `typed`, however short that was and however badly it is read."""
        if not (shown := plain(text)):  # the dots of a password
            return text
        value = SECRET.sub(lambda name: self._values.get(name[0], name[0]), typed)
        if not value or SECRET.search(value):  # keys that a person tapped, or the secret of a task that has ended
            return HIDDEN
        if shown == plain(value) or self.as_read(text) == typed:
            return typed
        return text if shown.isalpha() and fuzz.partial_ratio(shown, plain(value)) < _UNLIKE else HIDDEN

    def _was_said(self, found: str, value: str) -> bool:
        """Whether what was found is at least as much like plain words of a task as it is like the secret."""
        found = plain(found)
        if not 0 < len(found) <= len(self._said):
            return False
        return fuzz.partial_ratio(found, self._said) >= max(_ALIKE, fuzz.partial_ratio(found, plain(value)))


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
