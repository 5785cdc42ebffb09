"""Blocks that are harder to tell from their surroundings: flat controls, notices, ratings and pickers."""

from activities.learn.training.screens import buttons, toggles
from activities.learn.training.screens.bars import painted
from activities.learn.training.screens.canvas import Align, Canvas
from activities.learn.training.screens.rect import Rect
from activities.learn.training.screens.rows import card_face
from activities.learn.training.screens.theme import mix, vivid


def flat_actions(c: Canvas, area: Rect) -> float:
    """Text with an icon or a caret and no frame: filters, drop-downs and small actions."""
    row, caret = area.inset(c.pick(0, c.theme.margin)).head(c.between(36, 50)), c.chance(0.55)
    colour, cells = c.pick(c.theme.text, c.theme.muted, c.theme.accent), row.columns(c.pick(1, 2, 2, 3, 4))
    for cell in cells:
        room = cell.inset(8).trim(right=18) if caret else cell.inset(8).trim(left=24)
        align: Align = "left" if len(cells) == 1 and c.chance(0.7) else "centre"
        place = c.text(c.say.phrase("title"), room, c.theme.size - 1, colour, align=align)
        if caret:
            buttons.decoration(c, "expand", place.right + 12, cell.cy, c.between(8, 11), colour)
        else:
            buttons.decoration(c, None, place.x - 14, cell.cy, c.between(14, 19), colour)
        c.mark("button", Rect(place.x - (8 if caret else 30), cell.y + 3, place.w + 36, cell.h - 6))
    return row.h


def spinner(c: Canvas, area: Rect) -> float:
    row = area.inset(c.theme.margin).head(c.between(40, 52))
    if c.chance(0.5):
        c.text(c.say.words(1, 2), row.start(row.w * 0.4), colour=c.pick(c.theme.text, c.theme.muted))
        row = row.end(row.w * 0.55)
    c.text(c.say.words(1, 3), row.trim(left=6, right=30))
    buttons.decoration(c, "expand", row.right - 14, row.cy, 10, c.theme.muted)
    if c.chance(0.4):
        c.rule(row.trim(bottom=6), c.theme.muted)
    c.mark("button", row)
    return row.h + 4


def notice(c: Canvas, area: Rect) -> float:
    """A coloured strip that leads somewhere or can be closed."""
    rect = area.inset(c.pick(0, c.theme.margin)).head(c.between(30, 52))
    with painted(c, rect, mix(c.theme.background, c.pick(vivid(c.rng), c.theme.text), c.pick(0.12, 0.2, 1))):
        buttons.decoration(c, None, rect.x + 20, rect.cy, 14, c.theme.text)
        c.text(c.say.words(2, 8), rect.trim(left=38, right=40), c.theme.size - 2)
        if c.chance(0.35):
            buttons.icon_button(c, "close", rect.right - 20, rect.cy, c.theme.text, 12)
        else:
            buttons.decoration(c, "forward", rect.right - 16, rect.cy, 11, c.theme.text)
            c.mark("list_item", rect)
    return rect.h + 6


def promotion(c: Canvas, area: Rect) -> float:
    """A card with a headline, some text and a drawing."""
    lines, acting = c.rng.randint(1, 4), c.chance(0.5)
    rect = area.inset(c.theme.margin).trim(top=6).head(58 + lines * 19 + 44 * acting)
    with c.themed(surface=mix(c.theme.surface, vivid(c.rng), c.pick(0, 0, 0.15, 0.35))):
        card_face(c, rect, min(c.theme.radius, 20))
    words = rect.inset(16).trim(right=c.pick(0, 80))
    if words.right < rect.right - 20:
        c.doodle(Rect.around(rect.right - 48, rect.y + 42, 64))
    c.text(c.say.words(2, 5), words.trim(top=12).head(28), c.theme.size + 2, bold=True)
    for index in range(lines):
        c.text(c.say.words(4, 12), words.trim(top=44 + index * 19).head(19), 13, c.theme.muted)
    foot = rect.inset(16).foot(50).inset(0, 8)
    if not acting:
        c.mark("list_item", rect)
    elif c.chance(0.5):
        buttons.link(c, foot, c.pick("left", "right"), colour=c.theme.accent)
    else:
        buttons.button(c, c.pick(foot, foot.start(120), foot.end(100)))
    return rect.h + 14


def profile_head(c: Canvas, area: Rect) -> float:
    row, side = area.head(c.between(84, 112)), c.between(52, 72)
    c.picture(Rect(row.x + c.theme.margin, row.cy - side / 2, side, side), c.pick(side, side, 8))
    words = row.trim(left=c.theme.margin + side + 14, right=50)
    name = c.text(c.say.words(1, 2), words.trim(bottom=26), c.theme.size + 4, bold=True)
    if c.chance(0.5):
        buttons.tag(c, name.right + 6, name.cy)
    c.text(c.say.words(1, 5), words.trim(top=28), 12.5, c.theme.muted)
    if c.chance(0.6):
        buttons.decoration(c, "forward", row.right - 22, row.cy, 12, c.theme.muted)
    c.mark("list_item", row)
    return row.h


def previews(c: Canvas, area: Rect) -> float:
    """Pictures to choose between, with a radio button under each."""
    height, skin = c.between(90, 190), c.pick(*toggles.RADIO_SKINS)
    cells = area.inset(c.between(20, 50)).trim(top=14).head(height + 70).columns(c.pick(2, 2, 3), 24)
    current, beside = c.rng.randrange(len(cells)), c.chance(0.35)
    for index, cell in enumerate(cells):
        c.picture(cell.head(height).inset(c.pick(0, 10)), 12, product=0.5)
        name = c.text(c.say.words(1, 1), cell.trim(top=height + 8, left=24 * beside).head(24), 14, align="centre")
        x, y = (name.x - 18, name.cy) if beside else (cell.cx, cell.bottom - 18)
        toggles.radio(c, x, y, index == current, skin)
        c.mark("list_item", cell)
    return height + 94


def code_boxes(c: Canvas, area: Rect) -> float:
    row, count = area.inset(c.between(24, 60)).trim(top=12).head(c.between(42, 54)), c.pick(4, 6, 6)
    typed, boxed = c.rng.randint(0, count), c.chance(0.7)
    for index, cell in enumerate(row.columns(count, c.pick(0, 8, 12) if boxed else 12)):
        if boxed:
            c.outline(cell, mix(c.theme.line, c.theme.muted, 0.5), min(c.theme.radius, 6))
        else:
            c.rule(cell, c.theme.muted, 1.5)
        if index < typed:
            c.text(c.pick("•", "7", "2"), cell, 24, align="centre")
    c.mark("input", row)
    return row.h + 28


def link_list(c: Canvas, area: Rect) -> float:
    """A web page's menu or footer."""
    pitch, count, columns = c.between(22, 36), c.rng.randint(2, 6), c.pick(1, 1, 2, 3)
    colour = c.pick(c.theme.accent, buttons.LINK_BLUE)
    for index in range(count):
        for cell in area.inset(c.theme.margin).trim(top=index * pitch).head(pitch).columns(columns, 14):
            place = c.text(c.say.words(1, 6 // columns), cell, c.theme.size - 1, colour)
            if columns != 2:
                c.rule(place.trim(bottom=2.5), colour)
            c.mark("button", place.inset(-3, -1))
    return pitch * count + 8


def captions(c: Canvas, area: Rect) -> float:
    """Bare labels and readings, as small utilities show."""
    rest, size = area.inset(c.theme.margin), c.theme.size + c.between(-2, 3)
    for _ in range(c.rng.randint(1, 3)):
        line, text = rest.head(size * 1.5), f"{c.say.words(1, 3)}{c.pick('', ':', ': ' + c.say.value())}"
        c.text(text, line, size, c.pick(c.theme.text, c.theme.muted), bold=c.chance(0.25))
        rest = rest.trim(top=line.h)
    return rest.y - area.y + 6
