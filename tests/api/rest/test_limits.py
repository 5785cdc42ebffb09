import asyncio
import base64
import io
import json
import os
from contextlib import AsyncExitStack

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from api.rest import shape
from api.rest.shape import JsonShape
from infra.postgres.database import MAX_CONNECTIONS
from models.errors import InputError
from models.steps import MAX_STEPS, Script
from tests.chat_platforms.office import exits, open_office  # noqa: F401
from tests.fairy import ADMIN_TOKEN, Fairy
from tests.served import served

JSON = {"Content-Type": "application/json"}


@pytest.fixture
def open_api(open_office):  # noqa: F811
    async def open_one(**changes):
        return Fairy((await open_office(**changes)).backend, [], None)

    return open_one


async def test_wrong_token_is_answered_before_any_of_the_body_is_sent(open_api):
    async with served((await open_api()).backend) as url:
        reader, writer = await asyncio.open_connection(httpx.URL(url).host, httpx.URL(url).port)
        writer.write(
            b"POST /api/tasks HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer no\r\nContent-Length: 24000000\r\n\r\n"
        )
        assert b" 401 " in await reader.readline()
        writer.close()


async def test_viewer_cannot_send_a_large_body_by_calling_it_empty(open_api):
    viewer = await (await open_api()).api_as("viewer")

    async def parts():
        for _ in range(3):
            yield b"[" * 2**16

    headers = {"Content-Length": "0", "Transfer-Encoding": "chunked"}
    assert (await viewer.post("/tasks", content=parts(), headers=headers)).status_code == 403


async def test_client_that_sends_its_whole_body_first_still_reads_the_refusal(open_api):
    async with served((await open_api()).backend) as url, httpx.AsyncClient(trust_env=False) as client:
        for token, status in (("wrong", 401), (ADMIN_TOKEN, 413)):
            headers = {"Authorization": f"Bearer {token}"}
            assert (
                await client.post(f"{url}/api/tasks", content=b" " * 2**25 + b" ", headers=headers)
            ).status_code == status


async def test_oversized_body_is_refused_whether_or_not_it_says_its_length(open_api):
    async def endless():
        while True:
            yield b" " * 2**18

    api = (await open_api()).api
    assert (await api.post("/secrets", content=b" " * (2**20 + 1))).status_code == 413
    assert "32 MiB" in (await api.post("/tasks", content=endless())).text


@pytest.mark.parametrize(
    ("path", "body", "named"),
    [
        ("/tasks", b"[" * 100_000, "64 levels"),
        ("/tasks", b'{"goal": "x", "output_schema": ' + b'{"a":' * 70 + b"1" + b"}" * 71, "64 levels"),
        ("/tasks", b"[" + b"[]," * 2**20, "500,000 values"),
        ("/tasks", b'{"goal": "x", "output_schema": {"title": "' + b"x" * 2**23 + b'"}}', "8 MiB"),
        ("/tasks", b'{"goal": "' + b"x" * 2**17, "not JSON"),
        ("/tasks", b'{"goal": "\xff"}', "not UTF-8"),
        ("/tasks", '{"goal": "∀"}'.encode("utf-16"), "not UTF-8"),
        ("/secrets", b"[" * 100_000, "64 levels"),
        ("http://fairy/hooks/tasks", b"[" * 100_000, "64 levels"),
    ],
    ids=range(9),
)
async def test_body_past_a_limit_is_refused_with_its_name(open_api, path, body, named):
    response = await (await open_api()).api.post(path, content=body, headers=JSON)
    assert (response.status_code, named in response.text) == (422, True), response.text[:300]


async def test_what_users_really_bring_is_within_the_limits(open_api):
    api, picture = (await open_api()).api, io.BytesIO()
    Image.frombytes("RGB", (1200, 1200), os.urandom(3 * 1200**2)).save(picture, "PNG")

    request = {
        "goal": "x",
        "steps": Script(steps=[{"tap": {"text": "Row", "near": "Total"}}] * MAX_STEPS).model_dump(mode="json"),
        "attachments": [{"name": "a.png", "data": base64.b64encode(picture.getvalue()).decode()}],
    }
    response = await api.post("/tasks", json=request)
    assert response.status_code == 201, response.text[:300]
    assert len(response.json()["request"]["steps"]["steps"]) == MAX_STEPS
    wrong = await api.post("/tasks", json=request | {"priority": "high"})
    assert (wrong.status_code, wrong.json()["detail"][:9]) == (422, "priority:")


_JSON = st.recursive(st.text('[]{}",\\a'), lambda inner: st.lists(inner) | st.dictionaries(st.text('["\\'), inner))


def depth_of(value):
    children = list(value.values()) if isinstance(value, dict) else value
    return 1 + max(map(depth_of, children), default=0) if isinstance(children, list) else 0


@given(_JSON, st.integers(1, 7))
def test_nesting_is_measured_past_strings_and_escapes_wherever_the_body_is_cut(value, size):
    def measure(wrappings):
        text, measured = ("[" * wrappings + json.dumps(value) + "]" * wrappings).encode(), JsonShape()
        for start in range(0, len(text), size):
            measured.take(text[start : start + size])

    measure(shape.MAX_DEPTH - depth_of(value))
    with pytest.raises(InputError):
        measure(shape.MAX_DEPTH - depth_of(value) + 1)


async def test_token_over_its_rate_can_still_stop_a_task_and_slows_no_other_token(open_api):
    fairy = await open_api(token_rate=0.01)
    agent = await fairy.api_as("operator")
    task = (await agent.post("/tasks", json={"goal": "x"})).json()
    refused = await agent.get("/tasks")
    assert (refused.status_code, refused.headers["Retry-After"], "token_rate" in refused.text) == (429, "1", True)
    assert [(await agent.post(f"/tasks/{task['id']}/{stop}")).status_code for stop in ("pause", "cancel")] == [200, 200]
    assert (await agent.get("/tasks", headers=fairy.api.headers)).status_code == 200


async def test_full_queue_refuses_a_new_task_but_answers_a_repeated_request(open_api):
    api, key = (await open_api(max_queued_tasks=2)).api, {"Idempotency-Key": "first"}
    first = (await api.post("/tasks", json={"goal": "a"}, headers=key)).json()
    await api.post("/tasks", json={"goal": "b"})
    refused = await api.post("/tasks", json={"goal": "c"})
    assert (refused.status_code, "max_queued_tasks" in refused.text) == (429, True)
    assert (await api.post("/tasks", json={"goal": "a"}, headers=key)).json()["id"] == first["id"]


async def test_cancel_goes_through_while_every_other_connection_is_taken(open_api):
    fairy = await open_api()
    operator, task_id = await fairy.api_as("operator"), await fairy.start("x")
    async with AsyncExitStack() as taken:
        for _ in range(MAX_CONNECTIONS):
            await taken.enter_async_context(fairy.backend.pool.acquire())
        assert (await operator.post(f"/tasks/{task_id}/cancel")).json()["status"] == "cancelled"
