"""What all the phones of one worker share: the stores, one set of models, profiles and planners."""

from functools import partial

from activities.language_models import LanguageModels
from activities.plan.chain import Chain
from activities.plan.explore.planner import LocalPlanner
from activities.plan.identity import IdentityCheck
from activities.plan.intent.grammar import read_plainly
from activities.plan.intent.names import AppNames
from activities.plan.intent.reader import Reader
from activities.plan.model.planner import ModelPlanner
from activities.plan.outside import OutsideOrChain
from activities.plan.planner import Planner
from activities.plan.relay import Relay
from activities.plan.script.planner import StepsPlanner, TemplatePlanner
from activities.recognize.page.profiles import load_profiles
from activities.recognize.reader import ScreenshotReader
from activities.recognize.recent import Recent
from infra.backend import Backend
from infra.postgres.outside import OutsideStore
from models.intent import Intent
from models.planning import Brief


class Station:
    def __init__(self, backend: Backend, recognizer: ScreenshotReader) -> None:
        settings = backend.settings
        self.backend = backend
        self.settings = settings
        self.recognizer = recognizer
        self.profiles = load_profiles(settings.home)
        self.models = LanguageModels(settings)
        self.reader = Reader(backend.templates, self.models)
        for_goals: list[Planner] = [
            TemplatePlanner(backend.templates),
            Relay("local", StepsPlanner(), LocalPlanner()),
            ModelPlanner(self.models, backend.files),
        ]
        chain = partial(
            Chain,
            profiles=self.profiles,
            dismiss_popups=settings.recovery,
            has_model=lambda spec: self.models.actor_of(spec) is not None,
        )
        self.chain = chain([StepsPlanner(chain(for_goals)), *for_goals])
        self.planners = OutsideOrChain(OutsideStore(backend.pool), self.chain, IdentityCheck(self.profiles))
        self._briefs: Recent[Brief] = Recent(100)

    async def brief(self, task_id: str) -> Brief:
        if (brief := self._briefs.get(task_id)) is None:
            brief = await self.backend.tasks.brief(task_id)
            if brief.intent == Intent():  # it was under way before intents were stored
                intent = read_plainly(brief, AppNames())
                brief = brief.model_copy(update={"intent": intent.model_copy(update={"judged": True})})
            self._briefs.put(task_id, brief)
        return brief

    def keep(self, brief: Brief) -> None:
        self._briefs.put(brief.task_id, brief)
