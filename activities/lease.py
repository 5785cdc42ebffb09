"""The `prepare` activity, with which a task begins on a phone."""

import asyncio
from importlib.metadata import version

from temporalio import activity

from activities.on_phone import OnPhone
from activities.plan.intent.grammar import read_plainly
from activities.plan.intent.names import AppNames
from activities.plan.model.prompting import system_prompt
from infra.postgres.outside import OUTSIDE_PROFILE
from models.contracts import PREPARE, Prepared, PrepareRequest
from models.planning import Brief


class Preparing(OnPhone):
    @activity.defn(name=PREPARE.name)
    async def prepare(self, request: PrepareRequest) -> Prepared:
        brief = await self._station.backend.tasks.brief(request.task_id)
        async with self._phone.mutex:  # whatever the last lease still had under way ends first
            self._phone.forget_last_task()
            self._observer.notices.hand_to(request.task_id, brief.spec.reservation)
            self._phone.gateway.resume_automator()
            await asyncio.gather(self._phone.wake(), self._observer.troubles.forget_old_crashes(), self._note(brief))
        if not request.outline:
            return Prepared()
        station, is_leased = self._station, brief.spec.model == OUTSIDE_PROFILE
        if is_leased:
            intent = read_plainly(brief, AppNames()).model_copy(update={"judged": False})
        else:
            async with self.model_calls(request) as calls:
                intent = await station.reader.read(brief, await self._phone.apps(), calls)
            await station.backend.tasks.note_apps(brief.task_id, await self._phone.apps())
        brief = brief.model_copy(update={"intent": intent})
        await station.backend.tasks.note_intent(brief.task_id, intent)
        station.keep(brief)
        if is_leased:
            return await station.planners.outline(brief)
        if model := station.models.actor_of(brief.spec):
            system_prompt(model.profile)  # a missing prompt file is found before anything is done
        return station.chain.outline(brief)

    async def _note(self, brief: Brief) -> None:
        """The environment fingerprint. App versions join it as the task enters each app."""
        station = self._station
        facts = await self._phone.run(self._phone.gateway.facts)
        profile = station.settings.model_profiles().get(brief.spec.model or "default")
        await station.backend.tasks.note_environment(
            brief.task_id,
            {
                **facts.model_dump(include={"manufacturer", "model", "android_version", "locale", "network"}),
                "resolution": f"{facts.width}x{facts.height}",
                "fairy_version": version("fairy"),
                "model_versions": {**station.recognizer.versions, "planner": profile.model if profile else None},
            },
        )
