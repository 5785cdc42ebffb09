"""Whole tasks through the stand-in Appium server."""

import contextlib

import pytest
from pydantic import SecretStr

from infra.virtual_phone.appium.server import AppiumServer
from infra.virtual_phone.apps import BuiltinApps
from infra.virtual_phone.phone import VirtualPhone
from infra.virtual_phone.recording import Recording
from tests.fairy import english_phone, eventually, running_fairy


@pytest.fixture
async def start(settings, shared_recognizer):
    async with contextlib.AsyncExitStack() as stack:

        async def start(source, without=()):
            phone = VirtualPhone("phone-1", source)
            server = stack.enter_context(AppiumServer([phone]))
            server.without = without
            changes = {"appium_url": SecretStr(server.url), "retry_pause_seconds": (0.05, 0.1)}
            running = running_fairy(settings.model_copy(update=changes), shared_recognizer, [phone])
            return await stack.enter_async_context(running), server

        yield start


@pytest.mark.parametrize("name", ["airplane-mode", "dark-mode"])
async def test_a_recording_reaches_its_end(start, shared, name):
    recording = Recording(shared / "recordings" / name)
    fairy, _ = await start(recording)
    await fairy.expect(await fairy.start(recording.script.instruction), "succeeded")
    assert recording.frame == recording.script.end
    assert not fairy.phone.commands  # nothing went over adb


async def test_a_task_outlives_its_sessions_and_a_lost_reply_taps_once(start):
    fairy, server = await start(english_phone(), without=["*ctivate*"])

    def mishap(entry):
        server.sessions.clear()
        if fairy.state.settings["dark_mode"]:
            fairy.phone.faults.once("reply_lost")

    fairy.phone.after_input = mishap
    await fairy.expect(await fairy.start("open Settings and turn on dark mode"), "succeeded")
    assert fairy.state.settings["dark_mode"] and fairy.phone.faults.struck == ["reply_lost"]
    assert "launch" not in [entry.kind for entry in fairy.phone.ledger]  # by its icon, as there is no command


async def test_a_task_that_waits_for_a_person_goes_on_in_a_new_session(start):
    fairy, server = await start(english_phone())
    task_id = await fairy.start("open Settings", approval_mode="every_step")
    approval = await fairy.pending_approval(task_id)
    server.sessions.clear()

    async def renewed():
        return server.sessions

    await eventually(renewed)
    await fairy.api.post(f"/approvals/{approval.id}/approve")
    await fairy.until(task_id, "succeeded")
    await fairy.expect(task_id, "succeeded")
    assert [entry.kind for entry in fairy.phone.ledger] == ["launch"]


async def test_with_only_standard_routes_an_app_is_opened_and_known_by_its_icon(start):
    fairy, _ = await start(BuiltinApps(language="zh"), without=["mobile: *", "* /appium/device/*"])
    await fairy.expect(await fairy.start("在商城搜索台灯"), "succeeded")
    assert fairy.phone.ledger[0].kind == "tap" and fairy.state.app == "shop"
