"""A game that is only pixels, drawn afresh at each density as a phone draws it."""

import base64
import io
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

import infra.virtual_phone.apps
from infra.virtual_phone.source import InstalledApp, Window
from models.geometry import Box
from models.screen import Foreground

FONT = Path(infra.virtual_phone.apps.__file__).with_name("fonts") / "text-regular.otf"
WIDTH, HEIGHT = 360, 720  # dp
GROUND, GREEN, RED = (36, 52, 92), (40, 160, 80), (200, 60, 50)
PACKAGE = "com.example.game"


@dataclass(frozen=True)
class Button:
    """With no label, it shows a triangle."""

    label: str = ""
    at: tuple[int, int] = (180, 400)
    size: tuple[int, int] = (120, 48)
    colour: tuple[int, int, int] = GREEN
    text_size: int = 16

    def box(self, density, margin=0):
        (x, y), (width, height) = self.at, (side / 2 + margin for side in self.size)
        return Box(*(round(each * density) for each in (x - width, y - height, x + width, y + height)))

    def but(self, **changes):
        return replace(self, **changes)

    def draw(self, picture, density):
        pen, box = ImageDraw.Draw(picture), self.box(density)
        pen.rounded_rectangle((box.left, box.top, box.right - 1, box.bottom - 1), 8 * density, self.colour)
        x, y = box.centre
        pen.text((x, y), self.label, "white", ImageFont.truetype(FONT, self.text_size * density), "mm")
        if not self.label:
            pen.regular_polygon((x, y, 14 * density), 3, 30, "white")


def drawn(*buttons, density=3.0, ground=GROUND):
    picture = Image.new("RGB", (round(WIDTH * density), round(HEIGHT * density)), ground)
    for button in buttons:
        button.draw(picture, density)
    return picture


def file_of(picture, kind="PNG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def cut(button, density=3.0, kind="PNG", margin=4):
    """A file of the button, as somebody would cut it from a screenshot."""
    return file_of(drawn(button, density=density).crop(button.box(density, margin)), kind)


def in_base64(data):
    return base64.b64encode(data).decode()


def as_captured(picture):
    return np.asarray(Image.open(io.BytesIO(file_of(picture, "JPEG", quality=80))))


class Game:
    """A screen source with no tree. A tap on a button that `leads` somewhere shows the buttons there."""

    locale = "en-US"

    def __init__(self, *buttons, leads=None, density=2.0):
        self.pressed, self.swipes, self.leads, self.density = [], 0, leads or {}, density
        self.show(*buttons)

    def show(self, *buttons):
        self.buttons, self._picture = buttons, drawn(*buttons, density=self.density)

    def picture(self):
        return self._picture

    def tap(self, point):
        button = next((each for each in self.buttons if each.box(self.density).holds(point)), None)
        self.pressed.append(button)
        if button in self.leads:
            self.show(*self.leads[button])
        return button and (button.label or "triangle")

    long_press = tap

    def swipe(self, start, end, seconds):
        self.swipes += 1

    def apps(self):
        return [InstalledApp(PACKAGE, ".Main", {"en": "Game"})]

    def window(self):
        return Window(Foreground(package=PACKAGE, activity=".Main"))

    def logcat(self):
        return ""

    def _nothing(self, *_):
        return None

    tree = rotate = launch = force_stop = press = type_text = clear_text = _nothing
