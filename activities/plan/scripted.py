"""Given steps come before templates, and spelled-out instructions after them."""

from activities.plan.explore.grammar import read_goals
from activities.plan.intent.parser import parse_instruction
from activities.plan.script.planner import StepsPlanner
from models.planning import Brief, Outline


class GivenSteps(StepsPlanner):
    async def outline(self, brief: Brief, needs_check: bool) -> Outline | None:
        return await super().outline(brief, needs_check) if brief.spec.steps else None


class SpelledOut(StepsPlanner):
    async def outline(self, brief: Brief, needs_check: bool) -> Outline | None:
        """Stands back for a template, which knows the way, and for a goal of a known kind, which has a better check."""
        if not needs_check or brief.spec.steps or (read_goals(brief) and not _names_its_taps(brief)):
            return None
        return await super().outline(brief, needs_check)


def _names_its_taps(brief: Brief) -> bool:
    """Whoever lists the way wants it taken, and nothing explored."""
    script = parse_instruction(brief.spec.goal)
    return script is not None and sum(bool(step.target or step.input_text) for step in script.steps) > 1
