"""Holding one session for as long as a worker runs: made, kept alive, made again, and deleted."""

import contextlib
import logging
import threading
import time
from concurrent.futures import Future, InvalidStateError

from infra.android.errors import Disconnected
from infra.appium.request import UNDISTURBING, SessionRequest
from infra.appium.session import DELETE_SECONDS, Session
from infra.appium.webdriver import ENDED, CommandFailed, WebDriverClient, get

log = logging.getLogger(__name__)

PING_SECONDS = 5.0
QUICKEST_PING_SECONDS = 0.3
RETRY_SECONDS = 1.0  # doubled after each refusal of a session
LONGEST_RETRY_SECONDS = 30
BAD_PINGS = 8  # in a row, after which a session that the server only answers with errors is given up
RENEWAL_SECONDS = 15.0  # how long the phone still counts as there while its next session is made


class SessionKeeper:
    """On a thread of its own, since a session may take minutes to make."""

    def __init__(self, request: SessionRequest) -> None:
        self.request = request
        self.opened: Future[None] = Future()
        self.latest: Session | None = None  # which may have ended
        self._client = WebDriverClient(request)
        self._is_live = threading.Event()
        self._lost_at = 0.0
        self._is_reachable = True
        self._bad_pings = 0
        self._ping_seconds = PING_SECONDS
        self._wake = threading.Event()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="appium-session", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._wake.set()
        if self._is_live.is_set() and self.latest:
            self._is_live.clear()
            self.latest.delete()
        elif self._thread.is_alive():  # It deletes a session that arrives now.
            self._thread.join(DELETE_SECONDS)

    @property
    def is_online(self) -> bool:
        return self._is_reachable and (self._is_live.is_set() or time.monotonic() < self._lost_at + RENEWAL_SECONDS)

    def live(self, wait: bool) -> Session | None:
        """With `wait`, it waits for a session that is being made."""
        patience = self._lost_at + RENEWAL_SECONDS - time.monotonic() if wait and not self._closing.is_set() else 0
        return self.latest if self._is_live.wait(max(0, patience)) else None

    def note(self, session: Session, failure: CommandFailed) -> None:
        """Of each command that fails."""
        if failure.cause in ENDED and session is self.latest and self._is_live.is_set():
            self._lost_at = time.monotonic()
            self._is_live.clear()
        if failure.cause in (*ENDED, "unreachable", "denied"):
            self._wake.set()

    def _run(self) -> None:
        try:
            self._open()
        except Exception as error:
            with contextlib.suppress(InvalidStateError):  # nobody waits any longer
                self.opened.set_exception(error)
            return
        with contextlib.suppress(InvalidStateError):
            self.opened.set_result(None)
        while self.latest and not self._closing.is_set():
            if not self._is_live.is_set():
                self._renew(self.latest)
                continue
            troubled = self._bad_pings or not self._is_reachable
            self._wake.wait(min(self._ping_seconds, RETRY_SECONDS) if troubled else self._ping_seconds)
            self._wake.clear()
            if self._is_live.is_set():
                self._ping(self.latest)

    def _open(self) -> None:
        session = Session(self._client, self.request, UNDISTURBING if self.latest else {})
        if not self._closing.is_set():
            session.prepare()
        if isinstance(idle_limit := session.capabilities.get("newCommandTimeout"), int | float) and idle_limit > 0:
            self._ping_seconds = max(QUICKEST_PING_SECONDS, min(self._ping_seconds, idle_limit / 3))
        self.latest, self._is_reachable, self._bad_pings = session, True, 0
        self._is_live.set()
        if self._closing.is_set():
            self._is_live.clear()
            session.delete()

    def _renew(self, ended: Session) -> None:
        log.warning("The Appium session of phone %s has ended: making another", ended.serial)
        ended.delete()  # One that only stopped working would keep the phone, and be billed.
        # A cloud may have a limit of its own on idleness, which it does not tell.
        self._ping_seconds = min(self._ping_seconds, max(1.0, self._ping_seconds / 2))
        pause, complaint = RETRY_SECONDS, ""
        while not self._closing.is_set():
            try:
                self._open()
            except Disconnected as error:
                if str(error) != complaint:
                    log.warning("%s", complaint := str(error))
                self._closing.wait(pause)
                pause = min(2 * pause, LONGEST_RETRY_SECONDS)
            else:
                if self.latest and self.latest.hardware_id != ended.hardware_id:
                    log.warning("The new Appium session is on another phone, %s", self.latest.hardware_id)
                return

    def _ping(self, session: Session) -> None:
        failure = _failure_of_ping(session)
        was_reachable = self._is_reachable
        self._is_reachable = failure is None or failure.cause not in ("unreachable", "denied")
        if was_reachable and not self._is_reachable:
            log.warning("The Appium server at %s no longer lets Fairy reach its phone", self.request.origin)
        self._bad_pings = self._bad_pings + self._is_reachable if failure else 0
        if failure and (failure.cause in ENDED or self._bad_pings >= BAD_PINGS):
            self.note(session, CommandFailed("expired"))


def _failure_of_ping(session: Session) -> CommandFailed | None:
    """Each command goes through to the phone, and so also shows that Appium's half there still runs."""
    for path in ("/window/rect", "/source", "/screenshot"):
        try:
            session.call(get(path))
        except CommandFailed as error:
            failure = error
            if error.cause not in ("missing", "failed"):
                break
        else:
            return None
    return failure
