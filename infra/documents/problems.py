"""What is wrong with a document, said in terms of its own lines and keys."""

from collections.abc import Collection
from dataclasses import dataclass
from difflib import get_close_matches

from pydantic import ValidationError
from pydantic_core import ErrorDetails

KeyPath = tuple[str | int, ...]

MAX_PROBLEMS = 100  # of one document

_WANTED = {
    "model_type": "keys with values",
    "model_attributes_type": "keys with values",
    "dict_type": "keys with values",
    "list_type": "a list",
    "tuple_type": "a list",
    "set_type": "a list",
    "frozen_set_type": "a list",
    "string_type": "text (put it in quotes)",
    "bool_parsing": "true or false",
    "int_parsing": "a whole number",
    "float_parsing": "a number",
    "decimal_parsing": "a number",
}


@dataclass(frozen=True)
class Place:
    line: int
    allowed_keys: Collection[str] = ()
    shorthand: bool = False  # its key is no field, so a validator may give it another name


class DocumentProblem(Exception):
    def __init__(self, cause: str, line: int | None = None, path: KeyPath = ()) -> None:
        self.cause = cause
        self.line = line
        self.path = path
        # People count list items from one.
        self.field = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in path).lstrip(".")

    def sentence(self, name: str) -> str:
        where = ", ".join(filter(None, [name, f"line {self.line}" if self.line else "", self.field[:120]]))
        cause = " ".join(self.cause[:400].split()).rstrip(".")
        return " ".join(f"{where}: {cause}{'' if cause.endswith('?') else '.'}".splitlines())


def explain(error: ValidationError, places: dict[KeyPath, Place]) -> list[DocumentProblem]:
    located = [(_written_path(details["loc"], places), details) for details in error.errors()[:MAX_PROBLEMS]]
    problems = []
    while located:
        first = located[0][0]
        related = [(path, details) for path, details in located if path[: len(first)] == first]
        path, details = max(related, key=lambda pair: (pair[1]["type"] == "extra_forbidden", len(pair[0])))
        problems.append(DocumentProblem(_cause(details, places[path[:-1]].allowed_keys), places[path].line, path))
        located = [pair for pair in located if not _follows_from(*pair, path)]
    return problems


def _follows_from(path: KeyPath, details: ErrorDetails, told: KeyPath) -> bool:
    """A misspelt key also makes the right one missing, and a union fails once for each member."""
    return path in (told, told[:-1]) if details["type"] == "missing" else path == told[: len(path)]


def _written_path(location: KeyPath, places: dict[KeyPath, Place]) -> KeyPath:
    """Pydantic's location without the parts that nobody wrote: union members, and what a shorthand expands to."""
    path: KeyPath = ()
    for part in location:
        if (*path, part) in places:
            path = (*path, part)
        elif (inner := _only_key_holding(part, path, places)) is not None:
            path = inner
    return path


def _only_key_holding(part: str | int, path: KeyPath, places: dict[KeyPath, Place]) -> KeyPath | None:
    """A shorthand's own key, as in `tap: {...}`, may be absent from pydantic's location."""
    found = [key for key in places if len(key) == len(path) + 2 and key[-1] == part and key[:-2] == path]
    return found[0] if len(found) == 1 and places[found[0][:-1]].shorthand else None


def _cause(details: ErrorDetails, allowed_keys: Collection[str]) -> str:
    kind = details["type"]
    if kind == "extra_forbidden":
        return _unknown_key(str(details["loc"][-1]), allowed_keys)
    if kind == "missing":
        return f"`{details['loc'][-1]}` is missing"
    if details["input"] is None:
        return "it needs a value"
    message = details["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    if kind in _WANTED:
        message = f"it should be {_WANTED[kind]}"
    if isinstance(details["input"], str) and kind != "value_error":
        message += f", not {details['input'][:60]!r}"
    return message


def _unknown_key(key: str, allowed_keys: Collection[str]) -> str:
    if close := get_close_matches(key, [allowed for allowed in allowed_keys if allowed != key], n=1):
        return f"there is no such key; did you mean `{close[0]}`?"
    return "there is no such key here; remove it, or check its indentation"
