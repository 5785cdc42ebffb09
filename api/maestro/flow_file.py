"""Reads a Maestro file. It is plain YAML, without the mending that Fairy's own files get."""

from pathlib import Path
from typing import Any, NamedTuple

import yaml

from api.maestro.findings import Unconvertible
from infra.documents import MAX_BYTES, read_text
from infra.documents.encoding import indentations
from infra.documents.syntax import MAX_DEPTH
from models.errors import InputError

MAX_VALUES = 30_000
_WORKSPACE_KEYS = {
    "flows", "includeTags", "excludeTags", "executionOrder", "baselineBranch", "notifications", "disableRetries",
    "platform", "testOutputDir",
}  # fmt: skip


class Text(str):
    """A scalar as it was typed, so that `007` and `no` stay what they are."""

    line = 1
    quoted = False


class Fields(dict[Text, Any]):
    line = 1


class Flow(NamedTuple):
    header: Fields
    commands: list[Any]


class WorkspaceConfig(Unconvertible):
    """Lies among flows, and is none."""


def read_flow(path: Path) -> Flow:
    if not path.is_file():
        raise Unconvertible("it is not a file" if path.exists() else "there is no such file")
    try:
        documents = _Builder().documents(indentations(read_text(path))[0])
    except InputError as error:
        raise Unconvertible(str(error).removeprefix(str(path)).strip(" :.")) from None
    except yaml.YAMLError as error:
        mark, cause = getattr(error, "problem_mark", None), getattr(error, "problem", "an unprintable character")
        raise Unconvertible(f"this is not YAML ({cause})", mark.line + 1 if mark else 1) from None
    match documents:
        case [Fields() as header, list() as commands] if commands:
            return Flow(header, commands)
        case [] | [Fields()] if _is_workspace_config(path, documents[0] if documents else {}):
            raise WorkspaceConfig("it is a workspace's configuration, not a flow")
    raise Unconvertible("it is not a Maestro flow, which has `appId`, a line `---`, and then one list of commands")


def _is_workspace_config(path: Path, fields: dict[Text, Any]) -> bool:
    return path.stem == "config" or (bool(fields) and fields.keys() <= _WORKSPACE_KEYS)


class _Builder:
    def __init__(self) -> None:
        self._values = self._characters = 0

    def documents(self, text: str) -> list[Any]:
        depth = 0
        for count, event in enumerate(yaml.parse(text, yaml.CSafeLoader)):  # composing recurses in C, with no limit
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            _hold_limits(depth, count // 2, 0, getattr(event.start_mark, "line", 0) + 1)
        roots = [self._value(root, 0) for root in yaml.compose_all(text, yaml.CSafeLoader)]
        return [root for root in roots if root is not None]

    def _value(self, node: yaml.Node, depth: int) -> Any:
        line = node.start_mark.line + 1
        self._values += 1
        self._characters += len(node.value)
        _hold_limits(depth, self._values, self._characters, line)
        if isinstance(node, yaml.SequenceNode):
            return [self._value(item, depth + 1) for item in node.value]
        if isinstance(node, yaml.MappingNode):
            return self._fields(node, depth, line)
        if node.tag == "tag:yaml.org,2002:null":
            return None
        if "\0" in node.value or not node.tag.startswith("tag:yaml.org,2002:"):
            raise Unconvertible("YAML tags and U+0000 are not read; put text that starts with ! in quotes", line)
        text = Text(node.value)
        text.line, text.quoted = line, bool(getattr(node, "style", None))
        return text

    def _fields(self, node: yaml.MappingNode, depth: int, line: int) -> Fields:
        fields = Fields()
        fields.line = line
        for key_node, value in node.value:
            key = self._value(key_node, depth + 1)
            if not isinstance(key, Text):
                raise Unconvertible("a key should be a word; put text with brackets in quotes", line)
            if key in fields:
                raise Unconvertible(f"`{key[:40]}` is given twice; keep one, or start a new command with `-`", key.line)
            fields[key] = self._value(value, depth + 1)
        return fields


def _hold_limits(depth: int, values: int, characters: int, line: int) -> None:
    if depth > MAX_DEPTH or values > MAX_VALUES or characters > MAX_BYTES:
        limits = f"{MAX_DEPTH} levels, {MAX_VALUES:,} values or {MAX_BYTES // 2**20} MiB"
        raise Unconvertible(f"with any aliases written out it has more than {limits}; split it", line)
