import json

import pytest

from infra.backend import open_backend
from tests.fairy import Fairy, english_phone


@pytest.fixture
async def api(settings):
    """With no worker, so tasks stay queued."""
    async with open_backend(settings) as backend:
        yield Fairy(backend, [], None).api


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


async def test_every_api_route_needs_a_token(api):
    paths = (await api.get("http://fairy/openapi.json")).json()["paths"]
    guarded = [(verb, path) for path, verbs in paths.items() for verb in verbs if path.startswith(("/api", "/metrics"))]
    assert len(guarded) > 30
    for verb, path in guarded:
        response = await api.request(verb, f"http://fairy{path}", headers=bearer("wrong"))
        assert (response.status_code, response.headers["content-type"]) == (401, "application/problem+json"), path
    assert (await api.get("http://fairy/healthz", headers={"Authorization": ""})).status_code == 200


async def test_roles_limit_what_a_token_can_do_and_revoking_ends_it(api):
    routes = {
        "read": ("GET", "/tasks"),
        "run": ("POST", "/tasks/x/cancel"),
        "take over": ("POST", "/tasks/x/takeover"),
        "input": ("POST", "/tasks/x/input"),
        "approve": ("POST", "/approvals/x/approve"),
        "secrets": ("GET", "/secrets"),
    }
    expected = {
        "viewer": {"read"},
        "agent": {"read", "run"},
        "operator": {"read", "run", "take over", "input"},
        "approver": {"read", "approve"},
    }
    for role, allowed in expected.items():
        token = (await api.post("/tokens", json={"name": role, "role": role})).json()["token"]
        statuses = {
            name: (await api.request(*route, headers=bearer(token))).status_code for name, route in routes.items()
        }
        assert {name for name, status in statuses.items() if status != 403} == allowed
        assert token not in (await api.get("/tokens")).text + (await api.get("/audit")).text
        await api.delete(f"/tokens/{role}")
        assert (await api.get("/tasks", headers=bearer(token))).status_code == 401


async def test_agent_ends_its_own_pause_and_no_other(api):
    agent = bearer((await api.post("/tokens", json={"name": "bot", "role": "agent"})).json()["token"])
    task = f"/tasks/{(await api.post('/tasks', json={'goal': 'x', 'params': None, 'labels': None})).json()['id']}"
    for pausers, status in (([agent], 200), ([agent, None], 403), ([None], 403)):
        for headers in pausers:
            await api.post(f"{task}/pause", headers=headers)
        assert (await api.post(f"{task}/resume", headers=agent)).status_code == status
        await api.post(f"{task}/resume")


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({}, "goal"),
        ({"goal": "  "}, "goal"),
        ({"goal": "x", "aproval_mode": "every_step"}, "aproval_mode: there is no such field"),
        ({"goal": "x", "constraints": {"max_price": -1}}, "constraints.max_price"),
        ({"goal": "x", "steps": [{"tpa": "OK"}]}, "tpa"),
        ({"goal": "x", "steps": "steps:\n  - tap: OK\n  - tpa: OK"}, "line 3"),
        ({"goal": "x", "steps": [{"tap": "{item}"}]}, "item"),
        ({"goal": "x", "platform": "nowhere"}, "platform"),
        ({"goal": "x", "output_schema": {"type": "thing"}}, "output_schema"),
        ({"goal": "x", "attachments": [{"name": "a.png", "data": "AAAA"}]}, "a.png"),
        ({"goal": "x\u0000"}, "NUL"),
        ({"goal": "x\ud800"}, "goal"),
    ],
)
async def test_bad_request_names_its_cause_and_makes_no_task(api, body, named):
    response = await api.post("/tasks", content=json.dumps(body), headers={"Content-Type": "application/json"})
    assert response.status_code == 422
    assert named in response.json()["detail"]
    assert (await api.get("/tasks")).json() == {"items": [], "next": None}


async def test_idempotency_key_gives_one_task_and_lists_page(api):
    key = {"Idempotency-Key": "once"}
    first, again = [(await api.post("/tasks", json={"goal": "a"}, headers=key)).json() for _ in range(2)]
    assert first["id"] == again["id"]
    assert (first["status"], "No phone is registered" in first["waiting_for"]) == ("queued", True)
    assert (await api.post("/tasks", json={"goal": "b"}, headers=key)).status_code == 409

    for goal in "bc":
        await api.post("/tasks", json={"goal": goal})
    page = (await api.get("/tasks", params={"limit": 2})).json()
    rest = (await api.get("/tasks", params={"limit": 2, "cursor": page["next"]})).json()
    assert [task["goal"] for task in page["items"] + rest["items"]] == ["c", "b", "a"]
    assert rest["next"] is None
    assert (await api.get("/tasks", params={"cursor": "-"})).status_code == 422
    assert (await api.get("/tasks/nope/steps")).status_code == 404


async def test_events_tell_each_step_and_the_end_and_pictures_can_be_fetched(start_fairy):
    fairy = await start_fairy(english_phone("settings.display"))
    task = (await fairy.api.post("/tasks", json={"goal": "turn on dark mode"})).json()
    text = (await fairy.api.get(f"/tasks/{task['id']}/events")).text
    events = [json.loads(line.removeprefix("data: ")) for line in text.splitlines() if line.startswith("data: ")]
    assert [event["tool"] for event in events if "tool" in event] == ["tap", "finish"]
    assert events[-1]["status"] == "succeeded"
    picture = await fairy.api.get(f"http://fairy{events[-1]['result']['screenshot']}")
    assert picture.headers["content-type"] == "image/png"
    assert (await fairy.api.get(f"/tasks/{task['id']}/artifacts/..%2Fother")).status_code == 404
