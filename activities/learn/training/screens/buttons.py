"""Buttons, links and icons."""

from activities.learn.training.screens.canvas import Align, Canvas
from activities.learn.training.screens.rect import Rect
from activities.learn.training.screens.theme import BLACK, WHITE, Colour, grey, ink_on, mix, vivid

LOOKS = {"filled": 5.0, "gradient": 0.8, "outlined": 2.5, "tonal": 1.0, "grey": 1.4, "raised": 0.8, "bevelled": 0.5}
LINK_BLUE: Colour = (26, 100, 220)
TOOLS = ("search", "more", "more", "share", "settings", "add", "cart", "close", "notifications", None, None, None)


def action_text(c: Canvas, role: str = "action") -> str:
    text = c.say.phrase(role)
    return text.upper() if c.theme.capitals else text


def button_face(c: Canvas, rect: Rect, look: str, radius: float) -> Colour:
    """Draw a button's background and return the colour for what goes on it."""
    theme = c.theme
    colour = theme.accent if c.chance(0.75) else c.pick(vivid(c.rng), vivid(c.rng), theme.text)
    if look == "outlined":
        c.outline(
            rect,
            c.pick(colour, theme.muted, theme.line, mix(theme.line, theme.muted, 0.3)),
            radius,
            c.pick(0.7, 1, 1, 2),
        )
        return c.pick(colour, theme.text)
    if look == "gradient":
        c.gradient(rect, colour, mix(colour, vivid(c.rng), 0.5), radius, across=c.chance(0.7))
        return ink_on(colour)
    if look == "tonal":
        c.fill(rect, mix(theme.surface, colour, c.between(0.1, 0.45)), radius)
        return c.pick(colour, colour, theme.text, WHITE)
    if look == "bevelled":
        base = c.pick(grey(225), grey(225), grey(90), colour)
        c.gradient(rect, mix(base, WHITE, 0.3), mix(base, BLACK, 0.2), radius, across=False)
        c.outline(rect, mix(base, BLACK, 0.4), radius, 0.8)
        return ink_on(base)
    if look == "grey":
        c.fill(rect, mix(theme.background, theme.text, c.between(0.03, 0.32)), radius)
        return c.pick(theme.text, theme.text, theme.muted)
    if look == "raised":
        c.shadow(rect, radius)
        c.fill(rect, WHITE, radius)
        return c.pick(grey(40), grey(90), mix(colour, BLACK, 0.3))
    c.fill(rect, colour, radius)
    return ink_on(colour)


def button(c: Canvas, rect: Rect, look: str | None = None, text: str | None = None) -> None:
    ink = button_face(
        c,
        rect,
        look or (c.pick(*["grey"] * 5, "bevelled") if c.theme.plain_buttons else c.weighted(LOOKS)),
        c.theme.radius,
    )
    text, size = text or action_text(c), min(c.theme.size + c.between(-1.5, 1.5), rect.h * 0.5)
    if rect.h > 56:
        size = c.between(13, min(28, rect.h * 0.4))
    room, decorated = rect.inset(4), rect.w > c.measure(text, size) + 70 and c.chance(0.3)
    if rect.h > 2.7 * size and c.measure(text, size) > room.w:  # it wraps
        c.text(c.say.words(1, 2), room.trim(top=size * 1.2), size, ink, align="centre")
        room = room.trim(bottom=size * 1.2)
    place = c.text(text, room.trim(left=16 * decorated), size, ink, bold=c.chance(0.6), align="centre")
    if decorated:
        decoration(c, None, c.pick(rect.x + 22, place.x - 16), rect.cy, min(19, rect.h * 0.55), ink)
    c.mark("button", rect)


def text_button(c: Canvas, rect: Rect, text: str, colour: Colour | None = None) -> None:
    """A flat button: only its text shows."""
    size = c.theme.size + c.between(-1.5, 0.5)
    c.text(text, rect, size, colour or c.theme.accent, bold=c.theme.capitals or c.chance(0.5), align="centre")
    c.mark("button", rect)


def link(c: Canvas, within: Rect, align: Align, text: str | None = None, colour: Colour | None = None) -> Rect:
    colour = colour or c.pick(c.theme.accent, c.theme.accent, c.theme.accent, LINK_BLUE, c.theme.text, c.theme.muted)
    colour = mix(colour, c.theme.background, c.pick(0, 0, 0, 0, 0.3))
    size = c.theme.size + c.between(-4, 1)
    place = c.text(text or action_text(c, "link"), within, size, colour, bold=c.chance(0.45), align=align)
    if c.chance(0.2):
        c.rule(place.trim(bottom=size * 0.15), colour)
    if align != "right" and within.right - place.right > 18 and c.chance(0.12):
        c.glyph("forward", place.right + 9, place.cy, 10, colour)
        place = place.trim(right=-14)
    c.mark("button", place.inset(-6, -5))
    return place


def icon_button(c: Canvas, meaning: str | None, cx: float, cy: float, colour: Colour, size: float = 0) -> None:
    size = size or c.between(14, 26)
    if meaning is None and c.chance(0.08):
        c.emoji(cx, cy, size * 1.2)
    elif meaning is None and c.chance(0.06):  # a browser's count of tabs
        c.outline(Rect.around(cx, cy, size), colour, 3, 1.6)
        c.text(str(c.rng.randint(1, 9)), Rect.around(cx, cy, size), size * 0.6, colour, bold=True, align="centre")
    else:
        c.glyph(meaning, cx, cy, size, colour)
    if meaning in (None, "cart", "menu", "notifications") and c.chance(0.12):
        badge(c, cx + size / 2, cy - size / 2)
    c.mark("icon", Rect.around(cx, cy, size * 2))


def round_button(c: Canvas, meaning: str | None, rect: Rect, look: str | None = None) -> None:
    ink = button_face(c, rect, look or c.weighted(LOOKS), c.pick(rect.w, rect.w, rect.w, rect.w * 0.28, 3))
    c.glyph(meaning, rect.cx, rect.cy, rect.h * c.between(0.32, 0.55), ink)
    c.mark("icon", rect)


def decoration(c: Canvas, meaning: str | None, cx: float, cy: float, size: float, colour: Colour) -> None:
    """An icon that belongs to a larger control or to a caption."""
    if meaning == "forward" and c.chance(0.7):  # rows end in a thinner chevron than icon sets have
        reach = size / 2
        c.stroke([(cx - reach / 2, cy - reach), (cx + reach / 2, cy), (cx - reach / 2, cy + reach)], colour, size / 9)
    else:
        c.glyph(meaning, cx, cy, size, colour)
    c.mark("icon", Rect.around(cx, cy, size * 1.7), operable=False)


def emblem(c: Canvas, look: str, cx: float, cy: float, size: float) -> None:
    """The picture of a row or a grid cell: a `glyph`, `colour` glyph, `tile`, `disc`, `emoji` or `avatar`."""
    rect = Rect.around(cx, cy, size)
    if look == "avatar" and c.chance(0.25):
        c.disc(cx, cy, size, vivid(c.rng))
        c.text(c.say.words(1, 1)[0], rect, size * 0.5, WHITE, align="centre")
    elif look == "avatar":
        c.picture(rect, c.pick(size, size, 5))
    elif look == "emoji":
        c.emoji(cx, cy, size)
    elif look in ("tile", "disc"):
        ground = c.pick(vivid(c.rng), vivid(c.rng), mix(vivid(c.rng), WHITE, 0.85))
        c.fill(rect, ground, size if look == "disc" else size * 0.24)
        if c.chance(0.2):
            c.emoji(cx, cy, size * 0.7)
        else:
            c.glyph(None, cx, cy, size * c.between(0.45, 0.62), WHITE if ink_on(ground) == WHITE else vivid(c.rng))
        c.mark("icon", rect, operable=False)
    else:
        plain = mix(c.theme.text, c.theme.muted, 0.5)
        decoration(c, None, cx, cy, min(size * 0.72, 32), vivid(c.rng) if look == "colour" else plain)


def badge(c: Canvas, cx: float, cy: float) -> None:
    size = c.pick(7, 14, 16)
    c.disc(cx, cy, size, (245, 60, 55))
    if size > 10:
        c.text(str(c.rng.randint(1, 9)), Rect.around(cx, cy, size), 10, WHITE, align="centre")


def tag(c: Canvas, x: float, cy: float) -> float:
    """A small coloured caption that is easily mistaken for a button. Returns its width."""
    text, size, colour = c.say.words(1, 1), c.between(8.5, 11), vivid(c.rng)
    rect = Rect(x, cy - size * 0.75, c.measure(text, size) + 7, size * 1.5)
    solid = c.chance(0.4)
    if solid or c.chance(0.5):
        c.fill(rect, colour, 3, 1 if solid else 0.15)
    else:
        c.outline(rect, colour, 3, 0.6)
    c.text(text, rect, size, WHITE if solid else colour, align="centre")
    return rect.w


def stepper(c: Canvas, rect: Rect) -> None:
    less, count, more = rect.columns(3)
    look = c.pick("grey", "outlined", "filled", None)
    c.text(str(c.rng.randint(1, 12)), count, 14, align="centre")
    for meaning, cell in (("minus", less), ("add", more)):
        if look:
            round_button(c, meaning, Rect.around(cell.cx, cell.cy, min(cell.w, 27)), look)
        else:
            icon_button(c, meaning, cell.cx, cell.cy, c.theme.text, 12)
