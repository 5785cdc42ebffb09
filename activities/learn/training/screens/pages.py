"""Lays out whole pages."""

from activities.learn.training.screens import bars, buttons, cards, forms, pictures, prose
from activities.learn.training.screens.canvas import Canvas
from activities.learn.training.screens.recipes import ANYTHING, RECIPES, SHARES, Recipe
from activities.learn.training.screens.rect import Rect
from activities.learn.training.screens.stacking import Block, measure, stack
from activities.learn.training.screens.theme import BLACK, WHITE, Colour, grey, mix, random_theme, vivid

FOOTERS = {"navigation": bars.navigation, "purchase": bars.purchase_bar, "composer": bars.composer}


def app_page(c: Canvas, area: Rect) -> Colour:
    """Draw a page between the system's bars, and return the colour behind the status bar."""
    recipe = c.rng.choices(RECIPES, SHARES)[0]
    if c.chance(recipe.backdrop):
        _backdrop(c)
    elif c.chance(0.1):
        _texture(c)
    layout, footer = c.weighted(recipe.header), c.weighted(recipe.footer)
    header = area.head(0 if layout == "none" else c.pick(36, 44, 48, 48, 56, 56, 56, 64))
    tabs = 48 * c.chance(recipe.tabs)
    foot = area.foot(0 if footer == "none" else c.between(48, 66))
    scrolled = c.between(0, 120) if recipe.filling and header.h and c.chance(0.15) else 0
    body = area.trim(top=header.h + tabs - scrolled, bottom=foot.h)
    for pane in body.columns(2, 16) if area.w > 650 and c.chance(0.5) else [body]:
        _body(c, pane, recipe)
    if c.chance(0.13) and recipe.filling:
        size = c.pick(56, 56, 56, 44)
        fab = Rect(body.right - size - 16, body.bottom - size - 16, size, size)
        if extended := c.chance(0.15):
            fab = fab.end(c.between(110, 160))
        c.cover(fab)
        c.shadow(fab, size, 3)
        if extended:
            with c.themed(radius=c.pick(16, 30)):
                buttons.button(c, fab, "filled")
        else:
            buttons.round_button(c, c.pick("add", "add", "edit", None), fab, c.pick("filled", "filled", "raised"))
    _footer(c, foot, footer)
    return _header(c, header, layout, tabs, floating=layout in ("bare", "none") and not scrolled and not tabs)


def _body(c: Canvas, area: Rect, recipe: Recipe) -> None:
    rest = area
    if c.chance(0.06):  # a web page's own bar, under the browser's
        rest = rest.trim(top=_vary(c, rest, _inner_bar))
    for block, chance in recipe.opening.items():
        if c.chance(chance) and rest.h > 0:
            rest = rest.trim(top=_vary(c, rest, block))
    stop = area.h * c.between(0.2, 0.95) if c.chance(0.3) else 0
    while recipe.filling and rest.h > stop:
        rest = rest.trim(top=_vary(c, rest, c.weighted(recipe.filling)) + c.pick(0, 0, 4, 10))
    closing = [block for block, chance in recipe.closing.items() if c.chance(chance)]
    lift = c.pick(0, 10, c.between(0, 120))
    if closing and (spare := rest.h - measure(c, rest.w, closing) - lift) > 0:
        stack(c, rest.trim(top=spare), closing)


def _inner_bar(c: Canvas, area: Rect) -> float:
    bars.title_bar(c, area.head(52), c.pick("title", "bare", "search"))
    return 52


def _vary(c: Canvas, area: Rect, block: Block) -> float:
    """Draw a block, now and then with a stranger before it, in another style, or on a panel of another colour."""
    blocks = [c.weighted(ANYTHING), block] if c.chance(0.07) else [block]
    other, roll = random_theme(c.rng, c.assets), c.rng.random()
    if roll < 0.07:
        colours = ("dark", "background", "surface", "text", "muted", "line", "accent")
        with c.themed(**{name: getattr(other, name) for name in colours}):
            panel = area.inset(c.pick(0, 0, 10))
            c.fill(panel.head(measure(c, panel.w, blocks) + 8), other.background, c.theme.radius * (panel != area))
            return stack(c, panel.trim(top=4), blocks) + 12
    shape = {name: getattr(other, name) for name in ("size", "radius", "margin", "style")} if roll < 0.25 else {}
    with c.themed(**shape):
        return stack(c, area, blocks) if len(blocks) > 1 else block(c, area)


def _texture(c: Canvas) -> None:
    """A page that is not quite plain."""
    if c.chance(0.5):
        c.gradient(c.bounds, c.theme.background, mix(c.theme.background, c.theme.text, 0.16), across=False)
    size = c.pick(0, 1.5, 3, 40)
    for _ in range(int(400 / (size + 1)) * bool(size)):
        shade = mix(c.theme.background, c.theme.text, c.between(0.02, 0.5 if size < 5 else 0.06))
        c.disc(c.between(0, c.bounds.w), c.between(0, c.bounds.h), size * c.between(0.5, 2), shade)


def _header(c: Canvas, rect: Rect, layout: str, tabs: float, *, floating: bool) -> Colour:
    if floating:
        if layout == "bare":
            bars.title_bar(c, rect, layout)
        return c.theme.background
    whole = Rect(rect.x, 0, rect.w, rect.bottom + tabs)
    if c.theme.style != "cupertino" and c.chance(0.5):
        c.shadow(whole)
    with bars.painted(c, whole, c.theme.bar):
        if c.chance(0.08):
            c.gradient(whole, c.theme.bar, mix(c.theme.bar, vivid(c.rng), 0.3))
        if rect.h:
            bars.title_bar(c, rect, layout)
        if tabs:
            bars.tabs(c, whole.foot(tabs))
    if c.chance(0.35):
        c.fill(whole.head(rect.y), shade := mix(c.theme.bar, BLACK, c.pick(0.2, 0.2, 0.5, 1)))
        return shade
    return c.theme.bar


def _footer(c: Canvas, rect: Rect, kind: str) -> None:
    if kind == "none":
        return
    with bars.painted(c, rect, c.theme.surface if c.chance(0.85) else c.theme.bar):
        if c.chance(0.7):
            c.rule(rect.head(0))
        if kind == "ad":
            cards.ad_strip(c, rect.foot(60))
        else:
            FOOTERS.get(kind, bars.action_bar)(c, rect)


def _backdrop(c: Canvas) -> None:
    if c.chance(0.5):
        tint = mix(c.theme.background, vivid(c.rng), c.between(0.1, 0.45))
        c.gradient(c.bounds.head(c.bounds.h * c.pick(0.3, 1)), tint, c.theme.background, across=False)
        return
    c.picture(c.bounds, product=0)
    c.fill(c.bounds, BLACK, alpha=c.between(0.1, 0.6))
    _light_on_dark(c)


def _light_on_dark(c: Canvas) -> None:
    shades = {"background": grey(60), "surface": grey(50), "text": WHITE, "muted": grey(210), "line": grey(150)}
    c.restyle(dark=True, accent=mix(c.theme.accent, WHITE, 0.25), **shades)


def launcher(c: Canvas, area: Rect) -> Colour:
    if c.chance(0.75):
        c.picture(c.bounds, product=0)
        c.fill(c.bounds, BLACK, alpha=c.between(0.05, 0.5))
        _light_on_dark(c)
    columns, look = round(c.pick(4, 4, 5) * max(1, area.w / 500)), c.pick("tile", "tile", "disc")
    side, pitch, full = c.between(46, 58), c.between(88, 112), c.pick(1, 1, 0.8, 0.35)
    rest = area.inset(8).trim(top=16)
    if c.chance(0.6):
        rest = rest.trim(top=c.pick(prose.amount, forms.search_block)(c, rest) + c.between(0, 120))
    if c.chance(0.4):
        forms.search_field(c, rest.foot(56).inset(14, 4))
        rest = rest.trim(bottom=64)
    for cell in rest.foot(80).columns(columns):
        buttons.emblem(c, look, cell.cx, cell.cy, side)
        c.cover(cell)
        c.mark("icon", Rect.around(cell.cx, cell.cy, side + 6))
    for line in range(int((rest.h - 90) / pitch)):
        for cell in rest.trim(top=line * pitch).head(pitch).columns(columns):
            if c.chance(full):
                cards.shortcut(c, cell, look, side, 12)
    return c.theme.background


def canvas_page(c: Canvas, area: Rect) -> Colour:
    """A map, a video or a camera's view, with controls floating on it."""
    is_map, size = c.chance(0.5), c.between(36, 50)
    if is_map:
        c.image.paste(pictures.street_map(c.rng, c.image.size))
        for _ in range(c.rng.randint(4, 18)):
            c.text(c.say.words(1, 2), Rect(c.between(0, area.w), c.between(0, area.h), 120, 14), 11, grey(110))
        with c.themed(background=c.theme.surface):
            forms.field(c, area.inset(12).trim(top=10).head(46), "raised", leading="search", trailing="microphone")
    else:
        c.picture(c.bounds, product=0)
        c.fill(c.bounds, BLACK, alpha=c.between(0.1, 0.9))
        _light_on_dark(c)
        bars.title_bar(c, area.head(56), c.pick("bare", "title"))
    for index in range(c.rng.randint(1, 5)):
        rect = Rect.around(area.right - 32, area.bottom - 170 - index * (size + 18), size)
        if is_map:
            buttons.round_button(c, None, rect, "raised")
        else:
            buttons.icon_button(c, None, rect.cx, rect.cy, WHITE, size * 0.6)
    if c.chance(0.5):
        _footer(c, area.foot(56), c.pick("navigation", "actions"))
    else:
        cards.player(c, area.foot(90))
    return c.theme.background
