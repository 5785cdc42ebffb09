"""Telling the text of a message from the orders around it, where it has no quotes."""

from collections.abc import Callable

from activities.plan.explore import wording
from activities.plan.explore.clauses import bare, read_clause
from activities.screen.vocabulary import lexicon


def hide_dictation(goal: str, hide: Callable[[str], str]) -> str | None:
    """The goal with each message's text hidden as a quotation is. None if a text may hold an order."""
    found = wording.DICTATION.search(goal)
    if found is None:
        return goal
    head, said = goal[: found.end()], goal[found.end() :]
    end = next(
        (joint.start() for joint in wording.JOINTS.finditer(said) if _is_an_order(said[joint.end() :])), len(said)
    )
    text, rest = said[:end].strip(), hide_dictation(said[end:], hide)
    if rest is None or wording.ORDERS_IN_DICTATION.search(text):
        return None
    return head + (text if wording.QUOTATION.fullmatch(text.rstrip(".。")) else hide(text)) + rest if text else None


def _is_an_order(rest: str) -> bool:
    """Only an order about something known: "start without me" is a thing to say."""
    clause = bare(wording.JOINTS.split(rest)[0])
    if wording.NEEDLESS.fullmatch(clause) or wording.DICTATION.match(clause):
        return bool(clause) and not wording.ASKS_FOR_A_REPLY.match(clause)
    goal, known = read_clause(clause), lexicon()
    if goal is not None and goal.kind in ("turn", "set", "open"):
        return known.is_known(goal.term) or known.is_app(goal.term)
    return goal is not None and (goal.kind in ("cart", "contact") or goal.from_cart or known.is_app(goal.app))
