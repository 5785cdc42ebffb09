"""The `verify` activities: of one action's effect, and of the task's end."""

import time
from collections.abc import Awaitable, Callable

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match
from referencing import Registry
from temporalio import activity

from activities.act.platform import PlatformCall
from activities.on_phone import OnPhone
from activities.recognize.images import decode_image
from activities.recognize.observer import View
from activities.recognize.settling import settled
from activities.screen.checks import apps_in, evaluate, pictures_in
from activities.screen.popups import interruption_on
from activities.stopwatch import Stopwatch
from activities.trail import load_trail
from activities.verify.citations import Record
from activities.verify.effect import Effect, change_between, effect_of, what_changed
from activities.verify.judge import JUDGED_STEPS, judged
from infra.postgres.audit import write_audit
from models.actions import AskHuman, CallApi, Finish, OpenApp, Wait
from models.audit import FAIRY
from models.checks import Evidence
from models.contracts import VERIFY, VERIFY_END, EndRequest, LookRequest, Verified, VerifyRequest
from models.parameters import defaults
from models.planning import Outcome
from models.screen import GUARDED_PAGES
from models.signature import signature
from models.task import Result, TaskSpec

_GLANCE_SECONDS = 0.8  # for a look around or a person's input, where no effect is a likely answer
_RIPPLE_SECONDS = 0.7  # a change of pixels alone must outlast this
_PATIENCE = 4  # times the usual wait, for an action that cannot be sent again
_UNWATCHED: dict[str, Outcome] = {"sent": "done", "refused": "refused", "declined": "declined"}


class Verifying(OnPhone):
    @activity.defn(name=VERIFY.name)
    async def verify(self, request: VerifyRequest) -> Verified:
        watch, receipt, action = Stopwatch(), request.receipt, request.proposal.action
        outcome: Outcome
        if isinstance(action, CallApi) and receipt.status in ("sent", "unknown"):
            return await self._verify_call(request, action, watch)
        if receipt.status in ("sent", "unknown") and not isinstance(action, Wait | AskHuman):
            view, effect = await self._await_effect(request)
            outcome = "done" if effect.shown else "no_effect" if receipt.status == "sent" else "unknown"
            detail = f"{receipt.detail} {effect.detail} {await self._surprise(request, view)}".strip()
            if request.proposal.planner == "model" and effect.shown:
                detail += what_changed((await self._observer.recall(request.task_id, request.seen)).screen, view.screen)
        else:
            view = await self._look(request, time.monotonic() + self._station.settings.settle_seconds)
            outcome = _UNWATCHED.get(receipt.status, "not_sent")
            detail = receipt.detail
        return await self._record(request, view, watch, outcome, detail)

    @activity.defn(name=VERIFY_END.name)
    async def verify_end(self, request: EndRequest) -> Verified:
        watch, finish, brief = Stopwatch(), request.proposal.action, await self._station.brief(request.task_id)
        assert isinstance(finish, Finish)
        is_judged = brief.intent.judged and request.proposal.planner == "model"
        judge = self._station.models.judge_of(brief.spec) if is_judged else None
        # That the last step had an effect is evidence for a script, but a model may have done any step last.
        shows_more = any(each.kind in ("send", "search") for each in brief.intent.subgoals[-1:])

        async def weigh(view: View) -> Effect:
            evidence = await self._evidence(request, view, counts_effect=shows_more or not is_judged)
            return Effect(evidence.passed, evidence.detail)

        seconds = self._station.settings.settle_seconds if request.check and not judge else 0
        view, effect = await self._watch(request, seconds, None, weigh)
        evidence = Evidence(passed=effect.shown, detail=effect.detail)
        result = Result(
            message=finish.message, data=finish.data, values=request.values, check=request.check, evidence=evidence
        )
        if judge and not effect.shown:
            rows = (await self._station.backend.steps.finished(request.task_id))[-JUDGED_STEPS:]
            record = Record(
                await load_trail(self._station.backend, request.task_id, rows), request.step_index, view.screen
            )
            async with self.model_calls(request) as calls:
                result = await judged(result, brief, record, await self._phone.run(view.pixels), judge, calls)
        assert result.evidence is not None
        if not result.evidence.passed:
            detail = f"The end check failed. {result.evidence.detail}"
            return await self._record(request, view, watch, "check_failed", detail)
        verified = await self._record(request, view, watch, "done", result.evidence.detail)
        return verified.model_copy(
            update={"result": result.model_copy(update={"screenshot": verified.seen.screenshot})}
        )

    async def _verify_call(self, request: VerifyRequest, action: CallApi, watch: Stopwatch) -> Verified:
        receipt, values, detail = request.receipt, None, request.receipt.detail
        if receipt.status == "sent":
            values = receipt.values
        elif (values := await (await PlatformCall.of(action, request.task_id, self._station)).look_up()) is not None:
            detail += " A look-up shows that it was carried out."
        if values and "order_status" in values:
            await self._station.backend.tasks.note_order(
                request.task_id, values.get("order_id"), values["order_status"]
            )
        view = await self._look(request, time.monotonic() + self._station.settings.settle_seconds)
        verified = await self._record(request, view, watch, "unknown" if values is None else "done", detail)
        return verified.model_copy(update={"values": values or {}})

    async def _await_effect(self, request: VerifyRequest) -> tuple[View, Effect]:
        action, decision = request.proposal.action, request.decision
        before = await self._observer.recall(request.task_id, request.seen)
        opened = await self._phone.find(action.app) if isinstance(action, OpenApp) else None
        seconds = self._station.settings.settle_seconds
        if decision is None or (request.proposal.purpose == "search" and action.tool in ("scroll", "swipe")):
            seconds = min(seconds, _GLANCE_SECONDS)
        elif decision.irreversible or opened:
            seconds *= _PATIENCE

        async def weigh(view: View) -> Effect:
            return effect_of(action, decision, request.receipt, before, view, opened)

        may_look_the_same = request.receipt.read_back or (opened and opened == before.screen.package)
        return await self._watch(request, seconds, None if may_look_the_same else before, weigh)

    async def _watch(
        self, look: LookRequest, seconds: float, before: View | None, weigh: Callable[[View], Awaitable[Effect]]
    ) -> tuple[View, Effect]:
        """Read each new screen until one shows what is looked for, or the time is up."""
        deadline = time.monotonic() + seconds
        while True:
            last_chance = time.monotonic() > deadline
            view = await self._look(look, deadline, before)
            effect = await weigh(view)
            if last_chance or (effect.shown and effect.certain and view.screen.visibility != "unreadable"):
                return view, effect
            if effect.shown and not effect.certain:
                deadline = min(deadline, time.monotonic() + _RIPPLE_SECONDS)
            before = view

    async def _look(self, look: LookRequest, deadline: float, unlike: View | None = None) -> View:
        shot = await settled(self._observer, deadline, unlike.thumbnail if unlike else None)
        return await self._observer.read(look.task_id, await self._observer.capture(shot))

    async def _evidence(self, request: EndRequest, view: View, counts_effect: bool) -> Evidence:
        brief = await self._station.brief(request.task_id)
        if request.check is None:
            detail = "No check could be fixed for this goal before acting, so success cannot be shown: give a `check`."
            return Evidence(passed=False, detail=detail)
        finish, schema, check = request.proposal.action, brief.spec.output_schema, request.check.check
        assert isinstance(finish, Finish)
        # An empty registry, so that a `$ref` in the caller's schema fetches nothing.
        if schema and (error := best_match(Draft202012Validator(schema, registry=Registry()).iter_errors(finish.data))):
            return Evidence(passed=False, detail=f"The data does not fit `output_schema`: {error.message[:300]}.")
        values = (defaults(brief.spec.steps) if brief.spec.steps else {}) | brief.spec.params
        values |= {name: reading.value for name, reading in request.values.items()}
        pictures = {
            each.name: decode_image(await self._station.backend.artifacts.get(each.pictures[0]), each.name)
            for each in brief.attachments
            if each.name in pictures_in(check)
        }
        return await self._phone.run(
            evaluate,
            check,
            view.screen,
            image=await self._phone.run(view.pixels) if pictures else None,
            values=values,
            packages={name: await self._phone.find(name) for name in apps_in(check, values)},
            pictures=pictures,
            effect_shows=counts_effect and await self._effect_shows(request, view, brief.spec),
            instruction=brief.spec.goal if request.check.author == "instruction" else "",
        )

    async def _effect_shows(self, request: EndRequest, view: View, spec: TaskSpec) -> bool:
        change = request.last_change
        if change is None or (change.touched and signature(view.screen) != change.after):
            return False
        # A popup changes the screen too, and may have swallowed the very action whose effect is asked about.
        if interruption_on(view.screen, spec, self._station.profiles):
            return False
        return change_between(await self._observer.recall(request.task_id, change.before), view).shown

    async def _surprise(self, request: VerifyRequest, view: View) -> str:
        """A screen can change between the last capture and the touch. That cannot be prevented, only noticed."""
        decision, old, new = request.decision, request.seen, view.screen
        if decision is None or decision.irreversible or decision.element is None:
            return ""
        paying = new.page == "payment" and old.page not in GUARDED_PAGES
        if not paying and not (
            request.proposal.purpose == "interruption" and old.page == "ad" and old.package != new.package
        ):
            return ""
        note = f"It led to the {new.state} page of {new.package}, so the screen may have changed in the last instant."
        pool = self._station.backend.pool
        await write_audit(pool, FAIRY, "input.surprise", request.task_id, step_index=request.step_index, note=note)
        return note

    async def _record(self, look: LookRequest, view: View, watch: Stopwatch, outcome: Outcome, detail: str) -> Verified:
        # Its time is counted here, and not again as the next step's recognition.
        seen = (await self._observer.keep(look, view, watch)).model_copy(update={"elapsed_ms": 0})
        verified = Verified(outcome=outcome, detail=detail, seen=seen)
        await self._station.backend.steps.verified(look, verified, watch.ms)
        return verified
