"""Whether an action did anything, judged from the screens before and after it."""

from typing import NamedTuple

from activities.recognize.frame import Cells, cells_under, changed_cells, clock_cells, hash_distance
from activities.recognize.observer import View
from activities.verify.typed import typing_shown
from models.actions import Action, InputText, OpenApp, Tap
from models.decision import Decision
from models.geometry import Box
from models.locate import locate
from models.screen import Screen
from models.signature import steady_lines, switch_states
from models.step import Receipt
from models.surroundings import STATUS_BAR

_NEW_PICTURE = 12  # bits of the perceptual hash
_NAMED = 6  # of the elements that came or went
_FEWEST_CELLS = 2
_MOVED = 0.01  # of the screen's longer side


class Effect(NamedTuple):
    shown: bool
    detail: str
    certain: bool = True  # False if only pixels changed, as they also do for the ripple under a finger


def effect_of(
    action: Action, decision: Decision | None, receipt: Receipt, before: View, after: View, opened: str | None = None
) -> Effect:
    """`opened` is the package that an `open_app` was to start."""
    if isinstance(action, OpenApp) and after.screen.package == opened:
        return Effect(True, f"{opened} is in front.")
    if isinstance(action, InputText) and (typed := typing_shown(action, decision, receipt, before, after)):
        return Effect(*typed)
    change = change_between(before, after)
    if isinstance(action, Tap) and action.target.checked is not None:
        switch = locate(action.target, after.screen)
        if switch and switch.checked == action.target.checked:
            return Effect(True, f"{action.target} is {'on' if switch.checked else 'off'}.")
        if switch and switch.checked is not None and after.screen.overlay == before.screen.overlay:
            # Pixels that changed under the finger outweigh a state that may be misread: a second tap would undo it.
            flipped = switch.seen_by == "vision" and _changed_in(switch.handle or switch.box, before, after)
            return Effect(flipped, f"{action.target} still reads {'on' if switch.checked else 'off'}.", certain=False)
    if change.certain or decision is None:
        return change
    # Pixels alone may be a carousel's. They count where the finger was, and never as proof of what is in doubt.
    elsewhere = isinstance(action, Tap) and decision.element and not _changed_in(decision.element.box, before, after)
    if elsewhere or decision.irreversible or receipt.status == "unknown":
        return Effect(False, f"Only {change.detail}")
    return change


def change_between(before: View, after: View) -> Effect:
    old, new = before.screen, after.screen
    if old.foreground and new.foreground and old.foreground != new.foreground:
        return Effect(True, f"Now in {new.foreground.activity or new.package}.")
    if old.visibility == new.visibility == "secure":  # both pictures are black, so only the tree can tell
        return Effect(steady_lines(old) != steady_lines(new), "By the UI tree of a secure screen.")
    changed = changed_cells(before.thumbnail, after.thumbnail) & ~_self_changing(before, after)
    if changed.sum() < _FEWEST_CELLS:
        return Effect(False, "Nothing on the screen changed.")
    if switch_states(old) != switch_states(new) or (old.keyboard is None) != (new.keyboard is None):
        return Effect(True, "The controls changed.")
    if _text_in(before, changed) != _text_in(after, changed):
        return Effect(True, "The text changed or moved.")
    if (bits := hash_distance(before.thumbnail, after.thumbnail)) >= _NEW_PICTURE and changed.mean() > 0.2:
        return Effect(True, f"The picture changed by {bits} of 64 hash bits.")
    return Effect(True, f"{changed.mean():.1%} of the picture changed.", certain=False)


def what_changed(before: Screen, after: Screen) -> str:
    """For a model, which sees only the present screen."""
    old, new = (
        dict.fromkeys(
            e.title[:20] + {True: " (on)", False: " (off)", None: ""}[e.checked]
            for e in screen.elements
            if e.title and not e.covered and e.box.centre.y > STATUS_BAR * screen.height
        )
        for screen in (before, after)
    )
    changes = {"New": [name for name in new if name not in old], "Gone": [name for name in old if name not in new]}
    return "".join(f" {kind}: {', '.join(names[:_NAMED])}." for kind, names in changes.items() if names)


def _self_changing(before: View, after: View) -> Cells:
    """Videos, and clocks that are on both screens."""
    cells = clock_cells(before.screen) & clock_cells(after.screen)
    # A screen that changed all over before the send was loading, not playing.
    if before.restless is not None and before.restless.mean() < 0.6:
        cells |= before.restless
    return cells


def _text_in(view: View, cells: Cells) -> set[tuple[str, int, int]]:
    step = max(1, round(max(view.screen.width, view.screen.height) * _MOVED))
    return {
        (text, line.box.left // step, line.box.top // step)
        for text, line in steady_lines(view.screen)
        if cells[_cells_of(line.box, view)].any()
    }


def _changed_in(box: Box, before: View, after: View) -> bool:
    return bool(changed_cells(before.thumbnail, after.thumbnail)[_cells_of(box, after)].any())


def _cells_of(box: Box, view: View) -> tuple[slice, slice]:
    return cells_under(box, view.screen.width, view.screen.height)
