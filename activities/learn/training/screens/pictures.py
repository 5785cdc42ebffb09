"""Stand-ins for photographs, product shots, illustrations and maps."""

from functools import lru_cache
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw

from activities.learn.training.assets import Assets
from activities.learn.training.screens.theme import WHITE, Colour, grey, mix, vivid

SIDE = 320
STOCK = 500


def photograph(rng: Random, assets: Assets, size: tuple[int, int]) -> Image.Image:
    """A random cut from a stock of scenes, since painting a new one for each use would dominate the time."""
    scale = SIDE / max(size) * rng.uniform(0.55, 1)
    width, height = size[0] * scale, size[1] * scale
    left, top = rng.uniform(0, SIDE - width), rng.uniform(0, SIDE - height)
    scene = _scene(assets, rng.randrange(STOCK))
    cut = np.asarray(scene.crop((int(left), int(top), int(left + width) + 1, int(top + height) + 1)))
    picture = Image.fromarray(cv2.resize(cut, size))
    if max(size) > 1.5 * SIDE:  # so enlarged, it would have no sharp edge at all
        for _ in range(rng.randint(0, 10)):
            thing = emoji(rng, assets, rng.randint(30, 200))
            picture.paste(thing, (rng.randrange(size[0]) - 60, rng.randrange(size[1]) - 60), thing)
    return picture


def product_shot(rng: Random, assets: Assets, size: tuple[int, int]) -> Image.Image:
    picture = Image.new("RGB", size, rng.choice([WHITE, grey(245), mix(vivid(rng), WHITE, rng.random())]))
    side = max(1, int(min(size) * rng.uniform(0.6, 1)))
    thing = emoji(rng, assets, side)
    picture.paste(thing, ((size[0] - side) // 2, (size[1] - side) // 2), thing)
    return picture


def emoji(rng: Random, assets: Assets, side: int) -> Image.Image:
    return Image.fromarray(cv2.resize(assets.emoji[rng.randrange(len(assets.emoji))], (side, side)))


def gradient(size: tuple[int, int], first: Colour, second: Colour, *, across: bool) -> Image.Image:
    ramp = np.linspace(first, second, size[0] if across else size[1]).astype(np.uint8)
    return Image.fromarray(ramp[None] if across else ramp[:, None]).resize(size, Image.Resampling.NEAREST)


def street_map(rng: Random, size: tuple[int, int]) -> Image.Image:
    picture = Image.new("RGB", size, rng.choice([(240, 238, 232), (232, 234, 237), (36, 47, 62)]))
    draw = ImageDraw.Draw(picture)

    def spot() -> tuple[float, float]:
        return rng.uniform(-0.3, 1.3) * size[0], rng.uniform(-0.3, 1.3) * size[1]

    for _ in range(rng.randint(1, 5)):
        draw.polygon([spot() for _ in range(4)], rng.choice([(200, 230, 200), (170, 215, 250), (225, 225, 220)]))
    for _ in range(rng.randint(15, 50)):
        draw.line([spot(), spot(), spot()], rng.choice([WHITE, WHITE, (250, 220, 140), grey(205)]), rng.randint(2, 11))
    return picture


@lru_cache(maxsize=STOCK)
def _scene(assets: Assets, seed: int) -> Image.Image:
    """Overlapping shapes of all sizes under cloudy noise, which has the statistics of a photograph."""
    rng, noise = Random(seed), np.random.default_rng(seed)
    palette = [mix(vivid(rng), grey(rng.randint(0, 255)), rng.uniform(0.2, 1)) for _ in range(rng.randint(3, 7))]
    scene = gradient((SIDE, SIDE), palette[0], palette[1], across=False)
    draw = ImageDraw.Draw(scene)
    for _ in range(rng.choice([3, 15, 60, 250, 600])):
        x, y, reach = rng.uniform(0, SIDE), rng.uniform(0, SIDE), min(110, 5 / (rng.random() + 0.01))
        colour = mix(rng.choice(palette), grey(rng.randint(0, 255)), rng.uniform(0, 0.4))
        if rng.random() < 0.5:
            draw.ellipse((x - reach, y - reach, x + reach * rng.random(), y + reach * rng.random()), colour)
        else:
            draw.polygon([(rng.gauss(x, reach), rng.gauss(y, reach)) for _ in range(rng.randint(3, 5))], colour)
    for _ in range(rng.choice([0, 1, 2, 5, 12])):
        thing = emoji(rng, assets, rng.randint(30, 170)).rotate(rng.gauss(0, 20))
        scene.paste(thing, (rng.randint(-30, SIDE - 60), rng.randint(-30, SIDE - 60)), thing)
    pixels = cv2.GaussianBlur(np.asarray(scene, np.float32), (0, 0), rng.choice([0.4, 0.6, 1, 3]))
    for cells in (4, 12, 40, 128):
        cloud = noise.normal(0, rng.uniform(1, 22), (cells, cells)).astype(np.float32)
        pixels = pixels + cv2.resize(cloud, (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)[..., None]
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
