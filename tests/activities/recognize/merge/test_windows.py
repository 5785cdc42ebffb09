"""Bars, keyboards, panes and videos are told from dialogs, whichever package owns them."""

from pathlib import Path

import numpy as np
import pytest

from activities.screen.checks import evaluate
from models.checks import Check
from models.geometry import Box
from models.screen import Screen
from tests.activities.recognize.conftest import view

SAMPLES = Path(__file__).parents[3] / "android_samples"
PHONE, SIDEWAYS, TABLET = (1080, 2400), (2400, 1080), (2208, 1840)
OTHER = "org.maker.unheard"


@pytest.fixture
def read(recognizer):
    def read(*windows, size=PHONE, shade=255):
        picture = np.full((size[1], size[0], 3), shade, np.uint8)
        return recognizer.read(picture, f"<hierarchy>{''.join(windows)}</hierarchy>", means="tree")

    return read


@pytest.fixture
def sample(recognizer):
    def sample(name, size=PHONE):
        picture = np.full((size[1], size[0], 3), 255, np.uint8)
        return recognizer.read(picture, (SAMPLES / f"tree-{name}.xml").read_text(encoding="utf-8"), means="tree")

    return sample


def usable(layout):
    return [element.title for element in layout.elements if element.actionable]


def button(text, box, package="com.example"):
    return view("Button", box, text=text, clickable=True, package=package)


def page(size=PHONE, typing=False):
    field = view("EditText", (200, 500, 900, 600), hint="Name", focused=True) if typing else ""
    return view("FrameLayout", (0, 0, *size), button("Save", (200, 300, 900, 400)), field)


def foreign(box, *children, **attributes):
    return view("FrameLayout", box, *children, package=OTHER, **attributes)


def icon(box, name="Home", **attributes):
    return view("ImageView", box, content_desc=name, clickable=True, **{"package": OTHER} | attributes)


def keys(names, left, top, width=100):
    boxes = [(left + width * (i % 5), top + 120 * (i // 5)) for i in range(len(names))]
    return [
        view("View", (x, y, x + width, y + 110), content_desc=name, clickable=True, package=OTHER)
        for name, (x, y) in zip(names, boxes, strict=True)
    ]


@pytest.mark.parametrize(("name", "stranger"), [("launcher-navbar", "Home"), ("second-display", "Widgets")])
def test_launchers_bar_and_another_display_are_no_part_of_the_page(sample, name, stranger):
    layout = sample(name)
    assert (layout.overlay, layout.keyboard) == (None, None)
    assert "Dark theme" in usable(layout) and stranger not in [element.title for element in layout.elements]


def test_keyboard_of_an_unlisted_package_is_a_keyboard(sample):
    layout = sample("wetype-keyboard")
    assert (layout.overlay, layout.keyboard) == (None, Box(0, 1550, 1080, 2400))
    assert "Dark theme" in usable(layout)


def test_neither_of_two_panes_covers_the_other(sample):
    layout = sample("two-panes", TABLET)
    assert (layout.overlay, usable(layout)) == (None, ["Display", "Dark theme"])


@pytest.mark.parametrize("figure", ["25%", "25", "25.0"])
def test_sliders_raw_position_is_no_figure(sample, figure):
    layout = sample("seekbar-raw-value")
    [slider] = [element for element in layout.elements if element.type == "slider"]
    assert (slider.title, "25" in layout.model_dump_json(include={"lines": {"__all__": {"text"}}})) == (
        "Media volume",
        False,
    )
    assert not evaluate(Check(text=figure), Screen(**dict(layout))).passed
    assert evaluate(Check(text="Media volume"), Screen(**dict(layout))).passed


TASKBAR = f"{OTHER}:id/taskbar_view"
BARS = {
    "at the side": (SIDEWAYS, foreign((2274, 0, 2400, 1080), icon((2280, 480, 2395, 600)))),
    "at the left": (SIDEWAYS, foreign((0, 0, 126, 1080), icon((5, 480, 120, 600)))),
    "under a phone held sideways": (SIDEWAYS, foreign((0, 936, 2400, 1080), icon((1100, 940, 1300, 1076)))),
    "gesture handle": (PHONE, foreign((0, 2290, 1080, 2400), icon((400, 2350, 680, 2380)))),
    "taskbar with labels": (
        TABLET,
        foreign((0, 1680, 2208, 1840), view("TextView", (900, 1700, 1020, 1820), text="Mail", clickable=True)),
    ),
    "hovering taskbar in a clear window": (
        TABLET,
        foreign((0, 0, *TABLET), foreign((600, 1560, 1600, 1760), icon((900, 1600, 1020, 1720)), resource_id=TASKBAR)),
    ),
    "over its own launcher": (
        PHONE,
        view("FrameLayout", (0, 2274, 1080, 2400), icon((434, 2279, 644, 2395), resource_id="a:id/recent_apps")),
    ),
}


@pytest.mark.parametrize(("size", "bar"), BARS.values(), ids=BARS)
def test_bar_is_neither_a_dialog_nor_a_control(read, size, bar):
    layout = read(bar, page(size), size=size)
    assert (layout.overlay, layout.keyboard, usable(layout)) == (None, None, ["Save"])


KEYBOARDS = {
    "floating": ([foreign((300, 1200, 900, 1600), *keys("qwertasdfg", 320, 1250))], Box(300, 1200, 900, 1600)),
    "floating in a clear window": (
        [foreign((0, 0, *PHONE), *keys("йцукефывап", 320, 1250))],
        Box(320, 1250, 820, 1480),
    ),
    "split": (
        [
            foreign((0, 1800, 500, 2400), *keys("qwert", 0, 1850)),
            foreign((580, 1800, *PHONE), *keys("yuiop", 580, 1850)),
        ],
        Box(0, 1800, *PHONE),
    ),
    "digits": ([foreign((0, 1700, 1080, 2274), *keys("1234567890", 0, 1750))], Box(0, 1700, *PHONE)),
    "drawn on a canvas": ([foreign((0, 1500, *PHONE), icon((0, 1500, 120, 1620), "Menu"))], Box(0, 1500, *PHONE)),
}


@pytest.mark.parametrize(("windows", "box"), KEYBOARDS.values(), ids=KEYBOARDS)
def test_keyboard_is_known_by_its_keys_or_by_the_field_that_it_serves(read, windows, box):
    layout = read(*windows, page(typing=True))
    assert (layout.overlay, layout.keyboard, usable(layout)) == (None, box, ["Save", "Name"])


PROMPT = view("TextView", (100, 1350, 900, 1450), text="Enter your payment PIN", package=OTHER)
DIALOGS = {
    "another app's PIN pad": foreign((0, 1300, *PHONE), PROMPT, *keys("1234567890", 0, 1750)),
    "another app's sheet": foreign((0, 1300, *PHONE), button("Share", (0, 1400, 1080, 1500), OTHER)),
    "another app's low sheet": foreign((0, 2150, *PHONE), button("Sign in", (700, 2200, 1000, 2300), OTHER)),
    "a permission": foreign((60, 900, 1020, 1500), button("Allow", (100, 1300, 980, 1400), OTHER)),
    "another app's menu": foreign((500, 600, 1060, 900), button("Fill in", (500, 620, 1060, 740), OTHER)),
    "own keypad": view("FrameLayout", (0, 1700, *PHONE), *keys("ABCDEFGHJK", 0, 1750)),
    "own low sheet": view("FrameLayout", (0, 2200, *PHONE), icon((100, 2240, 220, 2360), "Delete")),
}


@pytest.mark.parametrize("dialog", DIALOGS.values(), ids=DIALOGS)
@pytest.mark.parametrize("behind", [page(typing=True), ""], ids=["over the page", "alone"])
def test_dialog_or_sheet_stays_an_overlay(read, dialog, behind):
    status = view("FrameLayout", (0, 0, 1080, 100), package="com.android.systemui")
    layout = read(dialog, behind, status)
    assert layout.overlay and not layout.keyboard
    assert usable(layout) and "Save" not in usable(layout)


def test_split_screen_has_two_usable_apps_until_a_dialog_opens(read):
    upper = view("FrameLayout", (0, 0, 1080, 1180), button("Save", (200, 300, 900, 400)))
    divider = view("FrameLayout", (0, 1140, 1080, 1260), icon((480, 1150, 600, 1250)), package="com.android.systemui")
    lower = foreign((0, 1220, *PHONE), button("Play", (200, 1500, 900, 1600), OTHER))
    layout = read(lower, divider, upper)
    assert (layout.overlay, usable(layout)) == (None, ["Save", "Play"])
    dialog = foreign((100, 1600, 980, 2000), button("OK", (600, 1850, 900, 1950), OTHER))
    assert usable(read(lower, dialog, divider, upper)) == ["OK"]


def test_phone_app_in_the_middle_of_a_tablet_is_a_page(read):
    app = view("FrameLayout", (640, 0, 1568, 1840), button("Save", (700, 300, 1500, 400)))
    assert read(app, size=TABLET, shade=0).overlay is None


def test_picture_in_picture_covers_only_what_is_behind_it(read):
    app = view(
        "FrameLayout", (0, 0, *PHONE), button("Save", (0, 300, 500, 400)), button("Send", (700, 2000, 1000, 2100))
    )
    layout = read(foreign((480, 1880, 1040, 2200), clickable=True), app)
    assert layout.overlay is None
    assert "Save" in usable(layout) and "Send" not in usable(layout)


@pytest.mark.parametrize("package", ["com.example", "com.android.systemui"])
def test_toast_is_read_and_blocks_nothing(read, package):
    words = view("TextView", (340, 2130, 740, 2210), text="Saved", package=package)
    layout = read(view("FrameLayout", (300, 2120, 780, 2220), words, package=package), page())
    assert (layout.overlay, usable(layout), layout.lines[-1].text) == (None, ["Save"], "Saved")


def test_toast_does_not_take_the_place_of_a_progress_dialog(read):
    progress = view("FrameLayout", (60, 1000, 1020, 1400), view("TextView", (300, 1100, 900, 1200), text="Paying"))
    toast = view("Toast", (300, 2000, 780, 2100), text="Wait")
    assert read(toast, progress).overlay == Box(60, 1000, 1020, 1400)
