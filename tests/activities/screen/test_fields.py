import pytest

from activities.screen.checks import evaluate
from activities.screen.fields import find_again, find_typed, read_back
from models.checks import Check
from models.geometry import Box
from models.screen import TextLine
from tests.scripted import element, screen_of

LONG = "Please leave the parcel with the neighbour at the green door behind the bakery"


def pictured(shown, width=300, **fields):
    """A field as OCR gives it, with text of that width."""
    field = element(shown, "input", box=(40, 600, 1040, 720), **fields)
    line = TextLine(text=shown, box=Box(70, 635, 70 + width, 685), confidence=1)
    return field, screen_of(field).model_copy(update={"lines": [line] if shown else []})


def boxes(characters, **fields):
    row = [
        element(c.strip(), "input", box=(40 + 150 * i, 600, 160 + 150 * i, 720), **fields)
        for i, c in enumerate(characters)
    ]
    return row[0], screen_of(*row, has_tree=bool(fields))


@pytest.mark.parametrize(
    ("typed", "shown", "same"),
    [
        ("1250", "1,250.00|", True),
        ("10.5", "1O. 5", True),
        ("ann_lee1@example.com", "ann leel@example.com", True),
        ("1250", "12.50", False),
        ("-15", "15", False),
        ("Box of 1.5 kg", "Box of 15 kg", False),
        ("Flat 12, Mill Road, Leeds", "Flat 13, Mill Road, Leeds", False),
        ("wireless mouse", "wieles mose", False),
        ("York", "Yorktown", False),
        (LONG, LONG[:20], False),
        ("Tr0ub4dor", "•••••••••", None),
        ("مرحبا", "Loo", None),
    ],
)
def test_ocr_slips_are_forgiven_and_other_values_are_not(typed, shown, same):
    assert read_back(typed, *pictured(shown)).same is same


@pytest.mark.parametrize(("shown", "same"), [(LONG[-40:], None), (LONG[:40], None), (LONG[20:60], False)])
def test_a_long_text_may_scroll_but_not_lose_its_end(shown, same):
    assert read_back(LONG, *pictured(shown, width=940)).same is same


@pytest.mark.parametrize(("closer", "same"), [("1", True), ("7", False), ("", False), ("•", None)])
def test_a_closer_look_settles_a_field_in_which_ocr_found_nothing(closer, same):
    assert read_back("1", *pictured(""), spaced=closer).same is same


@pytest.mark.parametrize(("shown", "same"), [("4821", True), ("482 ", False), ("4482", False), ("    ", None)])
def test_a_row_of_code_boxes_is_one_value(shown, same):
    assert read_back("4821", *boxes(shown, seen_by="tree")).same is same


def test_a_check_finds_a_value_in_code_boxes_or_under_a_mask():
    def holds(value, screen):
        return evaluate(Check(text=value, value=value), screen).passed

    assert holds("4821", boxes("4821", seen_by="tree")[1])
    assert holds("1225", pictured("12/25")[1])
    assert not holds("1250", pictured("12.50")[1])


def test_a_filled_field_is_found_again_though_it_now_looks_like_a_button():
    caption = element("Weight", "text", box=(40, 520, 300, 580))
    empty, filled = (element(text, kind, box=(40, 600, 1040, 720)) for text, kind in (("", "input"), ("5.7", "button")))
    assert find_again(empty, screen_of(caption, empty), screen_of(caption, filled)).text == "5.7"


@pytest.mark.parametrize(("shown", "same"), [(LONG, True), (LONG[-40:], None), (LONG[20:60], False)])
def test_with_no_field_known_the_new_lines_are_compared(shown, same):
    assert find_typed(LONG, screen_of(), screen_of(element(shown, "text"))).same is same
