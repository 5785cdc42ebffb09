import pytest

from activities.recognize.tree import parse_tree
from infra.virtual_phone.apps import BuiltinApps
from models.errors import InputError


@pytest.mark.parametrize(
    ("trait", "page", "mark"),
    [
        ("launcher_bar", "settings.home", "com.android.launcher3:id/navbuttons_view"),
        ("vendor_keyboard", "settings.search", 'package="com.example.tapwrite"'),
        ("split_screen", "settings.home", 'package="com.example.weather"'),
        ("picture_in_picture", "settings.home", "SurfaceView"),
        ("second_display", "settings.home", 'display-id="1"'),
        ("raw_sliders", "settings.sound", '.0" resource-id="com.android.settings:id/seekbar"'),
        ("two_icons", "recorder.home", 'package="com.example.contacts"'),
    ],
)
def test_trait_shows_in_the_tree(trait, page, mark):
    plain, other = BuiltinApps(), BuiltinApps(traits=[trait])
    for apps in (plain, other):
        apps.show(page)
    assert mark in other.tree() and mark not in plain.tree()


def test_launchers_bar_moves_to_the_side_and_its_buttons_work():
    apps = BuiltinApps(traits=["launcher_bar"])
    apps.show("settings.display")
    apps.rotate(landscape=True)
    bar = parse_tree(apps.tree(), 2400, 1080)[-1]
    assert (bar.box.right, bar.box.height) == (2400, 1080)
    apps.tap(bar.children[0].box.centre)
    assert apps.state.page == "settings.home"


def test_unknown_trait_is_refused_with_the_choices():
    with pytest.raises(InputError, match="launcher_bar"):
        BuiltinApps(traits=["notch"])
