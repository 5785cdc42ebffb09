"""What a seed and a redesign decide. Each choice has a key, so it does not depend on the order of asking."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeVar

from infra.virtual_phone.apps.content import load

T = TypeVar("T")

_REDESIGNED = frozenset(load("redesign", list[str]))


@dataclass(frozen=True)
class Variation:
    seed: int
    revision: int = 0

    def pick(self, key: str, options: Sequence[T]) -> T:
        """Seed 0 takes the first."""
        return options[(self._number(key) + self._redesigns(key)) % len(options)]

    def shuffled(self, key: str, items: Sequence[T]) -> list[T]:
        """Seed 0 keeps the order."""
        order = sorted(range(len(items)), key=lambda place: self._number(f"{key}:{place}"))
        return [items[place] for place in (reversed(order) if self._redesigns(key) % 2 else order)]

    def _number(self, key: str) -> int:
        return int.from_bytes(blake2b(f"{self.seed}:{key}".encode(), digest_size=4).digest()) if self.seed else 0

    def _redesigns(self, key: str) -> int:
        return self.revision if key in _REDESIGNED else 0
