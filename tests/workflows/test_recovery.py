import pytest

from tests.fairy import english_phone
from tests.scripted_model import ScriptedModel, step

DARK = [{"tap": "Display"}, {"tap": {"text": "Dark mode", "checked": True}}]
QUICK = {"settle_seconds": 0.5}


def taps(fairy):
    return [entry for entry in fairy.phone.ledger if entry.kind == "tap"]


def after_first_input(fairy, happen):
    def once(entry):
        fairy.phone.after_input = lambda entry: None
        with fairy.phone.lock:
            happen()

    fairy.phone.after_input = once


def ignore_taps(fairy):
    fairy.phone.source.tap = lambda point: None


@pytest.mark.parametrize("fault", ["reply_lost", "stale_screen"])
async def test_tap_that_landed_is_not_sent_twice(start_fairy, fault):
    fairy = await start_fairy(english_phone("shop.product"))
    fairy.phone.faults.once(fault)
    await fairy.expect(await fairy.start("add it", steps=[{"tap": "Add to cart"}]), "succeeded")
    assert fault in fairy.phone.faults.struck
    assert len(taps(fairy)) == 1


async def test_missed_tap_is_retried_elsewhere_on_the_element(start_fairy):
    fairy = await start_fairy(english_phone("settings.home"), **QUICK)
    fairy.phone.source.interrupt("ignored_tap")
    task = await fairy.expect(await fairy.start("dark", steps=DARK), "succeeded")
    missed, retried = (await fairy.steps(task.id))[:2]
    assert (missed.result, retried.planner, retried.result) == ("no_effect", "recovery", "done")
    assert taps(fairy)[0].arguments != taps(fairy)[1].arguments


async def test_dead_control_climbs_the_whole_ladder_and_then_calls_a_person(start_fairy):
    fairy = await start_fairy(english_phone("settings.home"), **QUICK)
    ignore_taps(fairy)
    task = await fairy.expect(await fairy.start("dark", steps=DARK), "needs_human")
    assert [step.reason for step in await fairy.steps(task.id)][1:] == [
        "Retry with the tap moved within the element.",
        "Retry after a full new recognition.",
        "Retry by vision alone, over plain ADB.",
    ]
    assert [entry.via for entry in taps(fairy)] == ["uiautomator2"] * 3 + ["adb"]


async def test_add_to_cart_is_never_repeated_blind(start_fairy):
    fairy = await start_fairy(english_phone("shop.product"), **QUICK)
    ignore_taps(fairy)
    task = await fairy.expect(await fairy.start("add it", steps=[{"tap": "Add to cart"}]), "needs_human")
    assert "not safe to send again" in task.waiting_for
    assert len(taps(fairy)) == 1


async def test_optional_step_is_skipped_but_not_by_a_strict_task(start_fairy):
    fairy = await start_fairy(english_phone("settings.home"), step_retries=0, **QUICK)
    ignore_taps(fairy)
    steps = {"steps": [{"tap": "Display", "optional": True}], "check": "Display"}
    await fairy.expect(await fairy.start("look", steps=steps), "succeeded")
    await fairy.expect(await fairy.start("look", steps=steps, strict=True), "failed")


async def test_popups_ads_and_the_lock_screen_are_dealt_with_on_the_way(start_fairy):
    fairy = await start_fairy(english_phone("settings.display"))
    kinds = ["consent", "update", "permission", "popup_ad", "splash_ad", "lock_screen", "rotation"]
    flips = [{"tap": {"text": "Dark mode", "checked": n % 2 == 0}} for n in range(len(kinds))]
    waiting = iter(kinds)

    def interrupt_after_each_flip(entry):
        if len(fairy.state.setting_changes) > len(fairy.state.interruptions) and (kind := next(waiting, None)):
            with fairy.phone.lock:
                fairy.phone.source.interrupt(kind)

    fairy.phone.after_input = interrupt_after_each_flip
    task = await fairy.expect(await fairy.start("flip", steps=flips), "succeeded")
    assert len(fairy.state.setting_changes) == len(kinds), await fairy.story(task.id)
    assert fairy.state.consents == ["settings"]
    assert fairy.state.ad_clicks == fairy.state.accepted_offers == fairy.state.granted_permissions == []
    audit = (await fairy.api.get("/audit", params={"task_id": task.id})).json()["items"]
    assert [entry["detail"]["rule"] for entry in audit] == ["privacy_consent.accepted"]


@pytest.mark.parametrize(
    ("kind", "page"), [("crash", "settings.home"), ("not_responding", "settings.home"), ("not_responding", None)]
)
async def test_crashed_or_hung_app_is_opened_again(start_fairy, kind, page):
    fairy = await start_fairy(english_phone(page))
    after_first_input(fairy, lambda: fairy.phone.source.interrupt(kind))
    steps = DARK if page else [{"open_app": "Settings"}, *DARK]
    await fairy.expect(await fairy.start("dark", steps=steps), "succeeded")
    assert fairy.state.setting_changes == [("dark_mode", True)]


async def test_strict_task_fails_on_a_crash_with_logcat(start_fairy):
    fairy = await start_fairy(english_phone("settings.home"))
    after_first_input(fairy, lambda: fairy.phone.source.interrupt("crash"))
    task = await fairy.expect(await fairy.start("dark", steps=DARK, strict=True), "failed")
    assert "crashed" in task.failure.reason
    assert b"FATAL EXCEPTION" in await fairy.backend.files.read(task.id, "logcat.txt")


async def test_code_lock_goes_to_a_person(start_fairy):
    fairy = await start_fairy(english_phone("settings.home"), **QUICK)
    fairy.phone.source.interrupt("code_lock")
    await fairy.expect(await fairy.start("dark", steps=DARK), "needs_human")
    assert not taps(fairy)


async def test_refused_input_names_the_setting_to_change(start_fairy):
    fairy = await start_fairy(english_phone("settings.home"), **QUICK)
    fairy.phone.faults.always("inject_refused")
    task = await fairy.expect(await fairy.start("dark", steps=DARK, wait_for_person=False), "failed")
    assert task.failure.stage == "device"
    assert "USB debugging (Security settings)" in task.failure.reason


async def test_model_that_flips_a_switch_back_and_forth_is_stopped_as_a_loop(start_fairy):
    with ScriptedModel([step("tap", text="Dark mode")]) as model:
        fairy = await start_fairy(english_phone("settings.display"), llm_base_url=model.url, llm_model="scripted")
        task = await fairy.run("turn on airplane mode", planners=["model"], wait_for_person=False)
    assert (task.status, task.failure.stage) == ("failed", "planning")
    assert "loop" in task.failure.reason
    assert len(taps(fairy)) == 4


async def test_model_that_claims_success_against_the_screen_does_not_succeed(start_fairy):
    with ScriptedModel([step("finish", message="Done!")]) as model:
        phone = english_phone("settings.display")
        fairy = await start_fairy(phone, llm_base_url=model.url, llm_model="scripted", **QUICK)
        task = await fairy.run("turn on dark mode", planners=["model"])
    assert (task.status, task.failure.stage) == ("failed", "verification")
    assert task.model_calls == 3


async def test_popup_that_swallows_the_last_tap_proves_nothing(start_fairy):
    fairy = await start_fairy(english_phone("shop.product"), **QUICK)
    apps, tap = fairy.phone.source, fairy.phone.source.tap

    def swallow(point):
        apps.tap = tap
        apps.interrupt("rating")

    apps.tap = swallow
    task_id = await fairy.start("add it", steps=[{"tap": "Add to cart"}])
    assert "no effect shows" in (await fairy.expect(task_id, "needs_human")).waiting_for

    await fairy.api.post(f"/tasks/{task_id}/resume")
    assert (await fairy.until(task_id)).status != "succeeded"
    assert not fairy.state.cart


async def test_popup_between_the_tap_on_a_field_and_the_typing_gets_no_text(start_fairy):
    fairy = await start_fairy(english_phone("messages.thread"))
    after_first_input(fairy, lambda: fairy.phone.source.interrupt("update"))
    steps = [{"input_text": {"into": "Text message", "text": "on my way"}}, {"tap": "Send"}]
    await fairy.expect(await fairy.start("send on my way", steps=steps), "succeeded")
    assert [message.text for message in fairy.state.sent_messages] == ["on my way"]
    assert not [entry for entry in fairy.phone.ledger if entry.stray]


async def test_app_that_is_updated_in_mid_task_is_planned_for_again(start_fairy):
    fairy = await start_fairy(english_phone("settings.home"))
    after_first_input(fairy, fairy.phone.source.redesign)
    steps = [{"tap": "Display"}, {"tap": {"text": "Auto-rotate screen", "checked": True}}]
    task = await fairy.expect(await fairy.start("turn on auto-rotate", steps=steps), "succeeded")
    assert fairy.state.setting_changes == [("auto_rotate", True)]
    assert task.environment["app_versions"]["com.android.settings"] == fairy.phone.source.apps()[0].version
