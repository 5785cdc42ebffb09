from models.actions import Scroll
from models.areas import area_of, inner_lists, scroll_in, strips
from models.geometry import Box
from tests.scripted import element, screen_of


def across(top):
    return [element(f"Item {n}", "text", box=(40 + 260 * n, top, 240 + 260 * n, top + 50)) for n in range(4)]


def column(left):
    return [element(f"Row {n}", "text", box=(left, 300 + 150 * n, left + 160, 350 + 150 * n)) for n in range(13)]


def test_a_row_of_chips_is_a_strip_and_a_tables_row_is_not():
    assert strips(screen_of(*across(900))) == [Box(0, 900, 1080, 950)]
    assert strips(screen_of(*across(900), *across(1000), *across(1100))) == []


def test_a_side_list_is_found_without_a_tree():
    assert [area.left for area in inner_lists(screen_of(*column(40), *column(460)))] == [40]


def test_the_page_is_scrolled_though_only_its_strip_says_that_it_scrolls():
    assert area_of(Scroll(), screen_of(scrollable=Box(0, 300, 1080, 420))) == Box(0, 0, 1080, 2400)


def test_the_finger_stays_in_its_area_and_above_the_keyboard():
    screen = screen_of(keyboard=Box(0, 1500, 1080, 2400))
    assert area_of(scroll_in(Box(0, 300, 270, 2400), "down", screen), screen) == Box(0, 300, 270, 1500)
