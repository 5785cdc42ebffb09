import cv2
import numpy as np
import pytest

from activities.recognize.merge.sliders import thumb_position
from activities.recognize.ocr.ink import fit_to_ink
from models.geometry import Box

FIELD = Box(30, 100, 690, 190)
FOUND = Box(28, 98, 220, 192)


def field(text, framed=False, cursor=False):
    grey = np.full((300, 720), 255, np.uint8)
    cv2.putText(grey, text, (55, 155), cv2.FONT_HERSHEY_SIMPLEX, 1.2, 0, 2)
    rows, columns = np.nonzero(grey < 128)
    if cursor:
        grey[rows.min() - 6 : max(rows.max() + 1, 164), columns.max() + 1 : columns.max() + 4] = 0
    if framed:
        cv2.rectangle(grey, FIELD[:2], FIELD[2:], 0, 4)
    return grey


def test_a_fields_outline_is_not_read_with_its_text():
    assert fit_to_ink(field("Robin", framed=True), FOUND) == fit_to_ink(field("Robin"), FOUND)


@pytest.mark.parametrize("text", ["Robin", "Sergio"])
def test_a_text_cursor_is_left_out_also_beside_a_letter_with_a_tail(text):
    cursor_at = np.nonzero(field(text) < 128)[1].max() + 1
    assert fit_to_ink(field(text, cursor=True), FOUND).right <= cursor_at


def test_a_last_tall_letter_is_no_cursor():
    assert fit_to_ink(field("regal"), FOUND).right > np.nonzero(field("regal") < 128)[1].max()


@pytest.mark.parametrize("position", [0, 0.3, 1])
def test_a_sliders_position_is_read_from_its_thumb(position):
    image = np.full((300, 720, 3), 255, np.uint8)
    image[146:154, 60:660] = 180
    assert thumb_position(image, Box(60, 125, 660, 175)) is None
    cv2.circle(image, (round(80 + 560 * position), 150), 20, (30, 90, 220), -1)
    assert thumb_position(image, Box(60, 125, 660, 175)) == pytest.approx(position, abs=0.02)
