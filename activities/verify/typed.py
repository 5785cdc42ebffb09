"""Whether typed text is in its field."""

from activities.recognize.observer import View
from models.actions import InputText
from models.decision import Decision
from models.step import Receipt


def typing_shown(
    action: InputText, decision: Decision | None, receipt: Receipt, before: View, after: View
) -> tuple[bool, str] | None:
    """None: the field cannot tell, so it is judged as any other action."""
    if receipt.status != "unknown":
        return (True, "The text was read back from its field.") if receipt.read_back and not action.submit else None
    # Typing that was cut short changes the screen too, so a change alone shows nothing.
    if action.submit:
        moved_on = before.screen.foreground != after.screen.foreground
        return moved_on, "The page moved on." if moved_on else "The screen does not show that it was submitted."
    whole = any(element.text == action.text for element in after.screen.elements if element.type == "input")
    return whole, "The field holds the text." if whole else "The field does not hold the text."
