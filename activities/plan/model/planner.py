"""The planner of last resort: it asks a model, and takes nothing on trust."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import get_args

from activities.plan.model.choice import BadReply, Choice
from activities.plan.model.consultation import Consultation
from activities.plan.model.description import as_json, describe_task
from activities.plan.model.end_check import check_in_reply, derived_check, worded_check
from activities.plan.model.frame import Frame
from activities.plan.model.memory import Notes
from activities.plan.model.moves import action_of
from activities.plan.model.prompting import SCHEMAS, shipped_prompt, system_prompt
from activities.plan.model.readings import dated, remembered, results, texts_on
from activities.plan.model.replies import read_choice
from activities.plan.opening import Move, Opening, open_app
from activities.plan.planner import Apps
from infra.artifacts import ArtifactStore
from infra.settings import Settings
from models.actions import Action, Finish, OpenApp, Scroll, Swipe
from models.errors import InputError
from models.llm import ModelCall, ModelError
from models.planning import Brief, Outline, Pass, Proposal, Purpose, Situation
from models.screen import Page, Screen
from models.task import PlannerName

LONGEST_REASON = 300


class ModelPlanner:
    name: PlannerName = "model"

    def __init__(self, settings: Settings, artifacts: ArtifactStore) -> None:
        self._profiles = settings.model_profiles()
        self._artifacts = artifacts
        if self._profiles:
            from infra.llm import ModelClient  # the SDK takes over a second to import

            self._clients = {name: ModelClient(profile) for name, profile in self._profiles.items()}

    async def outline(self, brief: Brief, needs_check: bool) -> Outline | None:
        name = brief.spec.model or "default"
        if name not in self._profiles:
            if brief.spec.model:
                raise InputError(self._no_such_profile(name))
            return None
        system_prompt(self._profiles[name])  # a missing prompt file is found before anything is done
        if not needs_check:
            return Outline()
        if check := await derived_check(brief):
            return Outline(check=check)
        calls: list[ModelCall] = []
        reply = await self._ask_for_check(name, brief, calls) if self._profiles[name].format == "json" else ""
        check = check_in_reply(reply, brief) or worded_check(brief)
        return Outline(check=check, memory=Notes(app=_app_chosen(reply)).stored(), model_calls=calls)

    async def propose(self, situation: Situation, apps: Apps) -> Proposal | Pass:
        name = situation.brief.spec.model or "default"
        if name not in self._profiles:  # the task has moved to a worker with other settings
            return Pass(reason=self._no_such_profile(name), final=True)
        turn = _Turn(situation, apps, Notes.model_validate(situation.memory))
        if situation.brief.spec.output_schema is not None:
            turn.notes.add_seen(situation.step_index, texts_on(situation.screen))
        consultation = Consultation(
            self._clients[name], self._profiles[name], self._artifacts, situation, turn.notes, turn.calls
        )
        try:
            return await turn.go_on_opening() or await consultation.ask(turn.accept)
        except ModelError as error:
            return Pass(reason=str(error), final=True, model_calls=turn.calls)

    async def _ask_for_check(self, name: str, brief: Brief, calls: list[ModelCall]) -> str:
        messages = [
            {"role": "system", "content": shipped_prompt("check")},
            {"role": "user", "content": as_json(describe_task(brief))},
        ]
        try:
            reply = await self._clients[name].chat(messages, SCHEMAS["check"], self._profiles[name].max_tokens, calls)
        except ModelError:  # if it lasts, the first step reports it
            return ""
        return "" if reply.cut_off else reply.text

    def _no_such_profile(self, name: str) -> str:
        others = f"choose one of {', '.join(self._profiles)}, or " if self._profiles else ""
        return f'There is no model profile "{name}": {others}add it under [models] in fairy.toml.'


@dataclass
class _Turn:
    """One step, from the model's choice to a proposal."""

    situation: Situation
    apps: Apps
    notes: Notes
    calls: list[ModelCall] = field(default_factory=list)

    async def accept(self, choice: Choice, frame: Frame) -> Proposal:
        situation = self.situation
        action = action_of(choice, situation, frame)
        values = remembered(choice.get("remember"), situation)
        if isinstance(action, Finish):
            values = results(action, values, situation, self.notes)
        purpose = _purpose(action)
        if isinstance(action, OpenApp) and not await self.apps.find(action.app):
            if action.app in self.notes.missing_apps or not (move := await self._towards(action.app, Opening())):
                raise BadReply(f"The phone has no app called {action.app}.")
            action, purpose = move.action, move.purpose
        proposal = self._proposal(action, choice.reason or "The model gave no reason", purpose)
        return proposal.model_copy(update=dated(values) | {"state": _other_page(choice.state, situation.screen)})

    async def go_on_opening(self) -> Proposal | None:
        """The launcher is searched for an icon without asking the model at each page."""
        app, self.notes.app = self.notes.app, ""
        interrupted = self.situation.resumed or any(step.outcome == "refused" for step in self.situation.history[-1:])
        move = await self._towards(app, self.notes.opening) if app and not interrupted else None
        return self._proposal(move.action, move.reason, move.purpose) if move else None

    async def _towards(self, app: str, opening: Opening) -> Move | None:
        move = await open_app(app, self.situation.screen, self.apps, opening)
        if move == "not_found":
            self.notes.add_missing(app)
        if not isinstance(move, Move):
            return None
        self.notes.app, self.notes.opening = ("", Opening()) if move.opens else (app, move.opening)
        return move

    def _proposal(self, action: Action, reason: str, purpose: Purpose) -> Proposal:
        self.notes.add_reason(self.situation.step_index, reason)
        reason = reason if len(reason) <= LONGEST_REASON else f"…{reason[-LONGEST_REASON:]}"
        return Proposal(
            action=action,
            planner="model",
            reason=reason,
            purpose=purpose,
            memory=self.notes.stored(),
            model_calls=self.calls,
        )


def _purpose(action: Action) -> Purpose:
    """That a list does not move is an answer for the model, and no failure to recover from."""
    if isinstance(action, Swipe):
        across, down = (abs(end - start) for start, end in zip(action.start, action.end, strict=True))
        return "search" if down > across else "progress"
    return "search" if isinstance(action, Scroll) else "progress"


def _other_page(state: str, screen: Screen) -> str | None:
    """The page that the model believes it is on, if that is a page's name and not this one's."""
    page = "_".join(state.casefold().split())
    return page if page in get_args(Page) and page not in (screen.page, screen.state) else None


def _app_chosen(reply: str) -> str:
    """Some servers answer every question with a step. Opening an app is the one step that needs no screen."""
    with suppress(BadReply):
        choice = read_choice(reply, "json")
        if choice.tool == "open_app":
            return choice.text("app")[:200]
    return ""
