import asyncio
import threading

import pytest

from tests.fairy import english_phone, eventually
from tests.scripted_model import ScriptedModel, Slow

FLIPS = [{"tap": {"text": "Dark mode", "checked": on}} for on in (True, False) * 20]


async def some_input(fairy, count=1):
    async def landed():
        return len(fairy.phone.ledger) >= count

    await eventually(landed)


async def parked(fairy, task_id):
    """Once no step is open, the workflow has seen the stop: any input that it could still make has been made."""

    async def closed():
        described = await fairy.workflow(task_id).describe()
        steps = await fairy.steps(task_id)
        return all(step.result for step in steps) and not described.raw_description.pending_activities

    await eventually(closed)


@pytest.mark.parametrize("by", ["api", "signal"])
async def test_no_input_follows_a_pause_and_the_task_goes_on_after_resume(start_fairy, by):
    fairy = await start_fairy(english_phone("settings.display"))
    task_id = await fairy.start("flip", steps=FLIPS)

    async def steer(command):
        if by == "api":
            assert (await fairy.api.post(f"/tasks/{task_id}/{command}")).is_success
        else:
            await fairy.workflow(task_id).signal(command)

    await some_input(fairy)
    await steer("pause")
    await fairy.expect(task_id, "paused")
    sent = len(fairy.phone.ledger)
    await parked(fairy, task_id)
    assert len(fairy.phone.ledger) == sent

    await steer("resume")
    await some_input(fairy, sent + 2)
    await steer("cancel")
    await fairy.until(task_id, "cancelled")
    assert [value for _, value in fairy.state.setting_changes[:3]] == [True, False, True]
    assert (await fairy.backend.devices.get("phone-1")).status == "idle"
    assert (await fairy.api.post(f"/tasks/{task_id}/pause")).status_code == 409


async def test_stop_during_an_open_send_answers_202_and_holds_back_the_rest_of_the_action(start_fairy):
    fairy = await start_fairy(english_phone("settings.search"), input_seconds=60)
    landed, release = threading.Event(), threading.Event()
    fairy.phone.after_input = lambda entry: entry.kind == "text" and (landed.set(), release.wait(60))
    task_id = await fairy.start("search", steps=[{"input_text": {"text": "dark", "submit": True}}])
    assert await asyncio.to_thread(landed.wait, 120), await fairy.story(task_id)

    response = await fairy.api.post(f"/tasks/{task_id}/takeover")
    assert (response.status_code, response.json()["status"]) == (202, "running")
    release.set()
    await fairy.expect(task_id, "taken_over")
    await parked(fairy, task_id)
    assert fairy.phone.ledger[-1].kind == "text"


async def test_take_over_cuts_a_model_call_short_and_the_persons_inputs_become_steps(start_fairy):
    with ScriptedModel([Slow()]) as model:
        fairy = await start_fairy(english_phone("settings.display"), llm_base_url=model.url, llm_model="scripted")
        steps = {"steps": [{"tap": "No such row"}], "check": {"text": "Dark mode", "checked": True}}
        task_id = await fairy.start("turn on dark mode", steps=steps, planners=["model"])

        async def asked():
            return model.requests

        await eventually(asked)
        assert (await fairy.api.post(f"/tasks/{task_id}/input", json={"tool": "back"})).status_code == 409
        assert (await fairy.api.post(f"/tasks/{task_id}/takeover")).json()["status"] == "taken_over"
        step = await fairy.person(task_id, "tap", target={"point": fairy.spot("Dark mode")})
    assert (step["step_index"], step["planner"], step["result"]) == (1, "human", "done")
    assert fairy.state.settings["dark_mode"] is True


async def test_person_passes_the_captcha_and_the_agent_goes_on_from_there(start_fairy):
    fairy = await start_fairy(english_phone("shop.product", captcha=True))
    steps = {"steps": [{"tap": "Buy now"}, {"expect": {"state": "checkout"}}], "check": {"state": "checkout"}}
    task_id = await fairy.start("go to the checkout", steps=steps)
    task = await fairy.expect(task_id, "needs_human")
    assert (task.current_state, fairy.state.captcha_inputs) == ("captcha", [])
    slider, gap = fairy.spot("slider"), fairy.spot("gap")
    await fairy.person(task_id, "swipe", start=slider, end=[gap[0], slider[1]])
    await fairy.api.post(f"/tasks/{task_id}/resume")
    await fairy.expect(task_id, "succeeded")


async def test_value_that_a_person_gives_is_typed_and_nobody_coming_fails_the_task(start_fairy):
    fairy = await start_fairy(english_phone("settings.search"), person_seconds=5)
    steps = [{"ask_human": {"reason": "Which setting?", "value": "name"}}, {"input_text": "{name}"}]
    task_id = await fairy.start("search", steps={"steps": steps, "check": {"text": "Bluetooth"}})
    await fairy.expect(task_id, "needs_human")
    await fairy.api.post(f"/tasks/{task_id}/resume", json={"value": "Bluetooth"})
    task = await fairy.expect(task_id, "succeeded")
    assert task.result.values["name"].value == "Bluetooth"

    lonely = await fairy.until(await fairy.start("search", steps=steps), "failed")
    assert "Nobody came" in lonely.failure.reason


async def test_terminated_or_cancelled_workflow_frees_its_phone(start_fairy):
    fairy = await start_fairy(english_phone("settings.display"))
    for end in ("terminate", "cancel"):
        task_id = await fairy.start("wait", steps={"steps": [{"wait": 600}], "check": "Dark mode"})
        await eventually(lambda task_id=task_id: fairy.steps(task_id))
        await getattr(fairy.workflow(task_id), end)()
        assert (await fairy.until(task_id, "cancelled")).status == "cancelled"
        assert (await fairy.backend.devices.get("phone-1")).status == "idle"
