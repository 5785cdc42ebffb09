"""Finding the server and its token, from the settings that the `fairy` command reads."""

import os
import sys
from pathlib import Path
from typing import Any

from fairy_client.errors import ServerError

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib


def find_server(url: str | None, token: str | None) -> tuple[str, str]:
    """Arguments win over variables, variables over `fairy.toml`, and that over the server running on the home."""
    in_file = _settings_file()

    def setting(name: str) -> str:
        return os.environ.get(f"FAIRY_{name.upper()}") or str(in_file.get(name, ""))

    home = Path(setting("home") or "~/.fairy").expanduser()
    own = _announced_url(home)
    url = (url or setting("url") or own).rstrip("/")
    if not url:
        raise ServerError(f"No Fairy is running on {home}: start `fairy up`, or set FAIRY_URL and FAIRY_API_TOKEN.")
    # The home's admin token goes to the home's own server alone.
    token = token or setting("api_token") or (_read(home / "admin.token") if url == own else "")
    if not token:
        raise ServerError("There is no token for this server: set FAIRY_API_TOKEN to one from `fairy tokens create`.")
    return url, token


def _settings_file() -> dict[str, Any]:
    home = Path(os.environ.get("FAIRY_HOME") or "~/.fairy").expanduser()
    for path in (Path("fairy.toml"), home / "fairy.toml"):
        try:
            if text := _read(path):
                return dict(tomllib.loads(text))
        except ValueError as error:
            raise ServerError(f"{path} cannot be read: {error}.") from None
    return {}


def _announced_url(home: Path) -> str:
    """It counts only while the server holds its lock, so an address that a killed one left is never used."""
    if sys.platform == "win32":  # where no server runs
        return ""
    import fcntl

    try:
        with (home / "server.lock").open() as lock:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)  # shared, or one client would take another for the server
    except BlockingIOError:
        return _read(home / "server.url")
    except OSError:
        pass
    return ""


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig").strip()
    except OSError:
        return ""
