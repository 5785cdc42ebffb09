"""Serving the API, with the control worker, chat and schedules beside it."""

import asyncio
import contextlib
import socket
from collections.abc import Callable, Generator

import uvicorn

from api.chat.service import ChatService
from api.rest.app import create_app
from api.scheduler import Scheduler
from infra.backend import Backend
from infra.server_record import admin_token
from workers.control import run_control_worker
from workers.policy_import import import_policy_file


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Generator[None, None, None]:
        """Signals are the command's business: it has children to stop too."""
        yield


async def serve(backend: Backend, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Runs until cancelled."""
    await import_policy_file(backend)
    app = create_app(backend, admin_token(backend.settings))
    config = uvicorn.Config(app, log_config=None, access_log=False, lifespan="off", timeout_graceful_shutdown=1)
    server = _Server(config)
    async with ChatService(backend, app.state.desk).running():  # first, so that no task's events are missed
        serving = asyncio.create_task(server.serve([listener]))
        on_ready()  # the socket is listening already, so a request only waits
        try:
            async with Scheduler(backend, app.state.desk).worker():
                await run_control_worker(backend)
        finally:
            server.should_exit = True
            await serving
