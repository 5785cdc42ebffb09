"""The patterns of grammar.yaml, compiled."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from models.prices import PRICE

# Quoted text is swapped for one private-use character while a clause is matched, so that nothing in it is grammar.
FIRST_QUOTE = 0xF0000
QUOTED = "[\U000f0000-\U000f0fff]"

SOURCE: dict[str, Any] = yaml.safe_load(Path(__file__).with_name("grammar.yaml").read_text(encoding="utf-8"))
_TERMS: dict[str, str] = SOURCE["terms"] | {"quoted": QUOTED, "stop": SOURCE["stop"], "path": SOURCE["path"]}


class Rule(NamedTuple):
    step: str
    goal: str
    gesture: bool
    pattern: re.Pattern[str]


@cache
def compiled(text: str, around: str = "{}") -> re.Pattern[str]:
    text = text.replace("<sum>", "\0")
    while re.search(r"(?<!\?P)<(\w+)>", text):
        text = re.sub(r"(?<!\?P)<(\w+)>", lambda term: f"(?:{_TERMS[term[1]]})", text)
    text = re.sub(r"\[([a-z]{3,})\]", r"(?P<\1>.+?)", text).replace("\n", "")  # a long pattern takes several lines
    text = text.replace("\0", rf"(?P<sum>{PRICE.pattern}|\d+(?:[.,]\d+)*)\s*(?:块钱?|bucks)?")
    return re.compile(around.format(f"(?:{text})"), re.IGNORECASE | re.DOTALL)


def pattern(name: str, around: str = "{}") -> re.Pattern[str]:
    return compiled(SOURCE.get(name) or SOURCE["target"].get(name) or _TERMS[name], around)


def first_match(patterns: Iterable[str], text: str) -> re.Match[str] | None:
    return next(filter(None, (compiled(one).fullmatch(text) for one in patterns)), None)


@cache
def rules() -> list[Rule]:
    return [
        Rule(rule.get("step", ""), rule.get("goal", ""), rule.get("gesture", False), compiled(text))
        for rule in SOURCE["rules"]
        for text in rule["say"]
    ]
