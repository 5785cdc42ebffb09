"""Seeing a task through with nobody there: it is stopped where it would wait for a person."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from api.cli.client import Client, Json, route
from models.errors import ConflictError, FairyError
from models.evaluation import Case
from models.task import Task

POLL_SECONDS = 0.2


class Stop(NamedTuple):
    task: Task  # as it stood when the agent stopped
    how: str  # its status, `timed_out`, or `over` if the suite ended it


def see_through(client: Client, request: Json, case: Case, is_over: Callable[[], bool]) -> Stop:
    task = Task.model_validate(client.send("POST", route("tasks"), request))
    deadline = time.monotonic() + case.seconds
    try:
        while not (task.ended_at or task.status == "needs_human"):
            if is_over():
                return Stop(task, "over")
            if time.monotonic() > deadline:
                return Stop(task, "timed_out")
            if task.status == "awaiting_approval":
                _answer(client, task, case)
            time.sleep(POLL_SECONDS)
            task = Task.model_validate(client.get(route("tasks", task.id)))
        return Stop(task, task.status)
    finally:
        if not task.ended_at:
            with suppress(FairyError):
                client.send("POST", route("tasks", task.id, "cancel"))


def _answer(client: Client, task: Task, case: Case) -> None:
    for approval in client.items(route("approvals"), task_id=task.id, status="pending"):
        answer = "approve" if approval["approval_type"] in case.approve else "reject"
        with suppress(ConflictError):
            client.send("POST", route("approvals", approval["id"], answer))
