"""What a reading allows: the commitments of its subgoals, the controls of its steps, and its limits."""

from collections.abc import Iterator
from decimal import Decimal

from activities.plan.intent.names import Quotes
from activities.plan.intent.patterns import SOURCE, compiled, pattern
from models.intent import Subgoal
from models.mandate import Commitment, Constraints, Mandate
from models.parameters import names_in
from models.prices import bare_price, find_prices
from models.steps import Step
from models.target import Target

SAVING = Commitment(kind="save", any_object=True)


def mandate_of(subgoals: list[Subgoal], steps: list[Step], given: Mandate, limits: Constraints) -> Mandate:
    asked = [*given.commitments, *_of_subgoals(subgoals), *_of_steps(steps)]
    named = [
        Target(text=name)
        for each in subgoals
        if each.kind in ("open", "turn", "set")
        for name in (each.term, each.value)
        if name
    ]
    pressed = [target for step in steps if (target := step.pressed or step.open)]
    return Mandate(commitments=list(dict.fromkeys(asked)), controls=[*given.controls, *named, *pressed], limits=limits)


def limits_in(goal: str) -> Constraints:
    """A limit can only stop something, so it binds also in a goal whose other words are not understood."""
    text = Quotes().hide(goal, {})
    sums = (found["sum"] for limit in SOURCE["limits"] for found in compiled(limit).finditer(text))
    prices: list[Decimal] = [p.amount for each in sums if (p := next(iter(find_prices(each)), bare_price(each)))]
    return Constraints(**{"max_total" if pattern("totals").search(text) else "max_price": min(prices, default=None)})


def _of_subgoals(subgoals: list[Subgoal]) -> Iterator[Commitment]:
    for each in subgoals:
        if each.kind == "send":
            yield Commitment(kind="send", object=each.term, text="" if names_in(each.value) else each.value)
        elif each.kind == "delete":
            yield Commitment(kind="delete", object=each.term)
        elif each.kind in ("turn", "set", "write", "contact", "cart") or each.submit or each.or_turn_on:
            yield SAVING


def _of_steps(steps: list[Step]) -> Iterator[Commitment]:
    """Who says to type a text, or one that is yet to be read, and to press Enter has asked for what that does."""
    for step, following in zip(steps, [*steps[1:], None], strict=False):
        if (typing := step.input_text) and (typing.submit or (following and following.press_key == "enter")):
            yield from (SAVING, Commitment(kind="send", text=typing.text, any_object=bool(names_in(typing.text))))
