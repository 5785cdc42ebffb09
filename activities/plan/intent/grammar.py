"""The patterns of grammar.yaml, compiled."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

# Quoted text is swapped for one private-use character while a clause is matched, so that nothing in it is grammar.
FIRST_QUOTE = 0xF0000
QUOTED = "[\U000f0000-\U000f0fff]"

_SOURCE: dict[str, Any] = yaml.safe_load(Path(__file__).with_name("grammar.yaml").read_text(encoding="utf-8"))
_TERMS: dict[str, str] = _SOURCE["terms"] | {"quoted": QUOTED, "field": _SOURCE["fields"]}


class Rule(NamedTuple):
    step: str
    gesture: bool
    pattern: re.Pattern[str]


def source(*path: str) -> Any:
    found: Any = _SOURCE
    for key in path:
        found = found[key]
    return found


@cache
def compiled(text: str, around: str = "{}") -> re.Pattern[str]:
    while re.search(r"(?<!\?P)<(\w+)>", text):
        text = re.sub(r"(?<!\?P)<(\w+)>", lambda term: f"(?:{_TERMS[term[1]]})", text)
    text = re.sub(r"\[([a-z]{4,})\]", r"(?P<\1>.+?)", text).replace("\n", "")  # a long pattern takes several lines
    return re.compile(around.format(f"(?:{text})"), re.IGNORECASE | re.DOTALL)


def pattern(*path: str, around: str = "{}") -> re.Pattern[str]:
    return compiled(source(*path), around)


def first_match(patterns: Iterable[str], text: str) -> re.Match[str] | None:
    return next(filter(None, (compiled(one).fullmatch(text) for one in patterns)), None)


@cache
def rules() -> list[Rule]:
    return [Rule(r["step"], r.get("gesture", False), compiled(text)) for r in _SOURCE["rules"] for text in r["say"]]
