"""A real Chromium on the console of a Fairy that runs in the test's process."""

import asyncio
import shutil
from contextlib import AsyncExitStack, asynccontextmanager

import pytest
import uvicorn

from api.listener import listen, url_of
from api.rest.app import create_app
from tests.fairy import ADMIN_TOKEN

PATIENCE_MS = 120_000  # only keeps a broken test from hanging


@pytest.fixture(scope="package")
async def browser():
    playwright = pytest.importorskip("playwright.async_api")
    if (chromium := shutil.which("chromium") or shutil.which("chromium-browser")) is None:
        pytest.skip("Chromium is not on the PATH")
    playwright.expect.set_options(timeout=PATIENCE_MS)
    async with playwright.async_playwright() as driver:
        flags = ["--disable-background-networking", "--disable-gpu"]
        async with await driver.chromium.launch(executable_path=chromium, args=flags) as launched:
            yield launched


@asynccontextmanager
async def serving(backend):
    listener = listen(backend.settings.model_copy(update={"host": "127.0.0.1", "port": 0}))
    config = uvicorn.Config(create_app(backend, ADMIN_TOKEN), log_config=None, timeout_graceful_shutdown=1)
    server, url = uvicorn.Server(config), url_of(listener)
    running = asyncio.create_task(server.serve([listener]))
    try:
        yield url
    finally:
        server.should_exit = True
        await running


@pytest.fixture
async def serve(start_fairy):
    """`await serve(fairy)` gives its address. It asks for `start_fairy` so as to stop before that does."""
    async with AsyncExitStack() as running:
        yield lambda fairy: running.enter_async_context(serving(fairy.backend))


@pytest.fixture
async def visit(browser, serve):
    """`await visit(url)` gives a page. The test fails on a script error, a broken policy or a request elsewhere."""
    faults = []
    async with AsyncExitStack() as contexts:

        async def open_page(url, **options):
            context = await browser.new_context(**{"locale": "en-US"} | options)
            await contexts.enter_async_context(context)
            context.set_default_timeout(PATIENCE_MS)
            page = await context.new_page()
            own = (url.partition("#")[0], "blob:", "data:")
            page.on("pageerror", faults.append)
            page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
            page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
            await page.goto(url)
            return page

        yield open_page
    assert not faults
