import asyncio
import contextlib
import json
import time

import pytest
from pydantic import SecretStr

from infra.appium import keeper
from infra.phones import open_phones
from infra.settings import Settings
from infra.virtual_phone.appium.server import AppiumServer
from infra.virtual_phone.phone import VirtualPhone
from tests.infra.android.conftest import Form


def until(is_so):
    """The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def asked(server, name):
    return [request.arguments for request in server.received.copy() if request.name == name]


@pytest.fixture
def form():
    return Form()


@pytest.fixture
def phone(form):
    return VirtualPhone("R58M", form)


@pytest.fixture
def server(phone):
    with AppiumServer([phone]) as server:
        yield server


@pytest.fixture
def configure(server, tmp_path):
    def configure(url=None, capabilities=None):
        file = tmp_path / "capabilities"
        file.write_text(capabilities if isinstance(capabilities, str) else json.dumps(capabilities or {}))
        return Settings(appium_url=SecretStr(server.url if url is None else url), appium_capabilities=file)

    return configure


@pytest.fixture
def connect(configure, monkeypatch):
    monkeypatch.setattr(keeper, "RETRY_SECONDS", 0.05)
    with contextlib.ExitStack() as stack:

        def connect(url=None, capabilities=None):
            appium = stack.enter_context(contextlib.closing(open_phones(configure(url, capabilities))))
            asyncio.run(appium.connect())
            return appium

        yield connect


@pytest.fixture
def gateway(connect):
    return connect().gateway("R58M", input_seconds=30)
