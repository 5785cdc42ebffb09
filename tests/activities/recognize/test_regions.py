import numpy as np

from activities.recognize.merge.regions import seen_overlay
from models.geometry import Box
from models.screen import Detection


def test_card_with_a_twin_on_a_dark_page_is_no_dialog():
    card, image = Box(380, 60, 700, 460), np.full((1280, 720, 3), 80, np.uint8)
    detections = [Detection(type="dialog", box=card, confidence=0.9)]
    image[60:460, 380:700] = 255
    assert seen_overlay(image, detections, has_tree=False) == card
    image[60:460, 20:340] = 255
    assert seen_overlay(image, detections, has_tree=False) is None


def test_a_list_whose_rows_go_on_is_no_dialog_but_a_menu_is():
    panel, image = Box(240, 200, 720, 600), np.full((1280, 720, 3), 255, np.uint8)
    rows = [Detection(type="list_item", box=Box(240, y, 720, y + 100), confidence=0.9) for y in range(200, 800, 100)]
    dialog = Detection(type="dialog", box=panel, confidence=0.9)
    assert seen_overlay(image, [dialog, *rows[:4]], has_tree=False) == panel
    assert seen_overlay(image, [dialog, *rows], has_tree=False) is None
