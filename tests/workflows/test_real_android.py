"""Tasks on phones whose windows and apps are laid out as some makers' are."""

import pytest

from tests.fairy import english_phone

SEARCH = [{"open_app": "Settings"}, {"tap": "Search settings"}, {"input_text": "dark"}, {"tap": "Dark mode"}]
DARK = [*SEARCH, {"tap": {"text": "Dark mode", "checked": True}}]


@pytest.mark.parametrize(
    ("traits", "landscape"),
    [
        ("launcher_bar vendor_keyboard second_display picture_in_picture raw_sliders", False),
        ("split_screen vendor_keyboard floating_keyboard", False),
        ("launcher_bar vendor_keyboard", True),
    ],
)
async def test_task_takes_no_other_window_for_a_dialog(start_fairy, traits, landscape):
    fairy = await start_fairy(english_phone(traits=traits.split()))
    fairy.state.landscape = landscape
    fairy.phone.faults.always("vendor_focus")
    task = await fairy.start("Follow the steps", steps=DARK)
    await fairy.expect(task, "succeeded")
    assert fairy.state.setting_changes == [("dark_mode", True)]
    assert not [entry for entry in fairy.phone.ledger if entry.stray or entry.kind == "key"], await fairy.story(task)


async def test_each_icon_of_a_package_opens_by_its_label_while_the_other_is_in_front(start_fairy):
    fairy = await start_fairy(english_phone(traits=["two_icons"]))
    for name in ("Recorder", "Contacts", "Recorder"):
        await fairy.expect(await fairy.start(f"open {name}"), "succeeded")
        assert (fairy.state.app, fairy.phone.window().foreground.package) == (name.lower(), "com.example.contacts")
