"""Cases from seeds."""

from collections.abc import Callable, Sequence
from itertools import count, islice
from random import Random

from benchmarks.pages.case import Case
from benchmarks.pages.draft import Draft
from benchmarks.pages.kinds import covers, effects, entries, scrolling, structure, symbols
from benchmarks.pages.phone import Mode

KINDS: dict[str, Callable[[Draft], None]] = {
    build.__name__.replace("_", "-"): build
    for family in (structure, covers, symbols, entries, effects, scrolling)
    for build in family.KINDS
}


def generate(kind: str, seed: int, number: int) -> Case:
    name = f"{kind}-{seed}-{number}"
    draft = Draft(Random(name))
    KINDS[kind](draft)
    return draft.finish(name, kind)


def generated_runs(seed: int, runs: int, kinds: Sequence[str], modes: Sequence[Mode]) -> list[tuple[Case, Mode]]:
    """The kinds take turns, and so do the modes within a kind. A page and its mode do not depend on the other kinds."""
    turns = islice(((kind, number) for number in count() for kind in kinds), runs)
    return [(generate(kind, seed, n), modes[(list(KINDS).index(kind) + n) % len(modes)]) for kind, n in turns]
