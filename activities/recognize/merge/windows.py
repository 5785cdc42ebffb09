"""Which views of the tree are on top. The tree lists windows in no order, and keeps views that others hide."""

import re
from dataclasses import dataclass, field
from functools import reduce

from activities.recognize.images import Pixels
from activities.recognize.merge.regions import is_dim_around
from activities.recognize.tree import Node
from models.geometry import Box

SYSTEM_UI = "com.android.systemui"
_BAR_IDS = ("android:id/statusBarBackground", "android:id/navigationBarBackground")
_KEYBOARD = re.compile(r"inputmethod|\.ime\b|\.input(_|$)|keyboard|honeyboard|swiftkey")


@dataclass
class Stacking:
    nodes: list[Node] = field(default_factory=list)  # the app's views that have a place on the screen, lowest first
    covered: set[Node] = field(default_factory=set)
    bars: list[Box] = field(default_factory=list)
    keyboard: Box | None = None
    overlay: Box | None = None

    @property
    def says_something(self) -> bool:
        """A Flutter or game view gives a tree too, of nothing but blank frames."""
        page = self.nodes[0].box.area if self.nodes else 0
        return any(n.text or n.description or n.hint or (n.clickable and n.box.area < page / 2) for n in self.nodes)

    def in_bar(self, box: Box) -> bool:
        return any(bar.holds(box.centre) for bar in self.bars)


def stack_windows(windows: list[Node], screen: Box, seen_overlay: Box | None, image: Pixels | None) -> Stacking:
    stacking = Stacking()
    apps = []
    for window in (w for w in windows if any(node.box.area for node in w.walk())):
        if window.package == SYSTEM_UI and _is_bar(window.box, screen):
            stacking.bars.append(window.box)
        elif keys := _keyboard_box(window, screen, windows):
            stacking.keyboard = keys
        else:
            apps.append(window)
    apps.sort(key=lambda window: -window.box.area)
    stacking.nodes = [node for window in apps for node in window.walk() if node.box.area]
    stacking.bars += [node.box for node in stacking.nodes if node.resource_id in _BAR_IDS]
    if dialog := next((w for w in reversed(apps) if _is_dialog(w, screen, alone=len(apps) == 1)), None):
        stacking.overlay = dialog.box
        stacking.covered = set(stacking.nodes) - set(dialog.walk())
    elif seen_overlay:
        stacking.overlay = seen_overlay
        stacking.covered = _under(seen_overlay, stacking.nodes)
    elif (scrim := _scrim(stacking.nodes, screen)) and (image is None or is_dim_around(image, scrim[1])):
        stacking.covered, stacking.overlay = scrim
    return stacking


def _is_bar(box: Box, screen: Box) -> bool:
    return box.height < 0.12 * screen.height or box.width < 0.12 * screen.width


def _keyboard_box(window: Node, screen: Box, windows: list[Node]) -> Box | None:
    """A keyboard's window often fills the screen, so its keys tell how far it reaches. Alone, it is that app's page."""
    if not _KEYBOARD.search(window.package) or all(w.package in (window.package, SYSTEM_UI) for w in windows):
        return None
    keys = [node.box.top for node in window.walk() if 0 < node.box.area < screen.area / 2]
    return screen._replace(top=min(keys, default=window.box.top))


def _is_dialog(window: Node, screen: Box, alone: bool) -> bool:
    """A window that leaves the top or a side of the screen free. Toasts and floating buttons block nothing."""
    box = window.box
    floats = box.top > 0.08 * screen.height or box.width < 0.85 * screen.width
    return floats and (alone or (box.area > 0.04 * screen.area and any(node.clickable for node in window.walk())))


def _under(overlay: Box, nodes: list[Node]) -> set[Node]:
    """Views are drawn in order, so those before the overlay's own view lie under it."""
    panel = max(reversed(nodes), key=lambda node: round(node.box.iou(overlay), 1), default=None)
    outside = {node for node in nodes if not overlay.holds(node.box.centre)}
    if panel is None or panel.box.iou(overlay) < 0.7:
        return outside
    while panel.parent and panel.parent.box.iou(overlay) > 0.7:
        panel = panel.parent
    earlier = set(nodes[: nodes.index(panel)]) - set(panel.ancestors())
    # What comes after the panel is on top even outside it, as the close button under a popup ad is.
    return earlier if any(node.clickable or node.text for node in panel.walk()) else earlier & outside


def _scrim(nodes: list[Node], screen: Box) -> tuple[set[Node], Box] | None:
    """A tappable view over the whole page, with a smaller panel on it: what it hides, and that panel."""
    for index in reversed(range(len(nodes))):
        scrim = nodes[index]
        if scrim.clickable and scrim.box.area > 0.85 * screen.area:
            hidden = {n for n in nodes[:index] if scrim.box.holds(n.box.centre)} - set(scrim.ancestors())
            above = [n.box for n in nodes[index + 1 :] if n.box.area < 0.8 * screen.area]
            if not above or sum(node.clickable or bool(node.text) for node in hidden) < 3:
                return None
            panel = reduce(Box.union, above)
            return (hidden, panel) if panel.area < 0.8 * screen.area else None
    return None
