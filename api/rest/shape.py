"""The nesting and the count of values in JSON, measured as it arrives and before anything is built from it."""

from itertools import accumulate

from api.rest.bodies import not_json
from models.errors import InputError

MAX_DEPTH = 64
MAX_VALUES = 500_000  # the longest script, written out with every field, has about a third of this
_SLICE_BYTES = 2**14
_STEPS = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_ALL_BUT_BRACKETS = bytes(byte for byte in range(256) if byte not in _STEPS)


class JsonShape:
    def __init__(self) -> None:
        self._depth = self._values = self._marks = 0
        self._in_string = False
        self._backslash = b""

    def take(self, chunk: bytes) -> None:
        for start in range(0, len(chunk), _SLICE_BYTES):
            self._measure(self._backslash + chunk[start : start + _SLICE_BYTES])

    def _measure(self, text: bytes) -> None:
        if b"\0" in text:  # as in UTF-16, where any byte may be part of a letter
            raise InputError(not_json("it is not UTF-8", 0))
        if b"\\" in text:
            text = text.replace(b"\\\\", b"__").replace(b'\\"', b"__")
        self._backslash = b"\\" if text.endswith(b"\\") else b""
        parts = text.split(b'"')
        bare = b"".join(parts[self._in_string :: 2])
        self._in_string ^= len(parts) % 2 == 0
        brackets = bare.translate(None, _ALL_BUT_BRACKETS)
        depths = list(accumulate(map(_STEPS.__getitem__, brackets), initial=self._depth))
        self._depth = depths[-1]
        self._values += bare.count(b",") + brackets.count(b"[") + brackets.count(b"{")
        self._marks += len(parts) - 1 + len(brackets)  # a value has at most six, with its key
        if max(depths) > MAX_DEPTH:
            raise InputError(f"The body is nested deeper than the limit of {MAX_DEPTH} levels.")
        if max(self._values, self._marks // 6) > MAX_VALUES:
            raise InputError(f"The body has more than the limit of {MAX_VALUES:,} values.")
