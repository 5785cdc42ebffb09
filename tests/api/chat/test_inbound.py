import asyncio

from pydantic import SecretStr

from tests.chat_platforms.base import Callback
from tests.chat_platforms.office import CALLBACKS_ON
from tests.chat_platforms.receiver import SECRET, signed


async def test_one_signed_message_starts_one_task(open_office):
    office = await open_office(webhook_secret=SecretStr(SECRET))
    message = signed({"goal": "log in with {secret:pin}"}, message_id="m1")
    retried = signed(message.payload, age=5, message_id="m1")
    responses = await asyncio.gather(*(office.hook(each, "tasks") for each in (message, message, retried)))

    (task,) = (await office.backend.tasks.page()).items
    assert [response.json() for response in responses] == [{"id": task.id, "status": "queued"}] * 3
    assert (task.goal, task.created_by) == ("log in with {secret:pin}", "hook:tasks")
    assert (await office.hook(signed({"goal": "something else"}, message_id="m1"), "tasks")).status_code == 409


async def test_unsigned_stale_altered_and_unfit_messages_start_nothing(open_office):
    office, goal = await open_office(webhook_secret=SecretStr(SECRET)), {"goal": "open Settings"}
    good = signed(goal)
    refusals = [
        (Callback(goal, good.body, {}), 401, "webhook-signature"),
        (signed(goal, key="another key"), 401, "No matching signature"),
        (signed(goal, age=400), 401, "too old"),
        (Callback(goal, good.body.replace(b"open", b"wipe"), good.headers), 401, "No matching signature"),
        (Callback(goal, good.body, good.headers | {"webhook-id": "another"}), 401, "No matching signature"),
        (signed(b"{"), 422, "not JSON"),
        (signed({"gaol": "x"}), 422, "gaol: there is no such field"),
        (signed(goal | {"platform": "nothing"}), 422, "no app profile"),
        (signed(goal, message_id="m" * 201), 422, "webhook-id"),
    ]
    for message, status, words in refusals:
        response = await office.hook(message, "tasks")
        assert (response.status_code, words in response.json()["detail"]) == (status, True), response.text
    assert (await (await open_office()).hook(good, "tasks")).status_code == 404
    assert not (await office.backend.tasks.page()).items


async def test_secret_that_signs_callbacks_starts_no_task(open_office):
    office = await open_office(**CALLBACKS_ON)
    assert (await office.hook(signed({"goal": "open Settings"}), "tasks")).status_code == 404
    assert not (await office.backend.tasks.page()).items


async def test_callback_to_a_host_that_is_not_allowed_is_refused_at_the_request(open_office):
    office = await open_office(**CALLBACKS_ON)
    response = await office.api.post("/tasks", json={"goal": "x", "callback_url": "https://other.invalid/done"})
    assert response.status_code == 422
    assert "other.invalid is not allowed" in response.json()["detail"]
    assert not (await office.backend.tasks.page()).items
