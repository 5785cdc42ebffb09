"""What a page says is at stake. No list holds every label, so its main button counts unless known to be harmless."""

from activities.policy.context import heading, in_dialog
from activities.policy.reach import Touch, is_worded, lines_facing
from activities.policy.wording import wording
from activities.recognize.page.evidence import wrapped
from activities.recognize.page.rows import level
from activities.recognize.page.shapes import shapes_of
from activities.recognize.page.wording import order_wording
from models.phrases import fold
from models.policy import Risk
from models.prices import find_prices
from models.screen import Element, Layout, TextLine

LONGEST_LABEL = 30  # characters
LINES_BELOW = 3  # a way out and some small print may follow the main button
STATUS_BAR = 0.035  # of the height


def staked_risks(touch: Touch, layout: Layout) -> dict[Risk, str]:
    words = wording()
    lines = [x for x in lines_facing(touch.point, layout) if x.box.centre.y > STATUS_BAR * layout.height]
    if not _is_main_button(touch, lines, layout):
        return {}
    texts = [*(line.text for line in lines), *wrapped(lines)]
    found = {risk: known.stakes.first(texts) for risk, known in words.risks.items()}
    if not words.beside_a_receipt.match(label := touch.names[0]):
        found["pay"] = found["pay"] or (label if _shows_sum_and_source(lines, layout) else None)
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


def _may_order(touch: Touch, lines: list[TextLine], layout: Layout) -> bool:
    """Under a page's total any button may. Beside a mere price, or on a sheet, one that speaks of booking."""
    texts = [line.text for line in lines]
    if not (any(map(find_prices, texts)) or wording().tokens.first(texts)):
        return False
    totals = [line for line in lines if order_wording().total.match(line.text) and line.text not in touch.names]
    return wording().booking.match(touch.names[0]) or (
        layout.overlay is None and any(line.box.top < touch.point.y for line in totals)
    )


def _shows_sum_and_source(lines: list[TextLine], layout: Layout) -> bool:
    """Money, and the card or balance that it would come from."""
    words, texts = wording(), [line.text for line in lines]
    shapes = shapes_of(layout.model_copy(update={"lines": lines}))
    return bool(
        ("price" in shapes or words.tokens.first(texts)) and ("card_number" in shapes or words.sources.first(texts))
    )
