import cv2
import numpy as np
import pytest

from activities.recognize.icons import IconClassifier
from models.geometry import Box

STROKES = {
    "back": [[(80, 60), (40, 60)], [(58, 42), (40, 60), (58, 78)]],
    "forward": [[(40, 60), (80, 60)], [(62, 42), (80, 60), (62, 78)]],
    "close": [[(42, 42), (78, 78)], [(78, 42), (42, 78)]],
    "add": [[(40, 60), (80, 60)], [(60, 40), (60, 80)]],
    "menu": [[(38, y), (82, y)] for y in (46, 60, 74)],
}
TIGHT, LOOSE = Box(34, 34, 86, 86), Box(0, 0, 120, 120)


@pytest.fixture(scope="module")
def classifier():
    return IconClassifier()


@pytest.mark.parametrize("meaning", STROKES)
@pytest.mark.parametrize(("ground", "ink"), [((255, 255, 255), (60, 60, 60)), ((200, 30, 40), (255, 255, 255))])
def test_an_icon_is_named_in_any_colours_and_padding(classifier, meaning, ground, ink):
    image = np.full((120, 120, 3), ground, np.uint8)
    cv2.polylines(image, [np.array(line) for line in STROKES[meaning]], False, ink, 4, cv2.LINE_AA)
    assert [name for name, _ in classifier.classify(image, [TIGHT, LOOSE])] == [meaning, meaning]


def test_letters_and_blanks_have_no_meaning(classifier):
    image = np.full((120, 240, 3), 255, np.uint8)
    cv2.putText(image, "Ag", (30, 75), cv2.FONT_HERSHEY_SIMPLEX, 1.5, (0, 0, 0), 3)
    blank, outside, empty = Box(130, 0, 240, 120), Box(-50, -50, -10, -10), Box(5, 5, 5, 5)
    assert [name for name, _ in classifier.classify(image, [LOOSE, blank, outside, empty])] == [None] * 4
    assert classifier.classify(image, []) == []


def test_it_knows_the_icons_that_tasks_turn_on(classifier):
    assert len(classifier.meanings) >= 60
    assert {"search", "more", "minus", "cart", "delete", "send", "settings", "scan", "eye"} <= set(classifier.meanings)
