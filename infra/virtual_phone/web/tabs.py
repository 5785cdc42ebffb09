"""Which tab is on the glass, and calling it without hanging on a page that is busy, gone or asking something."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from playwright.async_api import BrowserContext, Dialog, Error, Page

from infra.virtual_phone.web.chromium import Chromium
from infra.virtual_phone.web.tab import Tab
from models.errors import FairyError

T = TypeVar("T")

PATIENCE_SECONDS = 8
_NOT_CONTENT = ("about:blank", "chrome://", "chrome-extension://", "devtools://")


class Tabs:
    def __init__(self, chromium: Chromium) -> None:
        self._chromium = chromium
        self.context: BrowserContext | None = None  # with none, all of the browser's tabs
        self._known: dict[Page, Tab] = {}
        self.front: Tab | None = None

    def call(self, work: Callable[[Tab], Awaitable[T]]) -> T | None:
        """None if there is no tab, or it was replaced meanwhile, gave no answer, or is held up by a dialog."""
        return self._chromium.run(self._call(work))

    @property
    def dialog(self) -> Dialog | None:
        return self.front.dialog.result() if self.front and self.front.dialog.done() else None

    def answer(self, accept: bool) -> None:
        self._chromium.run(self._answer(accept))

    async def _call(self, work: Callable[[Tab], Awaitable[T]]) -> T | None:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                tab = self.front = await self._newest()
                if tab is None or tab.dialog.done():
                    return None
                task = asyncio.ensure_future(work(tab))
                try:
                    await asyncio.wait([task, tab.dialog], return_when=asyncio.FIRST_COMPLETED)  # type: ignore[type-var]
                    return task.result() if task.done() else None
                finally:
                    task.cancel()
        except (Error, FairyError, TimeoutError):
            return None

    async def _answer(self, accept: bool) -> None:
        if self.front and (dialog := self.dialog):
            self.front.forget_dialog()
            # A harness may have answered it already.
            await asyncio.gather(
                dialog.accept(dialog.default_value) if accept else dialog.dismiss(), return_exceptions=True
            )

    async def _newest(self) -> Tab | None:
        contexts = [self.context] if self.context else (await self._chromium.browser()).contexts
        pages = [page for context in contexts for page in context.pages]
        self._known = {page: tab for page, tab in self._known.items() if page in pages}
        page = next(reversed([page for page in pages if not page.url.startswith(_NOT_CONTENT)] or pages), None)
        if page and page not in self._known:
            self._known[page] = Tab(page, await page.context.new_cdp_session(page))
            await self._known[page].measure()
        return self._known[page] if page else None
