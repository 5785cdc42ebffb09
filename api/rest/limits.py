"""Refusing a body that is too large, before it is read."""

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.rest.problems import problem

MAX_BODY_BYTES = 2**20
MAX_TASK_BYTES = 32 * 2**20  # a task carries its attachments


class BodyLimit:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        limit = MAX_TASK_BYTES if scope["path"] == "/api/tasks" and "authorization" in headers else MAX_BODY_BYTES
        refusal = f"The body is over the limit of {limit // 2**20} MiB."
        if (declared := headers.get("content-length", "")).isdecimal() and int(declared) > limit:
            return await problem(413, refusal)(scope, receive, send)
        received = 0

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise HTTPException(413, refusal)
            return message

        return await self._app(scope, counted, send)
