"""How the tree becomes elements, alone and together with the picture."""

import pytest

from models.geometry import Box


@pytest.fixture
def read(recognizer, canvas, dump):
    return lambda *views, **more: recognizer.read(canvas().pixels(), dump(*views, **more), means="tree")


def named(layout, title):
    [element] = [e for e in layout.elements if e.title == title and e.type != "text"]
    return element


def text(view, words, left, top):
    return view("TextView", (left, top, left + 250, top + 40), text=words)


@pytest.mark.parametrize("own_action", [{}, {"clickable": True}], ids=["plain switch", "switch with its own action"])
def test_row_with_title_subtitle_and_switch_is_one_control(read, view, own_action):
    switch = view("Switch", (600, 330, 700, 390), checkable=True, checked=True, **own_action)
    parts = text(view, "Wi-Fi", 40, 315), text(view, "Connected", 40, 360), switch
    [row] = read(view("LinearLayout", (0, 300, 720, 420), *parts, clickable=True)).elements
    assert (row.type, row.text, row.checked, row.actionable) == ("switch", "Wi-Fi\nConnected", True, True)
    assert row.handle == Box(600, 330, 700, 390)
    assert not row.handle.holds(row.tap)


def test_switch_in_a_row_that_takes_no_taps_is_named_by_the_row_and_tapped_itself(read, view):
    switch = view("Switch", (600, 330, 700, 390), checkable=True, clickable=True)
    [row] = read(text(view, "All day", 40, 340), switch).elements
    assert (row.title, row.checked, row.tap) == ("All day", False, row.handle.centre)


def test_tap_avoids_a_child_control_and_the_keyboard(read, view):
    buy = view("Button", (260, 1000, 460, 1200), text="Buy", clickable=True)
    card = view("CardView", (0, 900, 720, 1300), text(view, "Mouse", 20, 910), buy, clickable=True)
    hidden = view("Button", (0, 1400, 720, 1500), text="Submit", clickable=True)
    keys = view("FrameLayout", (0, 0, 720, 1560), view("View", (0, 1100, 720, 1560)), package="com.x.inputmethod.latin")
    layout = read(card, hidden, windows=[keys])
    tap = named(layout, "Mouse").tap
    assert layout.keyboard == Box(0, 1100, 720, 1560)
    assert layout.element_at(tap).title == "Mouse"
    assert not layout.keyboard.holds(tap)
    assert (named(layout, "Submit").covered, named(layout, "Submit").actionable) == (True, False)


def test_dialog_covers_the_page_although_it_is_listed_first(read, view):
    ok = view("Button", (400, 800, 600, 880), text="OK", clickable=True)
    under = view("Button", (100, 700, 620, 880), text="Pay", clickable=True)
    layout = read(under, windows=[view("FrameLayout", (60, 600, 660, 900), ok)])
    assert layout.overlay == Box(60, 600, 660, 900)
    assert [e.text for e in layout.elements if e.actionable] == ["OK"]
    assert {line.text for line in layout.lines} == {"OK", "Pay"}


def test_sheet_inside_the_page_covers_what_comes_before_its_scrim(read, view):
    page = [view("Button", (0, top, 720, top + 90), text=f"Row {top}", clickable=True) for top in (200, 700, 1300)]
    scrim = view("View", (0, 0, 720, 1560), clickable=True)
    sheet = view("LinearLayout", (0, 1100, 720, 1560), view("Button", (0, 1300, 720, 1390), text="Red", clickable=True))
    assert [e.text for e in read(*page, scrim, sheet).elements if e.actionable] == ["Red"]


def test_status_bar_is_no_control(read, view):
    clock = view("TextView", (0, 0, 90, 50), text="9:41", clickable=True, package="com.android.systemui")
    bar = view("FrameLayout", (0, 0, 720, 50), clock, package="com.android.systemui")
    assert [e.text for e in read(text(view, "Inbox", 20, 200), windows=[bar]).elements] == ["Inbox"]


def test_fields_carry_their_name_and_state(read, view):
    layout = read(
        text(view, "Email:", 40, 250),
        view("EditText", (40, 300, 680, 380), text="a@b.c", focused=True, resource_id="x:id/mail"),
        view("EditText", (40, 600, 680, 680), hint="Password", password=True),
        view("Button", (40, 800, 680, 880), text="Sign in", clickable=True, enabled="false"),
        view("ScrollView", (0, 900, 720, 1500), scrollable=True),
    )
    email, password, button = (named(layout, title) for title in ("Email", "Password", "Sign in"))
    assert (email.type, email.text, email.focused, email.resource_id) == ("input", "a@b.c", True, "x:id/mail")
    assert (password.text, password.password) == ("", True)
    assert (button.enabled, button.actionable) == (False, False)
    assert layout.scrollable == Box(0, 900, 720, 1500)


def test_value_of_a_field_is_exactly_the_trees(recognizer, canvas, view, dump):
    screen = canvas()
    screen.text(60, 300, "first")
    screen.text(60, 400, "second")
    layout = recognizer.read(screen.pixels(), dump(view("EditText", (40, 280, 680, 480), text=" first\n\nsecond ")))
    assert [e.text for e in layout.elements] == [" first\n\nsecond "]


def test_selected_tab_is_a_control_although_it_takes_no_taps(read, view):
    tabs = (
        view("View", (0, 100, 360, 190), text="All", selected=True),
        view("View", (360, 100, 720, 190), text="Mine", clickable=True),
    )
    assert [(e.type, e.checked) for e in read(*tabs).elements] == [("tab", True), ("tab", False)]


def test_tree_beats_ocr_and_agreement_raises_confidence(recognizer, canvas, view, dump):
    screen = canvas()
    screen.pen.rounded_rectangle((60, 600, 660, 700), 50, "#1a73e8")
    screen.text(260, 626, "Open Wi-Fi", colour="white")
    tree = dump(view("Button", (60, 600, 660, 700), text="Open Wi\u2011Fi", clickable=True))
    [both], [alone] = (recognizer.read(screen.pixels(), tree, means=means).elements for means in ("both", "tree"))
    assert (both.text, both.seen_by, alone.seen_by) == ("Open Wi\u2011Fi", "both", "tree")
    assert both.confidence > alone.confidence


def test_page_that_stayed_in_the_tree_but_is_not_drawn_is_left_out(recognizer, canvas, view, dump):
    screen = canvas()
    box = screen.text(60, 200, "Results")
    tree = dump(view("TextView", box, text="Results"), view("Button", (60, 900, 660, 990), text="Pay", clickable=True))
    layout = recognizer.read(screen.pixels(), tree)
    assert [e.text for e in layout.elements] == [line.text for line in layout.lines] == ["Results"]


def test_amount_on_which_tree_and_picture_differ_is_listed_both_ways(recognizer, canvas, view, dump):
    screen = canvas()
    box = screen.text(60, 200, "Total 119.90")
    layout = recognizer.read(screen.pixels(), dump(view("TextView", box, text="Total 118.90")))
    assert {line.text for line in layout.lines} == {"Total 118.90", "Total 119.90"}


@pytest.mark.parametrize(
    "tree", ['<hierarchy rotation="0" />', '<hierarchy><node bounds="[0,0][720,1560]"/></hierarchy>']
)
def test_empty_tree_leaves_it_to_vision(recognizer, canvas, tree):
    screen = canvas()
    screen.text(60, 200, "Results")
    layout = recognizer.read(screen.pixels(), tree)
    assert not layout.has_tree
    assert layout.elements == recognizer.read(screen.pixels()).elements != []


def test_black_picture_of_a_secure_window_does_not_contradict_its_tree(recognizer, canvas, view, dump):
    tree = dump(view("Button", (60, 900, 660, 990), text="Pay", clickable=True))
    layout = recognizer.read(canvas(colour="black").pixels(), tree)
    assert (named(layout, "Pay").actionable, layout.brightness) == (True, 0)
