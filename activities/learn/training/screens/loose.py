"""Controls in no customary arrangement. Without these the network learns layouts, and misses what stands elsewhere."""

from collections.abc import Callable

from activities.learn.training.screens import buttons, forms, toggles
from activities.learn.training.screens.canvas import Canvas
from activities.learn.training.screens.rect import Rect
from activities.learn.training.screens.rows import card_face
from activities.learn.training.screens.theme import Colour, mix, vivid

Widget = Callable[[Canvas, Rect], None]


def _ink(c: Canvas) -> Colour:
    return c.pick(c.theme.text, c.theme.text, c.theme.muted, c.theme.muted, c.theme.accent, vivid(c.rng))


def _caption(c: Canvas, rect: Rect) -> None:
    text = c.pick(c.say.words(1, 4), c.say.words(1, 2) + ":", c.say.value(), f"x{c.rng.randint(1, 9)}")
    size, colour = min(rect.h * 0.7, c.between(11, 22)), c.pick(c.theme.text, c.theme.text, c.theme.muted)
    c.text(text, rect, size, colour, bold=c.chance(0.25), align=c.pick("left", "left", "left", "right"))


def _button(c: Canvas, rect: Rect) -> None:
    buttons.button(c, rect if c.chance(0.6) else Rect.around(rect.cx, rect.cy, min(rect.w, c.between(44, 130)), rect.h))


def _flat_button(c: Canvas, rect: Rect) -> None:
    text = buttons.action_text(c, c.pick("action", "link"))
    width = min(rect.w, c.measure(text, c.theme.size, True) + 20)
    buttons.text_button(c, Rect.around(rect.cx, rect.cy, width, min(rect.h, 44)), text, c.pick(c.theme.accent, _ink(c)))


def _field(c: Canvas, rect: Rect) -> None:
    forms.field(c, rect, c.weighted(forms.FIELD_LOOKS))


def _slider(c: Canvas, rect: Rect) -> None:
    toggles.slider(c, rect.inset(10))


def _choice(c: Canvas, rect: Rect) -> None:
    _toggle(c, rect.start(28), switches=False)
    caption = c.text(c.say.words(1, 4), rect.trim(left=32))
    c.mark("list_item", rect.start(caption.right - rect.x + 4))


def _stepper(c: Canvas, rect: Rect) -> None:
    buttons.stepper(c, rect.end(min(rect.w, c.between(84, 130))))


def _icon(c: Canvas, rect: Rect) -> None:
    meaning = c.pick(None, None, None, "delete", "add", "minus", "close", "edit", "expand", "collapse", "play", "more")
    buttons.icon_button(c, meaning, rect.cx, rect.cy, _ink(c), min(rect.w, rect.h) * c.between(0.32, 0.62))


def _image_button(c: Canvas, rect: Rect) -> None:
    side = min(rect.w, rect.h)
    if c.chance(0.7):
        buttons.round_button(c, None, Rect.around(rect.cx, rect.cy, side * c.between(0.65, 1)))
        return
    c.emoji(rect.cx, rect.cy, side * 0.8)
    c.mark("icon", Rect.around(rect.cx, rect.cy, side))


def _toggle(c: Canvas, rect: Rect, switches: bool = True) -> None:
    if switches and c.theme.style != "holo" and c.chance(0.35):
        toggles.switch(c, rect.cx, rect.cy)
    elif c.chance(0.6):
        toggles.checkbox(c, rect.cx, rect.cy, c.chance(0.5))
    else:
        toggles.radio(c, rect.cx, rect.cy, c.chance(0.5), c.pick(*toggles.RADIO_SKINS))


WIDE: dict[Widget, float] = {
    _caption: 6,
    _button: 5,
    _flat_button: 2,
    _field: 3.5,
    _choice: 1.8,
    _slider: 0.5,
    _stepper: 0.4,
}
SQUARE: dict[Widget, float] = {_icon: 5, _image_button: 3, _toggle: 1.5}


def widget_line(c: Canvas, area: Rect) -> float:
    """One horizontal LinearLayout."""
    line = area.inset(c.pick(2, c.theme.margin, c.theme.margin)).trim(top=3).head(c.between(32, 58))
    rest, square = line, max(line.h, 40)
    for _ in range(c.pick(0, 0, 0, 1)):
        c.weighted(SQUARE)(c, rest.start(square))
        rest = rest.trim(left=square + 4)
    for _ in range(c.pick(0, 0, 0, 1, 1, 2, 3)):
        if rest.w > 150:
            c.weighted(SQUARE)(c, rest.end(square))
            rest = rest.trim(right=square + 2)
    for cell in rest.columns(max(1, min(c.pick(1, 2, 2, 3), int(rest.w / 90))), c.between(3, 14)):
        if c.chance(0.92):
            c.weighted(WIDE)(c, cell)
    return line.h + c.between(4, 12)


def widget_table(c: Canvas, area: Rect) -> float:
    """The same line several times over."""
    widgets, share = [_caption, c.weighted(WIDE), c.weighted(SQUARE)][: c.pick(2, 2, 3)], c.between(0.28, 0.55)
    height, count = c.between(34, 56), c.rng.randint(2, 8)
    for index in range(count):
        line = area.inset(c.theme.margin).trim(top=index * height).head(height).inset(0, 2)
        middle = line.trim(left=line.w * share, right=48 * (len(widgets) == 3))
        for widget, cell in zip(widgets, (line.start(line.w * share - 6), middle, line.end(44)), strict=False):
            widget(c, cell)
    return height * count + 6


def button_grid(c: Canvas, area: Rect) -> float:
    """Large buttons, with a word, a picture or both."""
    columns, lines, gap = c.pick(1, 2, 2, 3, 3, 4, 5), c.rng.randint(1, 4), c.between(2, 14)
    height, look, face = c.between(44, 130), c.weighted(buttons.LOOKS), c.pick("word", "word", "icon", "both", "both")
    for line in range(lines):
        row = area.inset(c.theme.margin).trim(top=gap + line * (height + gap)).head(height)
        for cell in row.columns(columns, gap):
            if face == "word":
                buttons.button(c, cell, look)
                continue
            ink, side = buttons.button_face(c, cell, look, min(c.theme.radius, 16)), min(cell.w, cell.h) * 0.4
            buttons.decoration(c, None, cell.cx, cell.cy - 9 * (face == "both"), side, ink)
            if face == "both":
                c.text(c.say.phrase("title"), cell.trim(top=side + 6).inset(3), 13, ink, align="centre")
            c.mark("button", cell)
    return lines * (height + gap) + gap


def icon_line(c: Canvas, area: Rect) -> float:
    line, widget = area.inset(c.theme.margin).head(c.between(38, 64)), c.pick(_icon, _icon, _image_button)
    count = c.rng.randint(1, max(1, int(line.w / line.h)))
    width = c.pick(line.w, count * line.h)
    for cell in c.pick(line.start(width), line.end(width)).columns(count):
        widget(c, cell.inset(1, 1))
    return line.h + 4


def free_cards(c: Canvas, area: Rect) -> float:
    """Items of one design that follows no guideline: the design's random numbers are replayed for each."""
    design, count, height = c.rng.random(), c.rng.randint(1, 6), c.between(56, 170)
    margin, gap, edge = c.pick(0, 8, c.theme.margin), c.between(4, 12), c.rng.random()
    tint = c.pick(0, 0, 0, 0.15, 0.3)
    for index in range(count):
        rect = area.inset(margin).trim(top=index * (height + gap * bool(margin))).head(height)
        with c.themed(surface=mix(c.theme.surface, vivid(c.rng), tint)):
            if margin or tint:
                card_face(c, rect, min(c.theme.radius, 16) * bool(margin), edge)
            else:
                c.rule(rect)
        _free_card(c, rect.inset(10, 8), design)
        c.mark("list_item", rect)
    return count * (height + gap * bool(margin)) + 6


def _free_card(c: Canvas, inner: Rect, design: float) -> None:
    pictured, ending, footed = (int(design * 10**place) % 10 for place in (1, 2, 3))
    if pictured < 6:
        side = min(inner.h, 40 + pictured * 14)
        c.picture(inner.start(side).head(side), c.theme.radius / 3, product=0.5)
        inner = inner.trim(left=side + 10)
    if ending < 4:
        widget = _toggle if ending == 0 else _image_button if ending == 1 else _icon
        widget(c, (inner.head(38) if ending == 2 else inner).end(40))
        inner = inner.trim(right=44)
    if footed < 5 and inner.h > 70:
        foot = inner.foot(30)
        if footed == 0:
            for cell in foot.end(120).columns(3):
                _icon(c, cell.inset(0, -3))
        else:
            c.text(c.say.price(), foot, 18, c.theme.accent, bold=True)
            (_stepper if footed == 1 else _flat_button if footed == 2 else _button)(c, foot.end(92))
        inner = inner.trim(bottom=30)
    for index in range(max(1, int(inner.h / 20))):
        line = inner.trim(top=index * 20).head(20)
        if index and c.chance(0.2):
            for _ in range(c.rng.randint(1, 3)):
                line = line.trim(left=buttons.tag(c, line.x, line.cy) + 5)
        else:
            size, colour = (12.5, c.theme.muted) if index else (c.theme.size, c.theme.text)
            place = c.text(c.say.words(1, 7), line, size, colour, bold=not index and design > 0.4)
            if line.right - place.right > 60 and c.chance(0.3):
                c.text(c.say.value(), line.end(56), 12, c.pick(c.theme.muted, c.theme.accent), align="right")


def scattered(c: Canvas, area: Rect) -> float:
    """A few controls with much room round them, as games and tools have."""
    line = area.head(c.between(60, 170))
    for cell in line.columns(c.pick(1, 2, 3)):
        height = c.between(34, min(line.h, 90))
        square = c.chance(0.55)
        width = min(cell.w, height if square else c.between(90, 240))
        spot = Rect(cell.x + c.between(0, cell.w - width), cell.y + c.between(0, cell.h - height), width, height)
        if c.chance(0.75):
            c.weighted(SQUARE if square else WIDE)(c, spot if square else spot.head(min(height, 60)))
    return line.h
