"""Lists: settings, contacts, messages, results and shopping carts."""

from dataclasses import dataclass

from activities.learn.training.screens import buttons, toggles
from activities.learn.training.screens.canvas import Canvas
from activities.learn.training.screens.rect import Rect
from activities.learn.training.screens.theme import mix

EMBLEMS = {"glyph": 3.0, "colour": 1.0, "tile": 1.0, "disc": 1.0, "emoji": 0.5}
TOGGLES = ("switch", "checkbox", "radio")


@dataclass(frozen=True)
class RowStyle:
    leading: str
    trailing: tuple[str, ...]  # each row takes one of these
    lines: tuple[int, ...]  # likewise
    padding: float
    picture: float  # the side of the leading picture
    ruled: bool
    bold: bool
    skin: str
    detail: float  # the size of the lesser lines against the first
    indent: float  # Android keeps room for an icon even where there is none


def _style(c: Canvas, leading: str, trailing: tuple[str, ...], lines: tuple[int, ...]) -> RowStyle:
    picture = {"avatar": c.between(36, 54), "thumbnail": c.between(56, 110)}.get(leading, c.between(25, 42))
    ruled, bold, skin = c.chance(0.55), c.chance(0.33), c.pick(*toggles.RADIO_SKINS)
    return RowStyle(
        leading,
        trailing,
        lines,
        c.pick(c.between(4, 14), c.between(11, 19), c.between(12, 23)),
        picture,
        ruled,
        bold,
        skin,
        c.between(0.68, 0.98),
        c.pick(0, 0, 0, 0, 0, 8, 52),
    )


def settings_style(c: Canvas) -> RowStyle:
    arrows = ("chevron", "chevron", "value_chevron")
    trailing = c.pick(
        ("none",),
        ("none", "switch"),
        ("none", "checkbox"),
        ("switch",),
        ("none", "none", "value", "switch"),
        arrows,
        (*arrows, "switch", "switch"),
    )
    return _style(
        c, c.weighted({"none": 7, **EMBLEMS}), trailing, c.pick((1,), (1,), (1, 2), (1, 2, 2, 3), (2,), (1, 2, 3, 4))
    )


def menu_style(c: Canvas) -> RowStyle:
    return _style(c, c.weighted({"none": 5, **EMBLEMS}), c.pick(("none",), ("none",) * 5 + ("value",)), (1,))


def choice_style(c: Canvas) -> RowStyle:
    toggle, lines = c.pick("radio", "radio", "checkbox"), c.pick((1,), (1,), (1, 2))
    if c.chance(0.5):
        return _style(c, toggle, ("none",), lines)
    return _style(c, c.pick("none", "none", "tile", "emoji"), (toggle,), lines)


def content_style(c: Canvas) -> RowStyle:
    leading = c.weighted(
        {
            "avatar": 3,
            "thumbnail": 3.5,
            "none": 2,
            "disc": 1,
            "tile": 1,
            "glyph": 1,
            "emoji": 1.2,
            "checkbox": 0.7,
            "control": 0.5,
        }
    )
    trailing = c.weighted(
        {
            "none": 4,
            "icon": 2,
            **dict.fromkeys(("time", "icons", "button", "chevron", "value"), 1.0),
            **dict.fromkeys(("stepper", "photo", "checkbox", "switch"), 0.6),
        }
    )
    return _style(c, leading, (trailing,), c.pick((2,), (2,), (2, 3), (3,), (3, 4), (1,), (1,), (4, 5)))


def rows(c: Canvas, area: Rect, style: RowStyle, count: int, grouping: str = "plain") -> float:
    """Draw up to `count` rows: `plain`, on one `sheet`, in one `card`, or as separate `cards`."""
    lines = [c.pick(*style.lines) for _ in range(count)]
    heights = [_height(c, style, each) for each in lines]
    column = area.inset(min(c.theme.margin, 16)) if grouping in ("card", "cards") else area
    radius, gap = min(c.theme.radius, 18), c.between(3, 12) if grouping == "cards" else 0
    if grouping == "card":
        card_face(c, column.head(sum(heights)), radius)
    elif grouping == "sheet":
        c.fill(column.head(sum(heights)), c.theme.surface)
    y, edge, inset = column.y, c.rng.random(), c.pick(0, 0, c.theme.margin)
    for height, line_count in zip(heights, lines, strict=True):
        if y > area.bottom:
            break
        rect = Rect(column.x, y, column.w, height)
        if grouping == "cards":
            card_face(c, rect, radius, edge)
        elif style.ruled:
            c.rule(rect.inset(inset))
        if c.chance(0.025):  # selected
            c.fill(rect, c.pick(c.theme.accent, c.theme.text), alpha=c.between(0.08, 0.3))
        _row(c, rect, style, line_count)
        y += height + gap
    return y - area.y


def card_face(c: Canvas, rect: Rect, radius: float, edge: float | None = None) -> None:
    """`edge`, from 0 to 1, picks shadow, outline or neither, so that a set of cards can match."""
    edge = c.rng.random() if edge is None else edge
    if edge < 0.35:
        c.shadow(rect, radius, 1.5)
    c.fill(rect, c.theme.surface, radius)
    if edge > 0.8 or (edge >= 0.35 and c.theme.surface == c.theme.background):
        c.outline(rect, c.theme.line, radius)


def _height(c: Canvas, style: RowStyle, lines: int) -> float:
    text = lines * c.theme.size * 1.32 + 2 * style.padding
    return max(text, style.picture + style.padding * 1.3) if style.leading in ("avatar", "thumbnail") else text


def _row(c: Canvas, rect: Rect, style: RowStyle, lines: int) -> None:
    inner = rect.inset(c.theme.margin)
    inner = inner.trim(left=_leading(c, inner, style) or style.indent)
    inner = inner.trim(right=_trailing(c, inner, c.pick(*style.trailing), style))
    pitch = c.theme.size * 1.32
    line = Rect(inner.x, rect.cy - lines * pitch / 2, inner.w, pitch)
    title = c.say.phrase("title") if c.chance(0.4) else c.say.words(2, 7 if style.leading == "thumbnail" else 4)
    c.text(title, line, colour=c.theme.text if c.chance(0.96) else c.theme.muted, bold=style.bold)
    for index in range(1, lines):
        line = line._replace(y=line.y + pitch)
        if style.leading == "thumbnail" and index == lines - 1 and c.chance(0.6):
            price = c.text(c.say.price(), line, colour=c.theme.accent, bold=True)
            if c.chance(0.4):
                buttons.tag(c, price.right + 8, line.cy)
        elif style.leading in ("thumbnail", "none") and style.bold and c.chance(0.35):
            _details(c, line)
        else:
            c.text(
                c.say.words(1, 10), line, c.theme.size * style.detail, mix(c.theme.muted, c.theme.text, style.detail**8)
            )
    c.mark("list_item", rect)


def _details(c: Canvas, line: Rect) -> None:
    """A rating, or a count with its symbol."""
    count, size = c.pick(1, 1, 5), c.between(10, 14)
    colour = (245, 160, 30) if count == 5 else c.theme.muted
    for index in range(count):
        c.glyph("star" if count == 5 else None, line.x + (index + 0.5) * (size + 2), line.cy, size, colour)
    c.text(f"{c.say.number()} {c.say.words(1, 2)}", line.trim(left=count * (size + 2) + 5), 12, c.theme.muted)


def _leading(c: Canvas, inner: Rect, style: RowStyle) -> float:
    if style.leading == "none":
        return 0
    if style.leading in TOGGLES:
        _toggle(c, style.leading, inner.x + 13, inner.cy, style.skin)
        return 26 + style.padding
    if style.leading == "control":
        meaning = "minus" if style.bold else "play" if style.ruled else "favorite"
        buttons.icon_button(c, meaning, inner.x + 12, inner.cy, c.theme.accent, 19)
        return 40
    side = min(style.picture, inner.h - 8)
    if style.leading == "thumbnail":
        width = side * (1.5 if style.bold else 1)
        c.picture(Rect(inner.x, inner.cy - side / 2, width, side), min(c.theme.radius, 8), product=0.4)
        return width + 12
    buttons.emblem(c, style.leading, inner.x + side / 2, inner.cy, side)
    return side + style.padding


def _toggle(c: Canvas, kind: str, cx: float, cy: float, skin: str) -> None:
    if kind == "switch":
        toggles.switch(c, cx - 12, cy)
    elif kind == "checkbox":
        toggles.checkbox(c, cx, cy, c.chance(0.5))
    else:
        toggles.radio(c, cx, cy, c.chance(0.35), skin)


def _trailing(c: Canvas, inner: Rect, kind: str, style: RowStyle) -> float:
    """Draw what ends a row, and return the width that it takes."""
    small, muted = c.theme.size - 2, c.theme.muted
    if kind in TOGGLES:
        _toggle(c, kind, inner.right - 13, inner.cy, style.skin)
        return 90 if c.theme.style == "holo" else 60
    if kind in ("chevron", "value_chevron"):
        buttons.decoration(c, "forward", inner.right - 5, inner.cy, 6 + style.padding / 2.5, muted)
        value = (
            c.text(c.say.value(), inner.end(110).trim(right=18), small, muted, align="right") if "_" in kind else None
        )
        return 26 + (value.w if value else 0)
    if kind in ("value", "time"):
        place = inner.end(90) if kind == "value" else inner.end(60).head(inner.h * 0.6)
        return c.text(c.say.value() if kind == "value" else c.say.time(), place, small, muted, align="right").w + 8
    if kind == "icon":
        meaning = c.pick("more", "more", "delete", "close", "favorite", "star", "add", "edit", "info", None, None)
        buttons.icon_button(c, meaning, inner.right - 10, inner.cy, muted, c.between(14, 20))
    elif kind == "icons":
        for x, meaning in ((10, c.pick("delete", "more", None)), (52, c.pick("edit", "share", None))):
            buttons.icon_button(c, meaning, inner.right - x, inner.cy, muted, 18)
    elif kind == "button":
        buttons.button(c, Rect.around(inner.right - 36, inner.cy, c.between(60, 78), c.between(26, 34)))
    elif kind == "stepper":
        buttons.stepper(c, inner.end(88).foot(min(inner.h, 44)))
    elif kind == "photo":
        c.picture(inner.end(90).inset(0, 8), 4)
    return {"icon": 36, "icons": 76, "button": 84, "stepper": 30, "photo": 100}.get(kind, 0)


def _sections(c: Canvas, area: Rect, style: RowStyle, sections: int, most: int) -> float:
    grouped = c.theme.style in ("cupertino", "material3")
    grouping = c.weighted({"plain": 4, "sheet": 2, "card": 4 if grouped else 0.5, "cards": 1})
    headed, colour, rest = c.chance(0.55), c.pick(c.theme.accent, c.theme.accent, c.theme.muted, c.theme.text), area
    size, height, bold = c.theme.size - c.between(1, 3.5), c.between(28, 46), c.chance(0.7)
    for _ in range(sections):
        if rest.h <= 0:
            break
        if headed:
            heading = rest.head(height).inset(c.theme.margin).trim(top=height * 0.25)
            c.text(buttons.action_text(c, "title"), heading, size, colour, bold=bold)
            if c.theme.style == "holo":
                c.rule(heading, c.theme.muted, 1.5)
            rest = rest.trim(top=height)
        rest = rest.trim(top=rows(c, rest, style, c.rng.randint(1, most), grouping))
        if grouping == "plain" and headed:
            c.rule(rest.head(0))
        rest = rest.trim(top=0 if grouping == "plain" else 11)
    return rest.y - area.y


def settings(c: Canvas, area: Rect) -> float:
    return _sections(c, area, settings_style(c), c.rng.randint(1, 6), 6)


def few_settings(c: Canvas, area: Rect) -> float:
    return _sections(c, area, settings_style(c), 1, 3)


def options(c: Canvas, area: Rect) -> float:
    return _sections(c, area, choice_style(c), 1, 7)


def entries(c: Canvas, area: Rect) -> float:
    return _sections(c, area, content_style(c) if c.chance(0.8) else menu_style(c), c.pick(1, 1, 3), 14)


def few_entries(c: Canvas, area: Rect) -> float:
    return _sections(c, area, content_style(c), 1, 3)
