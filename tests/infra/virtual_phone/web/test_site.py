"""A page opened with --url, worked through the real driver."""

import contextlib
import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import get_args

import pytest

from infra.android.errors import NotSent
from infra.android.server import Adb
from infra.android.tree import boxes_of_text
from infra.virtual_phone.phone import VirtualPhone
from infra.virtual_phone.server import AdbServer
from models.actions import Key
from models.geometry import Point

APP = "org.chromium.chrome"
PAGE = """<!doctype html><meta name="viewport" content="width=device-width"><body style="margin: 0">
<input id="who" value="Grace Brewster Hopper" style="display: block; height: 40px; width: 300px">
<div id="pad" style="height: 400px; touch-action: none; user-select: none">Pad</div>
<script>
  seen = [];
  for (const kind of ["click", "dblclick", "pointerdown", "pointermove", "pointerup", "keydown"])
    addEventListener(kind, (e) => seen.push({kind, key: e.key, y: e.clientY, at: e.timeStamp, real: e.isTrusted}));
</script>"""
KEPT = "[location.pathname, document.cookie, localStorage.user ?? null, sessionStorage.draft ?? null]"
IN_THE_TEXT, PAD = Point(80, 110), Point(300, 400)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / "index.html").write_text(PAGE)
    (folder / "cart.html").write_text("<p>Your cart")
    return folder


@pytest.fixture(scope="module")
def origin(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="module")
def open_page(chromium):
    from infra.virtual_phone.web import WebPage

    return functools.partial(WebPage.open, chromium, tree=True)


@pytest.fixture(scope="module")
def opened(open_page, origin):
    return open_page(f"{origin}/")


@pytest.fixture
def page(opened, origin):
    opened.load(f"{origin}/")
    return opened


@pytest.fixture
def phone(page):
    return VirtualPhone("W1", page)


@pytest.fixture
def gateway(phone):
    with AdbServer([phone]) as server:
        gateway = Adb(server.address).gateway("W1", input_seconds=30)
        yield gateway
        gateway.close()


@pytest.fixture(params=["uiautomator2", "adb"])
def either_way(request, gateway):
    with gateway.sending(contextlib.nullcontext, plain_adb=request.param == "adb"):
        yield gateway


def seen(page, *kinds):
    events = page.evaluate("new Promise((done) => requestAnimationFrame(() => done(seen)))")
    return [event for event in events if event["kind"] in kinds and event["real"]]


def test_a_double_tap_is_a_double_click(either_way, page):
    either_way.double_tap(PAD)
    assert [event["kind"] for event in seen(page, "click", "dblclick")] == ["click", "click", "dblclick"]


def test_a_drag_holds_before_it_moves(gateway, page):
    gateway.drag(PAD, Point(300, 800), 0.1)
    down, first_move, *_, up = seen(page, "pointerdown", "pointermove", "pointerup")
    assert first_move["at"] - down["at"] >= 500
    assert (up["kind"], round(up["y"] - down["y"])) == ("pointerup", 200)


def test_keys_reach_the_page_as_key_events(gateway, page):
    for key in sorted(set(get_args(Key)) - {"tab"}):
        gateway.press_key(key)
    gateway.press_key("tab")
    assert [event["key"] for event in seen(page, "keydown")] == [
        *("Backspace", "Enter", "ArrowDown", "Enter", "Escape", "MediaFastForward", "ArrowLeft", "ContextMenu"),
        *("MediaTrackNext", "MediaPlayPause", "MediaTrackPrevious", "MediaRewind", "ArrowRight", "BrowserSearch"),
        *("MediaStop", "ArrowUp", "AudioVolumeDown", "AudioVolumeUp", "Tab"),
    ]
    assert page.evaluate("document.activeElement.id") == "who"


def test_text_is_appended_erased_and_emptied_wherever_the_tap_left_the_cursor(either_way, page):
    either_way.tap(IN_THE_TEXT)
    assert 0 < page.evaluate("who.selectionStart") < 10
    assert either_way.input_text(", PhD", clear=False)
    either_way.press_key("backspace", 2)
    assert page.evaluate("who.value") == "Grace Brewster Hopper, P"
    either_way.press_key("left")
    assert either_way.input_text("", clear=True)
    assert page.evaluate("who.value") == ""


def test_a_restart_keeps_what_is_stored_and_clearing_wipes_it(gateway, page, phone, origin):
    gateway.open_link(f"{origin}/cart.html", None)
    page.evaluate("document.cookie = 'id=7'; localStorage.user = 'ada'; sessionStorage.draft = 'hi'")
    gateway.launch_app(APP)
    assert page.evaluate(KEPT) == ["/cart.html", "id=7", "ada", "hi"]
    gateway.force_stop(APP)
    assert gateway.get_foreground_app().package != APP
    assert 20 < page.picture().convert("L").getpixel((300, 700)) < 235  # black or white would be unreadable
    gateway.launch_app(APP)
    assert page.evaluate(KEPT) == ["/", "id=7", "ada", None]
    gateway.clear_state(APP)
    gateway.launch_app(APP)
    assert page.evaluate(KEPT) == ["/", "", None, None]
    assert boxes_of_text(gateway.dump_ui(), "Pad") and gateway.get_foreground_app().package == APP
    kinds = [entry.kind for entry in phone.ledger]
    assert kinds == ["open_link", "launch", "force_stop", "launch", "clear_state", "launch"]


def test_only_a_link_of_the_sites_origin_opens(gateway, page, origin, folder):
    assert gateway.link_handler(f"{origin}/cart.html?a=1") == APP
    others = origin.replace("http", "https"), origin.replace("127.0.0.1", "localhost"), "shop://cart", "http://["
    for link in (*others, (folder / "cart.html").as_uri()):
        assert gateway.link_handler(link) is None
        with pytest.raises(NotSent, match="unable to resolve"):
            gateway.open_link(link, None)
    assert page.evaluate("location.href") == f"{origin}/"


def test_a_file_takes_links_to_its_own_folder_only(open_page, folder):
    site = open_page(str(folder / "index.html")).administration
    assert site.link_handler(f"{folder.as_uri()}/cart.html#top") == APP
    for way_up in ("../", "%2e%2e/", "..\\"):
        assert site.link_handler(f"{folder.as_uri()}/{way_up}other.html") is None


def test_a_permission_reaches_the_page(gateway, page):
    state = "navigator.permissions.query({name: 'geolocation'}).then((answer) => answer.state)"
    gateway.set_permissions(APP, ["all"], granted=True)
    assert page.evaluate(state) == "granted"
    gateway.set_permissions(APP, ["location"], granted=False)
    assert page.evaluate(state) != "granted"


def test_a_page_that_a_harness_has_loaded_is_not_restarted(gateway, page, origin):
    page.load(f"{origin}/cart.html")
    gateway.force_stop(APP)
    gateway.launch_app(APP)
    assert page.evaluate("location.pathname") == "/cart.html"
