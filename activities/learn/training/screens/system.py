"""What Android itself draws round an app. None of it is a control of the app."""

from activities.learn.training.screens.canvas import Canvas
from activities.learn.training.screens.rect import Rect
from activities.learn.training.screens.theme import BLACK, WHITE, Colour, grey, ink_on, mix, vivid


def status_bar(c: Canvas, rect: Rect, ground: Colour) -> None:
    ink, size = mix(ink_on(ground), ground, c.between(0, 0.3)), c.between(11, 15)
    inner, clock_left = rect.inset(c.between(6, 26)), c.chance(0.65)
    clock = c.text(c.say.time(), inner, size, ink, bold=c.chance(0.6), align="left" if clock_left else "right")
    left, right = (clock.right + 14, inner.right - 6) if clock_left else (inner.x + 8, clock.x - 12)
    for index in range(c.pick(0, 1, 2, 3, 5, 7)):
        c.glyph(None, left + index * (size + 7), rect.cy, size, ink)
    c.fill(Rect.around(right, rect.cy, *c.pick((8, 13), (20, 10))), ink, 2)
    for index in range(1, c.rng.randint(2, 6)):
        c.glyph(c.pick("wifi", None, None), right - 4 - index * (size + 5), rect.cy, size, ink)
    if c.chance(0.1):
        c.fill(Rect.around(rect.cx, rect.cy, c.pick(20, 20, 100), 20), BLACK, 12)


def pointer_location(c: Canvas, rect: Rect) -> None:
    """The strip of the developer option, which test phones often have on."""
    for cell, name in zip(rect.columns(7, 1), ("P", "dX", "dY", "Xv", "Yv", "Prs", "Size"), strict=True):
        c.fill(cell, (255, 0, 0) if len(name) > 2 and c.chance(0.8) else WHITE, alpha=c.pick(0.5, 0.75))
        c.text(f"{name}: {c.pick(0, 0, 1, c.between(0, 900)):.1f}", cell, 10, BLACK)


def navigation_bar(c: Canvas, rect: Rect) -> None:
    ground = c.pick(BLACK, BLACK, c.theme.background, c.theme.surface, grey(245))
    ink = mix(ink_on(ground), ground, c.pick(0, 0.2, 0.4, 0.4, 0.85))
    c.cover(rect)
    c.fill(rect, ground)
    if rect.h < 30:
        c.fill(Rect.around(rect.cx, rect.cy, c.between(70, 140), 4), ink, 2)
        return
    spread, y, size = min(rect.w, 420) * c.between(0.19, 0.3) * c.pick(1, 1, 1, -1), rect.cy, c.between(13, 17)
    back, solid = rect.cx - spread, c.chance(0.4)
    if c.chance(0.25):
        for meaning, x in (
            (c.pick("back", "undo"), back),
            ("home", rect.cx),
            (c.pick("menu", "copy"), rect.cx + spread),
        ):
            c.glyph(meaning, x, y, size + 2, ink)
        return
    for reach in (7, 5, 3, 1) if solid else (7,):
        corners = [(back - reach, y), (back + reach * 0.8, y - reach), (back + reach * 0.8, y + reach)]
        c.stroke([*corners, corners[0]], ink, 2)
    c.outline(Rect.around(rect.cx, y, size + 1), ink, c.pick(20, 20, 5), 8 if solid else 1.8)
    c.outline(Rect.around(rect.cx + spread, y, size - 1), ink, 2, 7 if solid else 1.8)
    if c.chance(0.1):
        c.glyph("keyboard", rect.right - 28, y, 17, ink)


def keyboard(c: Canvas, rect: Rect) -> None:
    dark = c.chance(0.7 if c.theme.dark else 0.15)
    ground = mix(grey(c.rng.randint(20, 55) if dark else c.rng.randint(208, 245)), vivid(c.rng), c.pick(0, 0.06))
    face, ink = mix(ground, WHITE, 0.15 if dark else 0.95) if c.chance(0.75) else ground, ink_on(ground)
    c.cover(rect)
    c.fill(rect, ground)
    keys, digits, radius = rect.inset(3, 4), c.chance(0.22), c.pick(2, 5, 6, 10)
    if c.chance(0.7):
        suggesting = c.chance(0.5)
        for cell in keys.head(40).columns(3 if suggesting else c.pick(5, 6, 7)):
            if suggesting and c.chance(0.75):
                c.fill(cell.inset(4, 6), face, 14, c.pick(0, 0, 1))
                c.text(c.say.words(1, 1), cell, 16, ink, align="centre")
            else:
                c.glyph(None, cell.cx, cell.cy, 18, mix(ink, ground, 0.3))
        keys = keys.trim(top=42)
    layout = c.pick(["123", "456", "789", ".0_"], ["123-", "456_", "789_", ",0._"]) if digits else _letters(c)
    for index, letters in enumerate(layout):
        line = keys.trim(top=index * keys.h / len(layout)).head(keys.h / len(layout))
        cells = line.inset(line.w * 0.05 * (letters[0] in "aA")).columns(len(letters))
        for letter, cell in zip(letters, cells, strict=True):
            c.fill(cell.inset(-3 if letter == " " else 2.5, 4), face, radius)
            if letter == "_":
                c.glyph(c.pick("backspace", "collapse", "check", "emoji"), cell.cx, cell.cy, 18, ink)
            else:
                c.text(letter, cell, min(22, cell.h * 0.5), ink, align="centre")
    c.mark("keyboard", rect)


def _letters(c: Canvas) -> list[str]:
    lines = ["1234567890"] * c.chance(0.25) + ["qwertyuiop", "asdfghjkl", "_zxcvbnm_", "_,_    ._"]
    return [line.upper() for line in lines] if c.chance(0.4) else lines
