import contextlib
import json

import pytest
from PIL import Image

from infra.android.server import Adb
from infra.virtual_phone.phone import VirtualPhone
from infra.virtual_phone.recording import Recording
from infra.virtual_phone.server import AdbServer
from models.errors import InputError
from models.geometry import Point


@pytest.fixture
def script():
    tap = {"on": "tap", "box": [0, 0, 50, 50], "to": "list"}
    frames = {
        "home": {"image": "home.png", "tree": None, "package": "a.home", "back": "home", "moves": [tap]},
        "list": {"image": "list.png", "package": "a.b", "back": "home", "moves": [{"on": "scroll_down", "to": "foot"}]},
        "foot": {"image": "list.png", "package": "a.b", "back": "home", "moves": [{"on": "scroll_up", "to": "list"}]},
    }
    return {"start": "home", "end": "foot", "apps": {"a.b": "list"}, "frames": frames}


@pytest.fixture
def load(tmp_path, script):
    def load():
        for name, colour in (("home", "white"), ("list", "blue")):
            Image.new("RGB", (200, 400), colour).save(tmp_path / f"{name}.png")
        (tmp_path / "recording.json").write_text(json.dumps(script), encoding="utf-8-sig")
        return Recording(tmp_path)

    return load


@contextlib.contextmanager
def driven(recording):
    phone = VirtualPhone("V1", recording)
    with AdbServer([phone]) as server, contextlib.closing(Adb(server.address).gateway("V1", 30)) as gateway:
        yield gateway, phone.ledger


def test_recorded_moves_lead_from_frame_to_frame(load):
    with driven(load()) as (gateway, ledger):
        home = gateway.take_screenshot()
        gateway.tap(Point(10, 10))
        assert gateway.take_screenshot() != home
        gateway.scroll("down")
        gateway.scroll("up")
        gateway.go_back()
        gateway.launch_app("a.b")
        assert (gateway.get_foreground_app().package, gateway.dump_ui()) == ("a.b", None)
        assert [(app.package, app.labels) for app in gateway.apps()] == [("a.b", [])]
    assert [entry.screen for entry in ledger] == ["list", "foot", "list", "home", "list"]
    assert not any(entry.stray for entry in ledger)


def test_any_other_input_is_stray_and_changes_nothing(load):
    with driven(load()) as (gateway, ledger):
        gateway.tap(Point(50, 50))
        gateway.long_press(Point(10, 10))
        gateway.launch_app("a.b")
        gateway.scroll("up")
        gateway.scroll("right")
        gateway.press_key("home")
        gateway.input_text("x", clear=False)
    assert [entry.stray for entry in ledger] == [True, True, False, True, True, True, True]
    assert [entry.screen for entry in ledger] == ["home"] * 2 + ["list"] * 5


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"back": "nowhere"}, "'nowhere' is named but is not in `frames`"),
        ({"moves": [{"on": "tap", "to": "list"}]}, "at frames.home.moves.0: a tap needs a box"),
        ({"moves": [{"on": "shake", "to": "list"}]}, "at frames.home.moves.0.on"),
        ({"image": "lost.png"}, "lost.png, which is not a file"),
        ({"tree": "../home.xml"}, "home.xml, which is not a file"),
        ({"image": "recording.json"}, "cannot be read as a picture"),
        ({"tree": "home.png"}, "cannot be read as a UI tree"),
    ],
)
def test_a_bad_recording_names_what_is_wrong(load, script, change, message):
    script["frames"]["home"] |= change
    with pytest.raises(InputError, match=message):
        load()


def test_a_folder_that_is_no_recording_says_what_it_needs(tmp_path):
    with pytest.raises(InputError, match=r"holds a recording\.json"):
        Recording(tmp_path)
    (tmp_path / "recording.json").write_text("{\n,")
    with pytest.raises(InputError, match="line 2"):
        Recording(tmp_path)


def test_a_real_run_is_played_to_its_end_by_its_trees(shared):
    recording = Recording(shared / "recordings" / "airplane-mode")
    with driven(recording) as (gateway, ledger):
        gateway.launch_app(gateway.find_app("Settings"))
        gateway.tap_text("Network & internet")
        gateway.tap_text("Airplane mode")
    assert recording.frame == recording.script.end
    assert not any(entry.stray for entry in ledger)
