"""From a task's wording to a sequence of goals. A wording is understood whole or not at all."""

import re
from dataclasses import replace
from decimal import Decimal

from activities.plan.explore import wording
from activities.plan.explore.clauses import LISTED, bare, read_clause
from activities.plan.explore.dictation import hide_dictation
from activities.plan.explore.entries import contact_entries, entries_in, supplied_entries
from activities.plan.explore.goals import Entry, Goal
from activities.plan.explore.shapes import can_shape
from activities.screen.vocabulary import SAME, lexicon, similarity
from models.planning import Brief

MAX_GOALS = 10
MAX_WORDING = 600  # a longer text is no everyday goal, and would keep the patterns busy

_QUOTED = re.compile(
    r"\"([^\"]+)\"|“([^”]+)”|「([^」]+)」|‘([^’]+)’|(?<![a-zA-Z])'([^']+)'(?![a-zA-Z])|(\{secret:[^}]+\})"
)
_PARAMETER = re.compile(r"\{(\w+)\}")
_FIRST_STAND_IN = 0xE000  # private-use characters stand in for quotations while the rest is parsed


def read_goals(brief: Brief) -> list[Goal] | None:
    quotations: dict[int, str] = {}

    def hide(text: str) -> str:
        quotations[_FIRST_STAND_IN + len(quotations)] = text
        return chr(_FIRST_STAND_IN + len(quotations) - 1)

    params = brief.spec.params
    text = _QUOTED.sub(
        lambda m: hide(_PARAMETER.sub(lambda p: params.get(p[1], p[0]), m[m.lastindex or 0])), brief.spec.goal
    )
    text = _PARAMETER.sub(lambda p: hide(params[p[1]]) if p[1] in params else p[0], text)
    text = "\n".join(" ".join(line.split()) for line in text.splitlines() if line.strip())
    if len(text) > MAX_WORDING:
        return None
    orders = hide_dictation(text, lambda said: hide(said.translate(quotations)))
    if orders is None:
        return None
    for pattern, plainer in wording.REWORDINGS:
        orders = pattern.sub(plainer, orders)
    goals: list[Goal] = []
    for sentence in wording.STRONG_JOINTS.split(orders):
        for clause in _clauses(sentence):
            if not _add(clause, goals, brief):
                return None
    linked = _link([_reveal(goal, quotations) for goal in goals], brief)
    if not linked or len(linked) > MAX_GOALS:
        return None
    schema = brief.spec.output_schema
    return linked if schema is None or (linked[-1].kind == "list" and can_shape(schema)) else None


def _clauses(sentence: str) -> list[str]:
    """Cut at each weak joint that is followed by a goal of its own."""
    pieces = wording.WEAK_JOINTS.split(sentence)
    clauses = [pieces[0]]
    for joint, piece in zip(pieces[1::2], pieces[2::2], strict=True):
        if _stands_alone(bare(clauses[-1])) and _stands_alone(bare(piece)):
            clauses.append(piece)
        else:
            clauses[-1] += joint + piece
    return [bare(clause) for clause in clauses]


def _stands_alone(clause: str) -> bool:
    return _says_nothing(clause) or bool(wording.SUBMITS.fullmatch(clause) or read_clause(clause))


def _says_nothing(clause: str) -> bool:
    return not clause or wording.NEEDLESS.fullmatch(clause) is not None


def _add(clause: str, goals: list[Goal], brief: Brief) -> bool:
    if _says_nothing(clause):
        return True
    if wording.SUBMITS.fullmatch(clause) and goals and goals[-1].kind in ("fill", "write", "set", "contact"):
        goals[-1] = replace(goals[-1], submit=True)
        return True
    goal = read_clause(clause)
    if goal and goal.kind == "fill":
        entries = entries_in(goal.value)
        if entries is None or not (entries := entries + supplied_entries(brief)):
            return False
        goal = replace(goal, value="", entries=tuple(entries))
    if goal and goal.kind == "contact":
        if not (details := contact_entries(goal.subject, goal.value)):
            return False
        goal = replace(goal, subject="", value="", entries=tuple(details), submit=True)
    goals += _each_listed(goal) if goal else []
    return goal is not None


def _each_listed(goal: Goal) -> list[Goal]:
    """Wi-Fi and Bluetooth are two goals, while sound and vibration are one."""
    known = lexicon()
    names = [wording.BEFORE_NAMES.sub("", name) for name in LISTED.split(goal.term) if name]
    if known.is_known(goal.term):
        return [goal]
    if (goal.kind == "turn" or goal.or_turn_on) and any(map(known.is_switch, names)):
        return [replace(goal, kind="turn", term=name, or_turn_on=False) for name in names]
    if goal.kind == "ask" and all(map(known.is_known, names)):
        return [replace(goal, term=name) for name in names]
    return [goal]


def _reveal(goal: Goal, quotations: dict[int, str]) -> Goal:
    def shown(text: str) -> str:
        return text.translate(quotations)

    entries = tuple(Entry(shown(e.label), shown(e.value), e.required) for e in goal.entries)
    term, app, value, subject = map(shown, (goal.term, goal.app, goal.value, goal.subject))
    return replace(goal, term=term, app=app, value=value, subject=subject, entries=entries)


def _link(goals: list[Goal], brief: Brief) -> list[Goal] | None:
    """Hand on the app that was opened and the value that was read, and apply the task's constraints."""
    linked: list[Goal] = []
    for goal in goals:
        questions = [earlier for earlier in linked if earlier.kind == "ask"]
        if goal.kind == "ask":
            goal = replace(goal, answer_name=f"answer_{len(questions) + 1}" if questions else "answer")
        if goal.kind in ("write", "set", "send") and questions and _refers_to(questions[-1], goal.value):
            goal = replace(goal, value=f"{{{questions[-1].answer_name}}}")
        elif goal.kind in ("write", "send") and _refers_to(None, goal.value):
            return None
        if goal.kind in ("buy", "list", "cart"):
            goal = _constrained(goal, brief)
        if linked and not goal.app and _is_only_the_way(linked[-1], goal):
            goal = replace(goal, app=linked.pop().term)
        elif linked and not goal.app and linked[-1].kind == "open" and not lexicon().is_app(goal.term):
            goal = replace(goal, here=True)
        linked.append(goal)
    return linked


def _refers_to(question: Goal | None, value: str) -> bool:
    return not value or bool(
        wording.CARRIED.fullmatch(value) or (question and similarity(value, question.term) >= SAME)
    )


def _is_only_the_way(before: Goal, goal: Goal) -> bool:
    """In "open Shop and search for tea" the first clause only says where."""
    opens_app = before.kind == "open" and not before.app and lexicon().is_app(before.term)
    return opens_app and not (goal.kind == "open" and lexicon().is_app(goal.term))


def _constrained(goal: Goal, brief: Brief) -> Goal:
    constraints = brief.spec.constraints
    limits: list[Decimal | None] = [goal.max_price, constraints.max_price]
    if goal.kind == "buy":
        limits.append(constraints.max_total)
    return replace(goal, max_price=min((limit for limit in limits if limit is not None), default=None))
