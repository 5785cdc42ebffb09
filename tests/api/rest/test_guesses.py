"""A right guess at a secret is answered as a wrong one is."""

import json

from tests.fairy import english_phone
from tests.workflows.test_secrets import store

RIGHT, WRONG = "open-sesame-42", "shut-barley-17"


async def test_no_reply_to_a_request_tells_a_right_guess_from_a_wrong_one(start_fairy):
    fairy = await start_fairy()
    await store(fairy, "word", RIGHT)
    agent, operator = await fairy.api_as("agent"), await fairy.api_as("operator")

    async def replies(guess):
        steps = {"goal": "try the word", "steps": [{"input_text": guess}], "check": guess}
        task = {"goal": f"try {guess}", "params": {"guess": guess}, "steps": steps, "device": "none"}
        started = (await agent.post("/tasks", json=task)).json()
        key = {"Idempotency-Key": guess}
        await agent.post("/tasks", json={"goal": "try {secret:word}", "device": "none"}, headers=key)
        repeated = await agent.post("/tasks", json={"goal": f"try {guess}", "device": "none"}, headers=key)
        await operator.post("/schedules", json={"name": guess, "cron": "0 0 1 1 *", "task": task})
        fired = (await operator.post(f"/schedules/{guess}/run")).json()
        template = (await operator.post("/templates", json=steps)).json()
        told = [started["request"], repeated.status_code, fired["request"], template["script"]]
        return json.dumps(told).replace(guess, "GUESS")

    assert await replies(RIGHT) == await replies(WRONG)


async def test_guess_that_is_typed_comes_back_from_the_screen_as_it_was_typed(start_fairy):
    fairy = await start_fairy(english_phone("settings.search"))
    await store(fairy, "word", RIGHT, app="com.android.settings", account=None)
    agent = await fairy.api_as("agent")
    lease = (await agent.post("/leases?wait=50", json={"goal": "look around"})).json()["id"]
    for guess in (WRONG, RIGHT, RIGHT[:-1] + "7", RIGHT[5:]):
        action = {"tool": "input_text", "text": guess}
        reply = await agent.post(f"/leases/{lease}/act?wait=50", json={"action": action})
        assert guess in [element["text"] for element in reply.json()["screen"]["elements"]]
        assert "{secret:" not in reply.text

    await agent.post(f"/tasks/{lease}/cancel")
    following = await fairy.run("look", steps={"steps": [{"wait": 0}], "check": {"app": "Settings"}})
    assert "{secret:" not in (await agent.get(f"/tasks/{following.id}/artifacts/screens/0001.json")).text


async def test_what_an_operator_types_is_not_named_after_a_stored_secret(start_fairy):
    fairy = await start_fairy(english_phone("settings.search"))
    await store(fairy, "word", RIGHT, account=None)
    operator = await fairy.api_as("operator")
    task_id = await fairy.start("look", steps={"steps": [{"ask_human": "Type it."}], "check": {"app": "Settings"}})
    await fairy.expect(task_id, "needs_human")
    step = await operator.post(f"/tasks/{task_id}/input", json={"tool": "input_text", "text": RIGHT})
    picture = step.json()["screenshot_after"].removeprefix("/api")
    screen = await operator.get(picture.replace("screenshots/", "screens/").replace(".png", ".json"))
    assert "{secret:word}" not in step.text + screen.text
    assert (step.json()["result"], screen.status_code, RIGHT in step.text + screen.text) == ("done", 200, False)
