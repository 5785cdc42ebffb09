"""A successful task as examples for fine-tuning: what the model planner would be asked, and what it should answer."""

from typing import Any

from activities.learn.attribution import hit_the_same, retry_that_worked
from activities.learn.story import Story, Taken, is_private
from activities.plan.model.description import as_json, describe
from activities.plan.model.frame import Frame
from activities.plan.model.memory import Notes
from activities.plan.model.prompting import system_prompt, user_message
from models.actions import AskHuman, Finish, InputText, LongPress, Swipe, Tap, target_of
from models.base import Record
from models.llm import Message, ModelProfile
from models.locate import locate, locate_input
from models.planning import Brief, Situation
from models.screen import Screen
from models.target import Spot
from models.task import Reading

MAX_EXAMPLES = 200  # of one task

_TEXT_MODEL = ModelProfile(base_url="")


class ChatExample(Record):
    messages: list[Message]


async def chat_examples(story: Story, brief: Brief) -> list[ChatExample]:
    """One for each step that brought the task on, and that a text model could have asked for."""
    notes = Notes()
    examples: list[ChatExample] = []
    values: dict[str, Reading] = {}
    for place, taken in enumerate(story.steps[:MAX_EXAMPLES]):
        step = taken.step
        is_lesson = _is_lesson(taken, story.steps[place + 1 :])
        if is_lesson and (screen := await story.screen(taken.before)) and not is_private(screen):
            situation = Situation(
                brief=brief,
                step_index=step.step_index,
                screen=screen,
                screenshot="",
                check=story.task.result.check if story.task.result else None,
                history=[earlier.step for earlier in story.steps[:place]],
                values=values,
            )
            examples += filter(None, [_example(situation, notes, taken)])
        values = values | {name: Reading(value=v, step_index=step.step_index) for name, v in taken.readings.items()}
        notes.add_reason(step.step_index, taken.reason)
    return examples


def _is_lesson(taken: Taken, following: list[Taken]) -> bool:
    """A tap that the phone dropped was the right choice all the same. Retries and popups are not a planner's work."""
    if taken.step.planner == "recovery" or taken.step.purpose == "interruption":
        return False
    if taken.step.outcome == "done":
        return True
    retry = retry_that_worked(taken, following)
    return retry is not None and retry.step.planner == "recovery" and hit_the_same(taken, retry)


def _example(situation: Situation, notes: Notes, taken: Taken) -> ChatExample | None:
    screen, action = situation.screen, taken.step.action
    frame = Frame.of(screen, _TEXT_MODEL, pictured=False)
    document = describe(situation, notes, frame, _TEXT_MODEL)
    arguments = _arguments(taken, screen, frame)
    shown = [element["id"] for element in document["screen"]["elements"]]
    if target_of(action) and arguments.get("element") not in shown:
        return None
    if taken.readings:
        arguments["remember"] = taken.readings
    answer = {"state": screen.state, "next_tool": action.tool, "arguments": arguments, "reason": taken.reason}
    return ChatExample(
        messages=[
            {"role": "system", "content": system_prompt(_TEXT_MODEL)},
            user_message(document, [], frame, _TEXT_MODEL),
            {"role": "assistant", "content": as_json(answer)},
        ]
    )


def _arguments(taken: Taken, screen: Screen, frame: Frame) -> dict[str, Any]:
    """In the words of activities/plan/model/prompts/json.md."""
    given: dict[str, Any]
    match action := taken.step.action:
        case Tap() | LongPress():
            element = locate(action.target, screen)
            given = {"element": element and element.id, "checked": action.target.checked}
        case InputText():
            field = locate_input(action.into, screen)
            given = {"element": field and field.id, "text": action.text, "submit": action.submit or None}
        case Swipe():
            given = {"start": _in_units(action.start, frame), "end": _in_units(action.end, frame)}
        case AskHuman():
            given = {"message": action.reason, "value": action.value}
        case Finish():
            given = {"message": action.message, "data": action.data}
        case _:
            given = action.model_dump(mode="json", exclude={"tool", "amount", "restart"})
    return {name: value for name, value in given.items() if value is not None}


def _in_units(spot: Spot, frame: Frame) -> list[int]:
    return [round(share * side) for share, side in zip(spot, frame.units, strict=True)]
