"""Routes that are guarded by a signature, not by a token."""

from typing import Any

from fastapi import APIRouter, Request
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError

from api.chat.presses import judge_for
from api.desk import TaskRequest
from api.rest.access import TheBackend, TheDesk
from infra.chat.channels import platform_of
from infra.chat.signing import Signer
from models.audit import Actor
from models.base import Record
from models.errors import InputError, NotFoundError
from models.task import Status

router = APIRouter(prefix="/hooks", tags=["hooks"])

_HOOK = Actor(name="hook:tasks", via="webhook")


class StartedTask(Record):
    """No more than this, since whoever repeats a request that they overheard gets it too."""

    id: str
    status: Status


@router.post("/chat/{name}")
async def hear_press(name: str, request: Request, backend: TheBackend, desk: TheDesk) -> dict[str, Any]:
    """Where a channel's platform sends presses of Approve and Reject, in its own format and with its own signature."""
    if (channel := backend.settings.chat.get(name)) is None:
        raise NotFoundError("There is no such channel: the last part of the address is its name in the `chat` setting.")
    platform = platform_of(name, channel)
    return await platform.receive(request.headers, await request.body(), judge_for(platform, backend, desk))


@router.post("/tasks", status_code=201)
async def start_task_by_webhook(request: Request, backend: TheBackend, desk: TheDesk) -> StartedTask:
    """The body of `POST /api/tasks`, signed with `webhook_secret`. One `webhook-id` only ever gives one task."""
    if (secret := backend.settings.webhook_secret) is None:
        raise NotFoundError("The inbound webhook is off: set `webhook_secret`.")
    body = await request.body()
    message_id = Signer(secret).check(request.headers, body)
    task = await desk.start(_task_request(body), _HOOK, message_id)
    return StartedTask(id=task.id, status=task.status)


def _task_request(body: bytes) -> TaskRequest:
    try:
        return TaskRequest.model_validate_json(body)
    except ValidationError as error:
        # As FastAPI gives them, so that they are worded like those of any other route.
        problems = [{"type": e["type"], "loc": ("body", *e["loc"]), "msg": e["msg"]} for e in error.errors()]
        if problems[0]["type"] == "json_invalid":
            raise InputError(f"The body is not JSON: {problems[0]['msg']}.") from None
        raise RequestValidationError(problems) from None
