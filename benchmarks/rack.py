"""A rack for benchmarks: real services, `fairy serve` and `fairy worker` processes, and virtual phones in this one."""

import asyncio
import logging
import os
import socket
import sys
import tempfile
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import Any
from uuid import uuid4

import httpx
import psutil

from benchmarks.other_commit import Services, services_of
from infra.backend import Backend, backend_on
from infra.cipher import Cipher
from infra.local_stack import ChildProcess, LocalStack
from infra.postgres.database import MIGRATIONS, open_database
from infra.postgres.queries import OUTAGES
from infra.settings import Settings
from infra.virtual_phone.phone import VirtualPhone
from infra.virtual_phone.server import AdbServer
from workers.supervisor import service_variables

Json = dict[str, Any]
TOKEN = "token-of-the-benchmarks"
_THIS_COMMIT = Path(__file__).parents[1]


class Rack:
    def __init__(
        self, stack: LocalStack | Services, backend: Backend, children: list[ChildProcess], api: httpx.AsyncClient
    ) -> None:
        self.backend = backend
        self._stack = stack
        self._children = children
        self._api = api

    @property
    def pids(self) -> dict[str, int]:
        """Of temporal, postgres, minio, serve and worker-N. One that is being started again is absent."""
        return self._stack.pids | {child.name: pid for child in self._children if (pid := child.pid)}

    @property
    def url(self) -> str:
        return str(self._api.base_url)

    def memory_mb(self) -> dict[str, float]:
        """PSS."""
        return self._by_service(lambda process: process.memory_full_info().pss / 2**20)

    def resident_mb(self, name: str) -> float:
        """RSS, with its children's: more than PSS, and quick enough to catch a peak."""
        process = psutil.Process(self.pids[name])
        return sum(each.memory_info().rss for each in (process, *process.children())) / 2**20

    def cpu_seconds(self) -> dict[str, float]:
        return self._by_service(lambda process: sum(process.cpu_times()[:4]))

    def _by_service(self, measure: Callable[[psutil.Process], float]) -> dict[str, float]:
        """With each service's own children."""
        sums = {}
        for name, pid in self.pids.items():
            with suppress(psutil.NoSuchProcess):
                family = [process := psutil.Process(pid), *process.children(recursive=True)]
                sums[name] = sum(map(measure, family))
        return sums

    async def call(self, method: str, path: str, body: Json | None = None) -> httpx.Response:
        """Through any outage, as a client with an idempotency key would."""
        headers = {"Idempotency-Key": uuid4().hex}
        async with asyncio.timeout(300):
            while True:
                with suppress(httpx.TransportError):
                    response = await self._api.request(method, path, json=body, headers=headers)
                    if not response.is_server_error:
                        return response
                await asyncio.sleep(0.5)

    async def start(self, goal: str, **fields: Any) -> str:
        response = await self.call("POST", "/api/tasks", {"goal": goal, "learn": False, **fields})
        return str(response.raise_for_status().json()["id"])

    async def rows(self, query: str, *arguments: Any) -> list[Any]:
        async with asyncio.timeout(300):
            while True:
                with suppress(*OUTAGES):
                    return await self.backend.pool.fetch(query, *arguments)
                await asyncio.sleep(0.5)

    async def until(self, query: str, *arguments: Any, seconds: float = 3600, every: float = 0.25) -> list[Any]:
        """The rows of a query, once it has any."""
        async with asyncio.timeout(seconds):
            while not (rows := await self.rows(query, *arguments)):  # noqa: ASYNC110
                await asyncio.sleep(every)
        return rows

    async def attend(self, task_id: str) -> Json:
        """Wait for a task's end and give its approvals. One that calls a person is cancelled, and `why` says why."""
        while True:
            (task,) = await self.until(
                """SELECT id, status, serial, ended_at, coalesce(failure->>'reason', waiting_for) AS why,
                       (SELECT id FROM approval_request WHERE task_id = $1 AND status = 'pending') AS approval
                   FROM task
                   WHERE id = $1 AND (ended_at IS NOT NULL OR status IN ('needs_human', 'awaiting_approval'))""",
                task_id,
                every=1,
            )
            if task["approval"]:
                await self.call("POST", f"/api/approvals/{task['approval']}/approve")
                continue
            if task["status"] == "needs_human":
                await self.call("POST", f"/api/tasks/{task_id}/cancel")
            if task["status"] != "awaiting_approval":
                return dict(task)


@asynccontextmanager
async def running_rack(
    phones: Sequence[VirtualPhone],
    workers: int = 1,
    commit: Path | None = None,
    home: Path | None = None,
    worker_each: bool = False,
    **settings: object,
) -> AsyncIterator[Rack]:
    """Worker N drives every Nth phone. `settings` go to the processes as FAIRY_* variables.

    With `worker_each`, they share one adb server, and each has a worker; the process `recognition` reads for all.
    `commit` is a folder with another commit unpacked, which then runs in place of this one.
    """
    logging.getLogger("asyncpg").setLevel(logging.ERROR)  # it logs a traceback for each try while PostgreSQL is down
    source = commit or _THIS_COMMIT
    async with AsyncExitStack() as running:
        home = home or Path(running.enter_context(tempfile.TemporaryDirectory(prefix="fairy-rack-")))
        stack = running.enter_context(services_of(commit, home) if commit else LocalStack(Settings(home=home)))
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        # A virtual phone would encode its video on this host, where a real one does that itself.
        settings = {"record_screen": False} | settings
        own = {f"FAIRY_{name.upper()}": str(value) for name, value in (settings | {"api_token": TOKEN}).items()}
        commands = {"serve": ["serve", "--port", str(port)]}
        if worker_each:
            adb = running.enter_context(AdbServer(phones))
            commands["recognition"] = ["worker", "--recognition"]
            for number, phone in enumerate(phones):
                commands[f"worker-{number}"] = ["worker", "--adb", adb.address, "--device", phone.serial]
        for number in range(0 if worker_each else workers):
            adb = running.enter_context(AdbServer(phones[number::workers]))
            commands[f"worker-{number}"] = ["worker", "--adb", adb.address]
        variables = os.environ | service_variables(stack.settings) | own | {"PYTHONPATH": str(source)}
        migrations = source / MIGRATIONS.relative_to(_THIS_COMMIT)
        pool = await open_database(stack.settings, migrations)
        running.callback(pool.terminate)
        backend = await running.enter_async_context(backend_on(pool, stack.settings, Cipher(stack.settings)))
        children = [
            running.enter_context(
                ChildProcess(name, [sys.executable, "-m", "api.cli.main", *words], home, env=variables, cwd=source)
            )
            for name, words in commands.items()
        ]
        api = httpx.AsyncClient(
            base_url=f"http://127.0.0.1:{port}",
            headers={"Authorization": f"Bearer {TOKEN}"},
            timeout=60,
            trust_env=False,
        )
        rack = Rack(stack, backend, children, await running.enter_async_context(api))
        await rack.until(
            "SELECT true FROM device WHERE connection = 'online' AND owned_until > now() HAVING count(*) = $1",
            len(phones),
            seconds=300,
        )
        await rack.call("GET", "/healthz")
        yield rack
