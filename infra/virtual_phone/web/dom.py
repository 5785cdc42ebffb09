"""What `DOMSnapshot.captureSnapshot` tells of a page's nodes: their places, attributes, styles and listeners."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from infra.virtual_phone.web.viewport import Viewport
from models.geometry import Box

STYLES = ("overflow-x", "overflow-y", "position", "visibility", "cursor", "pointer-events")
NOWHERE = Box(0, 0, 0, 0)


@dataclass(eq=False)
class DomNode:
    id: int  # the one by which the accessibility tree refers to it
    tag: str  # such as `DIV` or `#text`
    parent: "DomNode | None"
    attributes: dict[str, str]
    listens: bool  # for a click, on itself
    style: dict[str, str] = field(default_factory=dict)  # empty if it is not laid out
    box: Box = NOWHERE  # the part of it that is in view
    window: Box = NOWHERE  # what of its content can be in view
    scrolls: bool = False
    children: list["DomNode"] = field(default_factory=list)

    @property
    def is_the_page(self) -> bool:
        return self.tag in ("#document", "HTML", "BODY")

    def lineage(self) -> Iterator["DomNode"]:
        """Itself, and then those round it."""
        node: DomNode | None = self
        while node:
            yield node
            node = node.parent


def read_dom(snapshot: dict[str, Any], viewport: Viewport) -> list[DomNode]:
    """In the document's order, so a parent comes before its children."""
    document, strings = snapshot["documents"][0], snapshot["strings"]
    nodes, layout = document["nodes"], document["layout"]
    laid_out = {index: place for place, index in enumerate(layout["nodeIndex"])}
    listening = set(nodes.get("isClickable", {}).get("index", []))
    found: list[DomNode] = []
    for index, above in enumerate(nodes["parentIndex"]):
        words = [strings[word] if word >= 0 else "" for word in nodes["attributes"][index]]
        attributes = dict(zip(words[::2], words[1::2], strict=True))
        parent, tag = found[above] if above >= 0 else None, strings[nodes["nodeName"][index]]
        node = DomNode(nodes["backendNodeId"][index], tag, parent, attributes, index in listening)
        node.window = parent.window if parent else viewport.page
        if (place := laid_out.get(index)) is not None:
            node.style = dict(zip(STYLES, (strings[word] for word in layout["styles"][place]), strict=False))
            if node.style.get("position") == "fixed":
                node.window = viewport.page
            node.box = viewport.in_picture(*layout["bounds"][place]).intersection(node.window)
            node.scrolls = _scrolls(node, layout["scrollRects"][place], layout["clientRects"][place])
            node.window = node.box if node.scrolls else node.window
        if parent:
            parent.children.append(node)
        found.append(node)
    return found


def _scrolls(node: DomNode, content: list[float], client: list[float]) -> bool:
    may = not node.is_the_page and any(node.style.get(f"overflow-{axis}") in ("auto", "scroll") for axis in "xy")
    return may and bool(content) and any(content[side] > client[side] + 1 for side in (2, 3))
