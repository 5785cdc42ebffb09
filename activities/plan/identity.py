"""Checking who is logged in, before a task's own steps, where the app's profile tells how."""

from activities.plan.planner import Apps
from activities.plan.script.player import play
from activities.plan.script.turn import Turn
from models.actions import AskHuman, Finish
from models.checks import Check, EndCheck
from models.contracts import Memories
from models.planning import Brief, Pass, Proposal, Situation
from models.profile import Profiles
from models.steps import Script, Step
from models.task import PlannerName

_SHOWN = Check(text="{identity}")


class IdentityCheck:
    name: PlannerName = "recovery"

    def __init__(self, profiles: Profiles) -> None:
        self._profiles = profiles

    def memories(self, brief: Brief) -> Memories:
        return {self.name: {"pending": True}} if self._way_to_the_name(brief) else {}

    async def propose(self, situation: Situation, apps: Apps) -> Proposal | Pass:
        brief = situation.brief
        if not situation.memory.get("pending"):
            return Pass(reason="The account has been checked", memory={})
        script = Script(steps=[*self._way_to_the_name(brief), Step(expect=_SHOWN)])
        own = situation.model_copy(update={"check": EndCheck(check=_SHOWN, author="steps")})
        answer = await play(Turn(self.name, script, {"identity": brief.identity or ""}, own, apps, paraphrased=False))
        if isinstance(answer, Pass):
            reason = f"Account {brief.spec.account} should show as {brief.identity}: log it in. {answer.reason}"
            answer = Proposal(
                action=AskHuman(reason=reason), planner=self.name, reason=reason, memory={"pending": True}
            )
        elif isinstance(answer.action, Finish):
            return Pass(reason="The account is the right one", memory={})
        # They are no part of the task, so they count as neither its progress nor steps of its template.
        return answer.model_copy(update={"purpose": "interruption"})

    def _way_to_the_name(self, brief: Brief) -> list[Step]:
        profile = self._profiles.named(brief.spec.platform or brief.account_platform or "")
        return profile.identity if profile and brief.identity else []
