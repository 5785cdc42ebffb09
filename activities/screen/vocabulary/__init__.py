"""Names that mean the same in Chinese and English, and where Android keeps what they name."""

from functools import cache

from activities.screen.vocabulary.files import read_vocabulary
from activities.screen.vocabulary.lexicon import SAME, Lexicon
from infra.settings import load_settings

__all__ = ["SAME", "lexicon", "similarity", "synonyms"]


@cache
def lexicon() -> Lexicon:
    """The built-in vocabulary with the user's `vocabulary/*.yaml`, read once by each process."""
    return Lexicon(read_vocabulary(load_settings().home / "vocabulary"))


def synonyms(term: str) -> list[str]:
    """The term itself, then every other name for the same thing."""
    return lexicon().synonyms(term)


def similarity(a: str, b: str) -> float:
    """From 0 to 1. At `SAME` and above, the two name the same thing; below it they only share words."""
    return lexicon().similarity(a, b)
