"""The server of a whole Fairy, beside the command that started it."""

import asyncio
import socket
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from datetime import datetime

from api.server import serve
from infra.android.errors import DeviceError
from infra.android.server import Adb
from infra.backend import Backend, open_backend
from infra.local_stack import ChildProcess
from infra.settings import Settings
from models.device import Connection
from models.errors import ServiceError
from workers.training import run_training_worker

_PHONES_SECONDS = 60  # after this, Fairy starts without the phones that are still being prepared
_POLL_SECONDS = 0.03


@contextmanager
def serving(
    settings: Settings, listener: socket.socket, worker: ChildProcess | None, phones: int, temporary: bool
) -> Iterator[None]:
    """On a thread of its own, so that the command keeps the main one, and with it Ctrl-C."""
    ready: Future[None] = Future()

    async def work() -> None:
        async with open_backend(settings) as backend:
            if worker and settings.appium_url:
                await _until_appium_gives_a_phone(backend, worker)
            elif worker:
                await _until_phones_are_ready(backend, worker, phones)
            training = asyncio.create_task(run_training_worker(backend))
            try:
                await serve(backend, listener, lambda: ready.set_result(None), schedules=not temporary)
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
    began = await _start_of(worker, backend)
    while time.monotonic() < deadline:
        _check_alive(worker)
        plugged: dict[str, Connection] = {}
        with suppress(DeviceError):
            plugged = await asyncio.to_thread(adb.phones)
        if len(plugged) >= virtual_phones and plugged.keys() <= await backend.devices.reported_since(
            began, backend.settings.lease_seconds
        ):
            return
        await asyncio.sleep(_POLL_SECONDS)


async def _until_appium_gives_a_phone(backend: Backend, worker: ChildProcess) -> None:
    """Only the worker asks it, and ends with the server's reason if it gets none."""
    from infra.appium.request import session_request
    from infra.appium.session import CREATE_SECONDS

    deadline = time.monotonic() + CREATE_SECONDS + _PHONES_SECONDS
    place = f"{socket.gethostname()}/{session_request(backend.settings).origin}"
    began = await _start_of(worker, backend)
    while time.monotonic() < deadline:
        _check_alive(worker)
        reported = await backend.devices.reported_since(began, backend.settings.lease_seconds)
        if any(device.place == place and device.serial in reported for device in await backend.devices.all()):
            return
        await asyncio.sleep(3 * _POLL_SECONDS)


async def _start_of(worker: ChildProcess, backend: Backend) -> datetime:
    """By the database's clock."""
    ago = time.monotonic() - worker.started_at
    began: datetime = await backend.pool.fetchval("SELECT now() - $1 * interval '1 s'", ago)
    return began


def _check_alive(worker: ChildProcess) -> None:
    if worker.deaths:
        raise ServiceError(f"The device worker did not start: {worker.last_words()} (see {worker.log_path}).")
