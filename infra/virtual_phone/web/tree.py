"""A page's accessibility tree, as uiautomator would write it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

from infra.virtual_phone.display import XML_HEADER
from infra.virtual_phone.web.viewport import Viewport
from models.geometry import Box

PACKAGE = "org.chromium.chrome"

_UNWRITABLE = re.compile("[^\t\n\r -\ud7ff\ue000-\ufffd]")
_FIELDS = ("textbox", "searchbox", "spinbutton", "Date", "DateTime", "InputTime")
_CONTROLS = {
    **dict.fromkeys(_FIELDS, "EditText"),
    **dict.fromkeys(("button", "link", "tab", "menuitem", "option", "treeitem", "DisclosureTriangle"), "Button"),
    "checkbox": "CheckBox",
    "radio": "RadioButton",
    "switch": "Switch",
    "slider": "SeekBar",
    "combobox": "Spinner",
}


@dataclass
class Node:
    kind: str  # a class of android.widget
    box: Box
    text: str = ""
    hint: str = ""
    checked: bool | None = None
    clickable: bool = False
    enabled: bool = True
    focused: bool = False
    password: bool = False
    scrollable: bool = False
    selected: bool = False
    children: list["Node"] = field(default_factory=list)


def page_node(accessible: list[dict[str, Any]], snapshot: dict[str, Any], viewport: Viewport) -> Node:
    """From `Accessibility.getFullAXTree`, which has no places, and `DOMSnapshot.captureSnapshot`, which has."""
    document, by_id = snapshot["documents"][0], {each["nodeId"]: each for each in accessible}
    ids, layout = document["nodes"]["backendNodeId"], document["layout"]
    boxes = {
        ids[index]: viewport.in_picture(*bounds).intersection(viewport.page)
        for index, bounds in zip(layout["nodeIndex"], layout["bounds"], strict=True)
    }
    attributes = ([snapshot["strings"][index] for index in each] for each in document["nodes"]["attributes"])
    secret = {id_ for id_, words in zip(ids, attributes, strict=True) if ("type", "password") in _pairs(words)}
    scrollers = _scrollers(snapshot, boxes)
    nodes: list[Node] = []
    waiting = accessible[:1]
    while waiting:
        each = waiting.pop()
        id_ = each.get("backendDOMNodeId")
        box = boxes.get(id_)
        scroller = scrollers.get(id_ or 0)
        box = box.intersection(scroller.box) if box and scroller else box
        if box and box.area and not each["ignored"] and (node := _node(each, box, id_ in secret)):
            nodes += [scroller] if scroller and not scroller.children else []
            (scroller.children if scroller else nodes).append(node)
        else:
            waiting += [by_id[child] for child in reversed(each.get("childIds", [])) if child in by_id]
    longer = document.get("contentHeight", 0) * viewport.scale > viewport.height + 1
    return Node("FrameLayout", viewport.page, scrollable=longer, children=nodes)


def hierarchy(window: Node, landscape: bool) -> str:
    root = Element("hierarchy", rotation=str(int(landscape)))
    _write(root, window)
    return XML_HEADER + tostring(root, encoding="unicode")


def _scrollers(snapshot: dict[str, Any], boxes: dict[int, Box]) -> dict[int, Node]:
    """By each node's id, the innermost box round it that scrolls by itself."""
    document, strings = snapshot["documents"][0], snapshot["strings"]
    nodes, layout = document["nodes"], document["layout"]
    ids, parents = nodes["backendNodeId"], nodes["parentIndex"]
    own: dict[int, Node] = {}
    laid_out = (layout[name] for name in ("nodeIndex", "styles", "scrollRects", "clientRects"))
    for index, styles, content, client in zip(*laid_out, strict=True):
        may_scroll = any(strings[style] in ("auto", "scroll") for style in styles)
        is_the_page = strings[nodes["nodeName"][index]] in ("HTML", "BODY")
        if may_scroll and not is_the_page and content and any(content[i] > client[i] + 1 for i in (2, 3)):
            own[index] = Node("ScrollView", boxes[ids[index]], scrollable=True)
    around: dict[int, Node] = {}
    for index, parent in enumerate(parents):  # a parent comes before its children
        if parent >= 0 and (scroller := own.get(parent) or around.get(ids[parent])):
            around[ids[index]] = scroller
    return around


def _pairs(words: list[str]) -> Iterator[tuple[str, str]]:
    return zip(words[::2], words[1::2], strict=True)


def _node(accessible: dict[str, Any], box: Box, password: bool) -> Node | None:
    """None for a container, which only its children stand for."""
    role, name, value = (str(accessible.get(key, {}).get("value", "")) for key in ("role", "name", "value"))
    states = {each["name"]: each["value"].get("value") for each in accessible.get("properties", [])}
    if role in ("StaticText", "image") and name.strip():
        return Node("TextView" if role == "StaticText" else "ImageView", box, name.strip())
    if role not in _CONTROLS:
        return None
    kind = "EditText" if states.get("editable") else _CONTROLS[role]
    has_value = kind in ("EditText", "Spinner")
    return Node(
        kind,
        box,
        text=value if has_value else name.strip(),
        hint=name.strip() if has_value else "",
        checked=states["checked"] == "true" if "checked" in states else None,
        clickable=True,
        enabled=not states.get("disabled"),
        focused=bool(states.get("focused")),
        password=password,
        selected=bool(states.get("selected")),
    )


def _write(parent: Element, node: Node) -> None:
    flags = {name: getattr(node, name) for name in ("checked", "clickable", "enabled", "focused", "password")}
    flags |= {"checkable": node.checked is not None, "scrollable": node.scrollable, "selected": node.selected}
    attributes = {
        "index": str(len(parent)),
        "text": _UNWRITABLE.sub(lambda found: ".." if ord(found[0]) > 0xFFFF else ".", node.text),
        "resource-id": "",
        "class": f"android.widget.{node.kind}",
        "package": PACKAGE,
        "content-desc": "",
        **{name: "true" if value else "false" for name, value in flags.items()},
        "bounds": "[{},{}][{},{}]".format(*node.box),
        "hint": _UNWRITABLE.sub(".", node.hint),
    }
    element = SubElement(parent, "node", attributes)
    for child in node.children:
        _write(element, child)
