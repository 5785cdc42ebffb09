"""What a model's annotations allow at one place in a document."""

import re
import unicodedata
from collections import abc, defaultdict
from dataclasses import dataclass, field
from enum import Enum
from functools import cache, cached_property, lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, JsonValue, RootModel


def fold(name: str) -> str:
    """`Open App`, `open-app` and `OPEN_APP` are all `open_app`."""
    return re.sub(r"[\s\-_]+", "_", unicodedata.normalize("NFKC", name).strip().rstrip(".。")).casefold()


@lru_cache(maxsize=4096)
def squash(name: str) -> str:
    """What is left to compare once case and separators are gone, so that "openApp" is found too."""
    return fold(name).replace("_", "")


@dataclass
class Shape:
    """The members of a union, sorted by kind. With no member at all, nothing is known."""

    models: list[type[BaseModel]] = field(default_factory=list)
    items: list[Any] = field(default_factory=list)  # annotations of a list's items
    keys: list[Any] = field(default_factory=list)  # annotations of a dict's keys
    values: list[Any] = field(default_factory=list)  # and of its values
    choices: dict[str, Any] = field(default_factory=dict)  # enumerated values, by their squashed spelling
    scalars: list[Any] = field(default_factory=list)
    free: bool = False  # any JSON value
    nullable: bool = False

    @classmethod
    def of(cls, annotations: abc.Iterable[Any]) -> "Shape":
        shape = cls()
        for annotation in annotations:
            shape._add(annotation)
        return shape

    @property
    def takes_text(self) -> bool:
        return str in self.scalars or re.Pattern in self.scalars

    @cached_property
    def fields(self) -> dict[str, list[Any]]:
        found = defaultdict(list)
        for model in self.models:
            for name, info in model.model_fields.items():
                found[info.alias or name].append(info.annotation)
        return dict(found)

    def _add(self, annotation: Any) -> None:
        kind, arguments = get_origin(annotation) or annotation, get_args(annotation)
        if annotation in (Any, object, JsonValue):
            self.free = True
        elif kind is NoneType:
            self.nullable = True
        elif kind is Annotated:
            self._add(arguments[0])
        elif kind in (Union, UnionType):
            for member in arguments:
                self._add(member)
        elif kind is Literal:
            self._add_choices(arguments)
        elif isinstance(kind, type):
            self._add_class(kind, arguments)

    def _add_class(self, kind: type, arguments: tuple[Any, ...]) -> None:
        if issubclass(kind, Enum):
            self._add_choices(kind)
        elif issubclass(kind, RootModel):
            self._add(kind.model_fields["root"].annotation)
        elif issubclass(kind, BaseModel):
            self.models.append(kind)
        elif issubclass(kind, abc.Mapping):
            self.keys.append(arguments[0] if arguments else str)
            self.values.append(arguments[1] if arguments else Any)
        elif issubclass(kind, abc.Collection) and not issubclass(kind, str | bytes):
            self.items.extend([argument for argument in arguments if argument is not ...] or [Any])
        else:
            self.scalars.append(kind)

    def _add_choices(self, choices: abc.Iterable[Any]) -> None:
        for choice in choices:
            value = choice.value if isinstance(choice, Enum) else choice
            self.choices[squash(str(value))] = value


@cache
def vocabulary(model: type[BaseModel]) -> Shape:
    """Every model and enumerated value that can appear under `model`: the guide inside a shorthand."""
    found = Shape()
    pending: list[Any] = [model]
    while pending:
        shape = Shape.of([pending.pop()])
        found.choices |= shape.choices
        pending += shape.items + shape.values
        for inner in shape.models:
            if inner not in found.models:
                found.models.append(inner)
                pending += [info.annotation for info in inner.model_fields.values()]
    return found
