import math
from datetime import UTC, datetime, timedelta

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from api.rest.app import create_app
from infra.backend import open_backend
from infra.postgres.tasks import new_task_id
from models.task import TaskSpec

BEGAN = datetime(2026, 1, 1, tzinfo=UTC)


@pytest.fixture
async def backend(settings):
    async with open_backend(settings) as opened:
        yield opened


def server(backend, token="token"):
    transport = httpx.ASGITransport(create_app(backend, "token"))
    return httpx.AsyncClient(transport=transport, base_url="http://fairy", headers={"Authorization": f"Bearer {token}"})


def step(page="ordinary", result="done", planner="steps", verdict="allow", tool="tap", plan_ms=10):
    return {"tool": tool}, planner, {"page": page}, {"verdict": verdict}, result, {"recognize": 0, "plan": plan_ms}


async def record(backend, phase, *steps):
    """A task whose steps take two seconds each."""
    task = await backend.tasks.create(new_task_id(), TaskSpec(goal="anything"), "test")
    await backend.pool.execute("UPDATE task SET phase = $2, started_at = now() WHERE id = $1", task.id, phase)
    await backend.pool.executemany(
        """INSERT INTO task_step (task_id, step_index, started_at, ended_at, purpose, reason,
                                  action, planner, seen_before, decision, result, timings)
           VALUES ($1, $2, $3, $3::timestamptz + interval '2 s', 'progress', '', $4, $5, $6, $7, $8, $9)""",
        [(task.id, n, BEGAN + timedelta(seconds=2 * n), *fields) for n, fields in enumerate(steps, 1)],
    )


async def gauges(backend):
    families = text_string_to_metric_families((await server(backend).get("/metrics")).text)
    return {(s.name, *sorted(s.labels.values())): s.value for family in families for s in family.samples}


async def test_each_figure_follows_its_definition(backend):
    missed, retried = step(result="no_effect"), step(planner="recovery")
    await record(backend, "succeeded", step("login"), missed, retried, step("checkout", verdict="ask"), step())
    await record(backend, "succeeded", retried, step(planner="model", plan_ms=910))
    await record(backend, "failed", step(), step("login", "no_effect"), step("login", "no_effect", "recovery"))
    await record(backend, "needs_human", missed, step("captcha", planner="recovery", tool="ask_human"))
    await record(backend, "cancelled")
    await backend.tasks.create(new_task_id(), TaskSpec(goal="still queued"), "test")

    report = (await server(backend).get("/api/metrics")).json()

    assert report["tasks"] == 5
    assert report["metrics"] == pytest.approx(
        {
            "task_success_rate": 2 / 3,
            "reach_checkout_rate": 1 / 5,
            "approval_block_rate": 1 / 5,
            "captcha_hit_rate": 1 / 5,
            "login_failure_rate": 1 / 2,
            "median_steps_per_task": 3,
            "mean_recovery_time": (4 + 2) / 2,
        }
    )
    assert report["stage_latency_ms"] == {"plan": pytest.approx({"p50": 10, "p95": 415})}
    assert report["steps_by_planner"] == pytest.approx({"steps": 7 / 12, "recovery": 4 / 12, "model": 1 / 12})
    scraped = await gauges(backend)
    assert {name: scraped[name,] for name in report["metrics"]} == pytest.approx(report["metrics"])
    assert scraped["stage_latency_seconds", "0.5", "plan"] == 0.01
    assert scraped["steps_by_planner", "model"] == pytest.approx(1 / 12)


async def test_only_the_latest_tasks_count(backend):
    await record(backend, "failed")
    await record(backend, "succeeded")
    assert (await server(backend).get("/api/metrics?last=1")).json()["metrics"]["task_success_rate"] == 1


async def test_with_no_tasks_a_rate_is_unknown_and_not_zero(backend):
    assert set((await server(backend).get("/api/metrics")).json()["metrics"].values()) == {None}
    assert math.isnan((await gauges(backend))["task_success_rate",])


async def test_metrics_need_a_token(backend):
    assert (await server(backend, "wrong").get("/metrics")).status_code == 401
