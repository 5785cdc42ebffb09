"""Errors, as RFC 9457 problem documents."""

from http import HTTPStatus

import asyncpg
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from activities.notify.reasons import coded
from api.rest.bodies import fields_at_fault, not_json
from infra.postgres.queries import OUTAGES
from models.access import Forbidden, Unauthenticated
from models.base import Record
from models.errors import ConflictError, FairyError, InputError, LimitError, NotFoundError
from models.reason import Coded

MEDIA_TYPE = "application/problem+json"
_STATUSES: dict[type[FairyError], int] = {
    Unauthenticated: 401,
    Forbidden: 403,
    NotFoundError: 404,
    ConflictError: 409,
    InputError: 422,
    LimitError: 429,
}


class Problem(Record):
    type: str = "about:blank"
    title: str
    status: int
    detail: str
    coded: Coded = {}  # `detail` as codes and values, where that is sure


def problem(status: int, detail: str, headers: dict[str, str] | None = None) -> JSONResponse:
    detail = detail.encode(errors="replace").decode()  # it may quote half a character
    document = Problem(title=HTTPStatus(status).phrase, status=status, detail=detail, coded=coded({"detail": detail}))
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}.get(status, headers)
    return JSONResponse(document.model_dump(), status, headers, MEDIA_TYPE)


def answer_errors_with_problems(app: FastAPI) -> None:
    kinds = (FairyError, RequestValidationError, HTTPException, asyncpg.DataError, UnicodeError, *OUTAGES, Exception)
    for kind in kinds:
        app.add_exception_handler(kind, _explain)


async def _explain(request: Request, error: Exception) -> JSONResponse:
    return problem_for(error)


def problem_for(error: Exception) -> JSONResponse:
    if isinstance(error, FairyError):
        return problem(next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 503), str(error))
    if isinstance(error, RequestValidationError):
        return problem(422, _fields(error))
    if isinstance(error, HTTPException):
        return problem(error.status_code, error.detail, dict(error.headers or {}))
    if isinstance(error, asyncpg.DataError | UnicodeError):
        return problem(422, "The request holds a value that cannot be stored, such as a NUL or half a character.")
    if isinstance(error, asyncpg.DiskFullError):
        return problem(503, "PostgreSQL's disk is full: make room, and try again.")
    if isinstance(error, OUTAGES):
        return problem(503, "PostgreSQL cannot be reached: try again.", {"Retry-After": "1"})
    return problem(500, "A fault in Fairy: see the server's log.")


def _fields(error: RequestValidationError) -> str:
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return not_json(first["ctx"]["error"], first["loc"][-1])
    return fields_at_fault(error.errors())
