"""A UI tree as Appium writes it."""

import re

from lxml import etree

_LEFT_OUT_IF_EMPTY = ("resource-id", "content-desc", "hint")


def page_source(tree: str, size: tuple[int, int], all_windows: bool) -> str:
    """Each element is named by its class. Without `all_windows` there is only the active one."""
    root = etree.fromstring(tree.encode(errors="replace"), etree.XMLParser(recover=True, huge_tree=True))
    root.attrib.update({"index": "0", "class": "hierarchy", "width": str(size[0]), "height": str(size[1])})
    windows = [window for window in root if window.get("display-id", "0") == "0"]
    if not all_windows:
        windows = [each for each in windows if each.xpath("descendant-or-self::*[@focused='true']")] or windows[:1]
    root[:] = windows
    for node in list(root.iter("node")):
        if node.attrib.pop("visible-to-user", "true") == "false":
            node.getparent().remove(node)
        node.tag = re.sub(r"[^\w.]", "", node.get("class", "").replace("$", ".")) or "android.view.View"
        node.set("displayed", "true")
        for name in ("display-id", *(name for name in _LEFT_OUT_IF_EMPTY if not node.get(name))):
            node.attrib.pop(name, None)
    return str(etree.tostring(root, encoding="UTF-8", standalone=True, pretty_print=True).decode())
