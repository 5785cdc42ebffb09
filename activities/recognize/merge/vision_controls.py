"""The controls that can be seen: the detector's, checked against the text, and those that the text gives away."""

from collections.abc import Sequence

from activities.recognize.images import Pixels, is_blank
from activities.recognize.merge.arrows import mark_drop_downs
from activities.recognize.merge.code_boxes import with_code_boxes
from activities.recognize.merge.control import MOSTLY, TOGGLES, Caption, Control
from activities.recognize.merge.drawn import drawn_controls
from activities.recognize.merge.editors import add_bare_fields
from activities.recognize.merge.false_fields import without_false_fields
from activities.recognize.merge.glyphs import cut_between, cut_round, without_icons
from activities.recognize.merge.links import with_links
from activities.recognize.merge.nesting import LIKELY, fold_parts, without_rivals
from activities.recognize.merge.reconciling import reconcile
from activities.recognize.merge.text_controls import by_alignment, text_controls
from activities.recognize.ocr.engine import Line
from activities.recognize.order import overlap, same_row
from activities.recognize.sight import IconNamer, Sight
from activities.recognize.words import known_words
from models.geometry import Box
from models.screen import Detection

# The detector's score also rates how exact its box is. A tap needs less, so low scores count for more.
BASE, SLOPE = 0.39, 0.55
IMPLAUSIBLE = 0.5  # a factor, for a detection that the text contradicts
WORDLESS = 0.8  # a factor, for a kind of control that usually has text
ISLAND = 0.5
FELLOW_TAB = 0.7
NAMED_GLYPH = 0.65  # OCR read a lone character, and the classifier knows it as an icon that does something


def vision_controls(sight: Sight, image: Pixels, name_icons: IconNamer) -> tuple[list[Control], list[Line]]:
    """The controls, and the lines without the icons that OCR read as characters."""
    detections = [detection for detection in sight.detections if detection.type != "dialog"]
    detections, drawn = reconcile(detections, drawn_controls(image, sight.lines), sight.lines)
    icons = [detection.box for detection in detections if detection.type == "icon"]
    names = dict(zip(icons, name_icons(icons), strict=True))
    tick_boxes = [control.box for control in drawn if control.type in TOGGLES]
    lines = [piece for line in sight.lines for piece in cut_round(line, tick_boxes)]
    lines = _without_pictures(lines, detections, names)
    controls = [_checked(detection, names.get(detection.box), lines, image) for detection in detections]
    glyphs = _icons_read_as_text(lines, name_icons)
    controls = without_rivals([*controls, *drawn, *glyphs.values()])
    side_by_side = [c.box for c in controls if c.type in ("tab", "button", "list_item") and c.confidence > LIKELY]
    lines = [piece for line in lines if line not in glyphs for piece in cut_between(line, side_by_side)]
    for cue in text_controls(lines, image, sight.outlines):
        _add_cue(cue, controls)
    controls += _missed_tabs(controls, lines)
    for control in controls:
        control.type = by_alignment(control, sight.outlines, lines, image)
    controls += _missed_twins(controls, lines)
    controls = without_false_fields(controls, lines, image)
    controls = with_code_boxes(controls, image)
    lines = mark_drop_downs(controls, lines, image)
    add_bare_fields(controls, lines, image, sight.keyboard)
    controls += _unclaimed(sight.islands, controls, lines, image)
    for button in (control for control in controls if control.type == "button"):
        _name_link(button, lines)
    return fold_parts(with_links(controls, lines, image)), lines


def _without_pictures(lines: Sequence[Line], detections: list[Detection], names: dict[Box, str | None]) -> list[Line]:
    """Losing a character is worse than a stray one, so an icon with no name must be sure, and never takes a number."""
    known = [d.box for d in detections if d.confidence > 0.5 and (d.type in TOGGLES or names.get(d.box))]
    sure = [d.box for d in detections if d.confidence > 0.7 and d.type == "icon"]
    rest = (without_icons(x, known if x.text.isdigit() and x.confidence > 0.95 else known + sure) for x in lines)
    return [line for line in rest if line.text]


def _checked(detection: Detection, icon: str | None, lines: list[Line], image: Pixels) -> Control:
    box, confidence = detection.box, BASE + SLOPE * detection.confidence
    level = [line for line in lines if box.top <= line.box.centre.y < box.bottom]
    held = [line for line in level if line.index_at(box.right) > line.index_at(box.left)]
    if detection.type in ("icon", *TOGGLES):
        confidence *= IMPLAUSIBLE if any(len(line.text) > 1 and line.confidence > 0.9 for line in held) else 1
    elif detection.type in ("button", "tab", "list_item") and not held:
        confidence *= 0 if is_blank(image, box) else WORDLESS
    elif detection.type == "button" and all(_is_inside_sentence(box, line) for line in held):
        confidence *= IMPLAUSIBLE  # a true link is coloured or underlined, and gets its confidence back from that cue
    return Control(detection.type, box, confidence, checked=detection.checked, icon=icon, operable=detection.operable)


def _is_inside_sentence(box: Box, line: Line) -> bool:
    return line.box.share_inside(box) < MOSTLY and len(line.text) > 8 and box.height < 2 * line.box.height


def _icons_read_as_text(lines: list[Line], name_icons: IconNamer) -> dict[Line, Control]:
    words = known_words()
    lone = [x for x in lines if len(x.text) == 1 and (x.confidence < 0.8 or x.text in words.icon_like)]
    lone = [line for line in lone if not line.text.isdigit()]
    named = zip(lone, name_icons([line.box for line in lone]), strict=True)
    return {x: Control("icon", x.box, NAMED_GLYPH, icon=name) for x, name in named if name in words.acting_icons}


def _missed_tabs(controls: list[Control], lines: list[Line]) -> list[Control]:
    """Words in a bar of tabs are tabs."""
    tabs = [control.box for control in controls if control.type == "tab" and control.confidence > LIKELY]
    taken = [control.box for control in controls if control.confidence > 0.5]
    return [
        Control("tab", line.box, FELLOW_TAB, checked=False)
        for line in lines
        if len(line.text) > 1
        and sum(tab.top < line.box.centre.y < tab.bottom for tab in tabs) > 1
        and not any(box.holds(line.box.centre) for box in taken)
    ]


def _missed_twins(controls: list[Control], lines: list[Line]) -> list[Control]:
    """The same word right above or below a button's is a button too, as each row of a list has one."""
    buttons = [control.box for control in controls if control.type == "button" and control.confidence > 0.5]
    labels = [line for line in lines if any(line.box.share_inside(box) > MOSTLY for box in buttons)]
    return [
        Control("button", line.box, FELLOW_TAB)
        for line in lines
        if line not in labels
        and len(line.text) > 1
        and any(x.text == line.text and abs(x.box.left - line.box.left) < line.box.height / 2 for x in labels)
    ]


def _unclaimed(islands: Sequence[Box], controls: list[Control], lines: list[Line], image: Pixels) -> list[Control]:
    """Lone shapes unlike any that the detector has learned: a shutter, an avatar, a game's button."""
    taken = [c.box for c in controls if c.confidence > 0.5]
    taken += [line.box for line in lines if len(line.text) > 1 or line.confidence > 0.9]
    # The system's bars are full of such shapes, and the navigation bar lies under everything else.
    lowest = max((box.bottom for box in taken), default=0)
    last = [box for box in islands if box.top > lowest]
    bar = last if len(last) == 3 and all(same_row(box, last[0]) for box in last) else []
    on_page = (box for box in islands if 0.05 < box.centre.y / len(image) < 0.94 and box not in bar)
    return [Control("icon", box, ISLAND) for box in on_page if not any(overlap(box, other) for other in taken)]


def _add_cue(cue: Control, controls: list[Control]) -> None:
    """A cue adds to the confidence of a control in the same place, and a frame gives it exact edges."""
    near = (c for c in controls if overlap(c.box, cue.box) and c.type not in ("icon", "ad", *TOGGLES))
    same = [c for c in near if max(cue.box.share_inside(c.box), c.box.share_inside(cue.box)) > 0.65]
    host = max(same, key=lambda control: control.box.iou(cue.box), default=None)
    if host is None or (host.type == "list_item" and host.confidence < LIKELY and host.box.iou(cue.box) < 0.4):
        controls.append(cue)
        return
    # The detector saw much the same thing, so the cue is only half new.
    stronger = max(host.confidence, cue.confidence)
    host.confidence = stronger + (1 - stronger) * cue.confidence / 2
    if cue.framed and (host.box.iou(cue.box) > 0.4 or host.box.area < cue.box.area):
        host.box = cue.box


def _name_link(button: Control, lines: list[Line]) -> None:
    """A link inside a sentence takes a copy of its own words, and the sentence stays whole."""
    for line in lines:
        if button.box.top <= line.box.centre.y < button.box.bottom and line.box.share_inside(button.box) < MOSTLY:
            words = line.part(line.index_at(button.box.left), line.index_at(button.box.right))
            if len(words.text) > 1:
                button.captions.append(Caption(words.text, words.box, words.confidence))
