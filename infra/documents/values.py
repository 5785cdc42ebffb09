"""From YAML nodes to plain values for pydantic, guided by the model that they are meant for."""

import unicodedata
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from decimal import Decimal
from typing import Any

import yaml
from pydantic import BaseModel, ValidationError

from infra.documents.problems import DocumentProblem, KeyPath, Place
from infra.documents.shapes import Shape, fold, squash, vocabulary
from infra.documents.syntax import MAX_DEPTH, MAX_VALUES, Tree

Entry = tuple[int, yaml.Node]  # the line of a key, and its value

_TAG = "tag:yaml.org,2002:"
_JSON_TAGS = {_TAG + kind for kind in ("bool", "int", "float")}
_CUT = (
    "the # would cut this text short. If it belongs to the text, put the text in quotes; "
    "if it starts a comment, write two spaces before it and one after"
)


class ValueBuilder:
    def __init__(self, tree: Tree, model: type[BaseModel]) -> None:
        self.places: dict[KeyPath, Place] = {}
        self.problems: list[DocumentProblem] = []  # those after which the rest can still be read
        self._tree = tree
        self._model = model
        self._vocabulary = vocabulary(model)
        self._all_fields = self._vocabulary.fields
        self._all_names = {squash(name): name for name in self._all_fields}
        self._count = 0

    def build(self) -> Any:
        root = self._tree.root
        return self._value(root, Shape.of([self._model]), (), _line(root))

    def _value(self, node: yaml.Node, shape: Shape, path: KeyPath, line: int, shorthand: bool = False) -> Any:
        self._spend(node, len(path))
        self.places[path] = Place(line, shape.fields or self._all_fields, shorthand)
        if isinstance(node, yaml.ScalarNode):
            self._refuse_if_cut(node, shape, path)
            return self._scalar(node, shape)
        if (text := self._meant_as_text(node, shape)) is not None:
            if _last_leaf(node).end_mark.index in self._tree.cut:
                self.problems.append(DocumentProblem(_CUT, line, path))
            return text
        if isinstance(node, yaml.SequenceNode):
            inner = shape if shape.free else Shape.of(shape.items)
            items = [self._value(item, inner, (*path, index), _line(item)) for index, item in enumerate(node.value)]
            return _accepted(shape, items, self._tree.typed.get(node.start_mark.index, items))
        if shape.free or (shape.values and not shape.models):
            return self._dictionary(node, shape, path)
        return self._fields(node, shape, path)

    def _spend(self, node: yaml.Node, depth: int) -> None:
        self._count += 1
        if self._count > MAX_VALUES or depth > MAX_DEPTH:
            limits = f"{MAX_VALUES:,} values or {MAX_DEPTH} levels"
            raise DocumentProblem(f"with its aliases written out it has more than {limits}", _line(node))

    def _refuse_if_cut(self, node: yaml.ScalarNode, shape: Shape, path: KeyPath) -> None:
        """Only free text can have lost its end to a comment. A keyword or a number is whole."""
        is_attached = self._tree.cut.get(node.end_mark.index)
        if is_attached is None or not (shape.takes_text or shape.free or shape.models):
            return
        is_keyword = squash(node.value) in self._vocabulary.choices or squash(node.value) in self._all_names
        is_whole = not (shape.takes_text or is_attached) and (
            node.tag != _TAG + "str" or (is_keyword and not shape.free)
        )
        if not is_whole:
            self.problems.append(DocumentProblem(_CUT, node.end_mark.line + 1, path))

    def _scalar(self, node: yaml.ScalarNode, shape: Shape) -> Any:
        text: str = node.value if node.style else node.value.strip()
        if node.tag == _TAG + "null" or not (text or node.style):
            return None
        if shape.free:
            return _typed_as_yaml(node, text)
        if shape.takes_text:
            return text
        if squash(text) in shape.choices:
            return shape.choices[squash(text)]
        if any(kind in shape.scalars for kind in (bool, int, float, Decimal)):
            return unicodedata.normalize("NFKC", text)
        return _accepted(shape, text, self._as_keyword(text))

    def _as_keyword(self, text: str) -> Any:
        return self._vocabulary.choices.get(squash(text), fold(text)) if squash(text) else text

    def _meant_as_text(self, node: yaml.Node, shape: Shape) -> str | None:
        """`{item}` and `Total:5` look like mappings, which a field of text cannot have been meant to hold."""
        if shape.free or shape.values:
            return None
        if isinstance(node, yaml.MappingNode) and node.flow_style and len(node.value) == 1:
            key, value = node.value[0]
            if isinstance(key, yaml.ScalarNode) and value.value == "" and value.start_mark.index == key.end_mark.index:
                return f"{{{key.value}}}"
        fits = shape.items if isinstance(node, yaml.SequenceNode) else shape.models or len(node.value) > 1
        return self._tree.typed.get(node.start_mark.index) if shape.takes_text and not fits else None

    def _dictionary(self, node: yaml.Node, shape: Shape, path: KeyPath) -> dict[Any, Any]:
        """Its keys are the user's own names, unless the model enumerates them."""
        keys = Shape.of(shape.keys)
        names = {} if keys.takes_text else keys.choices
        inner = shape if shape.free else Shape.of(shape.values)
        entries = self._entries(node, path, lambda key: names.get(squash(key), key))
        return {key: self._value(value, inner, (*path, key), line) for key, (line, value) in entries.items()}

    def _fields(self, node: yaml.Node, shape: Shape, path: KeyPath) -> dict[str, Any]:
        own = shape.fields
        names = self._all_names | {squash(name): name for name in own}
        entries = self._entries(node, path, lambda key: names.get(squash(key)) or str(self._as_keyword(key)))
        values, keywords = {}, {}
        for key, (line, child) in entries.items():
            inner = Shape.of(own.get(key) or self._all_fields.get(key, []))
            value = self._value(child, inner, (*path, key), line, shorthand=key not in own)
            if value is None and key in own and not inner.nullable and (inner.items or inner.values):
                value = [] if inner.items else {}
            values[key] = value
            if key not in own and isinstance(value, str):
                keywords[key] = self._as_keyword(value)
        return _accepted(shape, values, values | keywords)  # type: ignore[no-any-return]

    def _entries(self, node: yaml.Node, path: KeyPath, name_of: Callable[[str], str]) -> dict[str, Entry]:
        merged: dict[str, Entry] = {}
        written: dict[str, Entry] = {}
        for key, value in node.value:
            self._spend(key, len(path))
            if not isinstance(key, yaml.ScalarNode):
                raise DocumentProblem("a key should be a word; put text with brackets in quotes", _line(key), path)
            if key.tag == _TAG + "merge":
                for source in _merged_mappings(value):
                    merged = self._entries(source, (*path, "<<"), name_of) | merged
                continue
            name = name_of(key.value.strip())
            if name in written:
                cause = f"this key is already on line {written[name][0]}; keep one of them"
                self.problems.append(DocumentProblem(cause, _line(key), (*path, name)))
            written[name] = (_line(key), value)
        return merged | written


def _last_leaf(node: yaml.Node) -> yaml.Node:
    """What ends where the node's own text does. A block ends only at the next line."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        return _last_leaf(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])
    return node


def _merged_mappings(node: yaml.Node) -> list[yaml.Node]:
    sources = node.value if isinstance(node, yaml.SequenceNode) else [node]
    if not all(isinstance(source, yaml.MappingNode) for source in sources):
        raise DocumentProblem("`<<` merges only keys with values", _line(node))
    return sources


def _accepted(shape: Shape, first: Any, second: Any) -> Any:
    """The first reading, unless the model takes only the second.

    Only a model knows whether its shorthand holds a keyword (`scroll: Down`) or text (`tap: Down`).
    """
    if second != first and not _validates(shape, first) and _validates(shape, second):
        return second
    return first


def _validates(shape: Shape, value: Any) -> bool:
    for model in shape.models:
        with suppress(ValidationError):
            model.model_validate(copy(value))
            return True
    return False


def _typed_as_yaml(node: yaml.ScalarNode, text: str) -> Any:
    """Dates stay text, since JSON has none."""
    if node.tag in _JSON_TAGS:
        with suppress(ValueError):
            return yaml.constructor.SafeConstructor().construct_object(node)
    return text


def _line(node: yaml.Node) -> int:
    return node.start_mark.line + 1
