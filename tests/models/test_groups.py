import pytest

from models.geometry import Box
from models.locate import candidates, locate
from models.target import Target
from tests.scripted import element, screen_of


def name(text, top, left=40):
    return element(text, "text", box=(left, top, left + 30 * len(text), top + 50))


def button(top, left=800):
    return element("Open", "button", box=(left, top, left + 200, top + 70))


def cards(*names, without=""):
    """Each button stands nearer to the next card's name than to its own."""
    tops = range(300, 300 + 420 * len(names), 420)
    parts = [name(text, top + 10) for text, top in zip(names, tops, strict=True)]
    parts += [button(top + 320, 40) for text, top in zip(names, tops, strict=True) if text != without]
    return screen_of(*parts, groups=[Box(20, top, 1060, top + 400) for top in tops])


@pytest.fixture(params=["near", "within"])
def open_in(request):
    return lambda anchor: Target(text="Open", **{request.param: anchor})


def test_a_cards_own_button_wins_over_a_nearer_one_of_its_neighbour(open_in):
    assert locate(open_in("Pottery"), cards("Weaving", "Pottery", "Carving")).box.top == 1040


def test_a_card_without_the_button_never_borrows_its_neighbours(open_in):
    assert candidates(open_in("Pottery"), cards("Weaving", "Pottery", "Carving", without="Pottery")) == []


def test_an_anchor_that_is_there_twice_is_a_tie(open_in):
    screen = cards("Pottery", "Weaving", "Pottery")
    assert len(candidates(open_in("Pottery"), screen)) == 2 and locate(open_in("Pottery"), screen) is None


def test_rows_need_no_frames(open_in):
    names = [name(text, 300 + 120 * n) for n, text in enumerate(["Weaving", "Pottery", "Carving"])]
    assert locate(open_in("Pottery"), screen_of(*names, button(290), button(410), button(530))).box.top == 410
    assert locate(open_in("Pottery"), screen_of(*names, button(290), button(530))) is None


def test_a_grid_is_told_apart_by_its_columns(open_in):
    screen = screen_of(name("Weaving", 300), name("Pottery", 300, 580), button(380, 40), button(380, 580))
    assert locate(open_in("Pottery"), screen).box.left == 580


def test_an_outlined_row_that_looks_like_a_field_is_an_anchor_but_a_search_box_is_not(open_in):
    rows = [element(text, "input", top=300 + 200 * n) for n, text in enumerate(["Weaving", "Pottery", "Carving"])]
    assert locate(open_in("Pottery"), screen_of(*rows, button(340), button(540), button(740))).box.top == 540
    assert locate(open_in("Pottery"), screen_of(rows[1], button(540))) is None


def test_a_picture_between_a_name_and_its_button_is_no_gap(open_in):
    parts = []
    for top, text in ((300, "Weaving"), (800, "Pottery"), (1300, "Carving")):
        picture = element("", "input", box=(40, top + 70, 1040, top + 290), seen_by="vision")
        parts += [name(text, top), picture, button(top + 310, 40)]
    assert locate(open_in("Pottery"), screen_of(*parts)).box.top == 1110


def test_the_button_over_a_cards_picture_ends_the_card_before(open_in):
    rule, picture = element(kind="input", box=(40, 700, 900, 790)), element(kind="icon", box=(40, 900, 1040, 1700))
    screen = screen_of(name("$9.99", 440), button(600, 40), rule, picture, name("Pottery", 1760), name("Clay", 1830))
    assert candidates(open_in("Pottery"), screen) == []


def test_a_named_picture_has_the_button_under_it_and_not_the_one_above(open_in):
    picture = element(kind="icon", label="Pottery", box=(40, 900, 1040, 1700))
    assert candidates(open_in("Pottery"), screen_of(button(600, 40), picture, name("Clay", 1760))) == []
    assert locate(open_in("Pottery"), screen_of(button(600, 40), picture, button(1740, 40))).box.top == 1740


def test_a_heading_owns_the_button_far_under_its_paragraph(open_in):
    paragraph = element("Thrown on the wheel and fired twice. " * 4, "text", box=(40, 480, 900, 660))
    assert locate(open_in("Pottery"), screen_of(name("Pottery", 400), paragraph, name("$9.99", 1300), button(1400, 40)))
