"""The last resort for an end check: what the goal names must be on the screen."""

import math
import re
from itertools import combinations

from activities.plan.explore.values import keywords
from activities.plan.model.wording import GOALS, IDLE_WORDS, OUTCOMES
from activities.screen.cues import mentions, wanted_state
from models.actions import SECRET
from models.checks import Check
from models.likeness import contains
from models.text import is_chinese

MAX_NAMES = 5
MAX_OPTIONS = 40
LONGEST_QUOTATION = 80  # a longer text may not be shown whole
SHARE_SHOWN = 2 / 3  # of the goal's words: some of them only say how to get there
ANSWER = Check(text="{answer}")

_IDLE = re.compile(
    "|".join(
        re.escape(word) if is_chinese(word) else rf"(?<![a-z\d-]){word}(?![a-z\d-])"
        for word in sorted(IDLE_WORDS, key=len, reverse=True)
    ),
    re.IGNORECASE,
)


def check_from_words(goal: str, wants_data: bool) -> Check | None:
    goal = SECRET.sub(" ", goal)
    quotations = [found[found.lastindex or 0].strip() for found in GOALS["quotation"].finditer(goal)]
    wording, dictated = _last_order(GOALS["quotation"].sub('""', goal))
    quoted = quotations[len(quotations) - (wording + dictated).count('""') :]
    quoted = [text for text in quoted or [dictated] if text]
    phrases = [text for text in quoted if len(text) <= LONGEST_QUOTATION] or _phrases(" ".join(quoted) or wording)
    if not phrases:
        return None
    if wants_data or GOALS["question"].search(wording):
        return Check(all=[ANSWER], any=_words(phrases))
    if (state := wanted_state(wording)) is not None:
        names = dict.fromkeys([*phrases, " ".join(phrases)])
        return Check(any=[Check(text=name, checked=state) for name in names][:MAX_OPTIONS])
    if mentions(wording, "removes"):
        return Check(effect=True, absent=phrases[0])
    if quoted and phrases[-1] in quoted:
        return Check(effect=True, text=phrases[-1], all=_outcomes(wording))
    return Check(effect=True, any=_most_of(_words(phrases)[-MAX_NAMES:]), all=_outcomes(wording))


def _last_order(goal: str) -> tuple[str, str]:
    """The last thing asked for, less where to do it, and the text that it dictates."""
    dictation = GOALS["dictation"].search(goal)
    dictated = dictation[dictation.lastindex or 0].strip(" .。") if dictation else ""
    clauses = [clause.strip() for clause in GOALS["joint"].split(goal[: dictation.start()] if dictation else goal)]
    last = next((clause for clause in reversed(clauses) if '""' in clause or _phrases(clause)), "")
    placeless = GOALS["place"].sub(" ", last)
    return placeless if _phrases(placeless) or '""' in placeless else last, dictated


def _phrases(wording: str) -> list[str]:
    pieces = re.split(r"[,，.。?？!！\"|](?!\d)", _IDLE.sub("|", wording).replace("|", " | "))
    return [piece.strip() for piece in pieces if len(piece.strip().encode()) > 1 and keywords(piece)]


def _words(phrases: list[str]) -> list[Check]:
    spellings = [choices for phrase in phrases for choices in keywords(phrase)]
    return [Check(any=[Check(text=word) for word in choices]) for choices in spellings[:MAX_OPTIONS]]


def _most_of(words: list[Check]) -> list[Check]:
    return [Check(all=list(some)) for some in combinations(words, math.ceil(SHARE_SHOWN * len(words))) if some]


def _outcomes(wording: str) -> list[Check]:
    asked = [outcome for outcome in OUTCOMES if any(contains(wording, phrase) for phrase in outcome["asks"])]
    return [Check(any=[Check(text=cue) for cue in outcome["shows"]]) for outcome in asked]
