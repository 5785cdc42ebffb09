"""A whole Fairy in the test's own process: real services, workers and OCR, and virtual phones behind ADB."""

import asyncio
import gzip
import os
import re
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cached_property
from pathlib import Path

import httpx
import pytest

from activities.recognize.recognizer import Recognizer
from api.rest.app import create_app
from infra.backend import open_backend
from infra.postgres.tasks import new_task_id
from infra.task_workflows import workflow_id
from infra.virtual_phone.apps import BuiltinApps
from infra.virtual_phone.phone import VirtualPhone
from infra.virtual_phone.server import AdbServer
from models.task import ENDED, TaskSpec
from workers.control import run_control_worker
from workers.device import DeviceWorker
from workers.recognizers import Recognizers

ADMIN_TOKEN = "admin-token-of-the-tests"
WAITING = ENDED | {"needs_human", "awaiting_approval"}


async def eventually(probe, seconds=180):
    """The first truthy answer. The limit only keeps a broken test from hanging."""
    async with asyncio.timeout(seconds):
        while not (answer := await probe()):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return answer


@asynccontextmanager
async def in_background(work):
    running = asyncio.create_task(work)
    try:
        yield running
    finally:
        running.cancel()
        await asyncio.gather(running, return_exceptions=True)


class Fairy:
    def __init__(self, backend, phones, adb):
        self.backend = backend
        self.phones = phones
        self.phone = phones[0] if phones else None
        self.adb = adb

    @property
    def state(self):
        return self.phone.source.state

    @cached_property
    def api(self):
        """The REST API, with the admin token."""
        transport = httpx.ASGITransport(create_app(self.backend, ADMIN_TOKEN))
        return httpx.AsyncClient(
            transport=transport, base_url="http://fairy/api", headers={"Authorization": f"Bearer {ADMIN_TOKEN}"}
        )

    async def api_as(self, role, name=None):
        """The REST API, with a new token of that role."""
        made = await self.api.post("/tokens", json={"name": name or role, "role": role})
        headers = {"Authorization": f"Bearer {made.json()['token']}"}
        transport = httpx.ASGITransport(create_app(self.backend, ADMIN_TOKEN))
        return httpx.AsyncClient(transport=transport, base_url="http://fairy/api", headers=headers)

    def workflow(self, task_id):
        return self.backend.temporal.get_workflow_handle(workflow_id(task_id))

    def spot(self, label):
        """Where a view is, as a person's input gives it."""
        with self.phone.lock:
            point, (width, height) = self.phone.source.find(label), self.phone.source.picture().size
        return [point.x / width, point.y / height]

    async def person(self, task_id, tool, **arguments):
        response = await self.api.post(f"/tasks/{task_id}/input", json={"tool": tool, **arguments})
        assert response.status_code == 200, response.text
        return response.json()

    async def pending_approval(self, task_id):
        async def asked():
            task = await self.backend.tasks.get(task_id)
            assert task.status not in ENDED | {"needs_human"}, await self.story(task_id)
            return (await self.backend.approvals.page(task_id, "pending")).items

        return (await eventually(asked))[0]

    async def expect(self, task_id, status):
        task = await self.until(task_id) if status in WAITING else await self.until(task_id, status)
        assert task.status == status, await self.story(task_id)
        return task

    async def start(self, goal, **fields):
        task = await self.backend.tasks.create(new_task_id(), TaskSpec(goal=goal, **fields), "test")
        await self.backend.dispatch()
        return task.id

    async def until(self, task_id, *statuses):
        """The task, once it has one of the statuses or has ended; with none, once it stops by itself."""

        async def stopped():
            task = await self.backend.tasks.get(task_id)
            return task if task.ended_at or task.status in set(statuses or WAITING) - ENDED else None

        return await eventually(stopped)

    async def run(self, goal, **fields):
        return await self.until(await self.start(goal, **fields))

    async def steps(self, task_id):
        return (await self.backend.steps.page(task_id)).items

    async def story(self, task_id):
        """For the message of a failed assertion."""
        task = await self.backend.tasks.get(task_id)
        lines = [
            f"{s.step_index} [{s.planner}] {s.state_before}: {s.summary} -> {s.result} ({s.detail}) {s.timings}"
            for s in await self.steps(task_id)
        ]
        return "\n".join([*lines, f"{task.status}: {task.failure or task.waiting_for or task.result}"])


@asynccontextmanager
async def running_fairy(settings, recognizer, sources):
    phones = [s if isinstance(s, VirtualPhone) else VirtualPhone(f"phone-{n}", s) for n, s in enumerate(sources, 1)]
    with AdbServer(phones) as adb:
        async with (
            open_backend(settings.model_copy(update={"adb": adb.address})) as backend,
            in_background(run_control_worker(backend)),
            in_background(DeviceWorker(backend, Recognizers(backend, recognizer)).run()),
        ):
            yield Fairy(backend, phones, adb)


async def save_histories(fairy, folder, test_name):
    """For tests/workflows/test_upgrades.py. Stack traces and identities name this machine, so they are left out."""
    folder.mkdir(parents=True, exist_ok=True)
    for number, task in enumerate((await fairy.backend.tasks.page()).items):
        text = (await fairy.workflow(task.id).fetch_history()).to_json()
        text = re.sub(r'"(stackTrace|identity|name)": "(?:[^"\\]|\\.)*(?:@|File )(?:[^"\\]|\\.)*"', r'"\1": ""', text)
        name = re.sub(r"\W+", "_", test_name.removeprefix("test_"))[:60].strip("_")
        (folder / f"{name}-{number}.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


@pytest.fixture(scope="session")
def shared_recognizer(tmp_path_factory, settings_for):
    return Recognizer(settings_for(tmp_path_factory.mktemp("recognizer")))


@pytest.fixture
async def start_fairy(settings, shared_recognizer, request):
    """`await start_fairy(source, ..., setting=value)`. With no source, one English phone."""
    async with AsyncExitStack() as running:

        async def start(*sources, **changes):
            changed = settings.model_copy(update={"retry_pause_seconds": (0.05, 0.1), "record_screen": False} | changes)
            sources = sources or [BuiltinApps(language="en")]
            fairy = await running.enter_async_context(running_fairy(changed, shared_recognizer, sources))
            if (folder := os.environ.get("SAVE_HISTORIES")) and not changed.encrypt_payloads:
                running.push_async_callback(save_histories, fairy, Path(folder), request.node.name)
            return fairy

        yield start


def english_phone(page=None, **options):
    apps = BuiltinApps(language="en", **options)
    if page:
        apps.show(page, **({"product": "mouse-silent"} if page in ("shop.checkout", "shop.product") else {}))
    return apps
