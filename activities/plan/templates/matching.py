"""Whether a template is for this very goal, and with which values. Being similar is never enough."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import product

from activities.plan.explore.goals import Entry, Goal
from activities.plan.explore.grammar import read_goals
from activities.plan.intent.clauses import trim
from activities.plan.templates.wording import QUOTED_NAME, WORDING, without_quotes
from activities.screen.vocabulary import SAME, lexicon, similarity
from models.actions import SECRET
from models.likeness import words
from models.parameters import PLACEHOLDER, defaults, fill_text, names_in, unknown_parameters
from models.planning import Brief
from models.steps import Script
from models.task import TaskSpec

MAX_GOAL = 600  # characters
MAX_READINGS = 2000  # ways of cutting a goal into values that are tried before it counts as unclear

Values = dict[str, str]

_QUOTED = re.compile(r"\"([^\"]*)\"|“([^”]*)”|「([^」]*)」|'([^']*)'|‘([^’]*)’")


def terms_of(wordings: list[str]) -> set[str]:
    """What the shortlist goes by: the words of a goal, and for each known thing one name in any language."""
    terms: set[str] = set()
    for wording in wordings:
        bare = PLACEHOLDER.sub(" ", wording[:MAX_GOAL])
        terms |= {term[:60] for term in lexicon().words(bare) | lexicon().meaning(bare)}
        terms |= {f"kind:{goal.kind}" for goal in _goals_of(wording)}
    return terms


def match(script: Script, brief: Brief) -> Values | None:
    """The parameters' values, or None if the template is not for this task."""
    spec = brief.spec
    goal = fill_text(spec.goal, (defaults(spec.steps) if spec.steps else {}) | spec.params)
    if len(goal) > MAX_GOAL or not _has_secrets(script, brief):
        return None
    for read, wording in product((_by_meaning, _by_wording), (script.goal, *script.aliases)):
        values = read(wording, goal, script)
        if values is None or unknown_parameters(script, spec.params | values):
            continue
        if _are_usable(values, script) and not _doubts_the_app(values, script, goal):
            return spec.params | values
    return None


def _doubts_the_app(values: Values, script: Script, goal: str) -> bool:
    """Paris in "search for hotels in Paris" may be no app, and 淘宝查订单 in 登录淘宝查订单 is an app and an order."""
    apps = [values.get(name, "") for step in script.steps if step.open_app for name in names_in(step.open_app)]
    unknown = [app for app in apps if app and not lexicon().is_app(app)]
    return any(f" in {app}" in goal or WORDING["more_than_an_app"].search(app) for app in unknown)


def _has_secrets(script: Script, brief: Brief) -> bool:
    offered = {*brief.secrets, *SECRET.findall(" ".join([brief.spec.goal, *brief.spec.params.values()]))}
    return all(set(SECRET.findall(step.input_text.text)) <= offered for step in script.steps if step.input_text)


def _are_usable(values: Values, script: Script) -> bool:
    tapped = {name for step in script.steps if step.target for name in names_in(step.target)}
    return not any(
        WORDING["several"].search(value) and not lexicon().is_known(value) and value != script.params.get(name)
        for name, value in values.items()
        if name in tapped
    )


def _by_wording(wording: str, goal: str, script: Script) -> Values | None:
    """The same words around the values, which can be cut out in only one way."""
    sends = WORDING["sends"].search(wording)
    in_quotes: set[str] = set()
    if sends and (unquoted := without_quotes(wording)):  # any style of quotes will do, but there must be some
        in_quotes, wording = set(QUOTED_NAME.findall(wording)), unquoted
    parts = re.split(r"(?<!\{)\{([^\W\d]\w*)\}", _bare(wording))
    literals, names = [fill_text(part, {}) for part in parts[::2]], parts[1::2]
    readings = []
    for tried, pieces in enumerate(_cuts(literals, _bare(goal))):
        at_edge = [
            (i == 0 and not literals[0]) or (i == len(names) - 1 and not literals[-1]) for i in range(len(names))
        ]
        values = [_value(*each) for each in zip(pieces, (script.params.get(n) for n in names), at_edge, strict=True)]
        reading = {name: value for name, value in zip(names, values, strict=True) if value}
        bare = {name: x.strip() for name, x in zip(names, pieces, strict=True) if not _QUOTED.fullmatch(x.strip())}
        things = (WORDING["a_thing_to_send"].search(x) for name, x in bare.items() if x != script.params.get(name))
        literal = not (in_quotes & bare.keys() or (sends and any(things)))
        if literal and [reading.get(name) for name in names] == values and all(values):
            readings.append(reading)
        if len(readings) > 1 or tried > MAX_READINGS:
            return None
    return readings[0] if readings else None


def _bare(goal: str) -> str:
    return " ".join(trim(goal.strip().rstrip(".。!！")).split())


def _cuts(literals: list[str], text: str) -> Iterator[list[str]]:
    """Each way to find the literals in the text, in order and from end to end, as the texts between them."""
    patterns = [_literal(literal) for literal in literals]
    dead_ends: set[tuple[int, int]] = set()

    def rest(index: int, position: int) -> Iterator[list[str]]:
        if index == len(patterns):
            yield from [[]] if position == len(text) else []
            return
        if (index, position) in dead_ends:
            return
        dead_ends.add((index, position))
        for end in range(position + 1, len(text) + 1):
            found = patterns[index].match(text, end)
            for later in rest(index + 1, found.end()) if found else ():
                dead_ends.discard((index, position))
                yield [text[position:end], *later]

    if start := patterns[0].match(text):
        yield from rest(1, start.end())


def _literal(text: str) -> re.Pattern[str]:
    either_width = {",": "[,，]", "，": "[,，]", ":": "[:：]", "：": "[:：]"}
    return re.compile("".join(either_width.get(character, re.escape(character)) for character in text), re.IGNORECASE)


def _value(text: str, example: str | None, at_edge: bool) -> str | None:
    text = text.strip()
    if quoted := _QUOTED.fullmatch(text):
        return quoted[quoted.lastindex or 0]
    if text == example:
        return text
    doubts = ["further_orders", "judgement", *(["qualifiers"] if at_edge else [])]
    return None if re.search('["“”「」]', text) or any(WORDING[doubt].search(text) for doubt in doubts) else text


def _by_meaning(wording: str, goal: str, script: Script) -> Values | None:
    """Other words, or the other language, for a goal of the same kind, polarity, app and subject."""
    patterns, asked = _goals_of(wording), _goals_of(goal, is_pattern=False)
    if not patterns or len(patterns) != len(asked):
        return None
    values: Values = {}
    if not all(_unify(pattern, one, values) for pattern, one in zip(patterns, asked, strict=True)):
        return None
    quoted = {found[found.lastindex or 0] for found in _QUOTED.finditer(goal)}
    is_clean = all(value in quoted or _value(value, script.params.get(name), True) for name, value in values.items())
    return values if is_clean and set(values) == names_in(wording) else None


@lru_cache(maxsize=4096)
def _goals_of(text: str, is_pattern: bool = True) -> tuple[Goal, ...]:
    """A pattern's parameters come through as `{name}`."""
    params = {name: f"{{{name}}}" for name in names_in(text)} if is_pattern else {}
    if not text.strip() or len(text) > MAX_GOAL or len(params) > 20:
        return ()
    goals = read_goals(Brief(task_id="", spec=TaskSpec(goal=text, params=params))) or []
    return tuple(replace(g, kind="turn", or_turn_on=False) if _turns_on(g) else g for g in goals)


def _turns_on(goal: Goal) -> bool:
    return goal.or_turn_on and lexicon().is_switch(goal.term)


def _unify(pattern: Goal, asked: Goal, values: Values) -> bool:
    def same(known: str, given: str, typed: bool = False) -> bool:
        if slot := PLACEHOLDER.fullmatch(known):
            return bool(given) and values.setdefault(slot[2] or known, given) == given
        return known == given or (not typed and _means_the_same(known, given))

    if _frame(pattern) != _frame(asked):
        return False
    return (
        same(pattern.term, asked.term, typed=pattern.kind in ("search", "buy", "list"))
        and same(_app(pattern), _app(asked))
        and same(pattern.value, asked.value, typed=True)
        and same(pattern.subject, asked.subject, typed=True)
        and all(
            same(a.label, b.label) and same(a.value, b.value, typed=True)
            for a, b in zip(pattern.entries, asked.entries, strict=True)
        )
    )


def _frame(goal: Goal) -> Goal:
    """Everything about a goal but its names and values."""
    entries = tuple(Entry("", "") for _ in goal.entries)
    return replace(goal, term="", app="", value="", subject="", entries=entries, or_turn_on=False)


def _app(goal: Goal) -> str:
    """A setting with no app named is the phone's own."""
    return goal.app or ("Settings" if goal.kind in ("turn", "set", "ask") and not goal.subject else "")


def _means_the_same(one: str, other: str) -> bool:
    return words(one) == words(other) or similarity(one, other) > SAME  # at SAME itself, one letter differs
