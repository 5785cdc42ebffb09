"""The little that the driver itself reads from a UI tree: the focused field, and where some text is."""

import re
from dataclasses import dataclass
from typing import Any

from lxml import etree

from models.geometry import Box
from models.text import plain
from models.typed_values import same_value

_FIELD_CLASS = re.compile(r"EditText|AutoComplete|TextField")
_BEYOND_16_BITS = re.compile("[\U00010000-\U0010ffff]")
_MASKS = frozenset("•●*·.")


@dataclass(frozen=True, repr=False)
class Field:
    class_name: str
    identity: tuple[str, int]  # id and left edge, which stay while its text changes
    text: str  # its hint, on many phones, while it is empty
    password: bool

    def shows(self, expected: str) -> bool | None:
        """None where the tree cannot tell."""
        shown, wanted = _as_in_a_tree(self.text), _as_in_a_tree(expected)
        if shown == wanted:
            return True
        if self.password:
            # The last character stays visible for a moment. Some phones show nothing at all, or keep the hint.
            masked = shown and set(shown[:-1]) <= _MASKS
            return len(shown) in (len(wanted), len(expected)) if masked else None
        return same_value(wanted, shown)


def focused_field(xml: str | None) -> Field | None:
    for node in nodes_of(xml):
        password = node.get("password") == "true"
        if node.get("focused") == "true" and (password or _FIELD_CLASS.search(node.get("class", ""))):
            identity = node.get("resource-id", ""), bounds_of(node).left
            text = node.get("text", "")
            return Field(node.get("class", ""), identity, "" if text == node.get("hint") else text, password)
    return None


def boxes_of_text(xml: str | None, text: str) -> list[Box]:
    """Nodes that say exactly that, whatever the case and punctuation; else those that contain it."""
    wanted = plain(text)
    named = [
        (name, box)
        for node in nodes_of(xml)
        if (box := bounds_of(node)).area
        for name in {plain(node.get("text", "")), plain(node.get("content-desc", ""))}
        if wanted and wanted in name
    ]
    return [box for name, box in named if name == wanted] or [box for _, box in named]


def nodes_of(xml: str | None) -> list[Any]:
    parser = etree.XMLParser(recover=True, resolve_entities=False, huge_tree=True)
    root = etree.fromstring(xml.encode(errors="replace"), parser) if xml else None
    return [] if root is None else [node for node in root.iter("node") if node.get("display-id", "0") == "0"]


def bounds_of(node: Any) -> Box:
    edges = re.findall(r"-?\d+", node.get("bounds", ""))
    return Box(*map(int, edges)) if len(edges) == 4 else Box(0, 0, 0, 0)


def _as_in_a_tree(text: str) -> str:
    """Trees write an emoji as two dots, and a one-line field turns a line break into a space."""
    return re.sub(r"\r\n|\s", " ", _BEYOND_16_BITS.sub("..", text))
