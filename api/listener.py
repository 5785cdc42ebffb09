"""The API's port."""

import errno
import socket
import ssl

from infra.settings import Settings
from infra.tls import server_context
from models.errors import ServiceError


class Listener(socket.socket):
    tls: ssl.SSLContext | None = None


def listen(settings: Settings) -> socket.socket:
    """Take the port before anything slow is started, so that a busy one is told at once."""
    tls = server_context(settings)
    try:
        family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
        listener = Listener(fileno=socket.create_server((settings.host, settings.port), family=family).detach())
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        raise ServiceError(f"Port {settings.port} on {settings.host} {cause}: choose another with --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.tls = tls
    return listener


def tls_of(listener: socket.socket) -> ssl.SSLContext | None:
    return listener.tls if isinstance(listener, Listener) else None


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    return f"{'https' if tls_of(listener) else 'http'}://{host}:{port}"
