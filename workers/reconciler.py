"""Mending what a terminated workflow, or a process that died at a bad moment, leaves behind."""

from activities.record import Concluding
from infra.backend import Backend
from infra.postgres.audit import write_audit
from models.audit import FAIRY
from models.contracts import Ending
from models.task import Failure

_WAITING_TASKS_A_ROUND = 50


class Reconciler:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._after = 0

    async def acknowledge_stops(self) -> None:
        """Show a stop as the status, where it had to wait for a send that was under way."""
        for task_id in await self._backend.steering.unacknowledged():
            await self._backend.steering.acknowledge(task_id, seconds=0.1)

    async def end_orphans(self) -> None:
        """Every task that holds a phone is looked at on each round, and the waiting ones in turns."""
        backend = self._backend
        holding, waiting, self._after = await backend.tasks.with_workflows(self._after, _WAITING_TASKS_A_ROUND)
        for task_id in holding + waiting:
            how = await backend.workflows.how_closed(task_id)
            if how is None or (await backend.tasks.get(task_id)).ended_at:
                continue
            if how in ("terminated", "canceled"):
                ending = Ending(task_id=task_id, status="cancelled")
            else:
                failure = Failure(stage="planning", reason=f"Its workflow is {how}: see the Temporal UI.")
                ending = Ending(task_id=task_id, status="failed", failure=failure)
            await write_audit(backend.pool, FAIRY, "task.orphaned", task_id, workflow=how)
            await backend.leases.end(ending)  # before the files, so that the phone is free even if S3 is down
            await Concluding(backend).conclude(ending)
