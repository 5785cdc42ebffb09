"""Waiting for the recognition pool to come back, at no cost to a task's time budget or its history."""

from contextlib import suppress
from typing import Any

from temporalio.exceptions import ApplicationError, ApplicationErrorCategory
from temporalio.worker import ActivityInboundInterceptor, ExecuteActivityInput, Interceptor

from infra.recognition_pool import RecognitionPool
from models.contracts import OUTAGE
from models.recognition_pool import RecognitionPoolGone

_WAIT_SECONDS = 600  # well within the time that a stage may take


class PoolOutage(Interceptor):
    def __init__(self, pool: RecognitionPool) -> None:
        self._pool = pool

    def intercept_activity(self, next: ActivityInboundInterceptor) -> ActivityInboundInterceptor:
        return _Activity(next, self._pool)


class _Activity(ActivityInboundInterceptor):
    def __init__(self, next: ActivityInboundInterceptor, pool: RecognitionPool) -> None:
        super().__init__(next)
        self._pool = pool

    async def execute_activity(self, input: ExecuteActivityInput) -> Any:
        try:
            return await super().execute_activity(input)
        except RecognitionPoolGone as gone:
            with suppress(RecognitionPoolGone):
                await self._pool.assign(_WAIT_SECONDS)
            # With no retry, the workflow begins the stage anew, and counts only that.
            raise ApplicationError(
                str(gone), type=OUTAGE, non_retryable=True, category=ApplicationErrorCategory.BENIGN
            ) from None
