"""Views that a target can name though they are no element: a row's title by its id, a card's frame, an image."""

import math

from models.geometry import Box, Point
from models.patterns import fits
from models.screen import Element, Layout, View
from models.target import Target


def matches_of(target: Target, layout: Layout) -> list[Element]:
    """Where its image was found. Only a tree tells for sure that a dialog is in front of it."""
    found = layout.images.get(target.image or "")
    boxes = [box for box in (found.boxes if found else []) if not (layout.has_tree and _is_hidden(box, layout))]
    return [Element(id=-1, type="icon", box=box, tap=box.centre, confidence=1, actionable=True) for box in boxes]


def has_id(target: Target, resource_id: str) -> bool:
    """True also if the target asks for none."""
    forms = (resource_id, resource_id.rpartition("/")[2])
    if target.id and target.id not in forms:
        return False
    return not target.id_matches or (bool(resource_id) and any(fits(target.id_matches, form) for form in forms))


def views_for(target: Target, layout: Layout, to_touch: bool = False) -> list[Element]:
    """`to_touch` leaves out those in which a finger would press only other controls."""
    if target.id or target.id_matches:
        views = [view for view in layout.views if has_id(target, view.resource_id)]
    elif target.contains and not target.named:
        views = [*layout.views, *(View(resource_id="", box=frame) for frame in layout.groups)]
    else:
        return []
    own = [(e.resource_id, e.box) for e in layout.elements if e.resource_id]
    others = (v for v in views if not any(name == v.resource_id and box.iou(v.box) > 0.5 for name, box in own))
    shown = [(view, _own_point(view, layout)) for view in others if not _is_hidden(view.box, layout)]
    return [_as_element(view, point or view.box.centre, layout) for view, point in shown if point or not to_touch]


def _own_point(view: View, layout: Layout) -> Point | None:
    """Where a touch goes to the view, to the control that it is a part of, or to the one that it only wraps."""
    box = view.box
    grid = [
        Point(box.left + box.width * x // 20, box.top + box.height * y // 20)
        for x in (10, 5, 15, 1, 19)
        for y in (10, 5, 15, 1, 19)
    ]
    within = [e for e in layout.elements if not e.covered and e.box.share_inside(box) > 0.9]
    wraps_one = len(within) == 1 and within[0].actionable and not view.clickable
    for point in [within[0].tap] if wraps_one else sorted(grid, key=lambda p: math.dist(p, box.centre)):
        under = layout.element_at(point)
        is_free = wraps_one or under is None or not under.actionable or box.share_inside(under.box) > 0.8
        if is_free and not (layout.keyboard and layout.keyboard.holds(point)):
            return point
    return None


def _is_hidden(box: Box, layout: Layout) -> bool:
    if layout.keyboard and box.share_inside(layout.keyboard) > 0.9:
        return True
    inside = [e for e in layout.elements if e.box.share_inside(box) > 0.9 or box.share_inside(e.box) > 0.9]
    return bool(inside) and all(e.covered for e in inside)


def _as_element(view: View, point: Point, layout: Layout) -> Element:
    """Its words are taken from the screen's elements, in which secrets are masked and the covered is marked."""
    shown = [e for e in layout.elements if not e.covered and e.box.intersection(view.box).area]
    lines = (x.text for x in layout.lines if view.box.holds(x.box.centre) and any(x.text in e.text for e in shown))
    same = next((e for e in shown if e.type != "dialog" and e.box.iou(view.box) > 0.8), None)
    if same:
        return same.model_copy(update={"resource_id": view.resource_id, "selected": same.selected or view.selected})
    handle = next((e for e in shown if e.handle and e.handle.iou(view.box) > 0.5), None)
    return Element(
        id=-1,
        type=handle.type if handle else "button" if view.clickable else "text",
        text="\n".join(lines),
        checked=handle and handle.checked,
        box=view.box,
        tap=point,
        confidence=1,
        actionable=view.enabled and (view.clickable or handle is not None),
        resource_id=view.resource_id,
        enabled=view.enabled,
        selected=view.selected,
        seen_by="tree",
    )
