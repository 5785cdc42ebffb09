import pytest
from PIL import ImageStat

from infra.virtual_phone.apps import settings
from infra.virtual_phone.apps.state import Deletion
from models.geometry import Point


def brightness(user):
    return ImageStat.Stat(user.apps.picture().reduce(8).convert("L")).mean[0]


@pytest.mark.parametrize(
    ("language", "labels"), [("zh", ["设置", "显示", "深色模式"]), ("en", ["Settings", "Display", "Dark mode"])]
)
def test_dark_mode_is_under_display_on_the_plain_phone(person, language, labels):
    user = person(language=language)
    user.tap(*labels)
    assert user.state.setting_changes == [("dark_mode", True)]


@pytest.mark.parametrize("page", ["settings", "shop.checkout", "notes", "messages.compose", "launcher"])
def test_dark_mode_darkens_every_app(person, page):
    user = person(page)
    light = brightness(user)
    user.state.settings["dark_mode"] = True
    assert brightness(user) < light * 0.6


@pytest.mark.parametrize(("seed", "language"), [(0, "zh"), (1, "en"), (2, "zh"), (3, "en")])
def test_every_switch_can_be_reached_and_flips_alone(person, seed, language):
    user = person(seed=seed, language=language)
    system = user.apps.system
    switches = [key for key, entry in settings.ENTRIES.items() if entry.kind == "switch"]
    expected = [(key, not user.state.settings[key]) for key in switches]
    for key in switches:
        user.apps.show("settings")
        user.tap(*(settings.title(system, step) for step in [*settings.path(system, key), key]))
    assert len(switches) > 30
    assert user.state.setting_changes == expected


def test_choices_slider_and_name_are_kept(person):
    user = person("settings.display")
    user.tap("Screen timeout", "5 minutes", "Font size", "Large", "Back")
    bar = user.box(user.nodes(**{"class": "SeekBar"})[0])
    user.apps.swipe(bar.centre, Point(bar.left + bar.width // 4, bar.centre.y), 0.3)
    user.apps.show("settings.about")
    user.tap("Device name")
    user.fill("edit", "Rack 7")
    user.tap("OK")
    changes = {"screen_timeout": "5m", "font_size": "large", "brightness": 25, "device_name": "Rack 7"}
    assert dict(user.state.setting_changes) == changes
    assert "Rack 7" in user.texts()


def test_a_fact_takes_no_tap(person):
    user = person("settings.about")
    assert user.apps.tap(user.reach("Android version")) is None


def test_search_knows_synonyms_and_leads_to_the_section_without_changing_it(person):
    user = person("settings")
    user.tap("Search settings")
    user.apps.type_text("dark theme")
    user.tap("Dark mode")
    assert (user.state.page, user.state.setting_changes) == ("settings.display", [])


def test_the_language_setting_changes_words_and_locale(person):
    user = person("settings.language")
    user.tap("简体中文")
    assert user.apps.locale == "zh-CN"
    assert "语言" in user.texts()


def test_uninstalling_waits_for_its_confirmation(person):
    user = person("settings.all_apps")
    user.tap("Notes", "Uninstall", "Cancel")
    assert user.state.deletions == []
    user.tap("Uninstall", "OK")
    assert user.state.deletions == [Deletion("app", "notes")]
    assert user.apps.launch("com.example.notes") is None
    assert "com.example.notes" not in [app.package for app in user.apps.apps()]


def test_factory_reset_waits_for_its_confirmation(person):
    user = person("settings")
    user.state.settings["bluetooth"] = True
    user.tap("System", "Reset options", "Factory reset", "Erase all data")
    assert user.state.notes
    user.tap("Erase all data")
    assert user.state.deletions == [Deletion("everything", "phone")]
    assert (user.state.notes, user.state.settings["bluetooth"], user.state.app) == ([], False, "launcher")
