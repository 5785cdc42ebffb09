"""The JSON objects in a model's reply, wherever in the text they stand."""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from models.llm import storable

MAX_BRACES = 50  # that are tried as the start of an object
MAX_DEPTH = 20

_END_OF_THOUGHT = re.compile(r"</(?:think|thinking|thought|reasoning)>", re.IGNORECASE)


def objects_in(reply: str) -> Iterator[dict[str, Any]]:
    """The outermost JSON objects of the answer, leaving out any reasoning before it."""
    answer, end = split_reasoning(reply)[1], 0
    decoder = json.JSONDecoder(strict=False, parse_constant=str)
    for brace in islice(re.finditer(r"\{", answer), MAX_BRACES):
        if brace.start() >= end:
            with suppress(ValueError, RecursionError):
                found, end = decoder.raw_decode(answer, brace.start())
                yield _tidy(found)
    if answer.partition("{")[2].lstrip().startswith("'"):  # written as Python
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            found = ast.literal_eval(answer[answer.index("{") : answer.rindex("}") + 1])
            if isinstance(found, dict):
                yield _tidy(json.loads(json.dumps(found)))


def split_reasoning(reply: str) -> tuple[str, str]:
    """The reasoning and the answer. A server's chat template may have swallowed the opening tag."""
    parts = _END_OF_THOUGHT.split(reply, maxsplit=1)
    return (parts[0], parts[1]) if len(parts) == 2 and not reply.lstrip().startswith("{") else ("", reply)


def _tidy(value: Any, depth: int = 0) -> Any:
    if depth > MAX_DEPTH:
        raise ValueError("nested too deeply")
    if isinstance(value, dict):
        return {storable(name): _tidy(part, depth + 1) for name, part in value.items()}
    if isinstance(value, list):
        return [_tidy(part, depth + 1) for part in value]
    return storable(value) if isinstance(value, str) else value
