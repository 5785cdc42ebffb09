from pathlib import Path

import pytest

from infra.android.window import parse_resumed_activity, parse_window
from models.screen import Foreground

MAIN = Foreground(package="p.k", activity="p.k.Main")
FOCUSED_APP = "  mFocusedApp=ActivityRecord{2b u0 p.k/.Main t5}\n"
FOCUS = "  mCurrentFocus=Window{1a u0 p.k/p.k.Main}\n"


@pytest.mark.parametrize(
    "dump",
    [
        FOCUS,
        "  mCurrentFocus=Window{1a u999 p.k/p.k.Main}\r\n",
        "  mCurrentFocus=null\n" + FOCUSED_APP,
        "  mCurrentFocus=Window{1a u0 PopupWindow:9f3}\n" + FOCUSED_APP,
        "  mCurrentFocus=null\n  mFocusedApp=ActivityRecord{2b u0 p.k/.Main} t5}\n",
        "  mFocusedApp=AppWindowToken{7 token=Token{8 ActivityRecord{2b u0 p.k/.Main t5}}}\n",
        "  Display: mDisplayId=0\n  Display: mDisplayId=1\n" + FOCUS,
        "  Display: mDisplayId=2\n  mCurrentFocus=Window{3 u0 o.t/o.t.Cast}\n  Display: mDisplayId=0\n" + FOCUS,
        FOCUS + "*** SERVICE 'input_method' DUMP TIMEOUT (10000ms) EXPIRED ***\n",
    ],
)
def test_the_foreground_is_read_in_each_versions_wording(dump):
    assert parse_window(dump).foreground == MAIN


@pytest.mark.parametrize(
    "line",
    [
        "  mFocusedActivity: ActivityRecord{2b u0 p.k/.Main t5}",
        "    mResumedActivity: ActivityRecord{2b u0 p.k/p.k.Main t5}",
        "  topResumedActivity=null\n  topResumedActivity=ActivityRecord{2b u0 p.k/.Main} t5}",
    ],
)
def test_the_resumed_activity_is_read_unless_the_dump_timed_out(line):
    assert parse_resumed_activity(line) == MAIN
    assert parse_resumed_activity(line + "\n*** SERVICE 'activity' DUMP TIMEOUT (10000ms) EXPIRED ***") is None


def test_no_focus_is_unknown():
    assert parse_window("  mCurrentFocus=null\n  mFocusedApp=null\n").foreground is None


@pytest.mark.parametrize(
    ("windows", "secure"),
    [
        ("Window #1 Window{1a u0 p.k/p.k.Main}:\n  fl=LAYOUT_IN_SCREEN SECURE SPLIT_TOUCH\n", True),
        ("Window #1 Window{1a u0 p.k/p.k.Main}:\n  mAttrs=WM.LayoutParams{ty=1 fl=#81812100 wanim=0x10}\n", True),
        ("Window #1 Window{1a u0 p.k/p.k.Main}:\n  mAttrs=WM.LayoutParams{ty=1 fl=#81810100 wanim=0x10}\n", False),
        (
            "Window #1 Window{1a u0 p.k/p.k.Main}:\n  fl=DIM_BEHIND\nWindow #2 Window{9 u0 p.k/p.k.Main}:\n  fl=SECURE",
            True,
        ),
        ("Window #1 Window{1a u0 p.k/p.k.Main}:\nWindow #2 Window{9 u0 b.k/b.k.Bank}:\n  fl=SECURE\n", False),
    ],
)
def test_only_the_front_apps_windows_make_the_screen_secure(windows, secure):
    assert parse_window(FOCUS + windows).secure is secure


@pytest.mark.parametrize(("shown", "view"), [("true", "false"), ("false", "true")])
def test_one_keyboard_flag_is_not_enough(shown, view):
    assert not parse_window(f"mInputShown={shown}\nmIsInputViewShown={view}").keyboard


@pytest.mark.parametrize("name", ["vivo-shade", "miui-control-center", "biometric-prompt"])
def test_a_makers_shade_or_prompt_is_in_front_of_the_app(name):
    dump = (Path(__file__).parents[2] / "android_samples" / f"window-{name}.txt").read_text()
    assert parse_window(dump).foreground.package == "com.android.systemui"


@pytest.mark.parametrize(
    ("title", "owner", "package"),
    [
        ("SomePanel", "com.android.systemui", "com.android.systemui"),
        ("Sidebar", "org.maker.tools", "org.maker.tools"),
        ("Notification options", "p.k", "p.k"),
        ("弹出式窗口", "p.k", "p.k"),
        ("Application Not Responding: p.k", "android", "p.k"),
    ],
)
def test_a_window_with_a_title_of_its_own_goes_by_its_owner(title, owner, package):
    windows = (
        "Window #1 Window{7 u0 Other}:\n  mOwnerUid=1 showForAllUsers=true package=o.t appop=NONE\n"
        f"Window #2 Window{{1a u0 {title}}}:\n  mOwnerUid=2 showForAllUsers=true package={owner} appop=NONE\n"
    )
    assert parse_window(f"mCurrentFocus=Window{{1a u0 {title}}}\n{FOCUSED_APP}{windows}").foreground.package == package


@pytest.mark.adb_only
def test_a_makers_wording_hides_neither_the_app_nor_its_secure_window(gateway, phone, form):
    phone.faults.always("vendor_focus")
    form.flags["secure"] = True
    window = gateway.window()
    assert (window.foreground.activity, window.secure) == ("org.example.memo.Start", True)
