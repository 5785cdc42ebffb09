"""The `plan` activity."""

from temporalio import activity

from activities.on_phone import OnPhone
from activities.stopwatch import Stopwatch
from activities.touches import persons_touch
from infra.task_files import artifact_key
from models.actions import Touch, Wait, Withheld
from models.contracts import PLAN, Plan, PlanRequest
from models.planning import Proposal, Situation


class Planning(OnPhone):
    @activity.defn(name=PLAN.name)
    async def plan(self, request: PlanRequest) -> Plan:
        watch, steps = Stopwatch(), self._station.backend.steps
        if request.given:
            plan = Plan(proposal=request.given)
        else:
            async with self.model_calls(request) as calls:
                plan = await self._station.planners.plan(
                    await self._situation(request), request.memories, self._phone, calls
                )
        if plan.proposal and not await steps.planned(request, await self._to_record(request, plan.proposal), watch.ms):
            return Plan(stopped=True)
        if plan.proposal and isinstance(wait := plan.proposal.action, Wait) and wait.screenshot:
            files = self._station.backend.files
            await files.copy_picture(request.task_id, request.seen.screenshot, f"named/{wait.screenshot}.png")
        return plan

    async def _to_record(self, request: PlanRequest, proposal: Proposal) -> Proposal:
        if proposal.planner != "human" or not isinstance(proposal.action, Touch | Withheld):
            return proposal
        screen = (await self._observer.recall(request.task_id, request.seen)).screen
        touch, is_private = await persons_touch(proposal.action, request.seen, screen, self._station.backend.secrets)
        return proposal.model_copy(update={"action": Withheld() if is_private else touch})

    async def _situation(self, request: PlanRequest) -> Situation:
        station = self._station
        view = await self._observer.recall(request.task_id, request.seen)
        screen = view.screen
        confident = [element for element in screen.elements if element.confidence >= station.settings.min_confidence]
        brief = await station.brief(request.task_id)
        may_ask_a_model = "model" in request.memories or brief.intent.goals
        return Situation(
            brief=brief,
            step_index=request.step_index,
            screen=screen.model_copy(update={"elements": confident}),
            screenshot=artifact_key(request.task_id, request.seen.screenshot),
            pixels=view.pixels,
            app_version=request.seen.app_version,
            check=request.check,
            history=await station.backend.steps.recent(request.task_id),
            values=request.values,
            apps=[app.labels[0] for app in await self._phone.apps() if app.labels] if may_ask_a_model else [],
            resumed=request.resumed,
        )
