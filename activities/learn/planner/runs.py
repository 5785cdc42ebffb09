"""Starting a run of planner tuning, following it and cancelling it. There is one such run at a time."""

import asyncio

from temporalio import client
from temporalio.exceptions import CancelledError, WorkflowAlreadyStartedError

from activities.learn.timetable import explained
from infra.backend import Backend
from models.errors import ConflictError, FairyError
from models.planner_tuning import TUNING_WORKFLOW, Adapter, TuningRequest, TuningRun


class TuningRuns:
    def __init__(self, backend: Backend) -> None:
        self._temporal, self._queue = backend.temporal, backend.control_queue
        self._id = self._queue.removesuffix("control") + "planner-tuning"
        self._handle = self._temporal.get_workflow_handle(self._id, result_type=Adapter)

    async def start(self, request: TuningRequest) -> TuningRun:
        """The same request again joins the run that is under way."""
        asked = request.model_dump_json()
        with explained():
            try:
                await self._temporal.start_workflow(
                    TUNING_WORKFLOW, request, id=self._id, task_queue=self._queue, memo={"request": asked}
                )
            except WorkflowAlreadyStartedError:
                if await (await self._handle.describe()).memo_value("request", None) != asked:
                    raise ConflictError(
                        "A planner is being tuned with other options: wait for it, or `fairy learn planner --cancel`."
                    ) from None
        return TuningRun(status="running")

    async def outcome(self, seconds: float) -> TuningRun:
        """Of the latest run. Waits so long for it to end."""
        with explained():
            try:
                return TuningRun(status="done", adapter=await asyncio.wait_for(self._handle.result(), seconds))
            except TimeoutError:
                return TuningRun(status="running", progress=await self._progress())
            except client.WorkflowFailureError as error:
                cause = error.cause.__cause__ or error.cause
                if isinstance(cause, CancelledError):
                    raise ConflictError("Tuning was cancelled, and the present model stays.") from None
                raise FairyError(f"No planner was tuned. {getattr(cause, 'message', cause)}") from None

    async def cancel(self) -> None:
        with explained():
            if (await self._handle.describe()).status != client.WorkflowExecutionStatus.RUNNING:
                raise ConflictError("No planner is being tuned.")
            await self._handle.cancel()

    async def _progress(self) -> str | None:
        for pending in (await self._handle.describe()).raw_description.pending_activities:
            for words in await self._temporal.data_converter.decode(pending.heartbeat_details.payloads):
                return str(words)
        return None
