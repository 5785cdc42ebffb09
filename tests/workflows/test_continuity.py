"""Stores that go back in time or fill up, and commands that die. benchmarks/mishaps.py swaps the real folders."""

import asyncio
from datetime import timedelta

import pytest
from pydantic import SecretStr

from infra.backend import open_backend
from infra.postgres import rewinds, tasks
from infra.postgres.keys import replace_key
from infra.task_files import artifact_key
from models.audit import FAIRY
from models.errors import ConflictError, InputError
from tests.fairy import english_phone, eventually
from tests.released import open_released_database
from workers.reconciler import Reconciler

STEPS = {
    "steps": [{"tap": "Display"}, {"tap": {"text": "Dark mode", "checked": True}}],
    "check": {"text": "Dark mode", "checked": True},
}


async def between_two_taps(start_fairy, **fields):
    """A task that has made its first tap, and waits for the approval of its second."""
    fairy = await start_fairy(english_phone("settings"))
    task_id = await fairy.start("go dark", steps=STEPS, approval_mode="every_step", **fields)
    await approve(fairy, task_id)

    async def asks_again():
        return (await fairy.pending_approval(task_id)).step_index == 2

    await eventually(asks_again)
    return fairy, task_id


async def approve(fairy, task_id):
    await fairy.api.post(f"/approvals/{(await fairy.pending_approval(task_id)).id}/approve")


async def lose_the_last_input(fairy, task_id):
    await fairy.backend.pool.execute("DELETE FROM input_intent WHERE task_id = $1", task_id)
    await approve(fairy, task_id)


async def lose_the_pictures(fairy, task_id):
    await fairy.backend.artifacts.delete(artifact_key(task_id, "screens/0001.json"))
    await approve(fairy, task_id)


async def lose_the_workflow(fairy, task_id):
    await fairy.backend.workflows.delete_history(task_id)


async def record_what_the_workflow_has_forgotten(fairy, task_id):
    await fairy.backend.pool.execute(
        """WITH step AS (
               INSERT INTO task_step (task_id, step_index, action, planner, purpose, reason, seen_before, started_at)
               SELECT task_id, 5, action, planner, purpose, reason, seen_before, now() FROM task_step
               WHERE step_index = 1
           ) INSERT INTO input_intent (id, task_id, step_index, device_id) VALUES ($1 || '/5', $1, 5, '')""",
        task_id,
    )
    await approve(fairy, task_id)


@pytest.mark.parametrize(
    ("lose", "cause"),
    [
        (lose_the_last_input, rewinds.OLDER_POSTGRES),
        (lose_the_pictures, rewinds.OLDER_ARTIFACTS),
        (lose_the_workflow, rewinds.OLDER_TEMPORAL),
        (record_what_the_workflow_has_forgotten, rewinds.OLDER_TEMPORAL),
    ],
)
async def test_older_store_holds_every_task_until_an_operator_lets_it_go_on(start_fairy, lose, cause):
    fairy, task_id = await between_two_taps(start_fairy)
    queued, agent = await fairy.start("go back", steps=["back"]), await fairy.api_as("agent")
    await lose(fairy, task_id)
    for held in (task_id, queued):
        assert (await fairy.until(held, "needs_human")).waiting_for == f"{cause} {rewinds.ADVICE}"
    await agent.post(f"/tasks/{task_id}/pause")
    assert (await agent.post(f"/tasks/{task_id}/resume")).status_code == 403
    assert len(fairy.phone.ledger) == 1

    await fairy.api.post(f"/tasks/{queued}/cancel")
    await fairy.api.post(f"/tasks/{task_id}/resume")

    async def approved_to_the_end():
        for approval in (await fairy.backend.approvals.page(task_id, "pending")).items:
            await fairy.api.post(f"/approvals/{approval.id}/approve")
        task = await fairy.backend.tasks.get(task_id)
        return task.ended_at or task.status == "needs_human"

    await eventually(approved_to_the_end)
    await fairy.expect(task_id, "succeeded")
    assert fairy.state.settings["dark_mode"]
    assert not (await fairy.backend.templates.list()).items


async def test_record_that_lacks_a_tasks_end_takes_it_from_the_workflow(start_fairy):
    fairy = await start_fairy(english_phone("settings"))
    task_id = (await fairy.run("go dark", steps=STEPS)).id
    await fairy.workflow(task_id).result()
    impatient = await fairy.start("wait", device="absent", wait_for_person=False)
    await fairy.backend.pool.execute(
        "UPDATE task SET phase = 'queued', device_id = NULL, told = 0, ended_at = NULL, result = NULL WHERE id = $1",
        task_id,
    )
    assert rewinds.OLDER_POSTGRES in (await fairy.until(impatient, "failed")).failure.reason
    assert (await fairy.expect(task_id, "succeeded")).result.evidence
    assert len(fairy.phone.ledger) == 2


async def test_workflow_of_a_task_that_has_ended_is_dismissed_and_changes_nothing(start_fairy):
    fairy = await start_fairy()
    task_id = await fairy.start("wait", device="absent")
    await fairy.backend.pool.execute("UPDATE task SET phase = 'succeeded', ended_at = now()")

    async def dismissed():
        await Reconciler(fairy.backend).dismiss_strays()
        return await fairy.backend.workflows.how_closed(task_id)

    await eventually(dismissed)
    assert (await fairy.workflow(task_id).result())["status"] == "succeeded"


async def stalled(fairy, task_id):
    async def says_why():
        task = await fairy.backend.tasks.get(task_id)
        return task.status == "running" and task.waiting_for

    return await eventually(says_why)


async def test_full_disk_stops_inputs_says_so_and_passes_by_itself(start_fairy):
    fairy = await start_fairy(english_phone("settings"), min_free_mb=2**40)
    task_id = await fairy.start("go dark", steps=STEPS)
    assert "MB free" in await stalled(fairy, task_id)
    for response in await fairy.api.get("http://fairy/healthz"), await fairy.api.post("/tasks", json={"goal": "x"}):
        assert (response.status_code, "MB free" in response.text) == (503, True)
    assert not fairy.phone.ledger
    fairy.backend.settings.min_free_mb = 0
    assert (await fairy.expect(task_id, "succeeded")).waiting_for is None
    assert len(fairy.phone.ledger) == 2


async def test_task_of_a_silent_command_sends_nothing_and_is_then_cancelled(start_fairy, monkeypatch):
    monkeypatch.setattr(tasks, "KEEP_ALIVE", timedelta())
    fairy = await start_fairy(english_phone("settings"))
    request = {"json": {"goal": "go dark", "steps": STEPS}, "params": {"keep_alive": True}}
    task_id = (await fairy.api.post("/tasks", **request)).json()["id"]
    assert "does not answer" in await stalled(fairy, task_id)
    assert (await (await fairy.api_as("agent")).post(f"/tasks/{task_id}/keep-alive")).status_code == 409
    monkeypatch.setattr(tasks, "ABANDONED_AFTER", timedelta())
    await fairy.expect(task_id, "cancelled")
    assert not fairy.phone.ledger


async def test_lost_or_other_key_is_named_and_never_replaced_unasked(settings, tmp_path):
    key = settings.home / "secret.key"
    async with open_backend(settings) as backend:
        await backend.secrets.put("pin", SecretStr("4711-pin"), "com.example", FAIRY)
        with pytest.raises(ConflictError, match="nothing was replaced"):
            await replace_key(settings, backend.pool)
        key.unlink()
        for changes, words in (({}, "key is lost"), ({"secret_key": SecretStr("x" * 20)}, "FAIRY_SECRET_KEY is not")):
            with pytest.raises(InputError, match=words):
                await open_backend(settings.model_copy(update=changes)).__aenter__()
        assert not key.exists()
        assert await replace_key(settings, backend.pool) == ["pin"]
    async with open_backend(settings) as backend:
        assert not await backend.secrets.all()


async def test_released_database_refuses_a_key_that_its_secrets_were_not_stored_with(settings, tmp_path):
    async with await open_released_database(settings, tmp_path) as pool:
        await pool.execute("INSERT INTO secret (name, ciphertext) VALUES ('pin', $1)", bytes(40))
    with pytest.raises(InputError, match="key is lost"):
        await open_backend(settings).__aenter__()


async def test_backlog_is_handed_out_by_priority_and_each_task_is_told_why_it_waits(start_fairy):
    fairy = await start_fairy()
    await eventually(fairy.backend.devices.all)
    await fairy.backend.devices.change("phone-1", FAIRY, draining=True)
    low, elsewhere = await asyncio.gather(fairy.start("low"), fairy.start("other", labels={"region": "eu"}))
    rest = [await fairy.start("low") for _ in range(3)]
    high = await fairy.start("high", priority=1, steps=[{"wait": 60}])
    await fairy.backend.devices.change("phone-1", FAIRY, draining=False)
    await fairy.until(high, "running")
    await fairy.backend.dispatch()
    reasons = [(await fairy.backend.tasks.get(each)).waiting_for for each in (low, *rest, elsewhere)]
    assert reasons == ["No fitting phone is free: phone-1 is busy."] * 4 + [
        "No fitting phone has the labels region=eu."
    ]
