"""From a file to a validated model."""

from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from infra.documents.encoding import decode, indentations
from infra.documents.problems import DocumentProblem, explain
from infra.documents.syntax import compose
from infra.documents.values import ValueBuilder
from models.errors import InputError

MAX_BYTES = 1024 * 1024

Model = TypeVar("Model", bound=BaseModel)


def load_document(path: Path | str, model: type[Model]) -> Model:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise InputError(f"{path}: there is no such file.") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    return parse_document(data, model, str(path))


def parse_document(data: bytes | str, model: type[Model], name: str) -> Model:
    """`name` stands for the document in error messages."""
    try:
        if len(data) > MAX_BYTES:
            raise DocumentProblem(f"it is over the limit of {MAX_BYTES // 2**20} MiB; split it")
        return _first_valid(indentations(decode(data)), model)
    except DocumentProblem as problem:
        raise InputError(problem.sentence(name)) from None


def _first_valid(readings: list[str], model: type[Model]) -> Model:
    problems = []
    for text in readings:
        try:
            return _validate(text, model)
        except DocumentProblem as problem:
            problems.append(problem)
    # A reading that got as far as a field had the indentation right.
    raise next((problem for problem in problems if problem.field), problems[0])


def _validate(text: str, model: type[Model]) -> Model:
    builder = ValueBuilder(compose(text), model)
    values = builder.build()
    try:
        return model.model_validate(values)
    except ValidationError as error:
        raise explain(error, builder.places) from None
