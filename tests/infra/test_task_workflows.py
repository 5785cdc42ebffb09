"""What it takes to tell a workflow of its task."""

import asyncio

from infra.backend import open_backend
from infra.postgres.tasks import new_task_id
from infra.task_workflows import workflow_id
from models.audit import FAIRY
from models.progress import TaskStart
from models.task import TaskSpec


async def test_each_piece_of_news_reaches_the_workflow_once_however_many_tell_it(settings):
    async with open_backend(settings) as backend:
        task = await backend.tasks.create(new_task_id(), TaskSpec(goal="open Settings"), "test")
        await asyncio.gather(*(backend.pool.execute("SELECT pg_sleep(0.05)") for _ in range(3)))  # opens connections
        for command in ("pause", "resume"):
            await backend.steering.steer(task.id, command, FAIRY)
            await asyncio.gather(*(backend.workflows.tell() for _ in range(3)))
        events = (await backend.temporal.get_workflow_handle(workflow_id(task.id)).fetch_history()).events
    (given,) = events[0].workflow_execution_started_event_attributes.input.payloads
    assert TaskStart.model_validate_json(given.data).directions.hold == "paused"
    assert sum(event.HasField("workflow_execution_signaled_event_attributes") for event in events) == 1
