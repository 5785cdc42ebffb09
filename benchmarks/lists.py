"""How much slower the API's lists and metrics get as the record grows: `python -m benchmarks.lists`."""

import argparse
import asyncio
import statistics
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

import httpx
from pydantic import SecretStr

from api.rest.app import create_app
from infra.backend import Backend, open_backend
from infra.local_stack import LocalStack
from infra.settings import Settings

SMALL = 2000  # enough to fill every page, and the window of the metrics
ROUNDS = 15
WORST_RATIO = 3
ROUTES = (
    "/api/tasks",
    "/api/tasks?cursor=500",
    "/api/tasks?status=failed",
    "/api/tasks?status=needs_human",
    "/api/tasks?device=retired",
    "/api/tasks?account=retired",
    "/api/tasks/task-7/steps",
    "/api/approvals",
    "/api/approvals?status=pending",
    "/api/approvals?task_id=task-10",
    "/api/audit",
    "/api/audit?task_id=task-7",
    "/api/metrics",
)

# Only the oldest tasks have the phone and account `retired`, which is the worst case for a list that is newest first.
_FILL = """
    INSERT INTO task (id, request, created_by, request_digest, phase, serial, told, started_at, ended_at)
    SELECT 'task-' || n, jsonb_build_object('goal', 'Turn on dark mode', 'account', name), 'admin', '',
           CASE WHEN n % 10 = 0 THEN 'failed' ELSE 'succeeded' END, name, 1, now(), now()
    FROM generate_series(1, {tasks}) n,
         LATERAL (SELECT CASE WHEN n <= 60 THEN 'retired' ELSE 'p' || n % 20 END) p (name);

    INSERT INTO task_step (task_id, step_index, action, planner, purpose, reason, seen_before, result, timings,
                           started_at, ended_at)
    SELECT id, n, '{"tool": "back"}', 'local', 'progress', '', '{"name": "0001", "signature": "", "page": "ordinary"}',
           'done', '{"plan": 9, "policy": 3, "act": 80, "verify": 300}', now(), now()
    FROM task, generate_series(1, 5) n ORDER BY seq, n;

    INSERT INTO approval_request (id, task_id, step_index, approval_type, action, reason, items, currency,
                                  address_summary, screenshot, status, expires_at)
    SELECT id, id, 1, 'step', '', '', '[]', '', '', '', 'approved', now() FROM task WHERE seq % 10 = 0 ORDER BY seq;

    INSERT INTO audit (actor, via, event, task_id) SELECT 'admin', 'api', 'task.pause', id FROM task ORDER BY seq;
    ANALYZE;
"""


async def filled(running: AsyncExitStack, server: Backend, tasks: int) -> httpx.AsyncClient:
    """The API over a new database with that many tasks."""
    await server.pool.execute(f"CREATE DATABASE with_{tasks}")
    url = server.settings.postgres_url
    assert url is not None
    own = SecretStr(str(httpx.URL(url.get_secret_value()).copy_with(path=f"/with_{tasks}")))
    backend = await running.enter_async_context(open_backend(server.settings.model_copy(update={"postgres_url": own})))
    await backend.pool.execute(_FILL.replace("{tasks}", str(tasks)))
    transport = httpx.ASGITransport(create_app(backend, "token"))
    return httpx.AsyncClient(transport=transport, base_url="http://fairy", headers={"Authorization": "Bearer token"})


async def milliseconds(api: httpx.AsyncClient, route: str) -> float:
    began = time.perf_counter()
    (await api.get(route)).raise_for_status()
    return (time.perf_counter() - began) * 1000


async def worst_ratio(settings: Settings, tasks: int) -> float:
    ratios: list[float] = []
    async with AsyncExitStack() as running:
        server = await running.enter_async_context(open_backend(settings))
        apis = [await filled(running, server, count) for count in (SMALL, tasks)]
        print(f"{'median ms':<34}{SMALL:>9,}{tasks:>9,}{'ratio':>7}")
        for route in ROUTES:
            # In turns, so that whatever else the machine does slows both alike.
            rounds = [[await milliseconds(api, route) for api in apis] for _ in range(ROUNDS)]
            small, large = (statistics.median(times) for times in zip(*rounds, strict=True))
            ratios.append(large / small)
            print(f"{route:<34}{small:>9.1f}{large:>9.1f}{large / small:>7.2f}")
    return max(ratios)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tasks", type=int, default=100_000)
    tasks = parser.parse_args().tasks
    if tasks <= SMALL:
        parser.error(f"--tasks must be over {SMALL}, the size that it is compared with.")
    with tempfile.TemporaryDirectory(prefix="fairy-lists-") as home:
        embedded = {"home": Path(home), "temporal_address": None, "postgres_url": None, "s3_url": None}
        with LocalStack(Settings().model_copy(update=embedded)) as stack:
            worst = asyncio.run(worst_ratio(stack.settings, tasks))
    if worst > WORST_RATIO:
        sys.exit(f"A route is {worst:.1f} times slower on the large record; the limit is {WORST_RATIO}.")


if __name__ == "__main__":
    main()
