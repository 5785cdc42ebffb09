"""A one-phone worker's link to the recognition pool.

The pool's Temporal queue picks the worker that serves a task. Frames then go to it by mailbox: Temporal would keep
them in its history, and they are not masked yet.
"""

import asyncio
import itertools
import logging
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from datetime import timedelta
from typing import Any, TypeVar

from pydantic import JsonValue, ValidationError
from temporalio.client import WorkflowFailureError
from temporalio.common import WorkflowIDConflictPolicy
from temporalio.service import RPCError

from infra.backend import Backend
from infra.postgres.mailbox import Mailbox
from models.errors import InputError
from models.recognition_pool import (
    ASSIGNMENT_WORKFLOW,
    RecognitionCall,
    RecognitionOffer,
    RecognitionPoolGone,
    RecognitionReply,
    RecognitionRequest,
    recognition_queue,
)

log = logging.getLogger(__name__)

T = TypeVar("T")

POOL_IS_GONE = "No recognition worker answers: start `fairy worker --recognition`."
SILENT_SECONDS = 4  # a recognition worker that says nothing for this long is taken for dead
ASSIGN_SECONDS = SILENT_SECONDS + 2  # a dead one may still take the request from the queue

_PENDING = timedelta(minutes=10)  # until a request that no worker has taken is made anew


class RecognitionPool:
    """It has a thread of its own, so `ask` may be called from any other, the event loop's too."""

    def __init__(self, backend: Backend) -> None:
        assert backend.settings.postgres_url
        self._temporal = backend.temporal
        self._queue = recognition_queue(backend.control_queue)
        self._mailbox = Mailbox(backend.settings.postgres_url.get_secret_value())
        self._offer: RecognitionOffer | None = None
        self._ids = itertools.count()
        self._replies: dict[int, asyncio.Queue[RecognitionReply]] = {}
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, name="recognition-pool", daemon=True).start()
        self._receiving = self._submit(self._receive())

    def close(self) -> None:
        self._receiving.cancel()

    async def assign(self, seconds: float = ASSIGN_SECONDS) -> RecognitionOffer:
        """Take a worker from the queue, for the requests from here on."""
        return await asyncio.wrap_future(self._submit(self._assign(seconds)))

    def ask(self, request: RecognitionRequest, seconds: float | None = None) -> JsonValue:
        try:
            return self._submit(asyncio.wait_for(self._ask(request), seconds)).result()
        except TimeoutError:
            raise RecognitionPoolGone(POOL_IS_GONE) from None

    def _submit(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    async def _assign(self, seconds: float) -> RecognitionOffer:
        try:
            async with asyncio.timeout(seconds):
                offer: RecognitionOffer = await self._temporal.execute_workflow(
                    ASSIGNMENT_WORKFLOW,
                    id=f"recognition/{self._mailbox.address[:16]}",
                    task_queue=self._queue,
                    result_type=RecognitionOffer,
                    id_conflict_policy=WorkflowIDConflictPolicy.USE_EXISTING,
                    execution_timeout=_PENDING,
                    task_timeout=timedelta(seconds=SILENT_SECONDS),
                )
        except (TimeoutError, RPCError, WorkflowFailureError):
            raise RecognitionPoolGone(POOL_IS_GONE) from None
        self._offer = offer
        return offer

    async def _ask(self, request: RecognitionRequest) -> JsonValue:
        """Reading changes nothing, so a request that was lost is simply made again."""
        for _ in range(2):
            offer = self._offer or await self._assign(ASSIGN_SECONDS)
            reply = await self._exchange(offer.address, RecognitionCall(id=next(self._ids), request=request))
            if reply and reply.status == "refused":
                raise InputError(str(reply.result))
            if reply and reply.status == "failed":
                raise RuntimeError("See the recognition worker's log.")
            if reply:
                return reply.result
            if self._offer is offer:
                self._offer = None
        raise RecognitionPoolGone(POOL_IS_GONE)

    async def _exchange(self, address: str, call: RecognitionCall) -> RecognitionReply | None:
        replies = self._replies[call.id] = asyncio.Queue()
        try:
            await self._mailbox.send(address, call.model_dump_json().encode())
            while (reply := await asyncio.wait_for(replies.get(), SILENT_SECONDS)).status == "working":
                pass
            return reply
        except TimeoutError:
            return None
        finally:
            del self._replies[call.id]

    async def _receive(self) -> None:
        try:
            async for _, message in self._mailbox.messages():
                try:
                    reply = RecognitionReply.model_validate_json(message)
                except ValidationError:  # its message would quote the screen
                    log.error("A reply cannot be read: run the same version of Fairy on every host")
                    continue
                if replies := self._replies.get(reply.id):
                    replies.put_nowait(reply)
        finally:
            self._mailbox.close()
