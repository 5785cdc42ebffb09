"""Grids, feeds, banners and advertisements."""

from activities.learn.training.screens import buttons
from activities.learn.training.screens.canvas import Canvas
from activities.learn.training.screens.rect import Rect
from activities.learn.training.screens.rows import EMBLEMS, card_face
from activities.learn.training.screens.theme import BLACK, WHITE, grey, mix, vivid


def shortcuts(c: Canvas, area: Rect) -> float:
    """Icons with a name under each."""
    columns, lines = round(c.pick(3, 4, 4, 4, 5, 5) * max(1, area.w / 450)), c.pick(1, 1, 2, 2, 3)
    look, side = c.weighted({**EMBLEMS, "tile": 2, "disc": 2, "emoji": 2, "avatar": 1}), c.between(26, 56)
    height, size = side + c.pick(c.between(26, 50), c.between(26, 50), c.between(45, 70)), c.between(10.5, 13.5)
    frame, edge = c.pick("none", "none", "card", "card", "cells"), c.rng.random()
    grid = area.inset(c.pick(0, c.theme.margin) if frame == "none" else c.theme.margin).trim(top=6)
    if frame == "none" and lines == 1 and c.chance(0.4):  # it scrolls sideways
        grid, columns = grid._replace(w=(columns + 2) * grid.w / (columns + c.between(0.3, 0.8))), columns + 2
    if frame == "card":
        card_face(c, grid.head(height * lines), min(c.theme.radius, 14))
    for line in range(lines):
        cells = grid.trim(top=line * height).head(height).columns(columns)
        for cell in cells if line < lines - 1 or c.chance(0.8) else cells[: c.rng.randint(1, columns)]:
            if frame == "cells":
                card_face(c, cell.inset(3, 3), min(c.theme.radius, 12), edge)
            shortcut(c, cell, look, side, size)
    return height * lines + 14


def shortcut(c: Canvas, cell: Rect, look: str, side: float, size: float) -> None:
    buttons.emblem(c, look, cell.cx, cell.cy - size * 0.85, side)
    name = Rect.around(cell.cx, cell.cy + side / 2 + 2, cell.w - 4, size)
    c.text(c.say.phrase("title"), name, size, align="centre")
    if cell.bottom - name.bottom > size + 2 and c.chance(0.3):
        c.text(c.say.phrase("title"), name._replace(y=name.bottom + 2), size, align="centre")
    if c.chance(0.06):
        buttons.badge(c, cell.cx + side / 2, cell.cy - size - side / 2 + 4)
    c.mark("list_item", cell)


def figures(c: Canvas, area: Rect) -> float:
    """Counts with a name under each, as on a profile page."""
    row = area.inset(c.theme.margin).head(c.between(52, 68))
    for cell in row.columns(c.pick(3, 3, 4)):
        c.text(c.say.number(), cell.trim(bottom=20), c.theme.size + 2, bold=True, align="centre")
        c.text(c.say.phrase("title"), cell.trim(top=22), 12, c.theme.muted, align="centre")
        c.mark("list_item", cell)
    return row.h + 6


def tiles(c: Canvas, area: Rect) -> float:
    """Small cards with a title, a line of detail and a picture."""
    height, lines, edge = c.between(52, 96), c.pick(1, 1, 2, 3), c.rng.random()
    columns, look, tinted, left = c.pick(1, 2, 2, 2, 3), c.weighted(EMBLEMS), c.chance(0.4), c.chance(0.5)
    for line in range(lines):
        for cell in area.inset(c.theme.margin).trim(top=4 + line * (height + 9)).head(height).columns(columns, 9):
            with c.themed(surface=mix(c.theme.surface, vivid(c.rng), c.between(0.08, 0.4) * tinted)):
                card_face(c, cell, min(c.theme.radius, 16), edge)
            buttons.emblem(c, look, cell.x + 26 if left else cell.right - 26, cell.cy, 32)
            words = cell.trim(left=50, right=6) if left else cell.trim(left=12, right=46)
            c.text(c.say.phrase("title"), words.trim(bottom=20), bold=True)
            c.text(c.say.words(2, 6), words.trim(top=20), 11.5, c.theme.muted)
            c.mark("list_item", cell)
    return lines * (height + 9) + 6


def feed(c: Canvas, area: Rect) -> float:
    """Picture cards in columns, or one row of them that runs off the side."""
    sideways, gap = c.chance(0.4), c.between(4, 13)
    columns = round(c.pick(2, 2, 2, 3) * max(1, area.w / 450))
    strip = area.inset(c.theme.margin).trim(top=6)
    if sideways:
        columns, strip = 6, strip._replace(w=6 * c.between(72, 260))
    shape, lines, framed = c.pick(1, 1, 0.56, 0.66, 1.35), c.pick(0, 1, 1, 2, 2, 3, 3, 4), c.chance(0.55)
    extra, edge = c.pick("", "", "", "button", "icon", "heart"), c.rng.random()
    staggered, count, bottom = not sideways and c.chance(0.25), 1 if sideways else c.rng.randint(1, 4), area.y
    for column in strip.columns(columns, gap):
        y = column.y
        for _ in range(count):
            if y < area.bottom and column.x < area.right:
                photo = Rect(column.x, y, column.w, column.w * shape * (c.between(0.8, 1.3) if staggered else 1))
                y += _card(c, photo, lines, edge if framed else None, extra) + gap
        bottom = max(bottom, y)
    return bottom - area.y


def _card(c: Canvas, photo: Rect, lines: int, edge: float | None, extra: str) -> float:
    radius, size = min(c.theme.radius, 10), c.theme.size - 2
    card = photo.head(photo.h + lines * (size + 7) + 8 * bool(lines) + 42 * (extra == "button"))
    if edge is not None:
        card_face(c, card, radius, edge)
    if edge is not None and c.chance(0.15):
        c.doodle(Rect.around(photo.cx, photo.cy, min(photo.w, photo.h) * 0.7))
    else:
        c.picture(photo, radius, product=0.35)
    if c.chance(0.2):
        buttons.tag(c, photo.x + 4, photo.y + 12)
    if c.chance(0.2):
        c.text(c.say.time(), photo.foot(20).inset(6), 10.5, WHITE, align="right")
    line = Rect(card.x, photo.bottom + 4, card.w, size + 7).inset(0 if edge is None else 7)
    for index in range(lines):
        if index and index == lines - 1 and c.chance(0.6):
            price = c.text(c.say.price(), line, size + 2, c.theme.accent, bold=True)
            c.text(c.say.words(1, 1), line.trim(left=price.w + 5), 10, c.theme.muted)
        elif index and c.chance(0.2):
            buttons.tag(c, line.x, line.cy)
        else:
            c.text(c.say.words(2, 7), line, size - bool(index), c.theme.muted if index else None)
        line = line._replace(y=line.bottom)
    if extra == "button":
        buttons.button(c, card.foot(40).inset(7, 5))
    elif extra == "icon" and lines:
        buttons.icon_button(c, c.pick("more", "cart", "add"), card.right - 14, card.bottom - 14, c.theme.muted, 14)
    elif extra == "heart":
        buttons.round_button(c, "favorite", Rect.around(card.right - 20, card.y + 20, 28), "raised")
    c.mark("list_item", card)
    return card.h


def gallery(c: Canvas, area: Rect) -> float:
    columns, gap, lines = c.pick(2, 3, 3, 4), c.between(1, 5), c.rng.randint(1, 5)
    side = area.w / columns
    for line in range(lines):
        for cell in area.trim(top=line * side).head(side - gap).columns(columns, gap):
            c.picture(cell, product=0.05)
            c.mark("list_item", cell)
    return side * lines + 6


def poster(c: Canvas, rect: Rect, radius: float) -> None:
    """A picture with a slogan on it."""
    if c.chance(0.55):
        c.picture(rect, radius, product=0)
    else:
        c.gradient(rect, vivid(c.rng), vivid(c.rng), radius, across=c.chance(0.5))
        c.emoji(rect.x + rect.w * 0.8, rect.cy, min(rect.h * 0.8, rect.w * 0.35))
    size, ink = min(c.between(16, 32), rect.h * 0.32), c.pick(WHITE, WHITE, (255, 235, 150), grey(20))
    line = Rect(rect.x + 16, rect.y + rect.h * c.between(0.12, 0.4), rect.w - 32, size * 1.2)
    centred = c.chance(0.4)
    with c.themed(bold=c.display_face()):
        c.text(c.say.words(2, 4), line, size, ink, bold=True, align="centre" if centred else "left")
    c.text(c.say.words(2, 6), line._replace(y=line.bottom), size * 0.6, ink, align="centre" if centred else "left")


def banner(c: Canvas, area: Rect) -> float:
    margin = c.pick(0, c.theme.margin, c.theme.margin)
    rect = area.inset(margin).trim(top=6).head(c.between(64, 190))
    poster(c, rect, min(c.theme.radius, 14) if margin else 0)
    if rect.h > 120 and c.chance(0.3):
        buttons.button(c, Rect(rect.x + 16, rect.bottom - 42, c.between(80, 120), 30))
    c.mark("list_item", rect)
    return rect.h + 14


def post(c: Canvas, area: Rect) -> float:
    """An author, some text, a picture, and what can be done with them."""
    inner = area.inset(c.theme.margin).trim(top=10)
    head = inner.head(44)
    buttons.emblem(c, "avatar", head.x + 19, head.cy, 38)
    c.text(c.say.words(1, 2), head.trim(left=48, bottom=18), bold=True)
    c.text(c.say.time(), head.trim(left=48, top=22), 11.5, c.theme.muted)
    if c.chance(0.6):
        buttons.icon_button(c, "more", head.right - 10, head.cy, c.theme.muted, 16)
    else:
        buttons.button(c, head.end(66).inset(0, 8))
    rest = inner.trim(top=50)
    for _ in range(c.rng.randint(1, 3)):
        c.text(c.say.words(6, 14), rest.head(22))
        rest = rest.trim(top=22)
    if c.chance(0.7):
        photo = rest.trim(top=6).head(c.between(100, 230))
        c.picture(photo, min(c.theme.radius, 10), product=0)
        rest = rest.trim(top=photo.h + 8)
    c.mark("list_item", area.head(rest.y - area.y))
    height = rest.y - area.y + reactions(c, Rect(area.x, rest.y, area.w, 44))
    c.rule(area.head(height), width=c.pick(1, 6))
    return height + 4


def reactions(c: Canvas, area: Rect) -> float:
    row, counted = area.head(44), c.chance(0.55)
    for cell in c.pick(row, row, row.start(row.w * 0.55)).columns(c.pick(3, 3, 4)):
        meaning = c.pick("like", "chat", "share", "favorite", "star", None, None)
        if counted:
            buttons.decoration(c, meaning, cell.cx - 16, cell.cy, 16, c.theme.muted)
            count = c.text(c.pick(c.say.number(), c.say.phrase("action")), cell.end(cell.w / 2), 12, c.theme.muted)
            c.mark("button", Rect(cell.cx - 30, cell.y + 4, count.w + 36, 36))
        else:
            buttons.icon_button(c, meaning, cell.cx, cell.cy, c.theme.text)
    return row.h


def player(c: Canvas, area: Rect) -> float:
    row = area.inset(c.between(10, 50)).head(84)
    meanings = c.pick(("previous", "play", "next"), (None, "previous", "pause", "next", None), (None,) * 3, (None,) * 4)
    discs = c.pick(None, None, "grey", "filled", "outlined")
    for meaning, cell in zip(meanings, row.columns(len(meanings)), strict=True):
        if discs or (meaning in ("play", "pause") and c.chance(0.6)):
            buttons.round_button(c, meaning, Rect.around(cell.cx, cell.cy, min(cell.w - 8, 30 + row.x * 0.7)), discs)
        elif meaning is None and c.chance(0.4):
            buttons.emblem(c, c.pick("disc", "emoji"), cell.cx, cell.cy, 38)
            c.cover(Rect.around(cell.cx, cell.cy, 40))
            c.mark("icon", Rect.around(cell.cx, cell.cy, 44))
        else:
            buttons.icon_button(c, meaning, cell.cx, cell.cy, c.theme.text, c.between(18, 30))
    return row.h


def ad_notice(c: Canvas, x: float, y: float) -> None:
    rect = Rect(x, y, 26, 14)
    c.fill(rect, BLACK, 2, c.between(0.25, 0.6))
    c.text("广告" if c.theme.chinese else c.pick("Ad", "AD"), rect, 9.5, WHITE, align="centre")


def ad_strip(c: Canvas, area: Rect) -> float:
    rect = Rect.around(area.cx, area.y + 30, c.pick(min(320, area.w), area.w), c.between(50, 60))
    poster(c, rect, 0)
    buttons.button(c, rect.end(104).trim(right=22).inset(0, 12), "filled")
    ad_notice(c, rect.x + 1, c.pick(rect.y + 1, rect.bottom - 15))
    c.fill(Rect.around(rect.right - 8, rect.y + 8, 15), grey(235))
    buttons.icon_button(c, "close", rect.right - 8, rect.y + 8, grey(70), 9)
    c.mark("ad", rect)
    return 60
