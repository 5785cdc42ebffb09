"""From a file to a validated model."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from infra.documents.encoding import decode, indentations
from infra.documents.problems import MAX_PROBLEMS, DocumentProblem, KeyPath, Place, explain
from infra.documents.syntax import compose
from infra.documents.values import ValueBuilder
from models.errors import InputError

MAX_BYTES = 1024 * 1024

Model = TypeVar("Model", bound=BaseModel)


class Objection(NamedTuple):
    """To a value that its model accepts, for a reason that lies outside the document."""

    path: KeyPath
    cause: str


@dataclass(frozen=True)
class Reading(Generic[Model]):
    document: Model | None  # None if it has problems
    problems: list[DocumentProblem]
    values: Any = None  # as they were given to the model
    places: dict[KeyPath, Place] = field(default_factory=dict)

    def line(self, path: KeyPath) -> int:
        """Of as much of the path as is written."""
        return next(self.places[path[:n]].line for n in range(len(path), -1, -1) if path[:n] in self.places)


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
    reading = read_document(data, model)
    if reading.document is None:
        raise InputError(reading.problems[0].sentence(name))
    for path, cause in objections(reading.document):
        raise InputError(DocumentProblem(cause, reading.line(path), path).sentence(name))
    return reading.document


def read_document(data: bytes | str, model: type[Model]) -> Reading[Model]:
    """For a caller that reports every problem at once."""
    try:
        texts = indentations(_decoded(data))
    except DocumentProblem as problem:
        return Reading(None, [problem])
    readings = []
    for text in texts:
        readings.append(_read(text, model))
        if not readings[-1].problems:
            return readings[-1]
    # A reading that got as far as a field had the indentation right.
    return next((reading for reading in readings if reading.problems[0].field), readings[0])


def _decoded(data: bytes | str) -> str:
    if len(data) > MAX_BYTES:
        raise DocumentProblem(f"it is over the limit of {MAX_BYTES // 2**20} MiB; split it")
    return decode(data)


def _read(text: str, model: type[Model]) -> Reading[Model]:
    try:
        builder = ValueBuilder(compose(text), model)
        values = builder.build()
    except DocumentProblem as problem:
        return Reading(None, [problem])
    document, problems = None, builder.problems[:MAX_PROBLEMS]
    try:
        document = model.model_validate(values)
    except ValidationError as error:
        problems += explain(error, builder.places)
    return Reading(None if problems else document, problems, values, builder.places)
