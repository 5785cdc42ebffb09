import pytest

from models.geometry import Box
from models.locate import aim, locate, locate_input
from models.target import Target
from tests.scripted import element, screen_of, title


def find(screen, **target):
    return locate(Target(**target), screen)


@pytest.mark.parametrize(
    ("wanted", "shown"),
    [
        ("wifi", "Wi‑Fi"),
        ("Network and internet", "Network & internet\nMobile, Wi-Fi"),
        ("显示和亮度", "显示与亮度 >"),
        ("ＷＬＡＮ", "WLAN"),
        ("Display", "DispIay"),
        ("Advanced notification settings", "Advanced notifi…"),
        ("Cart", "Cart (2)"),
        ("Amazon Music", "Amazon\nMusic"),
        ("Location", "Use location"),
        ("+", "＋"),
    ],
)
def test_the_form_of_a_name_does_not_matter(wanted, shown):
    assert find(screen_of(element(shown)), text=wanted)


@pytest.mark.parametrize(
    ("wanted", "shown"),
    [
        ("Mobile data", "Mobile data usage"),
        ("关闭", "开启"),
        ("允许", "不允许"),
        ("Allow", "Don't allow"),
        ("Install updates", "Uninstall updates"),
        ("1.5 GB", "15 GB"),
        ("After 15 minutes of rest", "After 16 minutes of rest"),
        ("Contact", "Contract"),
        ("Alice", "Alicia"),
        ("+", "-"),
    ],
)
def test_another_word_number_or_negation_is_not_the_target(wanted, shown):
    assert find(screen_of(element(shown)), text=wanted) is None


def test_the_exact_name_wins_and_a_control_wins_over_a_caption():
    button, plural = element("Note", "button", 900), element("Notes", "button", 300)
    assert find(screen_of(plural, element("Note", "text", box=(40, 600, 200, 660)), button), text="note") == button


def test_a_page_title_is_not_its_row():
    page = screen_of(*title("Display"), element("Font size"))
    assert find(page, text="Display") is None
    assert find(page, text="Display", type="text")


def test_what_is_covered_is_not_found():
    assert find(screen_of(element("Save", covered=True)), text="Save") is None


def test_twins_are_told_apart_by_neighbour_index_or_point_and_never_guessed():
    first, second = (element("Add", "button", box=(900, top, 1050, top + 90)) for top in (600, 800))
    names = [element(name, "text", box=(40, top, 400, top + 90)) for name, top in (("Tea", 600), ("Milk", 800))]
    screen = screen_of(second, first, *names)
    assert find(screen, text="Add") is None
    assert find(screen, text="Add", near="Milk") == second
    assert find(screen, text="Add", near="Coffee") is None
    assert find(screen, text="Add", index=1) == first
    assert find(screen, text="Add", index=3) is None
    assert find(screen, text="Add", point=(0.9, 0.9)) == second


@pytest.mark.parametrize("taken_for", ["tab", "list_item", "text"])
def test_twins_that_the_detector_gave_different_types_still_tie(taken_for):
    def rows(seen_by):
        for top, kind in ((600, "button"), (900, taken_for)):
            yield element("Sewing", "text", box=(40, top, 300, top + 70), seen_by=seen_by)
            yield element("Open", kind, box=(700, top, 900, top + 70), seen_by=seen_by)

    assert find(screen_of(*rows("vision")), text="Open") is None
    assert find(screen_of(*rows("vision")), text="Open", near="Sewing") is None
    assert find(screen_of(*rows("both")), text="Open").type == "button"


def test_a_field_is_found_by_label_placeholder_or_caption():
    labelled = element("old", "input", 300, label="Email")
    hinted, captioned = element("请输入手机号码或用户名", "input", 600), element("", "input", 960)
    screen = screen_of(labelled, hinted, element("City", "text", box=(0, 900, 200, 950)), captioned)
    found = [locate_input(Target(text=name), screen) for name in ("email", "用户名", "City", "Country")]
    assert found == [labelled, hinted, captioned, None]
    assert locate_input(None, screen) is None


def test_a_switch_or_radio_is_found_by_the_text_beside_or_above_it():
    switch = element("", "switch", box=(900, 1200, 1040, 1280), checked=False)
    radios = [element("", "checkbox", box=(x, 830, x + 60, 890), checked=False) for x in (320, 700)]
    captions = [
        element("Light", "text", box=(260, 750, 440, 800)),
        element("Dark", "text", box=(640, 750, 820, 800)),
        element("Auto", "text", box=(60, 1210, 300, 1270)),
    ]
    screen = screen_of(switch, *radios, *captions)
    assert find(screen, text="Auto", checked=True) == switch
    assert find(screen, text="Dark", checked=True) == radios[1]


def test_an_icon_is_found_by_its_picture_its_label_or_its_text():
    for control in (element(icon="search", kind="icon"), element(label="搜索"), element("Search settings", "button")):
        assert find(screen_of(control, element("Research", top=900)), icon="search") == control


def test_an_id_needs_no_package():
    assert find(screen_of(element(resource_id="a.b:id/save")), id="save")


def test_a_search_box_is_not_what_was_typed_into_it():
    assert find(screen_of(element("Bluetooth", "input", label="Search", focused=True)), text="Bluetooth") is None


def test_a_wanted_state_aims_at_the_switch_and_a_nudge_stays_on_it():
    row = element("Wi-Fi", "switch", checked=False, handle=Box(900, 640, 1040, 720))
    target = Target(text="Wi-Fi", checked=True)
    plain, nudged = (aim(target, screen_of(row), nudge).point for nudge in (False, True))
    assert plain != nudged and row.handle.holds(plain) and row.handle.holds(nudged)
