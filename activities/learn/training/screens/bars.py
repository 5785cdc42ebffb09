"""An app's bars: title, tabs, navigation, and those that hold a page's main action."""

from collections.abc import Iterator
from contextlib import contextmanager

from activities.learn.training.screens import buttons, forms, toggles
from activities.learn.training.screens.canvas import Canvas
from activities.learn.training.screens.rect import Rect
from activities.learn.training.screens.theme import Colour, ink_on, luminance, mix


@contextmanager
def painted(c: Canvas, rect: Rect, colour: Colour) -> Iterator[None]:
    """Cover a rectangle, and draw on it in colours that show there."""
    c.cover(rect)
    c.fill(rect, colour)
    if colour in (c.theme.surface, c.theme.background):
        with c.themed(background=colour):
            yield
        return
    ink = ink_on(colour)
    accent = c.theme.accent if abs(luminance(c.theme.accent) - luminance(colour)) > 0.35 else ink
    shades = {"muted": mix(ink, colour, 0.3), "line": mix(ink, colour, 0.8)}
    with c.themed(background=colour, surface=colour, text=ink, accent=accent, **shades):
        yield


def _tools(c: Canvas, rect: Rect, count: int) -> float:
    """Draw the actions at the end of a bar, and return the width that they take."""
    pitch, size, x = c.between(36, 50), c.between(16, 22), rect.right - c.between(2, 8)
    for index in range(count):
        if c.chance(0.16):
            text = buttons.action_text(c)[:9]
            width = c.measure(text, c.theme.size, True) + 22
            place = Rect(x - width, rect.cy - 20, width, 40)
            if c.chance(0.2):
                buttons.button(c, place.inset(2, 5), text=text)
            else:
                buttons.text_button(c, place, text, c.pick(c.theme.text, c.theme.accent))
            x -= width
            continue
        if c.chance(0.04):
            cell = Rect.around(x - pitch / 2, rect.cy, pitch, 44)
            buttons.decoration(c, None, cell.cx, cell.cy - 7, 17, c.theme.text)
            c.text(c.say.phrase("title"), cell.trim(top=26), 9.5, align="centre")
            c.mark("button", cell)
        elif index == 0 and c.chance(0.07):
            c.picture(Rect.around(x - pitch / 2, rect.cy, 30), 30)
            c.mark("icon", Rect.around(x - pitch / 2, rect.cy, 40))
        else:
            meaning = "more" if index == 0 and c.chance(0.3) else c.pick(*buttons.TOOLS)
            buttons.icon_button(c, meaning, x - pitch / 2, rect.cy, c.theme.text, size)
        x -= pitch
    return rect.right - x


def title_bar(c: Canvas, rect: Rect, layout: str) -> None:
    """A `title`, `search`, `browser` or `bare` bar."""
    leading = c.weighted({"back": 6, "menu": 1.8, "close": 1, "": 2.5, "any": 0.6})
    inner = rect.trim(left=c.theme.margin)
    if leading == "back" and c.theme.style == "holo":
        c.glyph("back", rect.x + 7, rect.cy, 11, c.theme.muted)
        c.emoji(rect.x + 30, rect.cy, 30)
        c.mark("icon", rect.start(52))
        inner = rect.trim(left=54)
    elif leading and c.chance(0.1):
        arrow, colour = 20 * (leading == "back"), c.pick(c.theme.text, c.theme.accent)
        place = c.text(c.say.phrase("action")[:7], rect.trim(left=12 + arrow), colour=colour)
        if arrow:
            buttons.decoration(c, "back", rect.x + 18, rect.cy, 15, colour)
        c.mark("button", rect.start(place.right - rect.x + 8).inset(0, 4))
        inner = rect.trim(left=place.right - rect.x + 14)
    elif leading:
        x, meaning = rect.x + c.between(20, 30), None if leading == "any" else leading
        if c.chance(0.07):
            buttons.round_button(c, meaning, Rect.around(x + 4, rect.cy, 35), c.pick("grey", "raised", "outlined"))
        else:
            buttons.icon_button(c, meaning, x, rect.cy, c.theme.text, c.between(15, 20))
        inner = rect.trim(left=c.between(48, 72) if layout == "title" else 50)
    count = {"browser": c.pick(1, 2, 3), "bare": c.pick(0, 0, 1), "search": c.pick(0, 1, 1, 2)}
    inner = inner.trim(right=max(12, _tools(c, rect, count.get(layout, c.pick(0, 0, 1, 1, 1, 2, 2, 3, 3, 4)))))
    if layout in ("search", "browser"):
        _bar_field(c, Rect.around(inner.cx, inner.cy, inner.w, min(rect.h - 8, c.between(30, 44))))
    elif layout == "title":
        _title(c, rect, inner)


def _bar_field(c: Canvas, rect: Rect) -> None:
    if c.chance(0.2):
        forms.field(c, rect, c.pick("bare", "underlined"), trailing=c.pick("", "close"))
    elif c.theme.background == c.theme.bar != c.theme.surface or c.chance(0.5):
        forms.search_field(c, rect)
    else:
        ground = (45, 45, 48) if c.theme.dark else (255, 255, 255)
        with c.themed(background=ground, surface=ground, text=ink_on(ground), muted=(140, 140, 140)):
            forms.search_field(c, rect)


def _title(c: Canvas, bar: Rect, room: Rect) -> None:
    text, size = c.pick(c.say.phrase("title"), c.say.words(1, 3)), c.between(16, 22)
    if c.theme.style == "holo" and room.x - bar.x < 40:
        c.emoji(room.x + 12, room.cy, 30)
        room = room.trim(left=34)
    if c.chance(0.07):
        name = c.text(text, room.trim(right=24), size - 1)
        buttons.decoration(c, "expand", name.right + 14, name.cy, 10, c.theme.text)
        c.mark("button", Rect(name.x - 6, room.cy - 20, name.w + 34, 40))
    elif c.chance(0.1):
        with c.themed(bold=c.display_face()):
            name = c.text(c.say.words(1, 1), room.trim(left=28), size + 4, bold=True, align=c.pick("left", "centre"))
        c.glyph(None, name.x - 15, name.cy, 22, c.pick(c.theme.text, c.theme.accent))
    elif c.chance(0.7 if c.theme.style == "cupertino" else 0.15):
        c.text(text, bar.inset(max(room.x - bar.x, bar.right - room.right)), size, bold=c.chance(0.7), align="centre")
    elif c.chance(0.1):
        c.text(text, room.trim(bottom=18), size - 2, bold=True)
        c.text(c.say.words(1, 4), room.trim(top=22), 12.5, c.theme.muted)
    else:
        c.text(text, room, size, bold=c.chance(0.7))


def tabs(c: Canvas, area: Rect) -> float:
    row, look = area.head(c.between(36, 50)), c.weighted({"fixed": 4, "scrolling": 4, "segments": 1.2, "icons": 0.6})
    names = [buttons.action_text(c, "title") for _ in range(c.pick(2, 2, 3, 3, 4, 5, 6) if look != "scrolling" else 9)]
    size, bold, marked = c.theme.size - c.between(0, 2.5), c.chance(0.5), c.chance(0.85)
    if look == "scrolling":
        cells, x, padding = [], row.x + c.between(0, 10), c.between(18, 40)
        for name in names[: c.pick(2, 3, 4, 9, 9, 9)]:
            cells.append(Rect(x, row.y, c.measure(name, size, True) + padding, row.h))
            x = cells[-1].right
    else:
        cells = (row.inset(c.theme.margin, 4) if look == "segments" else row).columns(len(names))
    if look == "segments":
        c.outline(row.inset(c.theme.margin, 4), c.pick(c.theme.accent, c.theme.line), c.theme.radius)
    elif c.chance(0.5):
        c.rule(row)
    current, highlight = c.pick(0, c.rng.randrange(min(4, len(cells)))), c.pick(c.theme.accent, c.theme.text)
    for index, (cell, name) in enumerate(zip(cells, names, strict=False)):
        chosen = index == current
        ink = highlight if chosen else mix(c.theme.muted, c.theme.text, marked * bold * 0.8)
        if chosen and look == "segments":
            ink = buttons.button_face(c, cell, c.pick("filled", "tonal", "raised"), c.theme.radius)
        elif chosen and marked:
            width = c.pick(cell.w, cell.w, cell.w * 0.6, 20)
            c.fill(Rect.around(cell.cx, cell.bottom - 2, width, c.between(2, 3.5)), c.theme.accent, 1)
        if c.theme.style == "holo" and index:
            c.stroke([(cell.x, cell.y + 11), (cell.x, cell.bottom - 11)], c.theme.line)
        if look == "icons":
            buttons.decoration(c, None, cell.cx, cell.cy, 20, ink)
        else:
            c.text(name, cell, size, ink, bold=bold or chosen, align="centre")
        c.mark("tab", cell, checked=chosen)
    return row.h


def navigation(c: Canvas, rect: Rect) -> None:
    cells, named, size = rect.columns(c.pick(2, 3, 3, 4, 4, 4, 5, 5, 5)), c.chance(0.85), c.between(17, 24)
    current, highlight = c.rng.randrange(len(cells)), c.pick(c.theme.accent, c.theme.accent, c.theme.text)
    idle = c.pick(c.theme.muted, c.theme.muted, mix(highlight, c.theme.background, 0.45))
    text_only, ruled, type_size = c.chance(0.06), c.chance(0.06), c.between(9.5, 12.5)
    for index, cell in enumerate(cells):
        chosen, y = index == current, cell.cy - 8 * named
        ink = highlight if chosen else idle
        if len(cells) == 5 and index == 2 and not chosen and c.chance(0.25):
            buttons.round_button(c, "add", Rect.around(cell.cx, cell.cy, 42), "filled")
            continue
        if text_only:
            c.text(c.say.phrase("title"), cell, 16, ink, bold=True, align="centre")
        else:
            if chosen and c.theme.style == "material3":
                c.fill(Rect.around(cell.cx, y, 58, 29), c.theme.accent, 15, 0.25)
            buttons.decoration(c, c.pick(None, None, "home", "person"), cell.cx, y, size, ink)
            if ruled:
                c.outline(cell, c.theme.line, 0, 0.5)
            if named:
                c.text(c.say.phrase("title"), cell.trim(top=size + 9).inset(2), type_size, ink, align="centre")
            if c.chance(0.08):
                buttons.badge(c, cell.cx + 12, y - 9)
        c.mark("tab", cell, checked=chosen)


def purchase_bar(c: Canvas, rect: Rect) -> None:
    inner = rect.inset(c.pick(0, 10, 12), 0)
    inner = inner.inset(0, 7) if inner.w < rect.w else inner
    if c.chance(0.5):
        for cell in rect.start(rect.w * 0.4).columns(c.pick(2, 3)):
            buttons.decoration(c, c.pick("store", "support", "cart", "star"), cell.cx, cell.cy - 8, 18, c.theme.text)
            c.text(c.say.phrase("title"), cell.trim(top=26), 10, c.theme.muted, align="centre")
            c.mark("button", cell)
        for cell in inner.end(rect.w * 0.56).columns(2, c.pick(0, 8)):
            buttons.button(c, cell, c.pick("filled", "gradient"))
        return
    words = rect.trim(left=14, right=140)
    if c.chance(0.4):
        toggles.radio(c, rect.x + 24, rect.cy, c.chance(0.5), "tick")
        words = words.trim(left=30)
    name = c.text(c.say.words(1, 1), words, 13)
    c.text(c.say.price(), words.trim(left=name.w + 8), 19, c.theme.accent, bold=True)
    buttons.button(c, inner.end(c.between(95, 135)), c.pick("filled", "gradient"))


def composer(c: Canvas, rect: Rect) -> None:
    inner = rect.inset(10, 8)
    if c.chance(0.6):
        buttons.icon_button(c, c.pick("add", "microphone", "emoji", None), rect.x + 24, rect.cy, c.theme.muted)
        inner = inner.trim(left=38)
    if c.chance(0.35):
        buttons.button(c, inner.end(62), "filled")
        inner = inner.trim(right=70)
    else:
        inner = inner.trim(right=_tools(c, rect, c.pick(1, 1, 2, 3)))
    forms.field(c, inner, c.pick("filled", "filled", "outlined", "bare", "raised"), trailing=c.pick("", "", "emoji"))


def action_bar(c: Canvas, rect: Rect) -> None:
    layout = c.weighted({"buttons": 5, "flat": 1.2, "ends": 1.5, "icons": 2, "edge": 1})
    if layout == "icons":
        for cell in rect.columns(c.pick(3, 4, 5, 5, 6)):
            buttons.icon_button(c, c.pick(None, None, "back", "forward", "home"), cell.cx, cell.cy, c.theme.text, 19)
    elif layout == "ends":
        buttons.text_button(c, rect.start(92), buttons.action_text(c)[:9], c.pick(c.theme.text, c.theme.accent))
        if c.chance(0.5):
            buttons.button(c, rect.end(118).inset(12, 7))
        else:
            buttons.text_button(c, rect.end(92), buttons.action_text(c)[:9])
    elif layout == "flat":
        for cell in rect.columns(c.pick(1, 2, 2, 3)):
            c.outline(cell, c.theme.line, 0, 0.6)
            buttons.text_button(c, cell, buttons.action_text(c), c.pick(c.theme.text, c.theme.accent))
    elif layout == "edge":
        with c.themed(radius=0):
            for cell in rect.columns(c.pick(1, 1, 2)):
                buttons.button(c, cell, c.pick("filled", "filled", "grey"))
    else:
        for cell in rect.inset(c.theme.margin, 6).columns(c.pick(1, 1, 2), 10):
            buttons.button(c, cell)
