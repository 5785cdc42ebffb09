"""What each top-level window is. The tree does not say, and any package may own one, so shape and content tell."""

import re
from collections import Counter
from functools import reduce

from activities.recognize.tree import Node
from models.geometry import Box

SYSTEM_UI = "com.android.systemui"

# Android's own names for the parts, which stay the same whichever package draws them.
_BAR_PART = re.compile(r":id/(?:navbuttons_view|taskbar\w*|\w+_nav_buttons|recent_apps|(?:home|stashed)_handle)$")
_KEYBOARD_PART = re.compile(r"^android:id/(?:inputArea|input_method_nav\w+)$")
_KEYBOARD_NAME = re.compile(r"inputmethod|\.ime\b|\.input(_|$)|keyboard|honeyboard|swiftkey")
_VIDEO = re.compile(r"Surface|Texture|Video|Player")
_LONGEST_KEY = 4  # characters, as in WXYZ


def bar_box(window: Node, windows: list[Node], screen: Box) -> Box | None:
    """A status bar, navigation bar, taskbar, gesture handle or the divider of a split screen."""
    if any(_BAR_PART.search(node.resource_id) for node in window.walk()):
        box = _drawn(window, screen)
        if _is_at_edge(box, screen, leeway=1.6):  # a taskbar may hover above the edge
            return box
    box = window.box
    if not _is_thin(box, screen) or _is_notice(window, screen):
        return None
    if window.package == SYSTEM_UI:
        return box
    apps = {other.package for other in windows if not _is_thin(other.box, screen)}
    if not apps or window.package in apps or any("Button" in node.kind and node.text for node in window.walk()):
        return None
    return box if _is_at_edge(box, screen) or not _has_text(window) else None


def keyboard_box(window: Node, windows: list[Node], screen: Box) -> Box | None:
    """`windows` holds no bars. A keyboard serves another package's window: alone, it is that app's own page."""
    served = [other for other in windows if other.package != window.package]
    if not served:
        return None
    box = _drawn(window, screen)
    is_declared = _KEYBOARD_NAME.search(window.package) or any(
        _KEYBOARD_PART.match(node.resource_id) for node in window.walk()
    )
    if not (is_declared or _looks_like_keyboard(window, box, served, screen)):
        return None
    return screen._replace(top=box.top) if _is_docked(box, screen) else box


def panes(windows: list[Node], screen: Box) -> list[Node]:
    """Windows that share the screen side by side, as in a split screen. `windows` has the largest first."""
    found: list[Node] = []
    for window in windows:
        box = window.box
        spans = box.width > 0.8 * screen.width or box.height > 0.8 * screen.height
        if spans and all(box.share_inside(other.box) < 0.1 for other in found):
            found.append(window)
    return found if len(found) > 1 and sum(pane.box.area for pane in found) > 0.75 * screen.area else []


def is_toast(window: Node, largest: Node, screen: Box) -> bool:
    return window.kind == "Toast" or (window is not largest and _is_notice(window, screen))


def is_picture_in_picture(window: Node, largest: Node, screen: Box) -> bool:
    """A dialog stands in the middle or offers words to tap. This keeps to a side, or shows nothing but a video."""
    if window is largest or window.box.area > 0.3 * screen.area:
        return False
    offers = any(_has_text(node) for node in window.walk() if node.clickable and node.box.iou(window.box) < 0.8)
    is_aside = abs(window.box.centre.x - screen.centre.x) > 0.05 * screen.width
    is_video = any(_VIDEO.search(node.kind) for node in window.walk())
    if window.package == largest.package:
        return is_aside and is_video and not offers
    return (is_aside and not offers) or (is_video and not _has_text(window))


def _looks_like_keyboard(window: Node, box: Box, served: list[Node], screen: Box) -> bool:
    """Another app's PIN pad has keys too, and also a field or a prompt of its own."""
    nodes = list(window.walk())
    if box.area > 0.75 * screen.area or any(node.is_field for node in nodes):
        return False
    named = [(name, node) for node in nodes if (name := node.text.strip() or node.description)]
    letters = [node for name, node in named if len(name) == 1 and name.isalpha() and not _is_ideograph(name)]
    rows = Counter((node.box.top, node.box.bottom) for node in letters)
    if max(rows.values(), default=0) >= 3 and len(letters) >= len(named) / 2:
        return True
    is_typing = any(node.is_field and node.focused for other in served for node in other.walk())
    has_prompt = any(len(node.text.strip()) > _LONGEST_KEY and not node.clickable for node in nodes)
    keys = sum(len(name) <= _LONGEST_KEY and name.isascii() for name, _ in named)
    is_canvas = _is_docked(box, screen) and not _has_text(window)  # many keyboards draw their keys themselves
    return is_typing and not has_prompt and (keys >= 8 or is_canvas)


def _is_ideograph(character: str) -> bool:
    return "\u4e00" <= character <= "\u9fff"


def _is_docked(box: Box, screen: Box) -> bool:
    return box.bottom > 0.85 * screen.height and (box.width > 0.85 * screen.width or box.left == 0)


def _drawn(window: Node, screen: Box) -> Box:
    """A keyboard's or taskbar's window often fills the screen and is clear but for its keys."""
    if 0 < window.box.area < 0.75 * screen.area:
        return window.box
    parts = [
        node.box
        for node in window.walk()
        if 0 < node.box.area < screen.area / 2 and ":id/input_method_nav" not in node.resource_id
    ]
    return reduce(Box.union, parts) if parts else window.box


def _is_notice(window: Node, screen: Box) -> bool:
    """A few words that take no taps, clear of the edges."""
    box = window.box
    is_clear = box.top > 0.1 * screen.height and box.bottom < screen.bottom and 0 < box.left < box.right < screen.right
    takes_taps = any(node.clickable for node in window.walk())
    return is_clear and box.area < 0.1 * screen.area and _has_text(window) and not takes_taps


def _has_text(view: Node) -> bool:
    return any(node.text.strip() for node in view.walk())


def _bar_depths(screen: Box) -> tuple[float, float]:
    """How far a bar may reach in from a side, and from the top or bottom."""
    least = 0.16 * min(screen.width, screen.height)
    return max(least, 0.12 * screen.width), max(least, 0.12 * screen.height)


def _is_thin(box: Box, screen: Box) -> bool:
    across, down = _bar_depths(screen)
    return box.width < across or box.height < down


def _is_at_edge(box: Box, screen: Box, leeway: float = 1) -> bool:
    across, down = (leeway * depth for depth in _bar_depths(screen))
    return min(box.right, screen.right - box.left) < across or min(box.bottom, screen.bottom - box.top) < down
