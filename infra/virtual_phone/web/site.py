"""A web site as an installed app: it can be stopped, started, cleared, given permissions and sent links."""

import contextlib
from pathlib import Path
from urllib.parse import unquote, urlsplit

from playwright.async_api import BrowserContext, Error

from infra.virtual_phone.web.chromium import Chromium, cause
from infra.virtual_phone.web.hierarchy import PACKAGE
from infra.virtual_phone.web.tabs import Tabs
from infra.virtual_phone.web.viewport import Viewport
from models.errors import FairyError

LOAD_MILLISECONDS = 3000  # `am start` must answer soon, so a slower page goes on loading after it
_PORTS = {"http": 80, "https": 443}
_PERMISSIONS = {
    "android.permission.ACCESS_FINE_LOCATION": "geolocation",
    "android.permission.CAMERA": "camera",
    "android.permission.POST_NOTIFICATIONS": "notifications",
    "android.permission.RECORD_AUDIO": "microphone",
}


class Site:
    def __init__(self, chromium: Chromium, tabs: Tabs, start: str, size: Viewport) -> None:
        self.start = start
        self.running = False
        self._chromium = chromium
        self._tabs = tabs
        self._size = size
        self._granted: set[str] = set()
        chromium.run(self._replace_context())

    def load(self, url: str) -> None:
        """Unlike a launch, this waits for the whole page, and fails if there is none."""
        self.running = True
        self._tabs.answer(accept=False)
        first, *opened = self._context.pages
        try:
            for tab in opened:
                self._chromium.run(tab.close())
            self._chromium.run(first.goto(url))
        except Error as error:
            raise FairyError(f"The page cannot be opened ({cause(error)}): check its address.") from None

    def launch(self) -> None:
        if not self.running:
            self._visit(self.start)

    def stop(self) -> None:
        """Its tabs go, with their history and session storage."""
        self._chromium.run(self._close_tabs())
        self.running = False

    def clear(self, package: str) -> bool:
        if package == PACKAGE:
            self._chromium.run(self._replace_context())
            self.running, self._granted = False, set()
        return package == PACKAGE

    def permissions(self, package: str) -> dict[str, bool]:
        return {permission: permission in self._granted for permission in _PERMISSIONS}

    def set_permission(self, package: str, permission: str, granted: bool) -> None:
        (self._granted.add if granted else self._granted.discard)(permission)
        self._chromium.run(self._context.clear_permissions())
        if self._granted:
            self._chromium.run(self._context.grant_permissions([_PERMISSIONS[each] for each in self._granted]))

    def link_handler(self, link: str) -> str | None:
        with contextlib.suppress(ValueError, OSError):
            return PACKAGE if _belongs(link, self.start) else None
        return None

    def open_link(self, link: str) -> bool:
        self._visit(link)
        return True

    def install(self, package: str) -> bool:
        return False

    def uninstall(self, package: str) -> bool:
        return False

    def setting(self, table: str, name: str) -> str | None:
        return None

    @property
    def _context(self) -> BrowserContext:
        assert self._tabs.context
        return self._tabs.context

    def _visit(self, url: str) -> None:
        self.running = True
        self._tabs.answer(accept=False)
        self._tabs.call(lambda tab: tab.page.goto(url, timeout=LOAD_MILLISECONDS))

    async def _close_tabs(self) -> None:
        pages = self._context.pages
        await self._context.new_page()
        for page in pages:
            await page.close()

    async def _replace_context(self) -> None:
        """That leaves nothing behind, for any origin: no cookie, storage, database, cache or service worker."""
        size, former = self._size, self._tabs.context
        self._tabs.context = await self._chromium.phone_context(size.width, size.height, size.zoom, size.mobile)
        await self._context.new_page()
        if former:
            await former.close()


def _belongs(link: str, start: str) -> bool:
    """Files have no origin, so the folder of the first page stands for one."""
    given, own = urlsplit(link), urlsplit(start)
    # A browser reads a backslash as a slash, and so would see another host or folder than Python does.
    if given.scheme != own.scheme or given.hostname != own.hostname or "\\" in given.netloc + given.path:
        return False
    if own.scheme == "file":
        return Path(unquote(given.path)).resolve().is_relative_to(Path(unquote(own.path)).resolve().parent)
    return own.scheme in _PORTS and (given.port or _PORTS[own.scheme]) == (own.port or _PORTS[own.scheme])
