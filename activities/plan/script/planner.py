"""The cheapest planner: it does what the task spells out."""

from activities.plan.intent.parser import parse_instruction
from activities.plan.planner import Apps
from activities.plan.script.end_check import bound_check
from activities.plan.script.player import play
from activities.plan.script.turn import Turn
from models.checks import EndCheck
from models.planning import Brief, Outline, Pass, Proposal, Situation
from models.task import PlannerName


class StepsPlanner:
    name: PlannerName = "steps"

    async def outline(self, brief: Brief, needs_check: bool) -> Outline | None:
        spec = brief.spec
        script = spec.steps or parse_instruction(spec.goal)
        if script is None:
            return None
        check = bound_check(script, spec.params)
        if check is None or not needs_check:
            return Outline()
        return Outline(check=EndCheck(check=check, author="steps" if spec.steps else "instruction"))

    async def propose(self, situation: Situation, apps: Apps) -> Proposal | Pass:
        spec = situation.brief.spec
        script = spec.steps or parse_instruction(spec.goal)
        if script is None:
            return Pass(reason="The task does not spell out its steps")
        return await play(Turn(self.name, script, spec.params, situation, apps, paraphrased=spec.steps is None))
