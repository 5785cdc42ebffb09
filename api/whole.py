"""The whole of Fairy on one machine, for as long as a command needs it."""

import asyncio
import socket
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress

from activities.policy.loading import load_policy
from activities.recognize.page.profiles import load_profiles
from api.server import listen, serve, url_of
from infra.android.errors import DeviceError
from infra.android.server import Adb
from infra.backend import Backend, open_backend
from infra.local_stack import ChildProcess, StackAlreadyRunning, is_provisioned
from infra.logs import start_logging
from infra.server_record import announced, announced_url
from infra.settings import Settings
from models.device import Connection
from models.errors import ServiceError
from workers.supervisor import Supervisor
from workers.training import run_training_worker

_PHONES_SECONDS = 60  # after this, Fairy starts without the phones that are still being prepared


@contextmanager
def whole_fairy(
    settings: Settings, notify: Callable[[str], None], virtual_phones: int = 0, drive_phones: bool = True
) -> Iterator[Settings]:
    """Yields the settings with `url` and every service's address."""
    if running := announced_url(settings):
        raise StackAlreadyRunning(
            f"Fairy is already running on {settings.home}, at {running}: use that one, or set another FAIRY_HOME."
        )
    load_profiles(settings.home)  # a broken file is told here, not in a child's log
    load_policy(settings)
    Adb(settings.adb)
    with listen(settings) as listener:
        if not is_provisioned(settings):
            notify("Installing Temporal, PostgreSQL and MinIO from conda-forge (about 120 MB, once).")
        with Supervisor(settings, virtual_phones, drive_phones) as supervisor:
            start_logging(settings.home / "logs" / "server.log", settings.log_format)
            settings = supervisor.settings.model_copy(update={"url": url_of(listener)})
            with _serving(settings, listener, supervisor.worker, virtual_phones), announced(settings, url_of(listener)):
                yield settings


@contextmanager
def _serving(settings: Settings, listener: socket.socket, worker: ChildProcess | None, phones: int) -> Iterator[None]:
    """On a thread of its own, so that the command keeps the main one, and with it Ctrl-C."""
    ready: Future[None] = Future()

    async def work() -> None:
        async with open_backend(settings) as backend:
            if worker:
                await _until_phones_are_ready(backend, worker, phones)
            training = asyncio.create_task(run_training_worker(backend))
            try:
                await serve(backend, listener, lambda: ready.set_result(None))
            finally:
                training.cancel()
                await asyncio.gather(training, return_exceptions=True)

    def run() -> None:
        with suppress(asyncio.CancelledError):
            try:
                loop.run_until_complete(working)
            except Exception as error:
                if ready.done():
                    raise
                ready.set_exception(error)

    loop = asyncio.new_event_loop()
    working = loop.create_task(work())
    thread = threading.Thread(target=run, name="server", daemon=True)
    thread.start()
    try:
        ready.result()
        yield
    finally:
        loop.call_soon_threadsafe(working.cancel)
        thread.join(10)


async def _until_phones_are_ready(backend: Backend, worker: ChildProcess, virtual_phones: int) -> None:
    """So that a task given right after the start finds the phones that are plugged in."""
    deadline, adb = time.monotonic() + _PHONES_SECONDS, Adb(backend.settings.adb)
    began = await backend.pool.fetchval("SELECT now()")
    while time.monotonic() < deadline:
        if worker.deaths:
            raise ServiceError(f"The device worker did not start: {worker.last_words()} (see {worker.log_path}).")
        plugged: dict[str, Connection] = {}
        with suppress(DeviceError):
            plugged = await asyncio.to_thread(adb.phones)
        if len(plugged) >= virtual_phones and plugged.keys() <= await backend.devices.reported_since(
            began, backend.settings.lease_seconds
        ):
            return
        await asyncio.sleep(0.1)
