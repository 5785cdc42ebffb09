"""Stand-ins for chat platforms, on loopback. Each follows its platform's documentation, not Fairy's code."""

import asyncio
import socket
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field

import uvicorn
from fastapi import FastAPI
from pydantic import TypeAdapter

from models.chat import Channel
from tests.fairy import eventually

APPROVER, STRANGER = "1001", "2002"


@dataclass
class Shown:
    """A message as a person would see it."""

    text: str  # what is shown as it is written
    markup: str = ""  # what the platform searches for mentions, links and formatting
    buttons: dict = field(default_factory=dict)  # by label
    link: str | None = None
    picture: bytes | None = None


@dataclass
class Callback:
    payload: dict
    body: bytes
    headers: dict


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self):
        yield


class StandIn:
    """Subclasses add `settings(over_http)`, `callback(value, user, age, key)`, `told(response)` and `push`."""

    def __init__(self):
        self.app = FastAPI()
        self.url = None
        self.messages = []
        self.troubles = []  # responses that the next new messages get, in place of success
        self.socket = None
        self.replies = asyncio.Queue()

    @asynccontextmanager
    async def serving(self):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            config = uvicorn.Config(self.app, log_config=None, access_log=False, lifespan="off", log_level="critical")
            server = _Server(config)
            serving = asyncio.create_task(server.serve([listener]))
            try:
                yield self
            finally:
                server.should_exit = server.force_exit = True
                await serving

    def channel(self, over_http=True, **changes):
        return TypeAdapter(Channel).validate_python(self.settings(over_http) | {"approvers": [APPROVER]} | changes)

    async def shows(self, words):
        async def found():
            return next((message for message in self.messages if words in message.text), None)

        return await eventually(found, 60)

    async def connected(self):
        async def opened():
            return self.socket

        return await eventually(opened, 60)
