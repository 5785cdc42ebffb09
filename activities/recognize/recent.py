"""A cache of bounded size that several threads may share."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

import numpy as np

from activities.recognize.images import Pixels

Value = TypeVar("Value")


class Recent(Generic[Value]):
    """Forgets what was used longest ago."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._values: OrderedDict[Hashable, Value] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Value | None:
        with self._lock:
            if key in self._values:
                self._values.move_to_end(key)
            return self._values.get(key)

    def put(self, key: Hashable, value: Value) -> None:
        with self._lock:
            self._values[key] = value
            self._values.move_to_end(key)
            if len(self._values) > self._capacity:
                self._values.popitem(last=False)

    def items(self) -> list[tuple[Hashable, Value]]:
        with self._lock:
            return list(self._values.items())


def pixel_key(image: Pixels) -> Hashable:
    """Equal only for pictures that are equal in every pixel."""
    return image.shape, hashlib.sha256(np.ascontiguousarray(image).data).digest()
