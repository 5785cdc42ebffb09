"""A font that OCR misreads and that needs no download: the letters of an ordinary one, pushed into each other."""

import io

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from models.geometry import Box
from tests.activities.recognize.conftest import FONT, view

WIDTH, HEIGHT = 540, 1200
LABELS = ["Silver lining", "Harbour lights", "Little miracle", "Winter fields", "Bright morning", "Distant hills"]


def draw(texts, cramped=True):
    """The picture, and the box of each line's view."""
    image, font, boxes = Image.new("RGB", (WIDTH, HEIGHT), "white"), ImageFont.truetype(FONT, 36), []
    for row, text in enumerate(texts):
        x, y = 60, 200 + 110 * row
        for letter in text:
            ImageDraw.Draw(image).text((x, y), letter, "#202020", font)
            x += font.getlength(letter) - (7 if cramped and letter != " " else 0)
        boxes.append(Box(50, y - 10, 480, y + 70))
    return np.asarray(image), boxes


def tree_of(*views):
    return f"<hierarchy>{view('FrameLayout', (0, 0, WIDTH, HEIGHT), *views)}</hierarchy>"


def labelled(texts, boxes):
    return tree_of(*(view("TextView", box, text=text) for text, box in zip(texts, boxes, strict=True)))


def encoded(image, kind="PNG"):
    Image.fromarray(image).save(file := io.BytesIO(), kind)
    return file.getvalue()
