"""The situation as a model or an outside planner is told it. Every part has a limit on its size."""

import json
from collections.abc import Iterable
from typing import Any, TypeVar

from activities.plan.model.frame import Frame
from activities.plan.model.memory import Notes
from activities.plan.model.readings import missing_values
from activities.recognize.relevance import ranked
from models.actions import SECRET
from models.llm import ModelProfile
from models.planning import Brief, PastStep, Situation
from models.screen import Element
from models.surroundings import STATUS_BAR

# In characters:
ELEMENTS_ROOM = 9000
APPS_ROOM = 2000
VALUES_ROOM = 5000
CHECK_ROOM = 3000
ATTACHMENTS_ROOM = 6000
LONGEST_TEXT = 300

Document = dict[str, Any]
Item = TypeVar("Item")


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def describe_task(brief: Brief) -> Document:
    spec = brief.spec
    share = ATTACHMENTS_ROOM // max(1, sum(bool(attachment.text) for attachment in brief.attachments))
    return _filled(
        goal=spec.goal,
        app=spec.platform,
        params=_within_room(spec.params),
        constraints=spec.constraints.model_dump(mode="json", exclude_none=True),
        output_schema=spec.output_schema,
        camera=spec.camera and {"name": spec.camera},
        attachments=[_filled(name=_cut(each.name), text=_cut(each.text, share)) for each in brief.attachments],
    )


def describe(situation: Situation, notes: Notes, frame: Frame, profile: ModelProfile) -> Document:
    history = situation.history[-profile.history :] if profile.history else []
    check = situation.check.check.model_dump(exclude_defaults=True) if situation.check else None
    intent = situation.brief.intent
    return describe_task(situation.brief) | _filled(
        today=f"{situation.today:%A %Y-%m-%d}",
        apps=_fitting(situation.apps, APPS_ROOM),
        subgoals=intent.plan,
        done_when=intent.criteria,
        notes=notes.own,
        surprise=notes.surprise,
        passed=notes.passed,
        tried=[_cut(reason) for reason in situation.tried] if not notes.reasons else [],
        secrets=[f"{{secret:{name}}}" for name in usable_secrets(situation)],
        check=check if len(as_json(check)) <= CHECK_ROOM else None,
        values_to_read=missing_values(situation),
        values=_within_room({name: reading.value for name, reading in reversed(situation.values.items())}),
        history=[_past(step, notes) for step in history],
        stuck_on=situation.stuck_on and _cut(str(situation.stuck_on)),
        missing_apps=notes.missing_apps,
        resumed=situation.resumed,
        screen=_screen(situation, frame) if profile.reads_elements else None,
    )


def usable_secrets(situation: Situation) -> list[str]:
    """The account's, and those that the task or a person named. A name on the screen grants nothing."""
    named = " ".join([situation.brief.spec.model_dump_json(), *(each.value for each in situation.values.values())])
    return list(dict.fromkeys([*situation.brief.secrets, *SECRET.findall(named)]))


def _screen(situation: Situation, frame: Frame) -> Document:
    screen = situation.screen
    shown = [e for e in screen.elements if not e.covered and e.type != "dialog"]
    shown = [e for e in shown if e.actionable or (e.title and e.box.centre.y > STATUS_BAR * screen.height)]
    about = f"{situation.brief.spec.goal} {situation.stuck_on or ''}"
    elements = _fitting((_element(element, frame) for element in ranked(shown, about)), ELEMENTS_ROOM)
    facts = _filled(
        app=screen.package,
        state=screen.state,
        size=list(frame.units),
        dialog=screen.overlay is not None,
        keyboard=screen.keyboard is not None,
        amount=screen.amount and str(screen.amount),
        elements_left_out=len(shown) - len(elements),
    )
    return facts | {"elements": elements}


def _element(element: Element, frame: Frame) -> Document:
    state = {} if element.checked is None else {"checked": element.checked}
    facts = _filled(
        text=_cut(element.text),
        label=_cut(element.label) if element.label != element.text else "",
        icon=element.icon,
        at=frame.to_model(element.tap),
        focused=element.focused,
        password=element.password,
        disabled=not element.enabled,
    )
    return {"id": element.id, "type": element.type} | facts | state


def _past(step: PastStep, notes: Notes) -> Document:
    reason = notes.reasons.get(step.step_index) if step.planner == "model" else None
    detail = _cut(step.detail) if step.outcome != "done" or step.planner == "model" else None
    return _filled(
        step=step.step_index, action=_cut(str(step.action)), reason=reason, outcome=step.outcome, detail=detail
    )


def _within_room(values: dict[str, str]) -> dict[str, str]:
    return dict(_fitting(((name, _cut(value)) for name, value in values.items()), VALUES_ROOM))


def _fitting(items: Iterable[Item], room: int) -> list[Item]:
    kept = []
    for item in items:
        room -= len(as_json(item)) + 1
        if room < 0:
            break
        kept.append(item)
    return kept


def _filled(**parts: Any) -> Document:
    return {name: part for name, part in parts.items() if part}


def _cut(text: str, limit: int = LONGEST_TEXT) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"
