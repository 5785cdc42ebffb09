"""What an action would do on a screen, judged by what it would hit and never by how the planner describes it."""

import math
from dataclasses import dataclass, field, replace

from activities.policy.context import confirmed_risks, labelled_risks, placed_risks
from activities.policy.enter import enter_risks
from activities.policy.reach import Touch, is_worded, names_of, spot, touch_at
from activities.policy.stakes import staked_risks
from activities.policy.wording import wording
from models.actions import CallApi, InputText, LongPress, PressKey, Scroll, Spot, Swipe, Tap
from models.decision import Case
from models.geometry import Box, Point
from models.locate import aim, locate_input
from models.policy import Policy, Risk
from models.prices import find_prices
from models.screen import Element, Screen

TAP_DISTANCE = 0.05  # of the short side: a phone may take a shorter move for a tap
CORNER = (0.14, 0.12)  # where a page has its back arrow
# A switch called "Send usage data" or "Delete after 30 days" is a setting.
NOT_BY_A_SWITCH: tuple[Risk, ...] = ("send", "delete", "delete_all", "reset", "privacy_consent")


@dataclass(frozen=True)
class Effect:
    risks: dict[Risk, str] = field(default_factory=dict)  # each with the text that shows it
    touch: Touch | None = None  # what the finger would press; for Enter, the field
    element: Element | None = None
    point: Point | None = None
    harmless: bool = False  # known to commit to nothing, even on a guarded page
    repeatable: bool = False
    types_only: bool = False

    @property
    def nameless(self) -> Touch | None:
        """The touch, if nothing is known of what it presses."""
        is_field = self.element is not None and self.element.type == "input"
        return None if self.touch is None or self.touch.names or is_field or self.harmless else self.touch


def effect_of(case: Case, policy: Policy) -> Effect | None:
    """None if the action's target is not on the screen."""
    action, screen = case.action, case.screen
    match action:
        case Tap() | LongPress():
            aimed = aim(action.target, screen, case.nudged)
            if aimed is None:
                return None
            effect = _press(aimed.point, aimed.element, screen, policy)
            return replace(effect, repeatable=_harmless_twice(effect, action.target.checked))
        case InputText():
            return _typing(action, case, policy)
        case Swipe():
            return _swipe(_pixel(action.start, screen), _pixel(action.end, screen), screen, policy)
        case Scroll():
            return _scroll(action, screen, policy)
        case PressKey(key="enter"):
            focused = locate_input(None, screen)
            return Effect(enter_risks(focused, screen, policy), element=focused)
        case CallApi():
            return Effect({case.api_risk: action.call} if case.api_risk else {}, harmless=True)
        case _:
            return Effect(harmless=True, repeatable=action.tool != "back")


def _press(point: Point, aimed: Element | None, screen: Screen, policy: Policy) -> Effect:
    touch = touch_at(point, screen, aimed)
    element = aimed or touch.element
    own = labelled_risks(touch.names, screen, policy)
    if touch.element and touch.element.checked is not None and touch.element.type != "tab":
        own = {risk: label for risk, label in own.items() if risk not in NOT_BY_A_SWITCH or _is_terse(label)}
    others = [label for label in touch.nearby if label not in touch.names]
    risks = placed_risks(touch, screen) | confirmed_risks(touch, screen) | labelled_risks(others, screen, policy) | own
    if screen.page != "checkout":  # where every button counts already
        staked = staked_risks(touch, screen)
        risks = {risk: sign for risk, sign in staked.items() if risk == "pay" or not risks} | risks
    if screen.keyboard and _enter_key(screen.keyboard).holds(point):
        risks = enter_risks(locate_input(None, screen), screen, policy) | risks
    return Effect(risks, touch, element, point, harmless=not risks and _is_harmless(touch, screen))


def _is_terse(label: str) -> bool:
    return len(label) <= (6 if label.isascii() else 2)


def _enter_key(keyboard: Box) -> Box:
    return keyboard._replace(left=keyboard.right - keyboard.width // 4, top=keyboard.top + keyboard.height // 2)


def _is_harmless(touch: Touch, screen: Screen) -> bool:
    words = wording()
    names = touch.names[:1] or ([touch.element.title] if touch.element else [])
    if screen.page in ("checkout", "payment") and words.going_on.first(names):
        return False
    if words.leaving.first(names) or words.denying.first(names) or names in (["×"], ["✕"]):
        return not (touch.element and touch.element.type == "input")
    if screen.page == "checkout" and words.harmless_on_checkout.first(names):
        return True
    return not touch.names and touch.point.x < CORNER[0] * screen.width and touch.point.y < CORNER[1] * screen.height


def _harmless_twice(effect: Effect, wanted: bool | None) -> bool:
    element, words = effect.element, wording()
    if effect.risks or element is None or effect.touch is None:
        return False
    if element.type in ("switch", "checkbox") or wanted is not None:
        return wanted is not None and element.checked is not None
    if element.type == "input":
        return True
    names = effect.touch.names
    counts = any(phrases.first(names) for phrases in (words.once, words.affirmative, words.leaving, words.denying))
    is_key = bool(element.text) and not is_worded(element.text)
    is_priced = element.type == "button" and bool(find_prices(element.text))
    return bool(names) and not (counts or is_key or is_priced) and element.type != "slider"


def _typing(action: InputText, case: Case, policy: Policy) -> Effect | None:
    screen = case.screen
    target = locate_input(action.into, screen)
    effect = Effect(element=target)
    if action.into is not None:
        # The field is tapped first, and whatever is really there gets that tap.
        named = action.into.model_copy(update={"type": "input"}) if target and action.into.described else action.into
        aimed = aim(named, screen, case.nudged)
        if aimed is None:
            return None
        effect, target = _press(aimed.point, aimed.element, screen, policy), aimed.element
    if "\t" in action.text:  # it may move the focus to any button, which a space then presses
        labels = [name for element in screen.elements if not element.covered for name in names_of(element)]
        risks = labelled_risks(labels, screen, policy) | enter_risks(None, screen, policy) | effect.risks
        return replace(effect, risks=risks, harmless=False)
    if action.submit or any(key in action.text for key in "\n\r\v\f\x85\u2028\u2029"):
        return replace(effect, risks=enter_risks(target, screen, policy) | effect.risks, harmless=False)
    is_note = screen.page == "checkout" and target is not None and wording().harmless_on_checkout.match(target.title)
    plain = not effect.risks
    types_only = plain and target is not None and target.type == "input"
    return replace(effect, harmless=plain and is_note, repeatable=plain and action.clear, types_only=types_only)


def _swipe(start: Point, end: Point, screen: Screen, policy: Policy) -> Effect:
    pressed = replace(_press(start, None, screen, policy), point=None)
    if math.dist(start, end) < TAP_DISTANCE * min(screen.width, screen.height):
        return pressed
    across, down = abs(end.x - start.x), abs(end.y - start.y)
    if down > across and down > 0.12 * screen.height:
        # The finger leaves any button, so only one that it starts on is in doubt.
        risks = labelled_risks(pressed.touch.names, screen, policy) if pressed.touch else {}
        risks = {risk: label for risk, label in risks.items() if risk in pressed.risks}
        if not risks and not (pressed.risks and screen.page != "ordinary"):
            return Effect(harmless=True, repeatable=True)
        return pressed
    # A finger that stays on a wide button presses it, and one that slides a handle may pay.
    risks = _row_swipe(start, screen) | _press(end, None, screen, policy).risks | pressed.risks
    return replace(pressed, risks=risks, harmless=False) if risks else Effect(element=pressed.element)


def _scroll(action: Scroll, screen: Screen, policy: Policy) -> Effect:
    area = screen.scrollable or Box(0, 0, screen.width, screen.height)
    sideways = action.direction in ("left", "right")
    if action.amount * (area.width if sideways else area.height) < TAP_DISTANCE * min(screen.width, screen.height):
        return replace(_press(area.centre, None, screen, policy), point=None)
    if not sideways:
        return Effect(harmless=True, repeatable=True)
    pressed = _press(area.centre, None, screen, policy)
    risks = _row_swipe(area.centre, screen) | pressed.risks
    return replace(pressed, risks=risks, point=None, harmless=False) if risks else Effect(repeatable=True)


def _row_swipe(start: Point, screen: Screen) -> dict[Risk, str]:
    sign = wording().swipeable.first(line.text for line in screen.lines)
    on_a_row = any(line.box.gap(spot(start)).y < 2 * line.box.height for line in screen.lines)
    return {"delete": sign} if sign and on_a_row else {}


def _pixel(share: Spot, screen: Screen) -> Point:
    x, y = share
    return Point(min(round(x * screen.width), screen.width - 1), min(round(y * screen.height), screen.height - 1))
