"""What appears over a page: dialogs, sheets, menus, drawers, popup advertisements and toasts."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from activities.learn.training.screens import bars, buttons, cards, forms, loose, pickers, prose, rows
from activities.learn.training.screens.canvas import Align, Canvas
from activities.learn.training.screens.rect import Rect
from activities.learn.training.screens.stacking import Block, measure, stack
from activities.learn.training.screens.theme import BLACK, WHITE, grey, mix


def _scrim(c: Canvas) -> None:
    """Nothing under a scrim can be tapped, so it loses its label."""
    c.fill(c.bounds, BLACK, alpha=c.pick(0.32, 0.6, 0.6, c.between(0.25, 0.8)))
    c.labels.clear()


@contextmanager
def _raised(c: Canvas) -> Iterator[None]:
    if not c.theme.dark and c.theme.style in ("holo", "material2") and c.chance(0.15):
        ground, accent = grey(c.pick(40, 66)), mix(c.theme.accent, WHITE, 0.4)
        with c.themed(
            background=ground, surface=ground, dark=True, text=WHITE, muted=grey(180), line=grey(85), accent=accent
        ):
            yield
        return
    if c.theme.dark and c.chance(0.3):
        shades = {"text": grey(30), "muted": grey(115), "line": grey(225), "accent": mix(c.theme.accent, BLACK, 0.35)}
        with c.themed(background=WHITE, surface=WHITE, dark=False, margin=c.pick(16, 20, 24), **shades):
            yield
        return
    ground = mix(c.theme.surface, WHITE, c.between(0.06, 0.18)) if c.theme.dark else c.theme.surface
    with c.themed(background=ground, surface=ground, line=mix(ground, c.theme.text, 0.13), margin=c.pick(16, 20, 24)):
        yield


def _panel(c: Canvas, blocks: list[Block], width: float, place: Callable[[float], Rect], radius: float) -> Rect:
    rect = place(measure(c, width, blocks))
    c.cover(rect)
    c.shadow(rect, radius, 4)
    c.fill(rect, c.theme.surface, radius)
    stack(c, rect, blocks)
    c.mark("dialog", rect)
    return rect


def _title(c: Canvas, area: Rect, align: Align) -> float:
    line = area.inset(c.theme.margin).trim(top=14).head(36)
    holo = c.theme.style == "holo"
    if align == "left" and c.chance(0.15):
        buttons.emblem(c, c.pick("glyph", "emoji"), line.x + 14, line.cy, 30)
        line = line.trim(left=40)
    c.text(c.say.words(1, 5), line, c.between(16, 22), c.theme.accent if holo else None, bold=not holo, align=align)
    if holo:
        c.rule(area.head(56), c.theme.accent, 2)
    return 58 if holo else 52


def _gap(c: Canvas, _: Rect) -> float:
    return c.between(6, 18)


def _list(c: Canvas, area: Rect, most: int = 7) -> float:
    style = c.pick(rows.choice_style, rows.menu_style, rows.menu_style)(c)
    return rows.rows(c, area, style, c.rng.randint(2, most))


def _flat_actions(c: Canvas, area: Rect) -> float:
    x, row = area.right - c.between(8, 18), area.trim(top=8).head(46)
    for index in range(c.pick(1, 2, 2, 2, 3)):
        text = buttons.action_text(c)
        width = max(62, c.measure(text, c.theme.size, True) + 24)
        if x - width < area.x:
            break
        rect = Rect(area.x + 10 if index == 2 else x - width, row.y, width, row.h)
        if index == 0 and c.theme.style == "material3" and c.chance(0.3):
            buttons.button(c, rect.inset(0, 4), "filled", text)
        else:
            buttons.text_button(c, rect, text)
        x -= width + 4
    return 62


def _ruled_actions(c: Canvas, area: Rect) -> float:
    height, stacked = c.between(44, 54), c.chance(0.25)
    row = area.trim(top=12).head(height)
    count = c.pick(1, 2, 2, 2, 3)
    cells = [row._replace(y=row.y + index * height) for index in range(count)] if stacked else row.columns(count)
    for index, cell in enumerate(cells):
        c.rule(cell.head(0))
        if index and not stacked:
            c.stroke([(cell.x, cell.y), (cell.x, cell.bottom)], c.theme.line)
        buttons.text_button(c, cell, buttons.action_text(c), c.pick(c.theme.accent, c.theme.text))
    return cells[-1].bottom - area.y


def _centred_choices(c: Canvas, area: Rect) -> float:
    count, height = c.rng.randint(2, 5), c.between(48, 58)
    for index in range(count):
        row = area.trim(top=index * height).head(height)
        c.rule(row)
        c.text(c.say.phrase("action"), row, align="centre")
        c.mark("list_item", row)
    return count * height


def dialog(c: Canvas, area: Rect) -> None:
    _scrim(c)
    material = c.theme.style in ("material2", "material3")
    align: Align = "centre" if c.chance(0.15 if material or c.theme.style == "holo" else 0.8) else "left"
    text = partial(prose.paragraph, align=c.pick(align, "left"), most=c.pick(2, 3, 5, 13), links=c.pick(0, 0, 0.2))
    bodies: list[list[Block]] = [[text], [text], [text], [text], [_list], [_list], [partial(forms.fields, most=2)]]
    bodies += [[text, forms.choices], [text, partial(forms.fields, most=1)], [forms.slider_block], [text, text]]
    bodies += [[_list], [partial(_list, most=11)], [loose.widget_line, loose.widget_line], [loose.widget_table]]
    bodies += [[c.pick(pickers.wheels, pickers.wheels, pickers.calendar, pickers.swatches, pickers.rating)]]
    endings: dict[Block, float] = {
        _flat_actions: 8 if material else 0.5,
        _ruled_actions: 1 if material else 5,
        forms.wide_buttons: 2,
        forms.button_row: 1.5,
        _gap: 1,
    }
    head: list[Block] = [partial(_title, align=align)] if c.chance(0.85) else [_gap]
    blocks = [*[prose.illustration] * c.chance(0.1), *head, *c.pick(*bodies), c.weighted(endings)]
    width, middle = min(area.w * c.between(0.68, 0.96), c.between(380, 520)), area.cy + c.pick(0, 0, c.between(-90, 40))
    with _raised(c):
        rect = _panel(c, blocks, width, lambda h: Rect.around(area.cx, middle, width, h), min(c.theme.radius * 1.5, 28))
        if c.chance(0.12):
            buttons.icon_button(c, "close", rect.right - 20, rect.y + 20, c.theme.muted, 13)


def sheet(c: Canvas, area: Rect) -> None:
    _scrim(c)
    bodies: list[list[Block]] = [
        [partial(_list, most=9)],
        [_list, forms.wide_buttons],
        [_centred_choices],
        [cards.shortcuts, _ruled_actions],
        [prose.section_title, forms.chips, prose.section_title, forms.chips, forms.button_row],
        [forms.fields, forms.wide_buttons],
        [prose.illustration, prose.blurb, forms.wide_buttons],
        [prose.paragraph, c.pick(forms.button_row, forms.wide_buttons)],
        [loose.widget_line, loose.widget_line, c.pick(loose.free_cards, loose.icon_line, cards.shortcuts)],
        [prose.photo, prose.blurb, forms.button_row],
        [prose.amount, rows.options, forms.wide_buttons],
    ]
    titled, margin = c.chance(0.7), c.pick(0, 0, 0, 0, 10)
    blocks = [partial(_title, align=c.pick("left", "centre")) if titled else _gap, *c.pick(*bodies), _gap]
    column, radius = area.inset(margin, margin), c.pick(0, 10, 16, 26)
    with _raised(c):
        if not margin:
            c.fill(Rect(area.x, area.bottom - 30, area.w, c.bounds.h), c.theme.surface)
        rect = _panel(c, blocks, column.w, column.foot, radius)
        if titled and c.chance(0.45):
            buttons.icon_button(c, "close", rect.right - 26, rect.y + 30, c.theme.muted, 14)
        if c.chance(0.35):
            c.fill(Rect.around(rect.cx, rect.y + 9, 36, 4), c.theme.line, 2)


def menu(c: Canvas, area: Rect) -> None:
    width = c.between(140, 240)
    x, y = c.pick((area.right - width - 5, area.y + c.pick(4, 52)), (c.between(8, area.w - width), c.between(80, 300)))
    with _raised(c):
        style, count = rows.menu_style(c), c.rng.randint(2, 7)
        entries: Block = partial(rows.rows, style=style, count=count)
        _panel(c, [entries], width, lambda height: Rect(x, y, width, height), min(c.theme.radius, 12))


def drop_down(c: Canvas, area: Rect) -> None:
    """Suggestions or filters that hang from the top bar, which stays in use."""
    rest = area.trim(top=c.between(56, 110))
    c.cover(c.bounds.trim(top=rest.y))
    c.fill(rest, BLACK, alpha=c.between(0.35, 0.7))
    blocks: list[Block] = c.pick([partial(_list, most=8)], [forms.chips, forms.chips, forms.button_row])
    with _raised(c):
        c.fill(rest.head(measure(c, rest.w, blocks)), c.theme.surface)
        stack(c, rest, blocks)


def drawer(c: Canvas, area: Rect) -> None:
    _scrim(c)
    rect = c.bounds.start(min(area.w * c.between(0.68, 0.86), 320)).head(area.bottom)
    with _raised(c):
        c.fill(rect, c.theme.surface)
        head = rect.head(c.pick(area.y + 8, c.between(110, 190)))
        if head.h > 100:
            with bars.painted(c, head, c.pick(c.theme.bar, c.theme.accent)):
                c.picture(Rect(16, head.bottom - 100, 54, 54), 54)
                c.text(c.say.words(1, 3), head.foot(46).inset(16), bold=True)
        rows.rows(c, rect.trim(top=head.h + 6, bottom=50), rows.menu_style(c), c.rng.randint(4, 13))
    c.mark("dialog", rect)


def popup_ad(c: Canvas, area: Rect) -> None:
    """A large decoy button, and a small way out."""
    _scrim(c)
    rect = Rect.around(area.cx, area.cy - 20, min(area.w * c.between(0.62, 0.86), 380), area.h * c.between(0.35, 0.6))
    cards.poster(c, rect, c.between(6, 22))
    with c.themed(radius=30, size=c.between(16, 20)):
        buttons.button(c, rect.foot(72).inset(c.between(20, 50), 13), c.pick("filled", "gradient", "raised"))
    if c.chance(0.4):
        cards.ad_notice(c, rect.x + 6, rect.y + 6)
    x, y = c.pick((rect.cx, rect.bottom + 40), (rect.right - 12, rect.y - 24), (rect.right - 17, rect.y + 17))
    size = c.between(9, 15)
    if c.chance(0.6):
        c.outline(Rect.around(x, y, size * 2.1), grey(230), 30, 1.2)
    buttons.icon_button(c, "close", x, y, grey(c.rng.randint(200, 255)), size)
    c.mark("ad", rect)


def splash_ad(c: Canvas, area: Rect) -> None:
    c.labels.clear()
    c.fill(c.bounds, c.theme.surface)
    rect = c.bounds.head(area.bottom - c.pick(0, 100))
    cards.poster(c, rect, 0)
    for index in range(c.rng.randint(0, 4)):
        line = rect.inset(20).trim(top=rect.h * 0.5 + index * 40).head(40)
        c.text(c.say.words(2, 5), line, c.between(11, 30), WHITE, bold=True, align="centre")
    if c.chance(0.5):
        c.text(c.say.words(1, 1), area.head(56).inset(16), 20, WHITE, bold=True)
    skip = Rect.around(area.right - 46, c.pick(area.y + 26, area.y + 26, rect.bottom - 30), c.between(52, 70), 27)
    c.fill(skip, BLACK, c.pick(14, 14, 3), c.between(0.15, 0.6))
    text = f"{'跳过' if c.theme.chinese else 'Skip'} {c.pick('', 3, 5)}".strip()
    c.text(text, skip, 12.5, WHITE, align="centre")
    c.mark("button", skip)
    cards.ad_notice(c, 12, c.pick(area.y + 14, rect.bottom - 26))
    with c.themed(radius=30):
        if c.chance(0.65):
            buttons.button(c, Rect.around(rect.cx, rect.bottom - 100, rect.w * 0.7, c.between(48, 64)))
        else:
            c.glyph(None, rect.cx, rect.bottom - 110, 56, WHITE)
    c.mark("ad", rect)


def toast(c: Canvas, area: Rect) -> None:
    text, dark = c.say.words(2, 6), c.chance(0.75)
    y = c.pick(area.bottom - c.between(50, 110), area.cy)
    rect = Rect.around(area.cx, y, min(area.w - 30, c.measure(text, 14) + 36), c.between(36, 46))
    c.fill(rect, grey(50 if dark else 232), c.pick(6, 22), c.between(0.7, 0.95))
    c.text(text, rect.inset(12), 14, WHITE if dark else grey(30), align="centre")


def snackbar(c: Canvas, area: Rect) -> None:
    rect = area.foot(52).inset(c.pick(0, 8))
    with bars.painted(c, rect, grey(50)):
        c.text(c.say.words(2, 6), rect.trim(left=16, right=100), 14)
        buttons.text_button(c, rect.end(88), buttons.action_text(c)[:8])
