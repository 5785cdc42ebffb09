"""The API on a real port, and `fairy` commands as real processes."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager

import uvicorn

from api.listener import listen, url_of
from api.rest.app import create_app
from tests.fairy import ADMIN_TOKEN

FAIRY = [sys.executable, "-m", "api.cli.main"]


def environment(**settings):
    """Deaf to FAIRY_* variables that may point at a developer's own services."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("FAIRY_") or name == "FAIRY_CACHE"}
    revealed = {
        name: getattr(value, "get_secret_value", lambda value=value: value)() for name, value in settings.items()
    }
    return kept | {f"FAIRY_{name.upper()}": str(value) for name, value in revealed.items() if value is not None}


@asynccontextmanager
async def served(backend):
    """Yields the URL."""
    server = uvicorn.Server(uvicorn.Config(create_app(backend, ADMIN_TOKEN), log_config=None, lifespan="off"))
    with listen(backend.settings.model_copy(update={"port": 0})) as listener:
        serving = asyncio.create_task(server.serve([listener]))
        try:
            yield url_of(listener)
        finally:
            server.should_exit = True
            await serving
