"""Understanding one clause, such as "turn off Wi-Fi in Settings"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from activities.plan.explore import wording
from activities.plan.explore.goals import Goal
from activities.plan.explore.wording import Phrasing
from activities.plan.intent.phrases import number
from activities.screen.vocabulary import SAME, lexicon, similarity
from models.text import is_chinese

SETTINGS = "Settings"
PUNCTUATION = " \t\n.,!?;。，！？；~"
LONGEST_TERM = 60
LISTED = re.compile(r"\s*(?:,? and |[,，]|、|和|与|跟|以及|还有)\s*")


def bare(clause: str) -> str:
    """Without its politeness and its final stop."""
    shorter = wording.CLOSERS.sub("", wording.OPENERS.sub("", clause.strip(PUNCTUATION)))
    return clause if shorter == clause else bare(shorter)


def read_clause(clause: str) -> Goal | None:
    for rest, app, sure in _ways_to_name_an_app(clause):
        goal = _read_action(bare(rest))
        if goal and goal.kind == "delete" and similarity(app, "Cart") >= SAME:
            return _settle(replace(goal, app="", from_cart=True))
        if goal and goal.kind == "delete" and app.casefold().endswith(tuple(wording.CUES["cart"])):
            continue
        if goal and not (goal.kind == "write" and goal.app and not sure) and (sure or _is_app(app, goal)):
            settled = _settle(replace(goal, app=_app_named(app)))
            return replace(settled, kind="search") if settled and _is_a_query(settled, rest) else settled
    goal = _read_action(clause)
    return _settle(goal) if goal else None


def _is_a_query(goal: Goal, clause: str) -> bool:
    """To look up running shoes in an app is to search for them, while to look up their price is to ask."""
    names_no_value = not (goal.subject or lexicon().is_known(goal.term) or goal.app == SETTINGS)
    return goal.kind == "ask" and names_no_value and wording.LOOKS_UP.match(bare(clause)) is not None


def _ways_to_name_an_app(clause: str) -> Iterator[tuple[str, str, bool]]:
    for pattern in wording.APPS:
        if match := pattern.fullmatch(clause):
            parts = match.groupdict()
            if "known" in parts and not lexicon().is_app(parts["app"]):
                continue
            yield parts["rest"] + parts.get("tail", ""), parts["app"], "sure" in parts


def _is_app(name: str, goal: Goal) -> bool:
    """Tells "in Shop" from the end of "search for cat in a hat" and "vibrate on touch"."""
    if lexicon().is_app(name):
        return True
    if goal.kind in ("turn", "open", "ask") and _app_named(name) == SETTINGS:
        return True
    return goal.kind != "set" and (name[:2] != name[:2].lower() or is_chinese(name))


def _app_named(name: str) -> str:
    """The likes of "Display settings" are pages of the Settings app."""
    is_page = wording.SETTINGS_WORDS.search(name) or SETTINGS in lexicon().places(name)
    return SETTINGS if is_page and not lexicon().is_app(name) else name.strip()


def _read_action(clause: str) -> Goal | None:
    for phrasing in wording.PHRASINGS:
        if (match := phrasing.pattern.fullmatch(clause)) and (goal := _goal(phrasing, match)):
            return goal
    return None


def _goal(phrasing: Phrasing, match: re.Match[str]) -> Goal | None:
    parts = {name: text.strip() for name, text in match.groupdict().items() if text}
    term = parts.get("term", phrasing.term)
    if phrasing.kind != "search":
        term = wording.BEFORE_NAMES.sub("", term) or term
    if phrasing.only_switches and not lexicon().is_switch(term):
        return None
    if phrasing.only_known and not lexicon().is_known(_with_subject(Goal("ask", term)).term):
        return None
    if phrasing.only_among and not wording.is_among(term, phrasing.only_among):
        return None
    price = parts.get("price") or parts.get("limit")
    return Goal(
        kind=phrasing.kind,
        term=term,
        app=parts.get("app", phrasing.app),
        value=parts.get("value") or parts.get("entries", ""),
        on=phrasing.on,
        or_turn_on=phrasing.or_turn_on,
        subject=wording.BEFORE_NAMES.sub("", re.sub(r"^an? ", "", parts.get("subject", ""))),
        max_price=Decimal(price.replace(",", "")) if price else None,
        from_cart=phrasing.from_cart,
    )


def _settle(goal: Goal) -> Goal | None:
    """Decide what the wording left open, and refuse what only looks like a goal."""
    free_text = goal.value if goal.kind == "set" else ""
    if len(goal.term) > LONGEST_TERM or wording.FURTHER_ORDERS.search(f"{goal.term} {goal.subject} {free_text}"):
        return None
    if goal.kind in ("send", "delete", "cart") and not _names_one_thing(goal):
        return None
    if goal.kind in ("turn", "open", "set") and not _is_one_name(goal.term):
        return None
    if (goal.kind == "turn" or goal.or_turn_on) and wording.QUALIFIERS.search(goal.term):
        return None
    if goal.kind == "open":
        return _opening(goal)
    if goal.kind == "ask" and not goal.subject:
        return _with_subject(goal)
    if goal.kind == "set" and wording.SLIDER.fullmatch(goal.term):
        return replace(goal, value=_level(goal.value))
    if goal.kind == "write" and wording.QUOTATION.match(goal.value) and re.search(r"\b(?:with|but)\b", goal.value):
        return None  # what follows the quotation is no part of the note
    if goal.kind == "write" and not goal.value:
        return replace(goal, value=goal.term)
    if goal.kind == "turn" and lexicon().is_app(goal.term) and goal.on and not goal.app:
        return replace(goal, kind="open")
    return goal


def _level(value: str) -> str:
    """The likes of "max", "30 percent" and 百分之三十, as a slider shows them."""
    if found := re.fullmatch(r"(\d+) ?per ?cent|百分之(\d+|[一二三四五六七八九十]+)", value, re.IGNORECASE):
        return f"{number(found[1] or found[2]):.0f}%"
    return next((level for level, words in wording.LEVELS.items() if words.fullmatch(value)), value)


def _is_one_name(term: str) -> bool:
    """A comma in it starts a clause that was not understood, unless it lists switches."""
    known = lexicon().is_known
    return not re.search("[，,]", term) or known(term) or all(map(known, filter(None, LISTED.split(term))))


def _names_one_thing(goal: Goal) -> bool:
    """The likes of "delete my history" are about no row of a list."""
    known = lexicon()
    is_a_feature = goal.kind == "delete" and (known.is_known(goal.term) or known.is_app(goal.term))
    return not (wording.NO_SINGLE_THING.search(goal.term) or (is_a_feature and not goal.from_cart))


def _opening(goal: Goal) -> Goal:
    words = lexicon()
    first, *way = re.split(r"\s*(?:->|[>›→])\s*", goal.term)
    if way:
        goal = replace(goal, term=way[-1], app=goal.app or first)
    app, _, page = goal.term.partition(" ")
    if not goal.app and words.is_app(app) and wording.is_among(page, "shop_pages"):
        goal = replace(goal, term=page, app=app)  # "my Shop cart"
    name = wording.PAGE_WORDS.sub("", goal.term)
    if not words.is_app(name) and words.meaning(name) != words.meaning(goal.term) and words.is_known(goal.term):
        name = goal.term  # "Lock screen" is not the screen of a lock
    if words.is_app(name):
        return replace(goal, term=name, or_turn_on=False)
    page = wording.SETTINGS_WORDS.sub("", name)
    if page != goal.term:
        return replace(goal, term=name, or_turn_on=False)
    if goal.or_turn_on and words.is_switch(page):
        return replace(goal, kind="turn", or_turn_on=False)
    is_a_page = words.is_page(page) or "Me" in words.places(page)
    return replace(goal, or_turn_on=goal.or_turn_on and not is_a_page)


def _with_subject(goal: Goal) -> Goal:
    if lexicon().is_known(goal.term):
        return goal
    for pattern in wording.BELONGINGS:
        if match := pattern.fullmatch(goal.term):
            term, subject = (wording.BEFORE_NAMES.sub("", match[part].strip()) for part in ("term", "subject"))
            if wording.THE_PHONE.fullmatch(subject):
                return replace(goal, term=term)
            if lexicon().is_known(term):
                return replace(goal, term=term, subject=subject)
    return goal
