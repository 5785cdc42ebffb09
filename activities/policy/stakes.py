"""What a page says is at stake. No list holds every label, so its main button counts unless known to be harmless."""

from activities.policy.context import STATUS_BAR, heading, in_dialog
from activities.policy.reach import Touch, is_worded, lines_facing
from activities.policy.wording import wording
from activities.recognize.page.evidence import wrapped
from activities.recognize.page.rows import level
from activities.recognize.page.shapes import has_card_number
from activities.recognize.page.wording import order_wording
from models.phrases import fold
from models.policy import Risk
from models.prices import find_prices
from models.screen import Element, Layout, TextLine

LONGEST_LABEL = 30  # characters
LINES_BELOW = 3  # a way out and some small print may follow the main button


def staked_risks(touch: Touch, layout: Layout) -> dict[Risk, str]:
    words = wording()
    lines = [x for x in lines_facing(touch.point, layout) if x.box.centre.y > STATUS_BAR * layout.height]
    if not _is_main_button(touch, lines, layout):
        return {}
    texts = [*(line.text for line in lines), *wrapped(lines)]
    found = {risk: known.stakes.first(texts) for risk, known in words.risks.items()}
    if not words.beside_a_receipt.match(label := touch.names[0]):
        if _shows_a_sum(lines):
            found["pay"] = found["pay"] or (label if _shows_a_source(lines) else None)
            found["submit_order"] = label if _may_order(touch, lines, layout) else None
        found["close_account"] = found["close_account"] or words.risks["close_account"].labels.first(heading(layout))
    return {risk: text for risk, text in found.items() if text}


def _is_main_button(touch: Touch, lines: list[TextLine], layout: Layout) -> bool:
    words, element = wording(), touch.element
    if not touch.names or len(fold(touch.names[0])) > LONGEST_LABEL:
        return False
    if any(known.match(touch.names[0]) for known in (words.leaving, words.denying, words.browsing)):
        return False
    is_label = element is None or element.type == "text"
    if not ((element and element.type == "button") or (is_label and in_dialog(touch.point, layout))):
        return False
    if element and layout.overlay is None and _is_in_a_menu(element, layout):
        return False
    worded = [line for line in lines if is_worded(line.text)]
    own = min(worded, key=lambda line: abs(line.box.centre.y - touch.point.y), default=None)
    if own is None:
        return False
    in_tab_bar = sum(level(own.box, line.box) for line in worded) > 3
    return not in_tab_bar and sum(line.box.top > own.box.bottom for line in worded) <= LINES_BELOW


def _is_in_a_menu(button: Element, layout: Layout) -> bool:
    column = (e for e in layout.elements if e.type == "button" and is_worded(e.text) and not level(e.box, button.box))
    return sum(e.box.gap(button.box).x == 0 and e.box.gap(button.box).y < 2 * button.box.height for e in column) >= 2


def _shows_a_sum(lines: list[TextLine]) -> bool:
    return any(find_prices(line.text) or wording().tokens.match(line.text) for line in lines)


def _shows_a_source(lines: list[TextLine]) -> bool:
    """The card or balance that a sum would come from."""
    return any(has_card_number(line.text) or wording().sources.match(line.text) for line in lines)


def _may_order(touch: Touch, lines: list[TextLine], layout: Layout) -> bool:
    """Under a page's total any button may. Beside a mere price, or on a sheet, one that speaks of booking."""
    above = (line.text for line in lines if line.box.top < touch.point.y and line.text not in touch.names)
    is_under_a_total = layout.overlay is None and order_wording().total.first(above) is not None
    return is_under_a_total or wording().booking.match(touch.names[0])
