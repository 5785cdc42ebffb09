"""From a file to a validated model."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from infra.documents.encoding import decode, indentations
from infra.documents.problems import DocumentProblem, KeyPath, Place, explain
from infra.documents.syntax import compose
from infra.documents.values import ValueBuilder
from models.errors import InputError

MAX_BYTES = 1024 * 1024

Model = TypeVar("Model", bound=BaseModel)


class Objection(NamedTuple):
    """To a value that its model accepts, for a reason that lies outside the document."""

    path: KeyPath
    cause: str


def load_document(path: Path | str, model: type[Model]) -> Model:
    return parse_document(read_text(path), model, str(path))


def read_text(path: Path | str) -> str:
    """A document's text, in whichever encoding it was saved."""
    try:
        with Path(path).open("rb") as file:
            return _decoded(file.read(MAX_BYTES + 1))
    except FileNotFoundError:
        raise InputError(f"{path}: there is no such file.") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    except DocumentProblem as problem:
        raise InputError(problem.sentence(str(path))) from None


def parse_document(
    data: bytes | str, model: type[Model], name: str, objections: Callable[[Model], Iterable[Objection]] = lambda _: ()
) -> Model:
    """`name` stands for the document in error messages."""
    try:
        document, places = _first_valid(indentations(_decoded(data)), model)
        for path, cause in objections(document):
            written = next(path[:length] for length in range(len(path), -1, -1) if path[:length] in places)
            raise DocumentProblem(cause, places[written].line, path)
    except DocumentProblem as problem:
        raise InputError(problem.sentence(name)) from None
    return document


def _decoded(data: bytes | str) -> str:
    if len(data) > MAX_BYTES:
        raise DocumentProblem(f"it is over the limit of {MAX_BYTES // 2**20} MiB; split it")
    return decode(data)


def _first_valid(readings: list[str], model: type[Model]) -> tuple[Model, dict[KeyPath, Place]]:
    problems = []
    for text in readings:
        try:
            return _validate(text, model)
        except DocumentProblem as problem:
            problems.append(problem)
    # A reading that got as far as a field had the indentation right.
    raise next((problem for problem in problems if problem.field), problems[0])


def _validate(text: str, model: type[Model]) -> tuple[Model, dict[KeyPath, Place]]:
    builder = ValueBuilder(compose(text), model)
    values = builder.build()
    try:
        return model.model_validate(values), builder.places
    except ValidationError as error:
        raise explain(error, builder.places) from None
