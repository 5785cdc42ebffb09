"""What is mostly not a control: headings, paragraphs, illustrations and tables, with the odd link among them."""

from activities.learn.training.screens import buttons
from activities.learn.training.screens.canvas import Align, Canvas
from activities.learn.training.screens.rect import Rect
from activities.learn.training.screens.rows import card_face
from activities.learn.training.screens.theme import WHITE, Colour, ink_on, mix, vivid


def _alignment(c: Canvas) -> Align:
    return "centre" if c.chance(0.3) else "left"


def space(c: Canvas, area: Rect) -> float:
    return c.between(8, max(10, area.h * 0.2))


def heading(c: Canvas, area: Rect, align: Align | None = None) -> float:
    size, lines = c.between(17, 36), c.pick(1, 1, 1, 2)
    align, bold = align or _alignment(c), c.chance(0.75)
    colour = c.theme.text if c.chance(0.88) else c.theme.accent
    for index in range(lines):
        line = area.inset(c.theme.margin).trim(top=8 + index * size * 1.25).head(size * 1.25)
        c.text(c.say.words(1 if lines == 1 else 3, 5), line, size, colour, bold=bold, align=align)
    return lines * size * 1.25 + 16


def section_title(c: Canvas, area: Rect) -> float:
    line = area.inset(c.theme.margin).head(c.between(34, 50))
    c.text(c.say.phrase("title"), line.trim(right=110), c.theme.size + c.between(0, 4), bold=True)
    if c.chance(0.45):
        arrow = c.chance(0.5)
        buttons.link(c, line.end(110).trim(right=13 * arrow), "right", colour=c.pick(c.theme.accent, c.theme.muted))
        if arrow:
            c.glyph("forward", line.right - 5, line.cy, 9, c.theme.muted)
    return line.h


def paragraph(c: Canvas, area: Rect, align: Align | None = None, most: int = 7, links: float = 0.12) -> float:
    size, colour = c.theme.size - c.between(0, 3.5), c.pick(c.theme.text, c.theme.muted)
    pitch, lines = size * c.between(1.2, 1.65), c.rng.randint(1, most)
    align = align or _alignment(c)
    column = area.inset(c.theme.margin + (c.between(0, 30) if align == "centre" else 0)).trim(top=5)
    for index in range(lines):
        line = column.trim(top=index * pitch).head(pitch)
        if c.chance(links):
            _linked_line(c, line, size, align, colour)
        elif align == "left" and c.chance(0.12):  # emphasis, which is no link
            lead = c.text(c.say.words(1, 3) + c.pick(" ", ": ", ", "), line, size, bold=True)
            c.text(c.say.words(3, 9), line.trim(left=lead.w), size, colour)
        else:
            text = c.say.words(2, 7) + "." if index == lines - 1 else c.say.words(int(line.w / 28), int(line.w / 18))
            c.text(text, line.trim(right=c.between(0, 24) * (not c.theme.chinese)), size, colour, align=align)
    return lines * pitch + 12


def _linked_line(c: Canvas, line: Rect, size: float, align: Align, plain: Colour) -> None:
    parts = [c.say.words(1, 4) + " ", c.say.phrase("link"), f" {c.say.words(1, 1).lower()} ", c.say.phrase("link")]
    if align == "left" and c.chance(0.6):  # in the midst of a full line
        parts = [c.say.words(1, 5) + " ", c.say.words(1, 3), " " + c.say.words(8, 12).lower()]
    parts = parts[: c.pick(2, 3, 3, 4)]
    colour, underlined = c.pick(c.theme.accent, c.theme.accent, buttons.LINK_BLUE), c.chance(0.35)
    spare = line.w - c.measure("".join(parts), size)
    line = line.trim(left=max(0, spare / 2) if align == "centre" else 0)
    for index, part in enumerate(parts):
        if line.w < 30:
            break
        place = c.text(part, line, size, colour if index % 2 else plain, bold=index % 2 == 1 and c.chance(0.3))
        if index % 2:
            if underlined:
                c.rule(place.trim(bottom=size * 0.15), colour)
            c.mark("button", place.inset(-2, -1))
        line = line.trim(left=place.w)


def small_print(c: Canvas, area: Rect) -> float:
    return 8 + paragraph(c, area.trim(top=8), "centre", 2, 0.7)


def blurb(c: Canvas, area: Rect) -> float:
    align: Align = c.pick("centre", "centre", "left")
    height = heading(c, area, align)
    return height + paragraph(c, area.trim(top=height), align, 3, 0.02)


def links(c: Canvas, area: Rect) -> float:
    line = area.inset(c.theme.margin + 4).head(c.between(32, 52))
    layout = c.pick("centre", "centre", "right", "left", "ends", "spread")
    if layout == "ends":
        buttons.link(c, line.start(line.w * 0.45), "left")
        buttons.link(c, line.end(line.w * 0.45), "right")
    elif layout == "spread":
        for cell in line.inset(c.between(0, 40)).columns(c.pick(2, 3), 14):
            buttons.link(c, cell, "centre")
    else:
        buttons.link(c, line, "centre" if layout == "centre" else "right" if layout == "right" else "left")
    return line.h


def web_result(c: Canvas, area: Rect) -> float:
    line = area.inset(c.theme.margin).trim(top=8).head(20)
    c.text(f"https://www.example.com/{c.say.number()}", line, 12, c.theme.muted)
    colour = mix(buttons.LINK_BLUE, WHITE, 0.4 * c.theme.dark)
    title = c.text(c.say.words(4, 9), line._replace(y=line.bottom, h=28), c.theme.size + 3, colour)
    if c.chance(0.5):
        title = title.head(
            c.text(c.say.words(1, 4), title._replace(y=title.bottom - 3), c.theme.size + 3, colour).h * 2
        )
    c.mark("button", title.inset(-2, -2))
    height = title.bottom - area.y + paragraph(c, area.trim(top=title.bottom - area.y), "left", 3, 0.02)
    c.rule(area.head(height), width=c.pick(1, 6))
    return height + 4


def illustration(c: Canvas, area: Rect) -> float:
    side = min(c.between(60, 250), area.w * 0.7)
    rect, look = Rect.around(area.cx, area.y + 14 + side / 2, side), c.pick("scene", "scene", "photo", "glyph", "emoji")
    if look == "photo":
        c.picture(rect, c.pick(0, 12, side))
    elif look == "glyph":
        c.glyph(None, rect.cx, rect.cy, min(side, 120), c.pick(c.theme.accent, c.theme.muted, c.theme.line))
    elif look == "emoji":
        c.emoji(rect.cx, rect.cy, min(side, 130))
    else:
        c.doodle(rect)
    return side + 28


def logo(c: Canvas, area: Rect) -> float:
    line, size = area.trim(top=20).head(c.between(50, 90)), c.between(24, 44)
    if c.chance(0.4):
        c.fill(Rect.around(line.cx, line.cy, line.h), c.theme.accent, c.pick(14, 20, 50))
        c.glyph(None, line.cx, line.cy, line.h * 0.6, WHITE)
    else:
        colour = c.pick(c.theme.accent, c.theme.text)
        with c.themed(bold=c.display_face()):
            name = c.text(c.say.words(1, 1), line, size, colour, bold=True, align="centre")
        if c.chance(0.5):
            c.glyph(None, name.x - size * 0.7, line.cy, size, vivid(c.rng))
    return line.h + 40


def photo(c: Canvas, area: Rect) -> float:
    rect = area.inset(c.pick(0, 0, c.theme.margin)).head(c.between(160, 340))
    c.picture(rect)
    return rect.h + 8


def pager_dots(c: Canvas, area: Rect) -> float:
    count, size = c.rng.randint(3, 6), c.between(5, 10)
    current = c.rng.randrange(count)
    for index in range(count):
        x = area.cx + (index - (count - 1) / 2) * size * 2
        c.disc(x, area.y + 16, size, c.theme.accent if index == current else mix(c.theme.line, c.theme.muted, 0.4))
    return 32


def separator(c: Canvas, area: Rect) -> float:
    line = area.inset(c.theme.margin + 8).head(36)
    word = c.text(c.say.words(1, 2).lower(), line, 12.5, c.theme.muted, align="centre")
    c.rule(Rect(line.x, line.cy, word.x - line.x - 10, 0))
    c.rule(Rect(word.right + 10, line.cy, line.right - word.right - 10, 0))
    return line.h


def facts(c: Canvas, area: Rect) -> float:
    """Names and values, as in an order's summary. They sit closer together than rows that can be tapped."""
    pitch, count, column = c.between(21, 33), c.rng.randint(2, 6), area.inset(c.theme.margin).trim(top=6)
    if c.chance(0.4):
        card_face(c, column.head(pitch * count + 12), min(c.theme.radius, 12))
        column = column.inset(12)
    beside, colour = c.chance(0.3), c.pick(c.theme.text, c.theme.muted)
    for index in range(count):
        line = column.trim(top=6 + index * pitch).head(pitch)
        c.text(c.say.words(1, 2), line.start(line.w * 0.4), c.theme.size - 1, colour)
        value = c.pick(c.say.price(), c.say.value())
        c.text(value, line.end(line.w * 0.58), c.theme.size - 1, align="left" if beside else "right")
    return pitch * count + 26


def bullet_points(c: Canvas, area: Rect) -> float:
    rest = area.trim(left=34, top=6)
    for _ in range(c.rng.randint(2, 4)):
        buttons.decoration(c, c.pick("check", None), area.x + c.theme.margin + 12, rest.y + 16, 16, c.theme.accent)
        rest = rest.trim(top=paragraph(c, rest, "left", 3, 0))
    return rest.y - area.y


def amount(c: Canvas, area: Rect) -> float:
    line, align = area.inset(c.theme.margin).head(c.between(50, 100)), c.chance(0.6)
    figure, colour = c.pick(c.say.price(), c.say.time(), c.say.number()), c.pick(c.theme.text, c.theme.accent)
    c.text(figure, line, line.h * 0.5, colour, bold=c.chance(0.6), align="centre" if align else "left")
    return line.h


def chart(c: Canvas, area: Rect) -> float:
    rect = area.inset(c.theme.margin + 8).trim(top=10).head(c.between(70, 170))
    if c.chance(0.3):
        c.fill(rect.head(5), c.theme.line, 3)
        c.fill(rect.head(5).start(rect.w * c.rng.random()), c.theme.accent, 3)
        return 28
    bars = [cell.foot(rect.h * c.between(0.05, 1)) for cell in rect.columns(c.rng.randint(5, 14), 8)]
    if c.chance(0.5):
        c.stroke([(bar.cx, bar.y) for bar in bars], c.theme.accent, 2)
    else:
        for bar in bars:
            c.fill(bar, c.theme.accent, 2)
    c.rule(rect, c.theme.muted)
    return rect.h + 24


def message(c: Canvas, area: Rect) -> float:
    """A chat bubble."""
    mine, lines, side = c.chance(0.5), c.pick(1, 1, 2, 3), c.pick(12, 56)
    row = area.inset(side).trim(top=8).head(lines * 21 + 18)
    width = row.w * (c.between(0.25, 0.8) if lines == 1 else 0.8)
    bubble = row.end(width) if mine else row.start(width)
    colour = c.theme.accent if mine else mix(c.theme.surface, c.theme.text, 0.07)
    c.fill(bubble, colour, min(c.theme.radius + 3, 18))
    for index in range(lines):
        c.text(c.say.words(8, 12), bubble.inset(11).trim(top=9 + index * 21).head(21), colour=ink_on(colour))
    if side > 12:
        c.picture(Rect.around(area.right - 28 if mine else area.x + 28, row.y + 19, 38), c.pick(4, 30))
    return row.h + 14
