"""Learning from a task that is about to end."""

from activities.plan.templates.learning import learn_from_run
from activities.trail import load_trail
from infra.backend import Backend
from models.checks import holds_next_time
from models.contracts import Ending
from models.experience import is_own_fault
from models.intent import Intent
from models.planning import TrailStep
from models.task import Result

LONGEST_TRAIL = 200  # steps; a longer run is no recipe


async def learn_from(backend: Backend, ending: Ending) -> None:
    brief = await backend.tasks.brief(ending.task_id)
    if not brief.spec.learn or not (ending.result or ending.template_id):
        return
    rows = await backend.steps.finished(ending.task_id)
    trail = await load_trail(backend, ending.task_id, rows) if len(rows) <= LONGEST_TRAIL else []
    trail = _with_evidence(trail, ending.result, brief.intent) if ending.result else trail
    blame = is_own_fault(ending.failure)
    check = ending.result.check if ending.result and trail else None
    await learn_from_run(backend.templates, brief, trail, check, ending.template_id, bool(ending.result), blame)


def _with_evidence(trail: list[TrailStep], result: Result, intent: Intent) -> list[TrailStep]:
    """What the judge cited on the way is checked there on replay, and the answer is read where it stood."""
    cited = [
        each for each in (result.evidence.citations if result.evidence else []) if each.check.text or each.check.absent
    ]
    answers = {name: reading for name, reading in result.values.items() if name.startswith("answer")}

    def marked(entry: TrailStep) -> TrailStep:
        index = entry.step.step_index
        values = {name: reading.value for name, reading in answers.items() if reading.step_index == index}
        checks = [] if entry is trail[-1] or values else [each.check for each in cited if each.step_index == index]
        lasting = [check for check in checks if holds_next_time(check, intent.parameters.values())]
        return entry.model_copy(update={"values": entry.values | values, "cited": lasting})

    return [marked(entry) for entry in trail] if cited else trail
