"""The browser behind web-page phones: one that is started for them, or one that somebody else runs."""

import asyncio
import contextlib
import os
import re
import threading
from collections.abc import Coroutine
from pathlib import Path
from typing import Any, Self, TypeVar
from urllib.parse import urlsplit

from playwright.async_api import Browser, BrowserContext, Error, Playwright, async_playwright

from infra.chromium import FLAGS, installed_chromium
from models.errors import FairyError, InputError

T = TypeVar("T")

ATTACH_MILLISECONDS = 10_000


class Chromium:
    """Playwright's objects belong to one thread, while phones are called from many, so all goes through `run`."""

    def __init__(self, cdp: str | None = None) -> None:
        self.endpoint = cdp_endpoint(cdp) if cdp is not None else None
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="chromium", daemon=True)
        self._playwright: Playwright | None = None
        self._browser: Browser | None = None

    def __enter__(self) -> Self:
        self._thread.start()
        try:
            self.run(self.browser())
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.run(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def run(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def browser(self) -> Browser:
        """A harness may restart its browser between tasks, so a lost one is looked for again."""
        if self._browser is None or not self._browser.is_connected():
            self._playwright = self._playwright or await async_playwright().start()
            self._browser = await (
                _attach(self._playwright, self.endpoint) if self.endpoint else _start(self._playwright)
            )
        return self._browser

    async def phone_context(self, width: int, height: int, density: float, mobile: bool) -> BrowserContext:
        """Tabs, cookies and storage of its own."""
        return await (await self.browser()).new_context(
            viewport={"width": width, "height": height},
            device_scale_factor=density,
            is_mobile=mobile,
            has_touch=True,
            accept_downloads=False,
        )

    async def _stop(self) -> None:
        # On Ctrl-C the terminal has ended Playwright's process already, which it reports as a plain Exception.
        with contextlib.suppress(Exception):
            if self._browser and not self.endpoint:
                await self._browser.close()
        with contextlib.suppress(Exception):
            if self._playwright:
                await self._playwright.stop()


def cdp_endpoint(given: str) -> str:
    if re.fullmatch(r"([\w.-]+:)?\d{1,5}", given):
        return f"http://{given if ':' in given else f'127.0.0.1:{given}'}"
    if re.match(r"(https?|wss?)://.", given):
        return given
    raise InputError(f"{given!r} is no DevTools address: give the port of --remote-debugging-port, or its URL.")


def page_url(given: str) -> str:
    if re.match(r"(https?|file)://.|data:", given):
        return given
    with contextlib.suppress(OSError, ValueError):
        if Path(given).is_file():
            return Path(given).resolve().as_uri()
    raise InputError(f"{given!r} is neither a file nor a URL: start it with http://, https:// or file://.")


def cause(error: Error) -> str:
    """Playwright's message without the name of its call and its log."""
    return re.sub(r"^\w+\.\w+: ", "", error.message.splitlines()[0])


async def _start(playwright: Playwright) -> Browser:
    program = installed_chromium()
    try:
        fonts = {"FONTCONFIG_FILE": str(Path(__file__).with_name("fonts.conf"))}
        return await playwright.chromium.launch(executable_path=program, args=list(FLAGS), env={**fonts, **os.environ})
    except Error as error:
        raise FairyError(f"{program} did not start ({cause(error)}): check that it runs with --headless.") from None


async def _attach(playwright: Playwright, endpoint: str) -> Browser:
    try:
        return await playwright.chromium.connect_over_cdp(endpoint, no_defaults=True, timeout=ATTACH_MILLISECONDS)
    except Error as error:
        where = urlsplit(endpoint).netloc
        raise FairyError(
            f"No Chromium answers at {where} ({cause(error)}): start it with --remote-debugging-port."
        ) from None
