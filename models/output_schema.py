"""Holding a task's data to its `output_schema`."""

from typing import Any, NamedTuple

from pydantic import JsonValue

from models.llm import ModelError


class SchemaFault(NamedTuple):
    path: str
    message: str


def schema_fault(schema: dict[str, Any] | None, data: JsonValue) -> SchemaFault | None:
    if not schema:
        return None
    # Few tasks have a schema, and these would take a worker's memory for all.
    from jsonschema import Draft202012Validator
    from jsonschema.exceptions import best_match
    from referencing import Registry
    from referencing.exceptions import Unresolvable

    try:
        # An empty registry, so that a `$ref` fetches nothing.
        error = best_match(Draft202012Validator(schema, registry=Registry()).iter_errors(data))
    except Unresolvable:
        raise ModelError("`output_schema` has a `$ref` that leads outside it: put the definition in `$defs`.") from None
    return SchemaFault(error.json_path, error.message) if error else None
