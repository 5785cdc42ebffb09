"""Turning a body into a request. A large one is read in another process, where it holds up no other."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import anyio.to_process
from pydantic import BaseModel, ValidationError

from models.errors import InputError

SMALL_BODY_BYTES = 2**16
_SHOWN_ERRORS = 5
_ONE_AT_A_TIME = anyio.CapacityLimiter(1)

Model = TypeVar("Model", bound=BaseModel)


async def parse_body(body: bytes, model: type[Model]) -> Model:
    if len(body) <= SMALL_BODY_BYTES and not _has_yaml(body):
        return _parse(body, model)
    return await anyio.to_process.run_sync(_parse, body, model, limiter=_ONE_AT_A_TIME)


def _has_yaml(body: bytes) -> bool:
    """Steps may come as YAML text, which is slow to read at any size."""
    objects: list[dict[str, Any]] = []
    with suppress(ValueError):
        json.loads(body, object_hook=objects.append)
    return any(isinstance(each.get("steps"), str) for each in objects)


def _parse(body: bytes, model: type[Model]) -> Model:
    try:
        return model.model_validate(json.loads(body))
    except json.JSONDecodeError as error:
        problem = not_json(error.msg, error.pos)
    except UnicodeDecodeError as error:
        problem = not_json("it is not UTF-8", error.start)
    except ValidationError as error:
        errors = error.errors(include_url=False, include_input=False)[:_SHOWN_ERRORS]
        problem = fields_at_fault([{**each, "loc": ("body", *each["loc"])} for each in errors])
    raise InputError(problem)


def not_json(cause: str, position: int) -> str:
    return f"The body is not JSON: {cause}, at character {position}."


def fields_at_fault(errors: Sequence[Mapping[str, Any]]) -> str:
    """Names each field, and quotes no value: it may be a secret."""
    lines = []
    for each in errors[:_SHOWN_ERRORS]:
        path = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in each["loc"][1:]).lstrip(".")
        cause = "there is no such field" if each["type"] == "extra_forbidden" else each["msg"]
        lines.append(f"{path[:200] or each['loc'][0]}: {cause.removeprefix('Value error, ')}")
    return "; ".join(lines) + "."
