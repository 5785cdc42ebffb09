import asyncio
import json
import socket
import time
from email.utils import formatdate

import pytest

from infra import llm
from infra.llm import ModelClient
from models.errors import InputError
from models.llm import ModelError, ModelProfile, RateLimited
from tests.scripted_model import Fault, ScriptedModel, Slow

MESSAGES = [{"role": "user", "content": "Hello"}]
SCHEMA = {"title": "anything", "type": "object"}
DASHSCOPE = json.dumps({"error": {"message": "parameter.enable_thinking must be set to false for non-streaming calls"}})
GEMINI = json.dumps([{"error": {"message": "You exceeded your current quota.", "details": [{"retryDelay": "37s"}]}}])


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(llm, "FIRST_PAUSE", 0.001)


async def chat(url, calls=None, **profile):
    client = ModelClient(ModelProfile(base_url=url, **profile))
    return await client.chat(MESSAGES, SCHEMA, 100, [] if calls is None else calls)


async def test_busy_server_is_asked_again_no_sooner_than_it_says():
    calls, started = [], time.monotonic()
    with ScriptedModel([Fault(429, headers={"Retry-After": "1"}), Fault(500), "Hi"]) as model:
        assert (await chat(model.url, calls)).text == "Hi"
    assert time.monotonic() - started >= 1
    assert [call.error[:12] for call in calls] == ["answered 429", "answered 500", ""]


@pytest.mark.parametrize(
    ("fault", "cause", "tries"),
    [
        (Fault(429, body='{"error": {"message": "No.", "code": "insufficient_quota"}}'), "no credit", 1),
        (Fault(400, body=DASHSCOPE), "`enable_thinking` can be set under the profile's `extra_body`", 3),
        (Fault(400, body='[{"error": {"message": "API key not valid."}}]'), r"\(API key not valid\).*`api_key`", 3),
        (Fault(400, "unknown variant `image_url`"), "takes no pictures", 3),
        (Fault(503, "Loading model"), r"503 \(Loading model\)", 4),
        (Fault(404), "ends in /v1", 1),
        (Fault(400, "The prompt is too long"), "too long", 3),
        (Fault(307, headers={"Location": "/elsewhere"}), "307", 1),
        (Fault(200, body="<html>Sign in</html>"), "does not answer with a chat completion", 4),
        (Fault(200, body='{"choices": []}'), "does not answer with a chat completion", 4),
    ],
)
async def test_lasting_fault_is_given_up_on_and_named(fault, cause, tries):
    calls = []
    with ScriptedModel([fault]) as model, pytest.raises(ModelError, match=cause) as failure:
        await chat(model.url, calls)
    assert len(calls) == len(model.requests) == tries and not isinstance(failure.value, RateLimited)


@pytest.mark.parametrize(
    ("fault", "seconds", "tries"),
    [
        (Fault(429, body=GEMINI), 37, 1),
        (Fault(429, headers={"Retry-After": "3"}), 3, 1),
        (Fault(429, headers={"Retry-After": formatdate(time.time() + 86400, usegmt=True)}), 86400, 1),
        (Fault(429, headers={"Retry-After": "1e999"}), 7 * 86400, 1),
        (Fault(429, headers={"Retry-After": "soon"}), 20, 4),
    ],
)
async def test_long_rate_limit_is_left_to_the_caller_with_its_wait(fault, seconds, tries):
    calls = []
    with ScriptedModel([fault]) as model, pytest.raises(RateLimited, match="429") as limit:
        await chat(model.url, calls)
    assert limit.value.seconds == pytest.approx(seconds, rel=0.1) and len(calls) == len(model.requests) == tries


async def test_extra_body_and_headers_are_sent_and_win_over_fairys_own():
    extra = {"enable_thinking": False, "temperature": 0.6}
    with ScriptedModel(["Hi"]) as model:
        await chat(model.url, extra_body=extra, headers={"x-team": "blue", "authorization": "Token abc"})
    [request] = model.requests
    assert extra.items() <= request.body.items()
    assert (request.headers["x-team"], request.headers["authorization"]) == ("blue", "Token abc")


async def test_header_that_the_server_quotes_back_is_in_no_record_or_error():
    calls, headers = [], {"X-Gateway": "Bearer hunter2hunter2"}
    with ScriptedModel([Fault(400, "Bad token hunter2hunter2")]) as model, pytest.raises(ModelError) as failure:
        await chat(model.url, calls, headers=headers)
    assert "hunter2" not in f"{failure.value} {calls} {ModelProfile(base_url=model.url, headers=headers)!r}"


async def test_silent_server_times_out():
    calls = []
    with ScriptedModel([Slow()]) as model, pytest.raises(ModelError, match=r"did not answer in 0\.2 s"):
        await chat(model.url, calls, timeout=0.2)
    assert len(calls) == 2


async def test_unreachable_server_is_named_without_what_its_address_holds():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unheard.getsockname()[1]}"
        with pytest.raises(ModelError, match=f"at http://{address} cannot be reached") as failure:
            await chat(f"http://me:hunter2@{address}/hunter2/v1?key=hunter2")
    assert "hunter2" not in str(failure.value)


async def test_cancelling_closes_the_connection():
    with ScriptedModel([Slow()]) as model:
        asking = asyncio.create_task(chat(model.url))
        await asyncio.to_thread(model.asked.wait, 60)
        asking.cancel()
        with pytest.raises(asyncio.CancelledError):
            await asking
        assert await asyncio.to_thread(model.hung_up.wait, 60) and len(model.requests) == 1


async def test_request_is_made_plainer_until_the_server_takes_it_and_stays_so():
    def choosy(request):
        for name, hint in [("response_format", ""), ("max_tokens", "use max_completion_tokens"), ("temperature", "")]:
            if name in request.body:
                return Fault(400, f"{name} is not supported {hint}")
        return "Hi"

    with ScriptedModel(choosy) as model:
        client = ModelClient(ModelProfile(base_url=model.url))
        assert [(await client.chat(MESSAGES, SCHEMA, 100, [])).text for _ in range(2)] == ["Hi", "Hi"]
    structures = [request.body.get("response_format", {}).get("type") for request in model.requests]
    assert structures == ["json_schema", "json_object", None, None, None, None]
    assert model.requests[-1].body["max_completion_tokens"] == 100


async def test_tool_call_that_the_server_lifted_out_is_put_back():
    function = {"name": "mobile_use", "arguments": '{"action": "wait"}'}
    body = json.dumps({"choices": [{"message": {"content": None, "tool_calls": [{"function": function}]}}]})
    with ScriptedModel([Fault(200, body=body)]) as model:
        assert (await chat(model.url)).text == f"<tool_call>{json.dumps(function)}</tool_call>"


async def test_recorded_reply_is_bounded_and_can_be_stored():
    calls = []
    with ScriptedModel(["a\0b\ud83d" + "c" * 9000]) as model:
        await chat(model.url, calls)
    assert calls[0].reply == "ab" + "c" * 3998


async def test_openai_account_in_the_environment_is_not_sent_to_another_server(monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "not-for-you")
    with ScriptedModel(["Hi"]) as model:
        await chat(model.url)
    assert "not-for-you" not in str(model.requests[0].headers)


@pytest.mark.parametrize(
    "profile",
    [
        {"base_url": "localhost:8000"},
        {"base_url": "http://[v1"},
        {"base_url": "http://127.0.0.1", "api_key": "密钥"},
        {"base_url": "http://127.0.0.1", "headers": {"X-Key": "a\nb"}},
    ],
)
def test_malformed_profile_is_refused(profile):
    with pytest.raises(InputError):
        ModelClient(ModelProfile(**profile))
