"""What the activities on one phone's queue are made from."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from temporalio.exceptions import ApplicationError

from activities.phone import Phone
from activities.recognize.observer import Observer
from activities.station import Station
from models.contracts import RATE_LIMIT, Ticket
from models.llm import ModelCall, RateLimited


class OnPhone:
    def __init__(self, station: Station, phone: Phone, observer: Observer) -> None:
        self._station = station
        self._phone = phone
        self._observer = observer

    @asynccontextmanager
    async def model_calls(self, ticket: Ticket) -> AsyncIterator[list[ModelCall]]:
        """Records the calls, whatever came of them. A rate limit is left to the workflow, whose timers are durable."""
        backend, calls = self._station.backend, list[ModelCall]()
        try:
            yield calls
        except RateLimited as limit:
            budget = (await backend.policies.current()).policy.budgets.seconds
            raise ApplicationError(str(limit), limit.seconds, budget, type=RATE_LIMIT, non_retryable=True) from None
        finally:
            await backend.steps.add_model_calls(ticket, calls)
