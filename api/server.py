"""Serving the API, with the control worker, chat and schedules beside it."""

import asyncio
import contextlib
import errno
import socket
from collections.abc import Callable, Generator

import uvicorn

from api.chat.service import ChatService
from api.rest.app import create_app
from api.scheduler import Scheduler
from infra.backend import Backend
from infra.server_record import admin_token
from infra.settings import Settings
from models.errors import ServiceError
from workers.control import run_control_worker
from workers.policy_import import import_policy_file


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Generator[None, None, None]:
        """Signals are the command's business: it has children to stop too."""
        yield


def listen(settings: Settings) -> socket.socket:
    """Take the port before anything slow is started, so that a busy one is told at once."""
    try:
        family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
        listener = socket.create_server((settings.host, settings.port), family=family)
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        raise ServiceError(f"Port {settings.port} on {settings.host} {cause}: choose another with --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    return f"http://{host}:{port}"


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
