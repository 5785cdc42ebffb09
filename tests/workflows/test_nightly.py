import asyncio
import json
from datetime import time, timedelta
from zoneinfo import ZoneInfo

import pytest

from activities.learn.timetable import LearningTimetable
from activities.plan.model.prompting import shipped_prompt
from activities.plan.model.replies import read_choice
from activities.recognize.tree import parse_tree
from infra.backend import open_backend
from infra.postgres.samples import SampleStore
from models.errors import InputError
from tests.fairy import ADMIN_TOKEN, english_phone
from tests.served import FAIRY, environment, served

DARK = [{"tap": "Display"}, {"tap": {"text": "Dark mode", "checked": True}}]


def phone_with_plain_switches():
    """Its switches are specks of colour, which only the tree knows for what they are."""
    apps = english_phone("settings.home", size=(540, 1200))
    drawn = apps.picture

    def picture():
        image = drawn().copy()
        for window in parse_tree(apps.tree(), *image.size):
            for switch in (node for node in window.walk() if node.checkable and node.box.area):
                x, y = switch.box.centre
                image.paste(image.getpixel((switch.box.left - 4, y)), switch.box.grown(2))
                image.paste("green" if switch.checked else "red", (x, y, x + 4, y + 4))
        return image

    apps.picture = picture
    return apps


async def learn(url, home, *arguments):
    process = await asyncio.create_subprocess_exec(
        *(*FAIRY, "learn", *map(str, arguments), "--json"),
        env=environment(url=url, api_token=ADMIN_TOKEN, home=home),
        stdout=asyncio.subprocess.PIPE,
    )
    printed, _ = await process.communicate()
    assert process.returncode == 0
    return json.loads(printed)


async def test_a_day_of_tasks_becomes_scores_attributions_and_data_sets(start_fairy, tmp_path):
    fairy = await start_fairy(phone_with_plain_switches(), settle_seconds=0.5)
    fairy.phone.source.interrupt("ignored_tap")
    first = await fairy.expect(await fairy.start("dark", steps=DARK), "succeeded")
    for _ in range(2):
        await fairy.expect(await fairy.start("turn on dark mode"), "succeeded")
    attributions = (await fairy.api.get(f"/tasks/{first.id}/attributions")).json()["items"]
    assert [(a["step_index"], a["cause"], a["target_recognized"]) for a in attributions] == [(1, "device", True)]

    async with served(fairy.backend) as url:
        report = await learn(url, tmp_path)
        assert (report["tasks"], report["attributions"]) == (3, {"device": 1})
        (moved,) = [move for move in report["moves"] if move["kind"] == "template" and move["outcomes"]]
        assert moved["after"] == pytest.approx(0.68, abs=1e-3)
        scores = (await fairy.api.get(f"/templates/{moved['id']}/scores")).json()["items"]
        assert [point["cause"] for point in scores] == ["created", "succeeded"]
        assert (await fairy.api.post(f"/templates/{moved['id']}/pin")).json()["pinned"]
        assert (await fairy.api.get(f"/tasks/{first.id}/attributions")).json()["items"] == attributions
        assert (await learn(url, tmp_path, "review"))["changes"] == []
        await check_chats(url, tmp_path)
        await check_labelling(fairy, url, tmp_path)
    await check_retention(fairy, first.id)


async def check_chats(url, folder):
    await learn(url, folder, "export-chats", folder / "chats.jsonl")
    chosen = []
    for line in (folder / "chats.jsonl").read_text().splitlines():
        system, user, assistant = (message["content"] for message in json.loads(line)["messages"])
        choice, asked = read_choice(assistant, "json"), json.loads(user)
        assert system == shipped_prompt("json")
        texts = {element["id"]: element.get("text", "") for element in asked["screen"]["elements"]}
        if asked["goal"] == "dark":
            chosen.append((choice.tool, texts.get(choice.get("element"), "").partition("\n")[0]))
    assert chosen == [("tap", "Display"), ("tap", "Dark mode"), ("finish", "")]


async def check_labelling(fairy, url, folder):
    store = SampleStore(fairy.backend.pool)
    hard = (await store.page("hard")).items
    assert any(label.missed and label.type == "switch" for sample in hard for label in sample.labels)
    assert {sample.labelled_by for sample in hard} == {"tree"}
    await learn(url, folder, "export-screens", folder / "hard", "--set", "hard")
    tasks = json.loads((folder / "hard/tasks.json").read_text())
    pictures = [(folder / "hard" / task["data"]["image"].partition("?d=")[2]).read_bytes() for task in tasks]
    assert pictures == [await fairy.backend.files.read(sample.task_id, sample.screenshot) for sample in hard]

    tasks[0]["annotations"] = [{"result": tasks[0]["predictions"][0]["result"][:1]}]
    (folder / "export.json").write_text(json.dumps(tasks))
    assert await learn(url, folder, "import-labels", folder / "export.json") == {
        "labelled": 1,
        "skipped": len(hard) - 1,
    }
    sample = await store.get(hard[0].id)
    assert (sample.labelled_by, sample.quality_score) == ("person", 0.8)
    assert [label.box for label in sample.labels] == [hard[0].labels[0].box]
    assert sample in await store.labelled(sample.held_back) and sample not in await store.labelled(not sample.held_back)
    outside = {"labels": [{"type": "button", "box": [0, 0, 9999, 10]}]}
    assert (await fairy.api.put(f"/learning/samples/{sample.id}/labels", json=outside)).status_code == 422


async def check_retention(fairy, old_task):
    backend = fairy.backend
    backend.settings.retention_days = 7
    await backend.pool.execute("UPDATE task SET ended_at = now() - interval '8 days' WHERE id = $1", old_task)
    run = (await fairy.api.post("/learning/nightly")).json()
    report = (await fairy.api.get(f"/learning/runs/{run['id']}", params={"wait": 60})).json()["report"]
    assert (report["tasks"], report["outcomes"], report["expired_tasks"]) == (0, 0, 1)
    assert (await fairy.api.get("/learning/reports")).json()["items"][0] == report

    listed = {artifact.name: artifact.key for artifact in await backend.files.all(old_task)}
    assert set(listed.values()) == {each.key for each in await backend.artifacts.list(f"tasks/{old_task}/")}
    samples = [sample for sample in (await SampleStore(backend.pool).page(None)).items if sample.task_id == old_task]
    assert {name for name in listed if name.endswith(".png")} == {sample.screenshot for sample in samples} != set()
    assert all(sample.picture == listed[sample.screenshot] for sample in samples)
    assert "action-log.jsonl" not in listed


async def test_the_schedules_follow_the_settings_and_stay_paused(settings):
    async with open_backend(settings) as backend:
        nightly, review = (
            backend.temporal.get_schedule_handle(backend.control_queue.replace("control", job))
            for job in ("nightly", "review")
        )
        await LearningTimetable(backend).keep_set()
        await LearningTimetable(backend).keep_set()
        assert [(await each.describe()).info.last_updated_at for each in (nightly, review)] == [None, None]
        await nightly.pause()
        backend.settings = settings.model_copy(update={"learn_at": time(4, 30), "time_zone": "Asia/Shanghai"})
        await LearningTimetable(backend).keep_set()
        described = await nightly.describe()
        assert described.schedule.state.paused
        assert described.info.next_action_times[0].astimezone(ZoneInfo("Asia/Shanghai")).time() == time(4, 30)
        first, second = (await review.describe()).info.next_action_times[:2]
        assert second - first == timedelta(days=14)

        backend.settings = settings.model_copy(update={"time_zone": "Mars/Olympus"})
        with pytest.raises(InputError, match="FAIRY_TIME_ZONE"):
            await LearningTimetable(backend).keep_set()
