"""Groups, conditions, repeats, retries, goals and app commands, on a phone."""

import yaml

from tests.fairy import english_phone, eventually
from tests.scripted_model import ScriptedModel, met
from tests.workflows.test_judge import GOAL, reading, sending

SHOP = "com.example.shop"


async def play(fairy, text, **fields):
    response = await fairy.api.post("/tasks", json={"goal": "Run the test", "steps": text, "learn": False, **fields})
    assert response.status_code == 201, response.text
    return await fairy.until(response.json()["id"])


async def passes(fairy, text, **fields):
    task = await play(fairy, text, **fields)
    assert task.status == "succeeded", await fairy.story(task.id)
    return task


def sent(fairy):
    return [(message.contact, message.text) for message in fairy.state.sent_messages]


async def test_sub_flow_takes_parameters_and_blocks_are_skipped_or_repeated(start_fairy):
    fairy = await start_fairy()
    task = await passes(
        fairy,
        """
        strict: true
        params: {friend: Bob}
        steps:
          - open_app: Messages
          - {when: No such offer, steps: [{tap: Accept}, back]}
          - {when: {visible: "{friend}"}, tap: "{friend}"}
          - set: {name: code, random: number, length: 4}
          - run: say.yaml
            params: {line: "code {code}"}
            repeat: 2
            steps:
              - input_text: {into: Text message, text: "{line}xyz"}
              - erase_text: 3
              - tap: Send
          - hide_keyboard
          - expect: {count: {of: {matches: 'code \\d{4}'}, equals: 2}}
          - screenshot: the chat
          - optional: true
            steps: [{expect: Delivered to the moon, timeout: 1}, {tap: Send}]
          - {repeat: {while: {not: {app: com.android.launcher3}}, times: 6}, back: true}
        """,
    )
    assert sent(fairy) == [("Bob", f"code {task.result.values['code'].value}")] * 2
    assert "launcher" in fairy.phone.source.window().foreground.package
    assert (await fairy.api.get(f"/tasks/{task.id}/artifacts/named/the chat.png")).content.startswith(b"\x89PNG")


async def test_retry_tries_again_but_never_sends_twice(start_fairy):
    fairy = await start_fairy()
    chat = [{"open_app": {"app": "Messages", "restart": True}}, {"tap": "Bob"}]
    never = {"expect": "Read by Bob", "timeout": 1, "source": "chat.yaml:9"}
    send = [{"input_text": {"into": "Text message", "text": "hello"}}, {"tap": "Send"}]
    send.append({"repeat": 25, "wait": 0})  # the planner is shown only the last 20 steps

    task = await play(fairy, [{"retry": 2, "steps": [*chat, never]}], strict=True)
    assert task.failure.reason.startswith('Step 3 (chat.yaml:9): the expectation failed: "Read by Bob" is not shown')
    assert [step.summary for step in await fairy.steps(task.id)].count('tap "Bob"') == 3

    task = await play(fairy, [{"retry": 2, "steps": [*chat, {"retry": 1, "steps": [*send, never]}]}], strict=True)
    assert 'not retried, since that might tap "Send" twice' in task.failure.reason
    assert sent(fairy) == [("Bob", "hello")]


async def test_retry_covers_a_tap_that_has_no_effect(start_fairy):
    fairy = await start_fairy(settle_seconds=0.2, step_retries=0)
    real, lost = fairy.phone.source.tap, []
    fairy.phone.source.tap = lambda point: real(point) if len(lost) >= 2 else lost.append(point)
    steps = [{"retry": 1, "steps": [{"open_app": {"app": "Settings", "restart": True}}, {"tap": "Display"}]}]
    task = await passes(fairy, [*steps, {"expect": "Dark mode"}], strict=True)
    assert [step.reason[:12] for step in await fairy.steps(task.id)].count("Retry 1 of 1") == 1


async def test_app_commands_ask_outside_a_test_app_and_are_free_in_one(start_fairy):
    fairy = await start_fairy()
    steps = f"""
        - clear_state: Shop
        - grant: {{app: Shop, permissions: [camera]}}
        - open_link: shop://product?product=lamp-desk
        - expect: {{visible: {{matches: Dawn LED.*}}}}
        - stop_app: {SHOP}
        """
    fairy.state.searches = ["kept"]
    task = await play(fairy, steps)
    assert (task.status, (await fairy.pending_approval(task.id)).approval_type) == ("awaiting_approval", "reset")
    assert fairy.state.searches == ["kept"]
    await fairy.api.post(f"/tasks/{task.id}/cancel")

    await eventually(lambda: fairy.backend.pool.fetchval("SELECT true FROM device"))
    await fairy.api.patch("/devices/phone-1", json={"labels": {"rack": "qa"}})
    policy = {"test_apps": [{"package": SHOP, "labels": {"rack": "qa"}}]}
    assert (await fairy.api.put("/policy", json={"text": yaml.safe_dump(policy)})).is_success
    await passes(fairy, steps)
    assert (fairy.state.searches, fairy.state.granted_permissions) == ([], [("shop", "camera")])
    assert fairy.phone.source.window().foreground.package != SHOP
    assert (await play(fairy, "[{clear_state: Notes}]")).status == "awaiting_approval"


async def test_goal_among_exact_steps_is_reached_and_checked_before_the_next(start_fairy):
    with ScriptedModel([sending("on my way")], reading, lambda request: met(request.cite("on my way"))) as model:
        fairy = await start_fairy(llm_base_url=model.url, llm_model="scripted")
        steps = [{"goal": "turn on {what}"}, "home", {"goal": GOAL.format("on my way")}, "home"]
        task = await passes(fairy, steps, params={"what": "dark mode"})
    assert fairy.state.settings["dark_mode"]
    assert sent(fairy) == [("Bob", "on my way")]
    assert task.model_calls == 3
    assert "launcher" in fairy.phone.source.window().foreground.package


async def test_goal_that_is_not_understood_or_a_bare_file_name_touches_nothing(start_fairy):
    fairy = await start_fairy()
    task = await play(fairy, [{"open_app": "Settings"}, {"goal": "make everything splendid"}])
    assert task.failure.reason.startswith('Step 2, "make everything splendid": No planner can plan this goal.')
    response = await fairy.api.post("/tasks", json={"goal": "Run it", "steps": "- run: /etc/hostname"})
    assert (response.status_code, "does not read" in response.json()["detail"]) == (422, True)
    assert not fairy.phone.ledger


async def test_mended_step_is_reported_and_a_strict_run_fails(start_fairy):
    fairy = await start_fairy(english_phone())
    steps = [
        {"open_app": {"app": "Settings", "restart": True}},
        {"tap": "Network", "source": "wifi.yaml:2"},
        {"open_app": {"app": "Settings", "restart": True}},
        {"tap": {"text": "Dark mode", "checked": True}, "source": "wifi.yaml:4"},
    ]
    task = await passes(fairy, steps)
    assert [(mend.source, [step.written() for step in mend.now]) for mend in task.result.mends] == [
        ("wifi.yaml:2", [{"tap": "Network & internet"}]),
        ("wifi.yaml:4", [{"tap": "Display"}, {"tap": {"text": "Dark mode", "checked": True}}]),
    ]
    reason = (await play(fairy, {"strict": True, "steps": steps})).failure.reason
    assert reason.startswith('Step 2 (wifi.yaml:2): "Network" was not found; the screen has "Network & internet"')


async def test_value_of_a_skipped_step_is_never_typed_as_its_name(start_fairy):
    fairy = await start_fairy()
    steps = """
        - open_app: Messages
        - tap: Bob
        - {when: Your code, read: {name: code, beside: Your code}}
        - input_text: {into: Text message, text: "{code}"}
        """
    assert (await play(fairy, steps)).failure.reason.startswith("Step 4: code has no value")
    assert "text" not in [entry.kind for entry in fairy.phone.ledger]


async def test_answer_of_a_goal_serves_later_steps_and_an_optional_last_step_may_leave(start_fairy):
    fairy = await start_fairy()
    steps = """
        - goal: what is the Android version?
        - expect: {compare: {value: "{answer}", matches: '\\d+'}, text: Android version}
        - {press_key: home, optional: true}
        """
    assert (await passes(fairy, steps)).result.message.isdigit()


async def test_tap_on_a_caption_and_a_scroll_at_the_end_need_no_effect(start_fairy):
    fairy = await start_fairy(english_phone("settings.display"), settle_seconds=0.2, step_retries=0)
    caption, top = {"tap": {"text": "Display", "type": "text"}}, {"scroll": {"direction": "up", "to_end": True}}
    await passes(fairy, [caption, {"expect": "Dark mode"}, top], strict=True)
    assert (await play(fairy, [caption], strict=True)).status == "failed"


async def test_search_whose_results_are_shown_already_succeeds(start_fairy):
    fairy = await start_fairy(settle_seconds=0.5)
    for _ in range(2):
        await fairy.expect(await fairy.start("search for desk lamp in Shop", learn=False), "succeeded")
