"""Where a model's task gets its end check: from code if the goal is of a known kind, else from the model."""

from typing import Any

from pydantic import ValidationError

from activities.plan.explore.planner import LocalPlanner
from activities.plan.model.own_words import check_from_words
from activities.plan.model.replies import objects_in
from activities.plan.script.planner import StepsPlanner
from activities.screen.checks import pictures_in
from activities.verify.relevance import says_something
from models.checks import Check, EndCheck
from models.parameters import bind, fill_text
from models.planning import Brief


async def derived_check(brief: Brief) -> EndCheck | None:
    """The check that a cheaper planner would fix, had it been asked."""
    spec = brief.spec
    spelled_out = await StepsPlanner().outline(brief, needs_check=True)
    check = spelled_out.check if spelled_out else None
    # "The last step had an effect" is evidence for a script, but a model may have done any step last.
    if check and ((spec.steps and spec.steps.check) or says_something(check.check, _goal(brief))):
        return check
    bare = brief.model_copy(update={"spec": spec.model_copy(update={"steps": None, "output_schema": None})})
    understood = await LocalPlanner().outline(bare, needs_check=True)
    return understood.check if understood else None


def check_in_reply(reply: str, brief: Brief) -> EndCheck | None:
    for written in objects_in(reply):
        try:
            check = bind(Check.model_validate(_without_blanks(written.get("check", written))), brief.spec.params)
        except ValidationError:
            continue
        if says_something(check, _goal(brief)) and not pictures_in(check):
            return EndCheck(check=check, author="model")
    return None


def worded_check(brief: Brief) -> EndCheck | None:
    check = check_from_words(_goal(brief), wants_data=brief.spec.output_schema is not None)
    return EndCheck(check=check, author="local") if check and says_something(check, _goal(brief)) else None


def _goal(brief: Brief) -> str:
    return fill_text(brief.spec.goal, brief.spec.params)


def _without_blanks(written: Any) -> Any:
    if isinstance(written, dict):
        return {name: _without_blanks(part) for name, part in written.items() if part not in (None, "", [])}
    return [_without_blanks(part) for part in written] if isinstance(written, list) else written
