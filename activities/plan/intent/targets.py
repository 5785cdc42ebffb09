"""From a phrase such as "the second checkbox" to a target."""

import re
from typing import Any

from activities.plan.intent.names import Quotes, Unread, bare, is_label, is_quoted, number
from activities.plan.intent.patterns import SOURCE, compiled, first_match, pattern
from activities.screen.vocabulary import lexicon
from models.target import Spot, Target

_PARTS: dict[str, Any] = SOURCE["target"]


def target(phrase: str, quotes: Quotes) -> Target:
    """Raises Unread for a phrase that takes judgement, such as "the cheapest one"."""
    fields: dict[str, Any] = {}
    if found := first_match(_PARTS["corner"], phrase):
        phrase, fields = found["rest"], {"point": point} if (point := _corner(found["corner"])) else {}
    if found := first_match(_PARTS["near"], phrase):
        phrase, fields["near"] = found["rest"], _label(found["near"], quotes)
    if found := first_match(_PARTS["called"], phrase):
        return Target(text=_label(found["rest"], quotes), **fields)
    if found := first_match(_PARTS["ordinal"], phrase):
        phrase, fields["index"] = found["rest"], int(number(found["ordinal"]))
        fields.pop("point", None)
    is_the_only = phrase != bare(phrase) and phrase.islower()  # "the button", while a bare "Switch" is a name
    whole, phrase = phrase, re.sub("(?i)^the ", "", phrase)
    kind = _key_of("nameless", phrase)
    if kind in ("switch", "checkbox") and "near" in fields:
        return Target(text=fields.pop("near"), type=kind, **fields)
    if kind and ("index" in fields or kind == "input" or (kind != "list_item" and (fields or is_the_only))):
        return Target(type=kind, **fields)
    if icon := _key_of("icons", phrase) or _key_of("icons", without_kind(phrase)):
        return Target(icon=icon, **fields)
    if "index" in fields and not (
        is_quoted(without_kind(phrase)) or (phrase[:1].isupper() and phrase != without_kind(phrase))
    ):
        raise Unread(phrase)
    return Target(text=_label(whole, quotes), **fields)


def describes(words: str) -> bool:
    """After "the", in "the Nike brand" or "the article Big News", a word says what sort of thing it is."""
    parts = [word for word in words.split() if not pattern("small_words").fullmatch(word)]
    lower = [word for word in parts if word.isalpha() and word.islower()]
    return bool(lower) and (len(lower) < len(parts) or len(lower) > 2) and not lexicon().is_known(words)


def without_kind(phrase: str) -> str:
    """Both words of "Gmail app icon". With a capital, as in Choose Category, such a word may be the label's own."""
    name = pattern("kind", "(?<=.){}{{1,2}}$").sub("", phrase)
    return phrase if name != phrase and name.istitle() and re.search(r" (?:Category|Page|Section)$", phrase) else name


def _label(phrase: str, quotes: Quotes) -> str:
    words = re.sub("(?i)^the ", "", phrase)
    name = without_kind(words)
    is_delimited = name != words and not re.search(r" (?:and|of|for|in|on|at) the ", name)
    if not is_label(re.sub("(?i)^my (?=.)", "", name), is_delimited) or (name == words != phrase and describes(name)):
        raise Unread(phrase)
    return quotes.restore(name)


def _key_of(table: str, phrase: str) -> Any:
    return next((key for key, words in _PARTS[table].items() if compiled(words).fullmatch(phrase)), None)


def _corner(words: str) -> Spot | None:
    words = words.lower()
    x = 0.0 if re.search("left|左", words) else 1.0 if re.search("right|右", words) else 0.5
    y = 0.0 if re.search("top|upper|上|顶", words) else 1.0 if re.search("bottom|lower|下|底", words) else 0.5
    return None if x == y == 0.5 else (x, y)
