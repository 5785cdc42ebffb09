import json

import pytest

from infra.virtual_phone.apps import BuiltinApps
from infra.virtual_phone.recording import Recording
from models.contracts import Limits
from tests.fairy import english_phone


async def test_chinese_instruction_turns_on_dark_mode_and_leaves_a_full_record(start_fairy):
    fairy = await start_fairy(BuiltinApps(language="zh"))
    task = await fairy.expect(await fairy.start("打开设置，点击显示，然后打开深色模式"), "succeeded")

    assert fairy.state.setting_changes == [("dark_mode", True)]
    assert (task.result.check.author, task.result.evidence.passed, task.model_calls) == ("instruction", True, 0)
    assert [step.tool for step in await fairy.steps(task.id)] == ["open_app", "tap", "tap", "finish"]
    assert task.environment.keys() >= {"model", "android_version", "resolution", "locale", "network", "fairy_version"}
    assert task.environment["app_versions"]["com.android.settings"]
    assert task.environment["model_versions"]["ocr"]

    stored = {each.key.removeprefix(f"tasks/{task.id}/") for each in await fairy.backend.artifacts.list("tasks/")}
    assert stored >= {"screens/0001.json", "ui-dumps/0001.xml", "action-log.jsonl", "final-summary.json"}
    listed = {each["name"]: each for each in (await fairy.api.get(f"/tasks/{task.id}/artifacts")).json()["items"]}
    assert {each["key"].removeprefix(f"tasks/{task.id}/") for each in listed.values()} >= stored
    assert listed["screenshots/0004.png"]["key"] == listed[task.result.screenshot]["key"]
    assert (await fairy.backend.files.read(task.id, task.result.screenshot)).startswith(b"\x89PNG")
    assert json.loads(await fairy.backend.files.read(task.id, "final-summary.json"))["status"] == "succeeded"

    events = [e for e in (await fairy.workflow(task.id).fetch_history()).events if e.HasField(SCHEDULED)]
    on_phone = [e for e in events if "-phone-" in getattr(e, SCHEDULED).task_queue.name]
    assert {getattr(e, SCHEDULED).activity_type.name for e in on_phone} >= set(STAGES)
    summaries = [json.loads(e.user_metadata.summary.data) for e in on_phone]
    assert 'Step 3: turn on "深色模式" (by local)' in summaries


SCHEDULED = "activity_task_scheduled_event_attributes"
STAGES = ("recognize", "plan", "check_policy", "act", "verify")


@pytest.mark.parametrize("wording", ["instruction", "goal"])
@pytest.mark.parametrize("name", ["airplane-mode", "dark-mode"])
async def test_real_recording_reaches_its_end_with_no_stray_input(start_fairy, shared, name, wording):
    folder = shared / "recordings" / name
    described = json.loads((folder / "recording.json").read_text())
    fairy = await start_fairy(Recording(folder))
    task = await fairy.expect(await fairy.start(described[wording]), "succeeded")
    assert fairy.phone.source.frame == described["end"]
    assert not [entry for entry in fairy.phone.ledger if entry.stray]
    assert task.model_calls == 0


async def test_switch_that_is_on_is_left_alone(start_fairy):
    fairy = await start_fairy(english_phone("settings.display"))
    fairy.state.settings["dark_mode"] = True
    await fairy.expect(await fairy.start("turn on dark mode"), "succeeded")
    assert not fairy.phone.ledger


async def test_goal_that_nothing_can_plan_says_how_to_set_a_model(start_fairy):
    fairy = await start_fairy()
    task = await fairy.expect(await fairy.start("make my grandmother proud"), "failed")
    assert task.failure.stage == "planning"
    assert "FAIRY_LLM_BASE_URL" in task.failure.reason
    assert not fairy.phone.ledger


async def test_failed_end_check_fails_the_task(start_fairy):
    fairy = await start_fairy(english_phone("settings.display"), settle_seconds=0.3)
    steps = {"steps": [{"tap": {"text": "Dark mode", "checked": True}}], "check": {"text": "Quantum mode"}}
    task = await fairy.expect(await fairy.start("dark", steps=steps), "failed")
    assert task.failure.stage == "verification"
    assert "Quantum mode" in task.failure.reason


async def test_text_arrives_as_typed_in_an_app_with_no_tree(start_fairy):
    fairy = await start_fairy(english_phone("notes.edit"))
    fairy.phone.faults.once("dropped_characters")
    text = 'é 100%s "好" $(id); ok'
    steps = [
        {"input_text": {"into": "Title", "text": "1234567890"}},
        {"input_text": {"into": "Start writing", "text": text}},
    ]
    await fairy.expect(await fairy.start("write", steps={"steps": steps, "check": "Save"}), "succeeded")
    assert set(fairy.state.top.fields.values()) == {"1234567890", text}


async def test_long_task_continues_as_new_and_keeps_its_place(start_fairy, monkeypatch):
    class ShortHistories(Limits):
        history_events: int = 100

    monkeypatch.setattr("infra.task_workflows.Limits", ShortHistories)
    fairy = await start_fairy(english_phone("settings.display"))
    flips = [{"tap": {"text": "Dark mode", "checked": number % 2 == 0}} for number in range(9)]
    task = await fairy.expect(await fairy.start("flip", steps=flips, learn=False), "succeeded")
    assert len(fairy.state.setting_changes) == len(flips)
    started = (await fairy.workflow(task.id).fetch_history()).events[0].workflow_execution_started_event_attributes
    assert started.continued_execution_run_id


async def test_lossless_pictures_lie_in_the_bucket_as_pngs_under_their_names(start_fairy):
    fairy = await start_fairy(english_phone("settings.display"), lossless_pictures=True)
    task = await fairy.run("look", steps={"steps": [{"screenshot": "display"}], "check": "Dark mode"})
    for name in (task.result.screenshot, "named/display.png"):
        assert (await fairy.backend.artifacts.get(f"tasks/{task.id}/{name}")).startswith(b"\x89PNG")
