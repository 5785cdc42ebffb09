"""Errors, as RFC 9457 problem documents."""

from http import HTTPStatus

import asyncpg
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from infra.postgres.queries import OUTAGES
from models.access import Forbidden, Unauthenticated
from models.base import Record
from models.errors import ConflictError, FairyError, InputError, NotFoundError

MEDIA_TYPE = "application/problem+json"
_STATUSES: dict[type[FairyError], int] = {
    Unauthenticated: 401,
    Forbidden: 403,
    NotFoundError: 404,
    ConflictError: 409,
    InputError: 422,
}
_SHOWN_ERRORS = 5


class Problem(Record):
    type: str = "about:blank"
    title: str
    status: int
    detail: str


def problem(status: int, detail: str, headers: dict[str, str] | None = None) -> JSONResponse:
    detail = detail.encode(errors="replace").decode()  # it may quote half a character
    document = Problem(title=HTTPStatus(status).phrase, status=status, detail=detail)
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else headers
    return JSONResponse(document.model_dump(), status, headers, MEDIA_TYPE)


def answer_errors_with_problems(app: FastAPI) -> None:
    kinds = (FairyError, RequestValidationError, HTTPException, asyncpg.DataError, UnicodeError, *OUTAGES, Exception)
    for kind in kinds:
        app.add_exception_handler(kind, _explain)


async def _explain(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, FairyError):
        return problem(next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 503), str(error))
    if isinstance(error, RequestValidationError):
        return problem(422, _fields(error))
    if isinstance(error, HTTPException):
        return problem(error.status_code, error.detail, dict(error.headers or {}))
    if isinstance(error, asyncpg.DataError | UnicodeError):
        return problem(422, "The request holds a value that cannot be stored, such as a NUL or half a character.")
    if isinstance(error, OUTAGES):
        return problem(503, "PostgreSQL cannot be reached: try again.", {"Retry-After": "1"})
    return problem(500, "A fault in Fairy: see the server's log.")


def _fields(error: RequestValidationError) -> str:
    """Names each field, and quotes no value: it may be a secret."""
    lines = []
    for each in error.errors()[:_SHOWN_ERRORS]:
        if each["type"] == "json_invalid":
            return f"The body is not JSON: {each['ctx']['error']}, at character {each['loc'][-1]}."
        path = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in each["loc"][1:]).lstrip(".")
        cause = "there is no such field" if each["type"] == "extra_forbidden" else each["msg"]
        lines.append(f"{path or each['loc'][0]}: {cause.removeprefix('Value error, ')}")
    return "; ".join(lines) + "."
