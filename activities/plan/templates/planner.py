"""The planner that replays what has worked before."""

from pydantic import JsonValue

from activities.plan.planner import Apps
from activities.plan.script.end_check import bound_check
from activities.plan.script.player import play
from activities.plan.script.turn import Turn
from activities.plan.templates.library import install_general_templates
from activities.plan.templates.matching import match, terms_of
from infra.postgres.templates import TemplateStore
from models.base import Record
from models.checks import EndCheck
from models.parameters import fill_text
from models.planning import Brief, Outline, Pass, Proposal, Situation
from models.task import PlannerName, TaskSpec
from models.template import Template


class Choice(Record):
    """Kept in the planner's memory. The task's own `params` are in its brief."""

    template_id: str
    values: dict[str, str]


class TemplatePlanner:
    name: PlannerName = "template"

    def __init__(self, store: TemplateStore) -> None:
        self._store = store
        self._has_general = False

    async def outline(self, brief: Brief, needs_check: bool) -> Outline | None:
        spec = brief.spec
        if not is_replayable(spec) or spec.steps:
            return None
        if not self._has_general:
            await install_general_templates(self._store)
            self._has_general = True
        shortlist = await self._store.shortlist(terms_of([fill_text(spec.goal, spec.params)]), brief.created_by)
        for template in sorted(shortlist, key=_preference):
            values = match(template.script, brief) if spec.app in (None, template.app or spec.app) else None
            if values is None or (check := bound_check(template.script, values)) is None:
                continue
            from_goal = {name: value for name, value in values.items() if spec.params.get(name) != value}
            choice: JsonValue = Choice(template_id=template.id, values=from_goal).model_dump()
            fixed = EndCheck(check=check, author="template") if needs_check else None
            return Outline(check=fixed, memory={"choice": choice}, template_id=template.id)
        return None

    async def propose(self, situation: Situation, apps: Apps) -> Proposal | Pass:
        if "choice" not in situation.memory:
            return Pass(reason="No template fits the goal")
        choice = Choice.model_validate(situation.memory["choice"])
        template = await self._store.get(choice.template_id)
        params = situation.brief.spec.params | choice.values
        return await play(Turn(self.name, template.script, params, situation, apps, paraphrased=True))


def is_replayable(spec: TaskSpec) -> bool:
    """Limits and a schema to fill call for a look at this task's data, which a replay does not."""
    limits = spec.constraints
    return spec.output_schema is None and limits.max_price is None and limits.max_total is None


def _preference(template: Template) -> tuple[object, ...]:
    """One that is not demoted, that worked last time, then the most particular, then the best and the newest."""
    demoted, particular = template.status == "demoted", template.origin != "shipped"
    return demoted, template.stale, not particular, -template.quality_score, -template.created_at.timestamp()
