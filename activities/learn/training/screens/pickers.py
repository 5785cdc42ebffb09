"""Android's pickers for numbers, dates, colours and ratings."""

from activities.learn.training.screens import buttons
from activities.learn.training.screens.canvas import Canvas
from activities.learn.training.screens.rect import Rect
from activities.learn.training.screens.theme import ink_on, vivid


def wheels(c: Canvas, area: Rect) -> float:
    count, pitch, arrows = c.pick(1, 2, 3, 3), c.between(44, 60), c.chance(0.3)
    strip = Rect.around(area.cx, area.y + 8 + 1.5 * pitch, min(area.w - 20, count * c.between(70, 90)), pitch)
    for cell in strip.columns(count, 14):
        value, colour = c.rng.randint(1, 58), c.pick(c.theme.accent, c.theme.muted)
        c.text(str(value), cell, 17, align="centre")
        c.rule(cell, colour, 2)
        c.rule(cell.head(0), colour, 2)
        c.mark("input", cell)
        for offset, meaning in ((-1, c.pick("add", "collapse")), (1, c.pick("minus", "expand"))):
            neighbour = cell._replace(y=cell.y + offset * pitch)
            if arrows:
                buttons.icon_button(c, meaning, neighbour.cx, neighbour.cy, c.theme.muted)
            else:
                c.text(str(value + offset), neighbour, 16, c.theme.muted, align="centre")
                c.mark("button", neighbour)
    return 3 * pitch + 16


def calendar(c: Canvas, area: Rect) -> float:
    sheet, pitch, first, today = area.inset(c.theme.margin), c.between(32, 48), c.rng.randrange(5), c.rng.randint(1, 30)
    head = sheet.head(44)
    c.text(f"{c.say.words(1, 1)} 20{today + 10}", head, bold=True, align="centre")
    buttons.icon_button(c, "back", head.x + 18, head.cy, c.theme.text, 13)
    buttons.icon_button(c, "forward", head.right - 18, head.cy, c.theme.text, 13)
    for letter, cell in zip("SMTWTFS", sheet.trim(top=44).head(26).columns(7), strict=True):
        c.text(letter, cell, 12, c.theme.muted, align="centre")
    for day in range(1, 31):
        week, weekday = divmod(first + day - 1, 7)
        cell = sheet.trim(top=70 + week * pitch).head(pitch).columns(7)[weekday]
        if day == today:
            c.disc(cell.cx, cell.cy, min(pitch, cell.w) - 4, c.theme.accent)
        c.text(str(day), cell, 13.5, ink_on(c.theme.accent) if day == today else None, align="centre")
        c.mark("button", cell)
    return 78 + 5 * pitch


def swatches(c: Canvas, area: Rect) -> float:
    columns, lines, radius = c.rng.randint(4, 6), c.rng.randint(1, 4), c.pick(0, 6, 50, 50)
    grid = area.inset(c.theme.margin)
    side = min(64, grid.w / columns)
    for line in range(lines):
        for cell in grid.trim(top=line * side).head(side).columns(columns):
            spot = Rect.around(cell.cx, cell.cy, side * 0.8)
            c.fill(spot, vivid(c.rng), radius)
            c.mark("button", spot)
    return side * lines + 8


def rating(c: Canvas, area: Rect) -> float:
    size, given = c.between(24, 40), c.rng.randint(0, 5)
    for index, cell in enumerate(Rect.around(area.cx, area.y + size, size * 6.5, size).columns(5)):
        c.glyph("star", cell.cx, cell.cy, size, c.theme.accent if index < given else c.theme.muted)
        c.mark("icon", Rect.around(cell.cx, cell.cy, cell.w))
    return size * 2
