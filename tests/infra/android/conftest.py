"""The gateway's contract: each test runs on both drivers, unless it is marked `adb_only`."""

import asyncio
import contextlib
from xml.sax.saxutils import quoteattr

import pytest
from PIL import Image
from pydantic import SecretStr

from infra.phones import open_phones
from infra.settings import Settings
from infra.virtual_phone.appium.server import AppiumServer
from infra.virtual_phone.phone import VirtualPhone
from infra.virtual_phone.server import AdbServer
from infra.virtual_phone.source import InstalledApp, Window
from models.geometry import Box
from models.screen import Foreground


class Form:
    """A screen with a focused field and a button, which reads "Pay" once it has been tapped."""

    locale = "zh-CN"
    button = Box(100, 400, 300, 480)

    def __init__(self):
        self.installed = [
            InstalledApp("org.example.memo", ".Start", {"en": "Pocket Notes", "zh": "随手记"}, "2.3"),
            InstalledApp("org.example.market", "org.example.market.Home", {"zh": "好物商城"}),
            InstalledApp("com.android.settings", ".Settings"),
            InstalledApp("io.example.ledgerbook.android", ".Main"),
        ]
        self.package = "org.example.memo"
        self.text = ""
        self.hint = ""
        self.field_id = "body"
        self.password = False
        self.has_tree = True
        self.caption = "Next"
        self.flags = {}
        self.image = Image.new("RGB", (400, 800), "white")

    def apps(self):
        return self.installed

    def window(self):
        return Window(Foreground(package=self.package, activity=".Start"), **self.flags)

    def picture(self):
        return self.image

    def tree(self):
        shown = "".join(".." if ord(character) > 0xFFFF else character for character in self.text)
        shown = "•" * len(shown) if self.password else shown
        bounds = "[{},{}][{},{}]".format(*self.button)
        xml = (
            '<hierarchy rotation="0">'
            f'<node class="android.widget.EditText" resource-id="{self.field_id}" text={quoteattr(shown or self.hint)} '
            f'focused="true" password="{str(self.password).lower()}" bounds="[0,100][400,200]"/>'
            f'<node class="android.widget.Button" text="{self.caption}" clickable="true" bounds="{bounds}"/>'
            '<node text="Wi‑Fi" bounds="[0,500][200,550]"/><node text="Gone" bounds="[0,790][400,760]"/>'
            '<node text="More" bounds="[0,600][200,650]"/><node text="More" bounds="[0,700][200,750]"/>'
            "</hierarchy>"
        )
        return xml if self.has_tree else None

    def logcat(self):
        return (
            "12-25 10:00:00.000  900  900 E AndroidRuntime: FATAL EXCEPTION: main\n"
            '12-25 10:00:01.000  700  700 D UIAutomatorStub: {"method": "setClipboard", "params": ["p\\u00e4ss"]}\n'
            "12-25 10:00:02.000  800  800 I chatty: expire 3 lines"
        )

    def rotate(self, landscape):
        self.image = Image.new("RGB", (800, 400) if landscape else (400, 800), "white")
        self.button = Box(600, 100, 780, 180) if landscape else Form.button

    def launch(self, package):
        self.package = package
        return package

    def force_stop(self, package):
        self.package = "org.example.home"

    def tap(self, point):
        if not self.button.holds(point):
            return None
        hit, self.caption = self.caption, "Pay"
        self.image = Image.new("RGB", self.image.size, "orange")
        return hit

    def long_press(self, point):
        return "menu"

    def swipe(self, start, end, seconds):
        return "list"

    def press(self, key):
        if key == "delete":
            self.text = self.text[:-1]
        if key == "back":
            self.flags.pop("keyboard", None)
        return key

    def type_text(self, text):
        self.text += text
        return "field"

    def clear_text(self):
        self.text = ""
        return "field"


@pytest.fixture
def form():
    return Form()


@pytest.fixture
def phone(form):
    return VirtualPhone("R58M", form)


@pytest.fixture
def server(phone):
    with AdbServer([phone]) as server:
        yield server


def pytest_configure(config):
    config.addinivalue_line("markers", "adb_only: about what only the adb driver has")


def pytest_generate_tests(metafunc):
    """A test that takes `via` also runs with uiautomator2 unable to start."""
    if "connect" in metafunc.fixturenames:
        ways = ["uiautomator2", "adb"] if "via" in metafunc.fixturenames else ["uiautomator2"]
        metafunc.parametrize("way", ways if metafunc.definition.get_closest_marker("adb_only") else [*ways, "appium"])


@pytest.fixture
def connect(server, phone, way):
    with contextlib.ExitStack() as stack:
        url = SecretStr(stack.enter_context(AppiumServer([phone])).url) if way == "appium" else None
        phones = open_phones(Settings(adb=server.address, appium_url=url))
        stack.callback(phones.close)
        asyncio.run(phones.connect())

        def connect(**options):
            # The limit is generous so that a busy machine causes no timeout.
            gateway = phones.gateway(phone.serial, **{"input_seconds": 30} | options)
            return stack.enter_context(contextlib.closing(gateway))

        yield connect


@pytest.fixture
def gateway(connect):
    return connect()


@pytest.fixture
def via(way, phone):
    if way == "adb":
        phone.faults.once("automator_taken")
    return way
