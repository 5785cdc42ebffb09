"""Appium's page source, which names elements by class, rewritten as the tree that uiautomator dumps."""

import re
from typing import Any, NamedTuple

from lxml import etree

from infra.android.capture import usable_tree
from infra.android.tree import bounds_of
from infra.android.window import SYSTEM_UI

# Only these are kept. Appium adds others, such as `error` and `tooltip-text`, in which no secret would be masked.
_KEPT = (
    *("index", "text", "resource-id", "class", "package", "content-desc", "hint", "checkable", "checked", "clickable"),
    *("enabled", "focusable", "focused", "scrollable", "long-clickable", "password", "selected", "display-id"),
)
_FORBIDDEN = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")
_KEYBOARD = re.compile(r"inputmethod|\.ime\b|honeyboard|swiftkey")
_INPUT_AREA = "android:id/inputArea"
_LOCK_SCREEN = re.compile(r"com\.android\.systemui:id/keyguard_(?!header|carrier|status_bar)")
_BAR_SHARE = 0.25  # of the screen; a window of the system that is larger is a shade or a prompt


class PageSource(NamedTuple):
    tree: str | None = None  # None unless some node says or does something
    size: tuple[int, int] | None = None  # of the screen without the system's bars
    packages: tuple[str, ...] = ()  # the owners of the windows that are neither a bar nor a keyboard
    keyboard: bool = False
    locked: bool = False
    not_responding: bool = False
    has_text: bool = False  # in those windows


def read_source(xml: object, scale: float) -> PageSource:
    """`scale` is how many of the source's pixels make one of the screenshot's."""
    if not isinstance(xml, str) or (start := xml.find("<hierarchy")) < 0:
        return PageSource()
    # Starting at the root element leaves out any DOCTYPE, so no entity can be declared.
    parser = etree.XMLParser(recover=True, resolve_entities=False, no_network=True, huge_tree=True)
    source = etree.fromstring(_FORBIDDEN.sub("", xml[start:]).encode(), parser)
    if source is None:
        return PageSource()
    root = etree.Element("hierarchy", rotation=source.get("rotation", "0"))
    pending = [(source, root)]
    while pending:
        element, parent = pending.pop()
        pending += [(c, etree.SubElement(parent, "node", _attributes(c, scale))) for c in element.iterchildren("*")]
    windows = [window for window in root if window.get("bounds") and window.get("display-id", "0") == "0"]
    whole = max((bounds_of(window).area for window in windows), default=0)
    keyboards = [w for w in windows if _KEYBOARD.search(w.get("package", "")) or _INPUT_AREA in _ids(w).split()]
    bars = [w for w in windows if w.get("package") == SYSTEM_UI and _is_bar(w, whole)]
    pages = [window for window in windows if window not in keyboards and window not in bars]
    ids, size = " ".join(map(_ids, pages)), (source.get("width", ""), source.get("height", ""))
    return PageSource(
        tree=usable_tree(etree.tostring(root, encoding="unicode")),
        size=(int(size[0]), int(size[1])) if all(map(str.isdecimal, size)) else None,
        packages=tuple(dict.fromkeys(filter(None, (window.get("package") for window in pages)))),
        keyboard=bool(keyboards),
        locked=_LOCK_SCREEN.search(ids) is not None,
        not_responding=":id/aerr_wait" in ids,
        has_text=any(node.get("text") for window in pages for node in window.iter()),
    )


def _attributes(element: Any, scale: float) -> dict[str, str]:
    given = {"class": element.tag, "text": ""} | dict(element.attrib)
    if given.get("showing-hint") == "true":
        given |= {"text": "", "hint": given.get("hint") or given["text"]}
    kept = {name: given[name] for name in _KEPT if name in given}
    if "false" in (given.get("displayed"), given.get("visible-to-user")):
        kept["visible-to-user"] = "false"
    if "bounds" in given:
        kept["bounds"] = "[{},{}][{},{}]".format(*(round(edge / scale) for edge in bounds_of(element)))
    return kept


def _is_bar(window: Any, whole: int) -> bool:
    box = bounds_of(window)
    return box.area < _BAR_SHARE * whole or min(box.width, box.height) < 0.1 * max(box.width, box.height)


def _ids(window: Any) -> str:
    return " ".join(node.get("resource-id", "") for node in window.iter() if node.get("visible-to-user") != "false")
