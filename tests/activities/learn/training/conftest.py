import cv2
import numpy as np
import pytest
from PIL import ImageFont

from activities.learn.training.assets import Assets, Typeface


@pytest.fixture(scope="session")
def assets():
    """A few home-made shapes and Pillow's own font, so that the tests need no download."""
    font = ImageFont.load_default(10).font_bytes
    blank = np.zeros((64, 64), np.uint8)
    glyphs = [
        cv2.drawMarker(blank.copy(), (32, 32), 255, marker, 56, 6)
        for marker in (cv2.MARKER_CROSS, cv2.MARKER_TILTED_CROSS, cv2.MARKER_DIAMOND, cv2.MARKER_TRIANGLE_UP)
    ]
    emoji = cv2.circle(np.zeros((64, 64, 4), np.uint8), (32, 32), 28, (250, 190, 30, 255), -1)
    return Assets(
        typefaces=[Typeface("plain", 400, chinese, font) for chinese in (False, True)],
        glyphs=np.stack(glyphs),
        meanings=["add", "close", "unknown", "unknown"],
        families=["own", "own", "own", "bootstrap"],
        emoji=emoji[None],
    )
