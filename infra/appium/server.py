"""An Appium server, and the one phone that a worker takes from it."""

import asyncio
import contextlib
import hashlib
import tempfile
import time
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from infra.android.errors import Disconnected
from infra.android.gateway import Gateway
from infra.appium.driver import AppiumDriver
from infra.appium.keeper import SessionKeeper
from infra.appium.phone_link import AppiumLink
from infra.appium.request import SessionRequest
from infra.appium.session import READ_SECONDS, ask, refusal
from infra.appium.webdriver import CommandFailed, WebDriverClient, get
from models.device import Connection

HANDOVER_SECONDS = 5


class Appium:
    def __init__(self, request: SessionRequest) -> None:
        self.place = request.origin
        self._request = request
        self._keeper = SessionKeeper(request)
        self._driver: AppiumDriver | None = None
        self._own_phone_at = 0.0  # when the session was last on that driver's phone
        self._locks: dict[str, BaseFileLock] = {}

    def check(self) -> None:
        """Whether it answers. No session is made, since that would take the phone from whoever has it."""
        try:
            ask(WebDriverClient(self._request), self._request, get("/status"), READ_SECONDS)
        except CommandFailed as failure:
            raise refusal(self._request, failure) from None

    async def connect(self) -> None:
        """A new session takes the phone from the one before, so two workers would take it from each other for ever."""
        if len(asked := {choice.get("appium:udid") for choice in self._request.choices}) == 1:
            self._lock(asked.pop())
        self._keeper.start()
        await asyncio.wrap_future(self._keeper.opened)
        self._lock(self._keeper.latest.hardware_id if self._keeper.latest else None)

    def close(self) -> None:
        self._keeper.close()
        self._unlock()

    def phones(self) -> dict[str, Connection]:
        if (session := self._keeper.latest) is None:
            return {}
        if self._locks and session.hardware_id not in self._locks:
            self._unlock()  # The first phone may now go to another worker.
            with contextlib.suppress(Disconnected):
                self._lock(session.hardware_id)
        driver, now = self._driver, time.monotonic()
        if driver is None or driver.sender.hardware_id == session.hardware_id:
            self._own_phone_at = now
        # Another phone may have the same serial, such as emulator-5554, and the worker must let go of the first.
        elif not driver.is_closed and now < self._own_phone_at + HANDOVER_SECONDS:
            return {driver.sender.serial: "offline"}
        return {session.serial: "online" if self._keeper.is_online else "offline"}

    def gateway(self, serial: str, input_seconds: float = 3, keyboard_apk: bool = False) -> Gateway:
        session = self._keeper.live(wait=True)
        if session is None or session.serial != serial:
            raise Disconnected(f"Phone {serial} has gone: Appium's new session is on another phone.")
        self._driver = AppiumDriver(AppiumLink(self._keeper, session, input_seconds))
        return Gateway(self._driver)

    def _lock(self, phone: str | None) -> None:
        if phone and phone not in self._locks:
            name = hashlib.sha256(f"{self.place} {phone}".encode()).hexdigest()[:24]
            path = Path(tempfile.gettempdir(), f"fairy-appium-{name}.lock")
            self._locks[phone] = FileLock(path, mode=0o666, blocking=False, thread_local=False)
            try:
                self._locks[phone].acquire()
            except Timeout:
                raise Disconnected(
                    f"Another Fairy process on this host has phone {phone} from {self.place}: name another by its udid."
                ) from None

    def _unlock(self) -> None:
        locks, self._locks = self._locks, {}
        for lock in locks.values():
            lock.release()
