"""The phrases inside a clause: targets and numbers."""

import re
from typing import Any

from activities.plan.intent.clauses import Quotes
from activities.plan.intent.grammar import QUOTED, compiled, first_match, pattern, source
from models.actions import Spot, Target

_NUMBERS = {
    **dict(zip("一二三四五六七八九", range(1, 10), strict=True)),
    **{
        word: n
        for n, word in enumerate(("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 1)
    },
    **{word: n for n, word in enumerate(("first", "second", "third", "fourth", "fifth", "sixth"), 1)},
    "a": 1,
    "an": 1,
    "once": 1,
    "twice": 2,
    "两": 2,
    "半": 0.5,
}


def number(text: str) -> float:
    if digits := re.match(r"\d+(?:\.\d+)?", text):
        return float(digits[0])
    tens, ten, units = text.partition("十")
    return 10 * _NUMBERS.get(tens, 1) + _NUMBERS.get(units, 0) if ten else _NUMBERS.get(text.lower(), 1)


def is_pronoun(phrase: str) -> bool:
    return pattern("target", "pronoun").fullmatch(phrase) is not None


def app_name(phrase: str, quotes: Quotes) -> str:
    return quotes.restore(_without_kind(_without_article(phrase), "app_kind"))


def target(phrase: str, quotes: Quotes) -> Target:
    """Raises ValueError for a phrase that takes judgement, such as "the cheapest one"."""
    if (
        pattern("vague").fullmatch(phrase)
        or pattern("target", "unnamed").fullmatch(phrase)
        or re.search("，|, ", phrase)
    ):
        raise ValueError(phrase)
    fields: dict[str, Any] = {}
    if found := first_match(source("target", "corner"), phrase):
        phrase, fields["point"] = found["rest"], _corner(found["corner"])
    if found := first_match(source("target", "near"), phrase):
        phrase, fields["near"] = found["rest"], _name(found["near"], quotes)
    if found := first_match(source("target", "called"), phrase):
        return Target(text=_name(found["rest"], quotes), **fields)
    if found := first_match(source("target", "ordinal"), phrase):
        phrase, fields["index"] = found["rest"], int(number(found["ordinal"]))
        fields.pop("point", None)
        if pattern("target", "counted").fullmatch(phrase):
            return Target(type="list_item", **fields)
    is_the_only = phrase != _without_article(phrase)  # "the button", while a bare "Switch" is a name
    phrase = _without_article(phrase)
    kind = _key_of("nameless", phrase)
    if kind in ("switch", "checkbox") and "near" in fields:
        return Target(text=fields.pop("near"), type=kind, **fields)
    if kind and (fields or kind == "input" or (is_the_only and phrase.islower())):
        return Target(type=kind, **fields)
    if icon := _key_of("icons", phrase) or _key_of("icons", _without_kind(phrase, "kind")):
        return Target(icon=icon, **fields)
    return Target(text=_name(phrase, quotes), **fields)


def _name(phrase: str, quotes: Quotes) -> str:
    quoted = re.findall(QUOTED, phrase)
    if quoted and re.search(r" (?:and|but) ", phrase):  # more was said than the name
        raise ValueError(phrase)
    return quotes.restore(quoted[0] if len(quoted) == 1 else _without_kind(_without_article(phrase), "kind"))


def _without_article(phrase: str) -> str:
    return pattern("target", "article", around="^{}(?=.)").sub("", phrase.strip(" 、"))


def _without_kind(phrase: str, kind: str) -> str:
    return pattern("target", kind, around="(?<=.){}$").sub("", phrase)


def _key_of(table: str, phrase: str) -> Any:
    return next((key for key, words in source("target", table).items() if compiled(words).fullmatch(phrase)), None)


def _corner(words: str) -> Spot:
    words = words.lower()
    x = 0.0 if re.search("left|左", words) else 1.0 if re.search("right|右", words) else 0.5
    return x, 0.0 if re.search("top|upper|上|顶", words) else 1.0
