"""Switches, checkboxes, radio buttons and sliders, in the skins of several makers."""

from activities.learn.training.screens.canvas import Canvas
from activities.learn.training.screens.rect import Rect
from activities.learn.training.screens.theme import WHITE, Colour, grey, ink_on, luminance, mix

RADIO_SKINS = ("dot", "dot", "dot", "tick", "tick", "donut", "ring_tick", "grey_tick")


def switch(c: Canvas, cx: float, cy: float) -> None:
    on = c.chance(0.5)
    skins = {"holo": _slab, "material2": _rail, "material3": _pill, "cupertino": _pill}
    rect = skins[c.theme.style](c, cx, cy, on)
    c.mark("switch", rect.inset(-3, -3), checked=on)


def _idle(c: Canvas) -> Colour:
    return mix(c.theme.surface, c.theme.text, c.between(0.1, 0.42))


def _rail(c: Canvas, cx: float, cy: float, on: bool) -> Rect:
    track, thumb = Rect.around(cx, cy, c.between(32, 38), c.pick(14, 14, 14, 12, 16, 5)), c.between(18, 22)
    colour = c.theme.accent if c.chance(0.9) else c.theme.muted
    c.fill(track, mix(c.theme.surface, colour, c.between(0.35, 0.6)) if on else _idle(c), 20)
    x = track.right - 7 if on else track.x + 7
    c.shadow(Rect.around(x, cy, thumb), thumb, 1.5)
    c.disc(x, cy, thumb, colour if on else grey(c.pick(185, 236, 241, 250)))
    return Rect.around(cx, cy, track.w + 6, thumb + 4)


def _pill(c: Canvas, cx: float, cy: float, on: bool) -> Rect:
    height = c.between(20, 32)
    track, material = Rect.around(cx, cy, height * c.between(1.6, 2.05), height), c.theme.style == "material3"
    colour = c.theme.accent if c.chance(0.75) else c.pick((52, 199, 89), (13, 132, 255))
    thumb, diameter = WHITE, height * c.between(0.6, 0.92)
    c.fill(track, colour if on else mix(_idle(c), c.theme.muted, c.pick(0, 0, 0.7)), height)
    if on and (luminance(colour) > 0.7 or (material and c.theme.dark)):
        thumb = mix(colour, grey(0), 0.7)
    elif not on and c.chance(0.6 if material else 0.12):
        c.fill(track, mix(c.theme.surface, c.theme.text, c.between(0, 0.12)), height)
        c.outline(track, c.theme.muted, height, c.pick(1, 2))
        thumb, diameter = c.theme.muted, height * c.between(0.5, 0.75)
    elif material and c.chance(0.5):
        thumb = mix(WHITE, colour if on else grey(90), c.between(0.1, 0.3))
    x = track.right - height / 2 if on else track.x + height / 2
    c.disc(x, cy, diameter, thumb)
    if material and c.chance(0.25):
        c.glyph("check" if on else "close", x, cy, diameter * 0.5, colour if on else c.theme.surface)
    return track


def _slab(c: Canvas, cx: float, cy: float, on: bool) -> Rect:
    track = Rect.around(cx - 14, cy, c.between(70, 92), c.between(22, 27))
    thumb = track.columns(2)[on]
    c.fill(track, mix(c.theme.surface, c.theme.text, 0.15))
    c.fill(thumb, c.theme.accent if on else mix(c.theme.surface, c.theme.text, 0.42))
    c.text("ON" if on else "OFF", thumb, 12, WHITE, align="centre")
    return track


def _tick(c: Canvas, rect: Rect, colour: Colour) -> None:
    points = [(rect.x + rect.w * x, rect.y + rect.h * y) for x, y in ((0.22, 0.5), (0.42, 0.7), (0.79, 0.3))]
    c.stroke(points, colour, c.between(1.4, 2.3))


def checkbox(c: Canvas, cx: float, cy: float, on: bool) -> None:
    rect, radius = Rect.around(cx, cy, c.between(13, 23)), c.pick(0, 2, 2, 2, 4)
    if c.theme.style == "holo" and c.chance(0.3):
        c.gradient(rect.inset(-2, -2), grey(235), grey(170), 3, across=False)
        _tick(c, rect, (40, 190, 40) if on else grey(160))
    elif on and c.theme.style != "holo" and c.chance(0.85):
        c.fill(rect, c.theme.accent, radius)
        _tick(c, rect, ink_on(c.theme.accent))
    else:
        c.outline(rect, c.pick(c.theme.muted, c.theme.muted, c.theme.text, c.theme.accent), radius, c.pick(1, 1.5, 2))
        if on:
            _tick(c, rect._replace(x=rect.x + 2, y=rect.y - 2).inset(-3, -3), c.theme.accent)
    c.mark("checkbox", rect.inset(-7, -7), checked=on)


def radio(c: Canvas, cx: float, cy: float, on: bool, skin: str) -> None:
    size, accent = c.between(16, 23), c.theme.accent
    rect = Rect.around(cx, cy, size)
    if not on and (skin == "grey_tick" or c.chance(0.1)):
        c.disc(cx, cy, size, mix(c.theme.surface, c.theme.text, c.between(0.08, 0.2)))
    elif not on:
        c.outline(rect, mix(c.theme.muted, c.theme.line, c.between(0, 0.7)), size, c.pick(1, 1.5, 2))
    elif skin in ("dot", "ring_tick"):
        c.outline(rect, c.pick(accent, accent, accent, c.theme.muted), size, c.pick(1, 2, 2))
        if skin == "dot":
            c.disc(cx, cy, size * c.between(0.42, 0.65), accent)
        else:
            _tick(c, rect.inset(2, 2), accent)
    else:
        c.disc(cx, cy, size, accent)
        if skin == "donut":
            c.disc(cx, cy, size * c.between(0.35, 0.55), c.pick(WHITE, c.theme.surface))
        else:
            _tick(c, rect.inset(2, 2), ink_on(accent))
    c.mark("checkbox", rect.inset(-6, -6), checked=on)


def slider(c: Canvas, rect: Rect) -> None:
    thickness, done = c.pick(2, 2, 3, 4, 4, 6, 16, 26), rect.w * c.between(0.02, 0.98)
    track = Rect.around(rect.cx, rect.cy, rect.w, thickness)
    c.fill(track, _idle(c), thickness)
    c.fill(track.start(done), c.theme.accent, thickness)
    size = c.between(12, 22)
    c.shadow(Rect.around(rect.x + done, rect.cy, size), size, 1.5)
    c.disc(rect.x + done, rect.cy, size, c.pick(c.theme.accent, c.theme.accent, WHITE))
    c.mark("slider", Rect.around(rect.cx, rect.cy, rect.w + 16, 32))
