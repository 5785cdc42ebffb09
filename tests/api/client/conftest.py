from contextlib import AsyncExitStack

import pytest

from fairy_client import Fairy
from tests.fairy import ADMIN_TOKEN, eventually
from tests.served import served


@pytest.fixture
async def serve(start_fairy):
    """`await serve(source, ...)` is a running Fairy with its `url`, and a `client`, which must be used in a thread."""
    async with AsyncExitStack() as running:

        async def start(*sources, **changes):
            fairy = await start_fairy(*sources, **changes)

            async def all_idle():
                return [phone.status for phone in await fairy.backend.devices.all()] == ["idle"] * len(fairy.phones)

            await eventually(all_idle)
            fairy.url = await running.enter_async_context(served(fairy.backend))
            fairy.client = running.enter_context(Fairy(fairy.url, ADMIN_TOKEN))
            return fairy

        yield start
