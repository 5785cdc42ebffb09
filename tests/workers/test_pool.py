import asyncio

import pytest

from infra.postgres.steering import Stopped
from infra.virtual_phone.phone import VirtualPhone
from models.contracts import Ticket
from tests.fairy import english_phone, eventually, in_background
from workers.device import DeviceWorker
from workers.recognizers import Recognizers

DARK = [{"tap": {"text": "Dark mode", "checked": True}}]
HOLD = {"steps": [{"wait": 600}], "check": "Dark mode"}


async def device_is(fairy, serial, status):
    async def shown():
        devices = (await fairy.api.get("/devices")).json()["items"]
        return [device["status"] for device in devices if device["serial"] == serial] == [status]

    await eventually(shown)


async def test_phones_come_and_go_and_a_waiting_task_says_why(start_fairy):
    fairy = await start_fairy()
    late = VirtualPhone("late", english_phone("settings.display"))
    late.connection = "unauthorized"
    fairy.adb.phones["late"] = late
    await device_is(fairy, "late", "unauthorized")
    task_id = await fairy.start("dark", steps=DARK, device="late")
    assert "late is unauthorized" in (await fairy.backend.tasks.get(task_id)).waiting_for

    late.connection = "online"
    await fairy.expect(task_id, "succeeded")
    await fairy.api.patch("/devices/late", json={"draining": True})
    await device_is(fairy, "late", "draining")
    fairy.adb.unplug("late")
    await device_is(fairy, "late", "offline")


async def test_stale_lease_and_second_worker_cannot_act(start_fairy, shared_recognizer, caplog):
    fairy = await start_fairy(english_phone("settings.display"))
    backend, first = fairy.backend, await fairy.start("hold", steps=HOLD, account="ann")
    await eventually(lambda: fairy.steps(first))
    device_id, owner = await backend.pool.fetchrow("SELECT id, owner FROM device")

    async def send(owner):
        async with backend.steering.gate(Ticket(task_id=first, epoch=0, step_index=1), device_id, owner):
            pass

    async def refused():
        return "another Fairy process on this host drives it" in caplog.text

    await send(owner)
    with pytest.raises(Stopped):
        await send("an earlier owner")
    async with in_background(DeviceWorker(backend, Recognizers(backend, shared_recognizer)).run()):
        await eventually(refused)
    assert (await fairy.api.delete("/accounts/ann")).status_code == 409

    # A send that is open, as in a frozen worker, keeps the phone from the next task.
    async with backend.steering.gate(Ticket(task_id=first, epoch=0, step_index=1), device_id, owner):
        assert (await fairy.api.post(f"/tasks/{first}/cancel")).status_code == 202
        await fairy.until(first, "cancelled")
        second = await fairy.start("dark", steps=DARK)
        assert (await backend.tasks.get(second)).status == "queued"
    await fairy.expect(second, "succeeded")
    with pytest.raises(Stopped):
        await send(owner)


async def test_task_moves_when_its_phone_is_lost_unless_something_irreversible_was_tried(start_fairy):
    fairy = await start_fairy(*(english_phone("messages.thread") for _ in range(3)), host_seconds=2, person_seconds=1)
    for phone in fairy.phones:
        await device_is(fairy, phone.serial, "idle")

    async def lose_phone_after_first_input(text, submit):
        steps = [{"input_text": {"into": "Text message", "text": text, "submit": submit}}]
        lost = []

        def unplug(entry):
            if not lost and entry.kind == ("key" if submit else "tap"):
                lost.append(entry.serial)
                next(phone for phone in fairy.phones if phone.serial == entry.serial).connection = "unplugged"

        for phone in fairy.phones:
            phone.after_input = unplug
        return await fairy.until(await fairy.start(f"send {text}", steps=steps), "failed"), lost[0]

    drafted, lost = await lose_phone_after_first_input("draft", submit=False)
    assert drafted.status == "succeeded", await fairy.story(drafted.id)
    assert drafted.device != lost

    sent, lost = await lose_phone_after_first_input("hello", submit=True)
    assert (sent.status, sent.failure.stage, sent.device) == ("failed", "device", lost)
    assert "Nobody came" in sent.failure.reason
    assert sum(len(phone.source.state.sent_messages) for phone in fairy.phones) == 1


async def test_idle_phone_sleeps_and_wakes_for_work(start_fairy):
    fairy = await start_fairy(english_phone("settings.display"), sleep_seconds=0.1)

    async def asleep():
        return not fairy.phone.awake

    await eventually(asleep)
    await fairy.expect(await fairy.start("dark", steps=DARK), "succeeded")


async def test_failing_phone_is_set_aside_until_it_passes_a_check(start_fairy):
    changes = {"quarantine_after": 1, "quarantine_seconds": 0, "recovery": False}
    fairy = await start_fairy(english_phone("settings.display"), **changes)
    fairy.phone.faults.always("inject_refused")
    await fairy.expect(await fairy.start("dark", steps=DARK), "failed")
    checks = fairy.phone.faults.struck.count("inject_refused")

    async def checked_again():
        await asyncio.sleep(0.2)
        return fairy.phone.faults.struck.count("inject_refused") > checks

    await eventually(checked_again)
    await device_is(fairy, "phone-1", "quarantined")
    fairy.phone.faults.clear()
    await device_is(fairy, "phone-1", "idle")


async def test_a_worker_does_not_take_its_phone_back_from_a_live_one_in_the_same_place(start_fairy, caplog):
    """As two containers on one host would, which share no lock."""
    fairy = await start_fairy()
    pool = fairy.backend.pool
    await eventually(fairy.backend.devices.all)

    await pool.execute("UPDATE device SET owner = 'another', owned_until = now() + interval '3 s'")

    async def taken_back():
        return await pool.fetchval("SELECT now() FROM device WHERE owner <> 'another'")

    lease_end = await pool.fetchval("SELECT now() + interval '2.5 s'")
    assert await eventually(taken_back) > lease_end
    assert "has passed to another worker" in caplog.text
