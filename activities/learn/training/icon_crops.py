"""One labelled icon from one seed, as a detector's box would cut it out of a screen."""

from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw

from activities.learn.training.assets import HANZI, Assets, Pixels, table
from activities.learn.training.samples import IconSample
from activities.learn.training.screens import pictures
from activities.learn.training.screens.theme import WHITE, Colour, grey, luminance, mix, vivid
from activities.recognize.icons import UNKNOWN

UNKNOWN_SHARE = 0.2
# These are most of the icons that a task taps.
FREQUENT = ("back", "forward", "close", "search", "menu", "more", "add", "minus", "check", "expand", "share")
# Characters that look like no icon, for the text that a detector sometimes takes for one.
LETTERS = "ABDEFGHKMNRSWZabdefghkmnrsw234568"
# Apps often draw these themselves, thinner than any icon set has them. Lines on a grid from -1 to 1.
STROKES: dict[str, list[list[tuple[float, float]]]] = {
    "close": [[(-1, -1), (1, 1)], [(-1, 1), (1, -1)]],
    "add": [[(-1, 0), (1, 0)], [(0, -1), (0, 1)]],
    "minus": [[(-1, 0), (1, 0)]],
    "back": [[(0.5, -1), (-0.5, 0), (0.5, 1)]],
    "forward": [[(-0.5, -1), (0.5, 0), (-0.5, 1)]],
    "expand": [[(-1, -0.5), (0, 0.5), (1, -0.5)]],
    "collapse": [[(-1, 0.5), (0, -0.5), (1, 0.5)]],
    "check": [[(-1, 0), (-0.35, 0.65), (1, -0.7)]],
    "menu": [[(-1, y), (1, y)] for y in (-0.7, 0, 0.7)],
}


def generate_icon(assets: Assets, seed: int, *, held_back: bool = False) -> IconSample:
    """With `held_back`, the icon comes from the family that training never sees."""
    rng = Random(seed)
    meaning = rng.choice(FREQUENT if rng.random() < 0.15 else list(table("meanings")))
    if rng.random() < UNKNOWN_SHARE or not assets.glyphs_of(meaning, held_back=held_back):
        meaning = UNKNOWN
    side = rng.randint(28, 80)
    ground = rng.choice([WHITE, WHITE, grey(rng.randint(225, 255)), grey(rng.randint(0, 60)), vivid(rng)])
    image = Image.new("RGB", (side, side), ground)
    if rng.random() < 0.08:
        image = Image.blend(image, pictures.photograph(rng, assets, image.size), rng.uniform(0.1, 0.5))
    if meaning == UNKNOWN and rng.random() < 0.3:
        _not_an_icon(image, rng, assets, ground)
    else:
        mask = assets.glyphs[rng.choice(assets.glyphs_of(meaning, held_back=held_back))]
        if meaning in STROKES and not held_back and rng.random() < 0.25:
            mask = _drawn(rng, meaning)
        _icon(image, rng, mask, ground)
    _clutter(image, rng, assets, ground)
    return IconSample(_degrade(np.asarray(image), rng), None if meaning == UNKNOWN else meaning)


def _drawn(rng: Random, meaning: str) -> Pixels:
    mask, width = np.zeros((64, 64), np.uint8), rng.randint(2, 9)
    lines = [(np.array(line) * 27 + 32).astype(np.int32) for line in STROKES[meaning]]
    cv2.polylines(mask, lines, False, [255], width, cv2.LINE_AA)
    return mask


def _contrasting(rng: Random, ground: Colour) -> Colour:
    opposite = grey(0) if luminance(ground) > 0.55 else WHITE
    colour = mix(ground, opposite, rng.uniform(0.3, 1)) if rng.random() < 0.75 else vivid(rng)
    return colour if abs(luminance(colour) - luminance(ground)) > 0.15 else opposite


def _icon(image: Image.Image, rng: Random, mask: Pixels, ground: Colour) -> None:
    side, share = image.width, rng.uniform(0.35, 0.75) if rng.random() < 0.85 else rng.uniform(0.75, 1)
    if rng.random() < 0.3:
        ground, share = _plate(image, rng, ground), rng.uniform(0.22, 0.58)
    if rng.random() < 0.35:  # designers differ in the weight of their strokes
        padded, kernel = np.pad(mask, 2), np.ones((rng.randint(2, 3),) * 2, np.uint8)
        changed = (cv2.erode if rng.random() < 0.6 else cv2.dilate)(padded, kernel)
        mask = np.asarray(changed, np.uint8) if changed.sum() > 0.4 * mask.sum() else mask
    size = [max(9, round(side * share * rng.uniform(0.92, 1.08))) for _ in range(2)]
    corner = [round((side - each) / 2 + rng.gauss(0, 0.03) * side) for each in size]
    stamp = Image.fromarray(mask).resize((size[0], size[1]), Image.Resampling.BILINEAR)
    image.paste(_contrasting(rng, ground), (corner[0], corner[1]), stamp)


def _plate(image: Image.Image, rng: Random, ground: Colour) -> Colour:
    """The disc, tile or ring of a round button. Returns the colour inside it."""
    margin, draw = image.width * rng.uniform(-0.08, 0.14), ImageDraw.Draw(image)
    box = (margin, margin, image.width - margin, image.width - margin)
    radius = int((box[2] - box[0]) * rng.choice([0.48, 0.48, 0.48, 0.25, 0.08]))
    colour = _contrasting(rng, ground)
    if rng.random() < 0.25:
        draw.rounded_rectangle(box, radius, None, mix(ground, colour, rng.uniform(0.3, 1)), rng.randint(1, 3))
        return ground
    colour = mix(ground, colour, rng.choice([1, 1, 0.15]))
    draw.rounded_rectangle(box, radius, colour)
    return colour


def _writing(rng: Random, assets: Assets, height: int, length: int) -> Image.Image:
    face = rng.choice(assets.typefaces)
    mask = face.line("".join(rng.choices(HANZI if face.chinese else LETTERS, k=length)))
    return Image.fromarray(cv2.resize(mask, (max(1, mask.shape[1] * height // mask.shape[0]), height)))


def _not_an_icon(image: Image.Image, rng: Random, assets: Assets, ground: Colour) -> None:
    side, roll = image.width, rng.random()
    if roll < 0.4:
        ground = _plate(image, rng, ground) if rng.random() < 0.3 else ground
        text = _writing(rng, assets, int(side * rng.uniform(0.4, 0.9)), rng.randint(1, 3))
        image.paste(_contrasting(rng, ground), ((side - text.width) // 2, (side - text.height) // 2), text)
    elif roll < 0.65:
        thing = pictures.emoji(rng, assets, int(side * 0.8))
        image.paste(thing, (side // 10, side // 10), thing)
    elif roll < 0.85:
        image.paste(pictures.photograph(rng, assets, image.size))
    elif roll < 0.95:
        _plate(image, rng, ground)


def _clutter(image: Image.Image, rng: Random, assets: Assets, ground: Colour) -> None:
    """A badge, or the edge of a neighbour."""
    side, draw = image.width, ImageDraw.Draw(image)
    if rng.random() < 0.07:
        draw.circle(
            (side * rng.uniform(0.68, 0.8), side * rng.uniform(0.2, 0.3)), side * rng.uniform(0.06, 0.15), "red"
        )
    if rng.random() < 0.12:
        text, near = _writing(rng, assets, side // 2, 4), int(side * rng.uniform(0.8, 0.95))
        image.paste(_contrasting(rng, ground), rng.choice([(0, near - side // 10), (near, side // 4)]), text)
    if rng.random() < 0.1:
        at = rng.choice([rng.uniform(0, 0.1), rng.uniform(0.9, 1)]) * side
        line = rng.choice([(0, at, side, at), (at, 0, at, side)])
        draw.line(line, mix(ground, _contrasting(rng, ground), rng.random()), rng.randint(1, 5))


def _degrade(pixels: Pixels, rng: Random) -> Pixels:
    if rng.random() < 0.15:
        _, packed = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(40, 90)])
        return np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR), np.uint8)
    return pixels
