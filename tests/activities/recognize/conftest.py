import io
from pathlib import Path
from xml.sax.saxutils import quoteattr

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from activities.recognize.recognizer import Recognizer
from infra.settings import Settings
from models.geometry import Box

FONT = Path(__file__).parents[3] / "infra/virtual_phone/apps/fonts/text-regular.otf"


class Canvas:
    """A screen to draw on."""

    def __init__(self, width=720, height=1560, colour="white"):
        self.image = Image.new("RGB", (width, height), colour)
        self.pen = ImageDraw.Draw(self.image)

    def text(self, x, y, words, size=32, colour="#202020"):
        font = ImageFont.truetype(FONT, size)
        self.pen.text((x, y), words, colour, font)
        return Box(*map(int, self.pen.textbbox((x, y), words, font)))

    def width_of(self, words, size=32):
        return round(ImageFont.truetype(FONT, size).getlength(words))

    def pixels(self, jpeg=False):
        if not jpeg:
            return np.asarray(self.image)
        file = io.BytesIO()
        self.image.save(file, "JPEG", quality=80)
        return np.asarray(Image.open(file))


def view(kind, box, *children, package="com.example", **attributes):
    """One node of a uiautomator dump."""
    named = {"class": f"android.widget.{kind}", "package": package, "bounds": "[{},{}][{},{}]".format(*box)}
    named |= {name.replace("_", "-"): "true" if value is True else value for name, value in attributes.items()}
    return f"<node {' '.join(f'{name}={quoteattr(value)}' for name, value in named.items())}>{''.join(children)}</node>"


@pytest.fixture(scope="session")
def recognizer():
    return Recognizer(Settings())


@pytest.fixture(name="canvas")
def canvas_fixture():
    return Canvas


@pytest.fixture(name="view")
def view_fixture():
    return view


@pytest.fixture
def dump():
    """A dump whose first window fills the screen and holds the given views."""

    def dump(*views, windows=()):
        return f"<hierarchy>{''.join(windows)}{view('FrameLayout', (0, 0, 720, 1560), *views)}</hierarchy>"

    return dump
