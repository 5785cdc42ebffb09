import numpy as np
import pytest
from PIL import Image, ImageDraw

from activities.recognize.merge.hidden import has_strokes, is_blank_beside
from models.geometry import Box

LINE, BUTTON = Box(0, 60, 720, 110), Box(450, 20, 620, 90)


@pytest.mark.parametrize("writing", ["", "Upload complete"])
def test_a_button_that_reaches_into_a_line_is_not_its_writing(writing):
    picture = Image.new("RGB", (720, 200), "white")
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle(BUTTON, 35, "purple")
    pen.text((480, 45), "Contact", "white", font_size=28)
    pen.text((30, 70), writing, "black", font_size=28)
    assert has_strokes(np.asarray(picture), LINE)
    assert is_blank_beside(np.asarray(picture), LINE, [BUTTON]) == (not writing)
