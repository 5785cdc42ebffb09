"""Turning the values that a goal gave into parameters."""

import re
from collections.abc import Iterator

from activities.plan.templates.wording import WORDING, without_quotes
from activities.screen.cues import mentions
from activities.screen.finding import same_name
from activities.screen.vocabulary import lexicon
from models.checks import Check
from models.likeness import contains, words
from models.parameters import PLACEHOLDER, escape, fill_text, names_in
from models.steps import Step


def find_parameters(goal: str, steps: list[Step], check: Check, given: dict[str, str]) -> dict[str, str]:
    """Names and example values. A value is left out if the way that was taken holds only for that value."""
    if WORDING["judgement"].search(goal):
        return {}
    subjects = [*_subjects(check), *(s.tap.text for s in steps if s.tap and s.tap.text and _is_switch(s, goal))]
    found: dict[str, str] = {}
    for index, step in enumerate(steps):
        typed_next = any(_candidate(later, goal, given)[1] for later in steps[index + 1 :][:1] if later.input_text)
        name, value = _candidate(step, goal, given, typed_next and not _is_search(steps[index + 1]))
        if not value or value in found.values() or any(same_name(value, subject) for subject in subjects):
            continue
        if step.input_text and _picks_a_fixed_result(step, steps[index + 1 :], value):
            continue
        numbered = (name, *(f"{name}_{n}" for n in range(2, len(steps) + 2)))
        found[next(free for free in numbered if free not in found)] = value
    return found


def put_names(text: str, values: dict[str, str]) -> str:
    """The text with each value, where it stands as whole words, replaced by its `{name}`."""
    # One character, such as 大, is a value only where it is all that is said.
    names = sorted((n for n, value in values.items() if len(value) > 1 or value == text), key=lambda n: -len(values[n]))
    spots = [f"(?P<v{index}>{_whole(escape(values[name]))})" for index, name in enumerate(names)]
    pattern = re.compile("|".join([*spots, r"\{[\w:./-]+\}"]), re.IGNORECASE)
    return pattern.sub(lambda m: f"{{{names[int(m.lastgroup[1:])]}}}" if m.lastgroup else m[0], text)


def goal_pattern(goal: str, values: dict[str, str]) -> str | None:
    """None if another goal could not be cut into the same values."""
    spots = sorted((spot.span(), name) for name, value in values.items() if (spot := _spot(value, goal)))
    pattern, position = "", 0
    for (start, end), name in spots:
        if position and not goal[position:start].strip():
            return None
        pattern, position = f"{pattern}{escape(goal[position:start])}{{{name}}}", end
    pattern += escape(goal[position:])
    # Quotes may be all that tells "send 'a photo'" from "send a photo".
    if (unquoted := without_quotes(pattern)) and not WORDING["sends"].search(unquoted):
        pattern = unquoted
    return pattern if words(PLACEHOLDER.sub("", pattern)) else None


def check_pattern(check: Check, values: dict[str, str]) -> Check:
    """Other spellings of this run's value are dropped: they would pass for any value."""
    if name := next((name for name, value in values.items() if _is_only_words_of(check, value)), None):
        return Check(text=f"{{{name}}}")
    texts = {name: put_names(text, values) for name in ("text", "value", "absent") if (text := getattr(check, name))}
    options = [check_pattern(option, values) for option in check.any]
    if any(names_in(option) & values.keys() for option in options):
        options = [option for option in options if names_in(option) or not option.text]
    return check.model_copy(update={**texts, "any": options, "all": [check_pattern(p, values) for p in check.all]})


def _is_only_words_of(check: Check, value: str) -> bool:
    """A check may ask for each word of a value by itself."""

    def is_word(part: Check) -> bool:
        return any(map(is_word, part.any)) or (
            part == Check(text=part.text or " ") and contains(value, part.text or "")
        )

    return len(check.all) > 1 and check == Check(all=check.all) and all(map(is_word, check.all))


def depends_on(check: Check, value: str) -> bool:
    """Whether the check still holds this run's value, or a part of it, in other words."""
    texts = (text for text in (check.text, check.value) if text and not names_in(text))
    in_parts = any(depends_on(part, value) for part in check.all + check.any)
    return in_parts or any(same_name(text, value) or contains(value, text) for text in texts)


def names_an_instance(check: Check, values: dict[str, str]) -> bool:
    """Whether the check holds a value inside a longer name: "Slate Keyboard" does not make "Slate {query}" a rule."""
    texts = (text for text in (check.text, check.value) if text and not names_in(text))
    patterns = (put_names(text, values) for text in texts)
    is_longer = any(names_in(pattern) and words(PLACEHOLDER.sub("", pattern)) for pattern in patterns)
    return is_longer or any(names_an_instance(part, values) for part in check.all)


def _spot(value: str, goal: str) -> re.Match[str] | None:
    """Where the goal gives the value: after a word such as "to" if it stands in several places."""
    spots = list(re.finditer(_whole(value), goal, re.IGNORECASE))
    return max(spots, key=lambda s: (bool(WORDING["before_value"].search(goal[: s.start()])), s.start()), default=None)


def _whole(value: str) -> str:
    """A screen may write 5 分钟 for a goal's 5分钟."""
    spaced = r"\s*".join(map(re.escape, value.split()))
    return rf"(?<![A-Za-z0-9]){spaced}(?![A-Za-z0-9])" if value.isascii() else rf"(?<!\d){spaced}"


def _candidate(step: Step, goal: str, given: dict[str, str], before_typing: bool = False) -> tuple[str, str]:
    """`before_typing`: what is tapped just before the goal's text is typed says whom the text is for."""
    text = fill_text(step.input_text.text, {}) if step.input_text else step.target and step.target.text
    if not text:
        return "", ""
    if name := next((name for name, value in given.items() if value == text and name.isidentifier()), None):
        return name, text
    spot = _spot(text, goal)
    if spot is None:
        return "", ""
    if step.input_text:
        return "query" if _is_search(step) else "text", text
    is_value = WORDING["before_value"].search(goal[: spot.start()]) or (before_typing and not lexicon().is_known(text))
    return ("name" if before_typing else "choice", spot[0]) if is_value and not _is_place_or_command(text) else ("", "")


def _is_place_or_command(name: str) -> bool:
    known = lexicon()
    return known.is_app(name) or known.is_page(name) or mentions(name, "commits") or same_name(name, "Cart")


def _is_search(step: Step) -> bool:
    into = step.input_text.into if step.input_text else None
    return into is not None and (into.icon == "search" or mentions(into.text or "", "search"))


def _is_switch(step: Step, goal: str) -> bool:
    """A radio button is wanted on too, but it is the goal's value rather than its subject."""
    return step.tap is not None and step.tap.checked is not None and not _candidate(step, goal, {})[1]


def _subjects(check: Check) -> Iterator[str]:
    """The settings and pages that the check is about."""
    if check.app:
        yield check.app
    if check.text and check.value not in (None, check.text):
        yield check.text
    if check.text and check.checked is not None and lexicon().is_switch(check.text):
        yield check.text
    for part in check.all + check.any:
        yield from _subjects(part)


def _picks_a_fixed_result(step: Step, later: list[Step], value: str) -> bool:
    """After a search, a tap on a result that does not name the query would be wrong for any other query."""
    if not _is_search(step):
        return False
    for following in later:
        name = following.target.text if following.target else None
        if following.read and not name:
            return True
        if following.target and not mentions(name or "", "search"):
            return bool(name) and not _holds_for_any_query(name or "", value)
    return False


def _holds_for_any_query(name: str, query: str) -> bool:
    return contains(name, query) or mentions(name, "commits") or lexicon().is_known(name)
