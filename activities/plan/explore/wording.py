"""The patterns of `wording.yaml`, compiled."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from activities.plan.explore.goals import Kind
from activities.screen.vocabulary import SAME, similarity

_DATA: dict[str, Any] = yaml.safe_load(Path(__file__).with_name("wording.yaml").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Phrasing:
    kind: Kind
    pattern: re.Pattern[str]
    term: str = ""
    app: str = ""
    on: bool = True
    or_turn_on: bool = False
    only_switches: bool = False  # too loose a wording for a term that is not known to be a switch
    only_known: bool = False
    only_among: str = ""  # the cue that lists the terms which it may have
    from_cart: bool = False


def _compile(source: str, around: str = "{}") -> re.Pattern[str]:
    unfolded = source.replace("\n", "")
    return re.compile(around.format(f"(?:{_expanded(unfolded)})"), re.IGNORECASE | re.DOTALL)


def _expanded(source: str) -> str:
    return re.sub(r"(?<!\?P)<(\w+)>", lambda part: _expanded(_DATA["parts"][part[1]]), source)


PHRASINGS = [Phrasing(**entry | {"pattern": _compile(entry["pattern"])}) for entry in _DATA["goals"]]
APPS = [_compile(source) for source in _DATA["apps"]]
BELONGINGS = [_compile(source) for source in _DATA["belongings"]]
OPENERS = _compile(_DATA["openers"], r"^(?:{}(?![a-z](?<=[a-z].))[\s,，]*)+")
CLOSERS = _compile(_DATA["closers"], r"{}$")
NEEDLESS = _compile(_DATA["needless"])
STRONG_JOINTS = _compile(_DATA["strong_joints"])
WEAK_JOINTS = _compile(_DATA["weak_joints"], "({})")
JOINTS = _compile(f"{_DATA['strong_joints']}|{_DATA['weak_joints']}")
REWORDINGS = [(_compile(entry["from"]), entry["to"]) for entry in _DATA["rewordings"]]
DICTATION = _compile(_DATA["dictation"])
ORDERS_IN_DICTATION = _compile(_DATA["orders_in_dictation"])
ASKS_FOR_A_REPLY = _compile(_DATA["asks_for_a_reply"])
QUOTATION = _compile("<quoted>")
NO_SINGLE_THING = _compile(_DATA["no_single_thing"])
CONTACTS_NUMBER = _compile(_DATA["contacts_number"])
FURTHER_ORDERS = _compile(_DATA["further_orders"])
QUALIFIERS = _compile(_DATA["qualifiers"])
LOOKS_UP = _compile(_DATA["looks_up"])
SLIDER = _compile("<level>")
LEVELS = {level: _compile(words, "(?:the )?{}(?: value| level)?") for level, words in _DATA["levels"].items()}
THE_PHONE = _compile(_DATA["the_phone"])
BEFORE_NAMES = _compile(_DATA["before_names"], "^{}+")
PAGE_WORDS = _compile(_DATA["page_words"], "(?<=.){}$")
SETTINGS_WORDS = _compile(_DATA["settings_words"], "{}$")
CARRIED = _compile(_DATA["carried"])
SUBMITS = _compile(_DATA["submits"])
ENTRY = _compile(_DATA["entry"])
ENTRY_JOINTS = _compile(_DATA["entry_joints"], "({})")
BEFORE_ENTRIES = _compile(_DATA["before_entries"], "^{}")
FROM_ELSEWHERE = _compile(_DATA["from_elsewhere"])
CUES: dict[str, list[str]] = _DATA["cues"]


def is_among(term: str, cue: str) -> bool:
    """Whether the term, in any language, is one of the names that the cue lists."""
    return any(similarity(term, name) >= SAME for name in CUES[cue])
