"""What all the phones of one worker share: the stores, one set of models, profiles and planners."""

from activities.plan.chain import Chain
from activities.plan.explore.planner import LocalPlanner
from activities.plan.identity import IdentityCheck
from activities.plan.model.planner import ModelPlanner
from activities.plan.outside import OutsideOrChain
from activities.plan.planner import Planner
from activities.plan.relay import Relay
from activities.plan.scripted import GivenSteps, SpelledOut
from activities.plan.templates.planner import TemplatePlanner
from activities.recognize.page.profiles import load_profiles
from activities.recognize.recent import Recent
from activities.recognize.recognizer import Recognizer
from infra.backend import Backend
from infra.postgres.outside import OutsideStore
from models.planning import Brief


class Station:
    def __init__(self, backend: Backend, recognizer: Recognizer) -> None:
        settings = backend.settings
        self.backend = backend
        self.settings = settings
        self.recognizer = recognizer
        self.profiles = load_profiles(settings.home)
        cheapest_first: list[Planner] = [
            GivenSteps(),
            TemplatePlanner(backend.templates),
            Relay("local", SpelledOut(), LocalPlanner()),
            ModelPlanner(settings, backend.artifacts),
        ]
        chain = Chain(cheapest_first, self.profiles, dismiss_popups=settings.recovery)
        self.chain = OutsideOrChain(OutsideStore(backend.pool), chain, IdentityCheck(self.profiles))
        self._briefs: Recent[Brief] = Recent(100)

    async def brief(self, task_id: str) -> Brief:
        if (brief := self._briefs.get(task_id)) is None:
            brief = await self.backend.tasks.brief(task_id)
            self._briefs.put(task_id, brief)
        return brief
