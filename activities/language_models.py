"""The models of a worker's settings, and putting a question to one that must answer in a given shape."""

import base64
import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel, ValidationError

from infra.settings import Settings
from models.camera import no_vision_model
from models.errors import InputError
from models.llm import Message, ModelCall, ModelProfile
from models.replies import objects_in
from models.task import TaskSpec
from models.text import quoted

if TYPE_CHECKING:
    from infra.llm import ModelClient

ASKS = 2

Shape = TypeVar("Shape", bound=BaseModel)


@dataclass(frozen=True)
class LanguageModel:
    profile: ModelProfile
    client: "ModelClient"

    async def ask(
        self,
        prompt: str,
        question: dict[str, Any],
        shape: type[Shape],
        calls: list[ModelCall],
        pictures: Sequence[tuple[str, str]] = (),
    ) -> Shape | None:
        """None if no reply has the shape. `pictures` are captions and data URLs; a lone one needs no caption."""
        text = json.dumps(question, ensure_ascii=False, separators=(",", ":"))
        parts: list[Message] = [{"type": "text", "text": text}]
        for caption, url in pictures:
            parts += [{"type": "text", "text": f"{caption}:"}] if len(pictures) > 1 else []
            parts.append({"type": "image_url", "image_url": {"url": url}})
        messages: list[Message] = [
            {"role": "system", "content": prompt},
            {"role": "user", "content": parts if pictures else text},
        ]
        for tried in range(ASKS):
            reply = await self.client.chat(messages, None, self.profile.max_tokens * (tried + 1), calls)
            try:
                return shape.model_validate([{}, *objects_in(reply.text)][-1])
            except ValidationError as error:
                fault = error.errors()[0]
                problem = f"`{'.'.join(map(str, fault['loc']))}`: {fault['msg']}."
            calls[-1] = calls[-1].model_copy(update={"error": problem})
            messages.append({"role": "assistant", "content": reply.text[-1500:] or "(nothing)"})
            messages.append({"role": "user", "content": f"{problem} Answer again, in the required format."})
        return None


class LanguageModels:
    def __init__(self, settings: Settings) -> None:
        self._models: dict[str, LanguageModel] = {}
        if profiles := settings.model_profiles():
            from infra.llm import ModelClient  # the SDK takes over a second to import

            self._models = {name: LanguageModel(profile, ModelClient(profile)) for name, profile in profiles.items()}

    def actor_of(self, spec: TaskSpec) -> LanguageModel | None:
        return self._named(spec.model) if spec.model else self._models.get("default")

    def judge_of(self, spec: TaskSpec) -> LanguageModel | None:
        """The model that reads the task's goal and judges its end. An outside planner can do neither."""
        actor = self.actor_of(spec)
        judge = self._named(actor.profile.judge) if actor and actor.profile.judge else actor
        return judge if judge and judge.profile.format != "http" else None

    def require_vision(self, spec: TaskSpec) -> None:
        """Of a task with a camera. A judge that cannot see could only take the actor's word."""
        models = (self.actor_of(spec), self.judge_of(spec))
        if not (spec.may_use("model") and all(model and model.profile.sees for model in models)):
            raise no_vision_model(spec.camera or "")

    def _named(self, name: str) -> LanguageModel:
        if name not in self._models:
            others = f"choose one of {', '.join(self._models)}, or " if self._models else ""
            raise InputError(f"There is no model profile {quoted(name)}: {others}add it under [models] in fairy.toml.")
        return self._models[name]


def jpeg_url(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"
