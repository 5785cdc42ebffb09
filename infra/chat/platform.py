"""What Fairy needs of a chat platform."""

import hashlib
import hmac
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from pydantic import SecretStr

from models.access import Forbidden, Unauthenticated
from models.approval import Approval
from models.errors import ConflictError, NotFoundError
from models.notice import Card, MessageRef, Press, Undelivered

log = logging.getLogger(__name__)

FRESH_SECONDS = 300

Json = dict[str, Any]
Judge = Callable[[Press], Awaitable[Approval]]  # settles the approval, or raises why not


class Platform(ABC):
    """One channel's way in."""

    bot: str  # equal for channels whose presses arrive together, and no secret

    @abstractmethod
    async def receive(self, headers: Mapping[str, str], body: bytes, judge: Judge) -> Json:
        """Check an HTTP callback, have its press judged, and return the body of the response."""


class ChatPlatform(Platform):
    """One that shows messages to people."""

    listens: bool  # whether presses come over a connection that Fairy opens
    polls = False  # whether the platform allows one such connection only

    @abstractmethod
    async def post(self, card: Card, picture: bytes | None, key: str) -> MessageRef:
        """`key` is the same in every attempt at one message."""

    @abstractmethod
    async def update(self, message: MessageRef, card: Card) -> None: ...

    @abstractmethod
    async def listen(self, judge: Judge) -> None:
        """Hear presses until the platform ends the connection."""


def bot_id(kind: str, credential: str) -> str:
    return f"{kind}-{hashlib.sha256(credential.encode()).hexdigest()[:16]}"


def check_match(given: str | None, expected: str, what: str) -> None:
    if not hmac.compare_digest((given or "").encode(errors="replace"), expected.encode()):
        raise Unauthenticated(f"The {what} is missing or wrong.")


def check_fresh(unix_time: float) -> None:
    if not abs(time.time() - unix_time) <= FRESH_SECONDS:
        raise Unauthenticated(f"The callback is stale: its time is over {FRESH_SECONDS} s from this server's clock.")


def http_key(secret: SecretStr | None, setting: str) -> str:
    if secret is None:
        raise Unauthenticated(f"This channel takes no HTTP callbacks: set its `{setting}`.")
    return secret.get_secret_value()


async def objection(judge: Judge, press: Press) -> str | None:
    """What to tell the person if their press does not count. A stale or replayed one has no person, and raises."""
    try:
        await judge(press)
    except (Forbidden, ConflictError, NotFoundError) as error:
        return str(error)
    return None


@contextmanager
def dispensable(what: str) -> Iterator[None]:
    """For a part whose failure must not hold back or repeat the whole."""
    try:
        yield
    except (Undelivered, Unauthenticated) as error:
        log.warning("%s was dropped: %s", what, error)
