"""How the command line finds the server that is running on a home."""

from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout

from infra.cipher import home_key
from infra.settings import Settings

ADMIN_TOKEN_FILE = "admin.token"


def admin_token(settings: Settings) -> str:
    return settings.api_token.get_secret_value() if settings.api_token else home_key(settings, ADMIN_TOKEN_FILE)


@contextmanager
def announced(settings: Settings, url: str) -> Iterator[None]:
    """The address counts only while its lock is held, so one that a killed server left behind is never used."""
    lock = _lock(settings)
    try:
        lock.acquire(timeout=1)
    except Timeout:  # another `fairy serve` shares the home, and the command line can use that one
        yield
        return
    try:
        (settings.home / "server.url").write_text(url)
        yield
    finally:
        lock.release()


def announced_url(settings: Settings) -> str | None:
    if not (settings.home / "server.url").exists():
        return None
    try:
        with _lock(settings).acquire(blocking=False):
            return None
    except Timeout:
        return (settings.home / "server.url").read_text() or None


def _lock(settings: Settings) -> FileLock:
    return FileLock(settings.home / "server.lock", thread_local=False)
