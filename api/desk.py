"""What a caller can do with tasks, whichever way they came in. The caller's rights have been checked."""

import asyncio
from contextlib import nullcontext
from typing import Any

from jsonschema import Draft202012Validator, SchemaError
from pydantic import Base64Bytes, Field, field_validator, model_validator

from activities.recognize.page.profiles import load_profiles
from api.entries import hidden_answer, hidden_text, swapper_for
from infra.backend import Backend
from infra.chat.webhook import check_callback_url
from infra.documents import parse_document
from infra.postgres.audit import write_audit
from infra.postgres.tasks import new_task_id
from infra.task_files import artifact_key
from models.access import Caller
from models.actions import Input, InputText, Touch
from models.approval import Approval, ApprovalStatus
from models.audit import Actor
from models.base import Written
from models.contracts import Command
from models.errors import ConflictError, InputError
from models.masking import Masker
from models.parameters import unknown_parameters
from models.step import Step
from models.steps import Script
from models.task import Attachment, Name, Task, TaskSpec

OPEN_SEND_SECONDS = 1.0  # how long a stop waits for an input that is under way


class Upload(Written):
    name: Name
    data: Base64Bytes


class TaskRequest(TaskSpec):
    attachments: list[Upload] = Field([], max_length=10)

    @model_validator(mode="before")
    @classmethod
    def _null_is_left_out(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {name: value for name, value in given.items() if value is not None or name not in cls.model_fields}

    @field_validator("steps", mode="before")
    @classmethod
    def _from_yaml(cls, value: Any) -> Any:
        return parse_document(value, Script, "steps") if isinstance(value, str) else value


class Desk:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._profiles = load_profiles(backend.settings.home)

    async def start(self, request: TaskRequest, actor: Actor, idempotency_key: str | None = None) -> Task:
        backend, task_id = self._backend, new_task_id()
        self._check(request)
        masker = await swapper_for(actor, backend, request.account)
        spec = _masked(request, masker)
        attachments, pictures = await asyncio.to_thread(_unpack, task_id, request.attachments, masker)
        for name, picture in pictures.items():  # first, since a worker may take the task the moment that it is stored
            await backend.artifacts.put(artifact_key(task_id, name), picture, "image/jpeg")
        task = await backend.tasks.create(task_id, spec, actor.name, attachments, idempotency_key)
        for name, picture in pictures.items():
            if task.id == task_id:
                await backend.files.register(task_id, name, len(picture), "image/jpeg")
            else:
                await backend.artifacts.delete(artifact_key(task_id, name))
        await backend.leases.dispatch()
        await backend.workflows.tell(task.id)
        return await backend.tasks.get(task.id)

    async def admit(self, request: TaskRequest, actor: Actor) -> TaskSpec:
        """What `start` would store, for a task that is to be started later."""
        self._check(request)
        return _masked(request, await swapper_for(actor, self._backend, request.account))

    async def steer(self, task_id: str, command: Command, actor: Actor, value: str | None = None) -> bool:
        """True once no input of the agent's is under way. Either way, none will begin."""
        backend = self._backend
        await backend.steering.steer(task_id, command, actor, value and await self._answer(task_id, value, actor))
        stopped = await backend.steering.acknowledge(task_id, OPEN_SEND_SECONDS)
        backend.workflows.tell_soon(task_id)
        return stopped

    async def send_input(self, task_id: str, action: Input, actor: Actor) -> Step:
        backend = self._backend
        task = await backend.tasks.get(task_id)
        if task.status == "needs_human" and not await self.steer(task_id, "take_over", actor):
            raise ConflictError("An input of the agent's is still under way: try again.")
        if task.status not in ("taken_over", "needs_human"):
            raise ConflictError(f"Task {task_id} is {task.status}: take it over first.")
        if isinstance(action, InputText) and action.text:
            action = action.model_copy(update={"text": await hidden_text(action.text, task, actor, backend)})
        if target := getattr(action, "target", None):
            masker = await swapper_for(actor, backend, task.account)
            action = action.model_copy(update={"target": target.model_validate(masker.within(target.model_dump()))})
        # Only the phone's worker will know whether a touch is on a keypad, so its place is held back until then.
        async with (
            backend.secrets.holding(task_id, action) if isinstance(action, Touch) else nullcontext(action) as sent
        ):
            await write_audit(backend.pool, actor, "task.input", task_id, action=str(sent))
            step_index = await backend.workflows.send_input(task_id, sent, actor.name)
        return (await backend.steps.page(task_id, str(step_index - 1), limit=1)).items[0]

    async def answer(self, approval_id: str, status: ApprovalStatus, actor: Actor, always: bool = False) -> Approval:
        approval = await self._backend.approvals.answer(approval_id, status, actor, always)
        self._backend.workflows.tell_soon(approval.task_id)
        return approval

    async def _answer(self, task_id: str, value: str, actor: Actor) -> str | None:
        """None where it answers no call, since whoever can store a secret can have words masked on the screen."""
        task = await self._backend.tasks.get(task_id)
        if task.status not in ("needs_human", "taken_over"):
            return None
        if isinstance(actor, Caller):
            actor.must_have("operate")
        return await hidden_answer(value, task, actor, self._backend)

    def _check(self, request: TaskRequest) -> None:
        if request.platform and not self._profiles.named(request.platform):
            known = ", ".join(profile.name for profile in self._profiles.items)
            raise InputError(f"platform: there is no app profile {request.platform}. These exist: {known}.")
        if request.steps and (missing := unknown_parameters(request.steps, request.params)):
            raise InputError(f"params: the steps use {', '.join(missing)}, which has no value.")
        if len({upload.name for upload in request.attachments}) < len(request.attachments):
            raise InputError("attachments: two have the same name.")
        if request.callback_url is not None:
            check_callback_url(request.callback_url, self._backend.settings)
        try:
            Draft202012Validator.check_schema(request.output_schema or {})
        except SchemaError as error:
            raise InputError(f"output_schema: it is not a JSON Schema: {error.message[:300]}.") from None


def _masked(request: TaskRequest, masker: Masker) -> TaskSpec:
    texts = request.model_dump(mode="json", include={"goal", "steps", "params"})
    return TaskSpec.model_validate(request.model_dump(exclude={"attachments"}) | masker.within(texts))


def _unpack(task_id: str, uploads: list[Upload], masker: Masker) -> tuple[list[Attachment], dict[str, bytes]]:
    attachments = []
    pictures: dict[str, bytes] = {}
    for number, upload in enumerate(uploads, start=1):
        from activities.attachments import normalise  # its video and PDF libraries would slow every start

        normalised = normalise(upload.name, upload.data)
        own = {f"attachments/{number}-{page:03d}.jpg": data for page, data in enumerate(normalised.pictures, start=1)}
        keys = [artifact_key(task_id, name) for name in own]
        attachments.append(Attachment(name=upload.name, pictures=keys, text=masker.exact(normalised.text)))
        pictures |= own
    return attachments, pictures
