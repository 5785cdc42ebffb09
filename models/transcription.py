"""An input, written as the step that would send it."""

from typing import assert_never

from models.actions import Back, Input, InputText, LongPress, OpenApp, PressKey, Scroll, Swipe, Tap
from models.arguments import AppToOpen, Dragging, Erasing, Scrolling, Swiping, Typing
from models.steps import Step
from models.target import Target


def step_of(action: Input) -> Step:
    """Its target and its texts stay as they are."""
    match action:
        case Tap(target=target, double=double):
            return Step(double_tap=target.model_copy(update={"checked": None})) if double else Step(tap=target)
        case LongPress(target=target):
            return Step(long_press=target)
        case Swipe(start=start, end=end, seconds=seconds, hold=True):
            return Step(drag=Dragging(start=Target(point=start), end=Target(point=end), seconds=seconds))
        case Swipe(start=start, end=end, seconds=seconds):
            return Step(swipe=Swiping(start=start, end=end, seconds=round(seconds, 2) or 0.01))
        case InputText(text=text, into=into, clear=clear, submit=submit):
            return Step(input_text=Typing(text=text, into=into, clear=clear, submit=submit))
        case Scroll(direction=direction, amount=amount):
            return Step(scroll=Scrolling(direction=direction, amount=amount))
        case OpenApp(app=app, restart=restart, arguments=arguments):
            return Step(open_app=AppToOpen(app=app, restart=restart, arguments=arguments))
        case PressKey(key=key, times=times):
            return Step(erase_text=Erasing(characters=times)) if times > 1 else Step(press_key=key)
        case Back():
            return Step(back=True)
    assert_never(action)
