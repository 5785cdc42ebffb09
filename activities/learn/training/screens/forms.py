"""Text fields, and the blocks that forms are made of. A block draws at the top of an area and returns its height."""

from activities.learn.training.screens import buttons, toggles
from activities.learn.training.screens.canvas import Canvas
from activities.learn.training.screens.rect import Rect
from activities.learn.training.screens.theme import WHITE, grey, mix

FIELD_LOOKS = {"underlined": 3.5, "outlined": 3.5, "filled": 2.5, "material": 0.8, "raised": 0.6, "white": 0.9}


def field(c: Canvas, rect: Rect, look: str, *, leading: str | None = "", trailing: str | None = "") -> None:
    """An icon is a meaning, None for any, or empty for none."""
    if look == "white":  # whatever the page's colour, as old Android and web pages draw it
        c.fill(rect, WHITE, c.theme.radius)
        with c.themed(text=grey(30), muted=grey(140), line=grey(205), background=WHITE):
            field(
                c,
                rect,
                "outlined" if c.chance(0.6) or c.theme.surface == WHITE else "padded",
                leading=leading,
                trailing=trailing,
            )
        return
    theme, focused = c.theme, c.chance(0.25)
    edge = theme.accent if focused else mix(theme.line, theme.muted, c.between(0, 1))
    if look in ("filled", "material"):
        shade = mix(theme.background, theme.text, c.between(0.04, 0.12))
        c.fill(rect, shade, theme.radius if look == "filled" else 3)
    elif look == "raised":
        c.shadow(rect, theme.radius, 1.5)
        c.fill(rect, mix(theme.surface, WHITE, 0.1), theme.radius)
    elif look == "outlined":
        c.outline(rect, edge, theme.radius, 1 + focused * c.pick(0, 1))
    if look in ("underlined", "material"):
        c.rule(rect.trim(bottom=5 * (look == "underlined")), edge, 1 + focused * c.pick(0, 1))
    if look == "underlined" and theme.style == "holo":
        for x in (rect.x, rect.right):
            c.stroke([(x, rect.bottom - 10), (x, rect.bottom - 5)], edge)
    inner = rect.inset(3 if look in ("underlined", "bare") else 13)
    if leading != "":
        if leading in ("back", "menu", "lock", "filter"):
            buttons.icon_button(c, leading, inner.x + 9, rect.cy, theme.muted, c.between(13, 18))
        else:
            buttons.decoration(c, leading, inner.x + 9, rect.cy, c.between(13, 18), theme.muted)
        inner = inner.trim(left=c.between(24, 36))
    if trailing == "expand":
        buttons.decoration(c, trailing, inner.right - 8, rect.cy, 11, theme.muted)
    elif trailing != "":
        buttons.icon_button(c, trailing, inner.right - 10, rect.cy, theme.muted, c.between(13, 19))
    _content(c, inner.trim(right=26), focused, floating=look != "bare" and rect.h > 50 and c.chance(0.4))
    c.mark("input", rect)


def _content(c: Canvas, rect: Rect, focused: bool, *, floating: bool) -> None:
    theme, caret = c.theme, rect.x
    if rect.h > 70:
        rect = rect.head(44)
    elif floating:
        c.text(c.say.phrase("hint"), rect.head(c.pick(2, 22)), 11, theme.accent if focused else theme.muted)
        rect = rect.trim(top=8)
    if c.chance(0.4):
        typed = c.pick(
            c.say.words(1, 4),
            c.say.phrase("hint"),
            c.say.number(),
            c.say.number() * 3,
            "•" * 8,
            f"{c.say.number()}@example.com",
        )
        caret = c.text(typed, rect).right + 1
    elif c.chance(0.75):
        c.text(c.say.phrase("hint"), rect, colour=mix(theme.muted, theme.background, c.between(0, 0.45)))
    if focused:
        c.stroke([(caret, rect.cy - 10), (caret, rect.cy + 10)], theme.accent, 1.5)


def search_field(c: Canvas, rect: Rect) -> None:
    trailing = c.pick("", "", "", "microphone", "camera", "scan", "close", "search", "refresh")
    inner_button = not trailing and c.chance(0.2)
    with c.themed(radius=c.pick(c.theme.radius, 30, 6), size=min(c.theme.size, rect.h * 0.44)):
        look = c.pick("filled", "filled", "outlined", "raised", "raised", "white")
        field(
            c,
            rect,
            look,
            leading=c.pick(*["search"] * 7, "", "", None, "back", "menu", "lock", "filter"),
            trailing=trailing,
        )
        if inner_button:
            buttons.button(c, rect.end(60).inset(3, 3), "filled")


def search_block(c: Canvas, area: Rect) -> float:
    height = c.between(32, 60)
    search_field(c, area.inset(c.theme.margin).trim(top=8).head(height))
    return height + 16


def fields(c: Canvas, area: Rect, most: int = 4) -> float:
    look, height, gap = c.weighted(FIELD_LOOKS), c.between(38, 58), c.between(6, 24)
    captioned, icons = c.chance(0.35), c.chance(0.2)
    rest = area.inset(c.theme.margin + c.pick(0, 0, 0, 8, 20)).trim(top=6)
    for _ in range(c.rng.randint(1, most)):
        if captioned:
            c.text(c.say.phrase("hint"), rest.head(22), c.theme.size - 2, c.pick(c.theme.text, c.theme.muted))
            rest = rest.trim(top=24)
        row = rest.head(height if c.chance(0.94) else c.between(80, 130))
        _field_row(c, row, look, icons)
        rest = rest.trim(top=row.h + gap)
        if c.chance(0.1):
            c.text(c.say.words(3, 8), rest.trim(top=-gap).head(20), 11.5, c.pick(c.theme.muted, (215, 50, 50)))
            rest = rest.trim(top=16)
    return rest.y - area.y


def _field_row(c: Canvas, row: Rect, look: str, icons: bool) -> None:
    layout = c.weighted({"whole": 8, "halves": 1, "button": 0.7, "link": 0.6, "named": 0.8, "code": 0.6})
    if layout == "halves":
        for half in row.columns(2, 12):
            field(c, half, look, trailing=c.pick("", "", "expand"))
    elif layout == "button":
        field(c, row.trim(right=100), look)
        buttons.button(c, row.end(92).head(min(row.h, 50)))
    elif layout == "named":
        c.text(c.say.phrase("title"), row.start(84))
        field(c, row.trim(left=90), look)
    elif layout == "code":
        buttons.text_button(c, row.start(52), f"+{c.rng.randint(1, 99)}", c.theme.text)
        field(c, row.trim(left=58), look)
    else:
        trailing = "" if layout == "link" else c.pick("", "", "", "", "", "eye", "eye_off", "close", "expand", None)
        field(c, row, look, leading=None if icons else "", trailing=trailing)
        if layout == "link":
            buttons.link(c, row.end(90).trim(right=10), "right", colour=c.theme.accent)


def named_fields(c: Canvas, area: Rect) -> float:
    """Rows with a name on the left and a borderless field beside it, as address forms have."""
    height, count = c.between(44, 56), c.rng.randint(2, 5)
    c.fill(area.head(height * count), c.theme.surface)
    for index in range(count):
        row = area.trim(top=index * height).head(height).inset(c.theme.margin)
        c.text(c.say.phrase("title"), row.start(80))
        c.text(c.say.phrase("hint"), row.trim(left=92), colour=mix(c.theme.muted, c.theme.surface, 0.4))
        c.rule(row)
        c.mark("input", row.trim(left=88).inset(0, 3))
    return height * count + 10


def wide_buttons(c: Canvas, area: Rect) -> float:
    height, gap, count = c.between(36, 56), c.between(8, 20), c.pick(1, 1, 1, 2, 2, 3, 4)
    column = area.inset(c.pick(c.theme.margin, c.theme.margin, 24, 36, area.w * c.between(0.15, 0.36)))
    look = c.weighted(buttons.LOOKS) if c.chance(0.4) else None
    for index in range(count):
        rect = column.trim(top=gap + index * (height + gap)).head(height)
        if index and index == count - 1 and c.chance(0.3):
            buttons.link(c, rect, "centre", buttons.action_text(c))
        else:
            buttons.button(c, rect, look)
    return count * (height + gap) + gap


def button_row(c: Canvas, area: Rect) -> float:
    row = area.inset(c.theme.margin).trim(top=8).head(c.between(32, 52))
    if c.chance(0.3):
        width = c.between(70, 160)
        buttons.button(c, c.pick(row.start(width), row.end(width)))
    else:
        look = c.pick(None, None, "grey", "outlined")
        for cell in row.columns(c.pick(2, 2, 2, 3, 4), c.between(3, 16)):
            buttons.button(c, cell, look)
    return row.h + 16


def chips(c: Canvas, area: Rect) -> float:
    height, gap, lines = c.between(25, 38), c.between(6, 12), c.pick(1, 1, 1, 2, 3)
    look, size = c.pick("grey", "grey", "outlined", "outlined", "tonal", "raised"), c.theme.size - 2
    with c.themed(radius=c.pick(30, 30, 8, 4), size=size):
        for line in range(lines):
            x, end = area.x + c.theme.margin, area.right - c.pick(0, 60, 60, area.w / 2)
            while x < end - 20:
                text = c.say.phrase("title")
                rect = Rect(x, area.y + gap + line * (height + gap), c.measure(text, size) + c.between(24, 36), height)
                buttons.button(c, rect, "filled" if c.chance(0.1) else look, text)
                x = rect.right + gap
    return lines * (height + gap) + gap


def choices(c: Canvas, area: Rect) -> float:
    """Checkboxes or radio buttons with their captions close by."""
    row, skin = area.inset(c.theme.margin).head(c.between(32, 48)), c.pick(None, None, None, *toggles.RADIO_SKINS[:5])
    cells = row.columns(c.pick(1, 1, 1, 2, 3))
    for cell in cells:
        if skin:
            toggles.radio(c, cell.x + 12, cell.cy, c.chance(0.4), skin)
        else:
            toggles.checkbox(c, cell.x + 12, cell.cy, c.chance(0.4))
        size = c.theme.size - c.pick(0, 1, 3)
        caption = c.text(c.say.words(1, 7 // len(cells)), cell.trim(left=c.between(28, 36)), size)
        if len(cells) == 1 and c.chance(0.25):
            c.text(c.say.words(3, 9), row.trim(left=caption.x - row.x)._replace(y=row.y + size * 1.3), size)
            c.mark("list_item", row.head(row.h + size * 1.3))
            return row.h + size * 1.3 + 4
        if len(cells) == 1 and caption.right < row.right - 110 and c.chance(0.4):
            buttons.link(c, row.trim(left=caption.right - row.x + 5), c.pick("left", "right"), colour=c.theme.accent)
        else:
            c.mark("list_item", cell.start(caption.right - cell.x + 6))
    return row.h + 4


def slider_block(c: Canvas, area: Rect) -> float:
    row = area.inset(c.theme.margin + 4).head(30)
    c.text(c.say.phrase("title"), row)
    if c.chance(0.5):
        c.text(c.say.number(), row, colour=c.theme.muted, align="right")
    track = row._replace(y=row.bottom)
    if c.chance(0.3):
        buttons.decoration(c, None, track.x + 10, track.cy, 18, c.theme.muted)
        track = track.trim(left=42)
    toggles.slider(c, track)
    return 70


def keypad(c: Canvas, area: Rect) -> float:
    """An app's own keys, as in a calculator, a dialler or a date picker."""
    columns, look = c.pick(3, 3, 4, 4, 5, 6), c.pick(None, None, "grey", "outlined", "raised")
    height, lines = c.between(150, 260) / columns, c.pick(4, 4, 5)
    for line in range(lines):
        for cell in area.inset(8).trim(top=line * height).head(height).columns(columns):
            ink = buttons.button_face(c, cell.inset(3, 3), look, c.theme.radius) if look else c.theme.text
            key = c.rng.choice("01234567890123456789+=*#C")
            c.text(key, cell, min(28, height * 0.45), ink, align="centre")
            if columns == 3 and not look:
                c.text("ABC", cell.trim(left=cell.w / 2 + 14), 11, c.theme.muted)
            c.mark("button", cell.inset(2, 2))
    return height * lines + 8
