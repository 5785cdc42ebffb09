"""Learning from a task that is about to end."""

import asyncio

from activities.plan.templates.learning import learn_from_run
from infra.backend import Backend
from infra.postgres.queries import Row
from infra.postgres.steps import past_step
from models.contracts import Ending
from models.experience import is_own_fault
from models.planning import TrailStep
from models.screen import Screen
from models.step import Observation

LONGEST_TRAIL = 200  # steps; a longer run is no recipe


async def learn_from(backend: Backend, ending: Ending) -> None:
    brief = await backend.tasks.brief(ending.task_id)
    if not brief.spec.learn or not (ending.result or ending.template_id):
        return
    rows = await backend.steps.finished(ending.task_id)
    trail = await _trail(backend, ending.task_id, rows) if len(rows) <= LONGEST_TRAIL else []
    blame = is_own_fault(ending.failure)
    check = ending.result.check if ending.result and trail else None
    await learn_from_run(backend.templates, brief, trail, check, ending.template_id, bool(ending.result), blame)


async def _trail(backend: Backend, task_id: str, rows: list[Row]) -> list[TrailStep]:
    seen = [
        Observation.model_validate(each) for row in rows for each in (row["seen_before"], row["seen_after"]) if each
    ]
    files = {each.name: each.screen for each in seen}
    documents = await asyncio.gather(*(backend.files.read(task_id, file) for file in files.values()))
    screens = dict(zip(files, map(Screen.model_validate_json, documents), strict=True))
    return [
        TrailStep(
            step=past_step(row),
            element=row["decision"] and row["decision"]["element"],
            before=screens[row["seen_before"]["name"]],
            after=row["seen_after"] and screens[row["seen_after"]["name"]],
            app_version=row["seen_before"]["app_version"],
            values=row["readings"],
        )
        for row in rows
    ]
