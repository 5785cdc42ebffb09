"""What routes depend on: the backend, and a caller with the right role."""

import hmac
from collections.abc import Awaitable, Callable
from typing import Annotated

from fastapi import Depends, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from api.desk import Desk
from infra.backend import Backend
from infra.postgres.tokens import ADMIN, digest
from models.access import Caller, Right, Unauthenticated

_bearer = HTTPBearer(auto_error=False)


async def _backend(request: Request) -> Backend:
    backend: Backend = request.app.state.backend
    return backend


async def _desk(request: Request) -> Desk:
    desk: Desk = request.app.state.desk
    return desk


async def _caller(request: Request, given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> Caller:
    if given is None:
        raise Unauthenticated("Send a token: `Authorization: Bearer TOKEN`.")
    if hmac.compare_digest(digest(given.credentials), request.app.state.admin_digest):
        return Caller(name=ADMIN, via="api", role="admin")
    token = await (await _backend(request)).tokens.find(given.credentials)
    if token is None:
        raise Unauthenticated("The token is unknown or revoked: check FAIRY_API_TOKEN.")
    return Caller(name=token.name, via="api", role=token.role)


def _having(right: Right) -> Callable[[Caller], Awaitable[Caller]]:
    async def check(caller: Annotated[Caller, Depends(_caller)]) -> Caller:
        caller.must_have(right)
        return caller

    return check


TheBackend = Annotated[Backend, Depends(_backend)]
TheDesk = Annotated[Desk, Depends(_desk)]

Reader = Annotated[Caller, Depends(_having("read"))]
Runner = Annotated[Caller, Depends(_having("run"))]
Operator = Annotated[Caller, Depends(_having("operate"))]
Approver = Annotated[Caller, Depends(_having("approve"))]
Admin = Annotated[Caller, Depends(_having("administer"))]
ANY_TOKEN = Depends(_having("read"))

Cursor = Annotated[str | None, Query(description="The `next` of the previous page.")]
Limit = Annotated[int, Query(ge=1, le=1000)]
