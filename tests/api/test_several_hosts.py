"""`fairy serve` and two `fairy worker` processes, with homes of their own, against services given by address."""

import asyncio
import json
import re
import subprocess
import threading
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from infra.virtual_phone.phone import VirtualPhone
from infra.virtual_phone.server import AdbServer
from tests.fairy import ADMIN_TOKEN, WAITING, english_phone, eventually
from tests.scripted_model import ScriptedModel, step
from tests.served import FAIRY, environment

PASSWORD = "wonder-land-1357"
TRACE = "0af7651916cd43dd8448eb211c80319c"
SERVICES = ("temporal_address", "postgres_url", "s3_url", "s3_access_key", "s3_secret_key", "s3_region", "s3_bucket")


@contextmanager
def collector(bodies):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            assert self.path == "/v1/traces"
            bodies.append(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(200)
            self.send_header("Content-Length", "0")
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def spans_in(bodies):
    resources = [each for body in bodies for each in ExportTraceServiceRequest.FromString(body).resource_spans]
    return [span for resource in resources for scope in resource.scope_spans for span in scope.spans]


@contextmanager
def host(home, settings, *arguments):
    home.mkdir()
    with (home / "log").open("wb") as log:
        process = subprocess.Popen([*FAIRY, *arguments], env=environment(home=home, **settings), stdout=log, stderr=log)
    try:
        yield
    finally:
        process.terminate()
        process.wait(60)


async def run_both_tasks(server_log):
    async def announced():
        return re.search(r"ready at (\S+)", server_log.read_text())

    url, headers = (await eventually(announced))[1], {"Authorization": f"Bearer {ADMIN_TOKEN}"}
    async with httpx.AsyncClient(base_url=f"{url}/api", headers=headers, timeout=60, trust_env=False) as api:

        async def run(headers=None, **request):
            task_id = (await api.post("/tasks", json=request, headers=headers)).json()["id"]

            async def stopped():
                await asyncio.sleep(0.3)
                task = (await api.get(f"/tasks/{task_id}")).json()
                return task if task["status"] in WAITING else None

            return await eventually(stopped)

        secret = {"name": "password", "value": PASSWORD, "app": "com.example.shop", "account": "alice"}
        await api.post("/secrets", json=secret)
        tasks = await asyncio.gather(
            run(
                {"traceparent": f"00-{TRACE}-b7ad6b7169203331-01"},
                goal=f"log in as alice with {PASSWORD}",
                account="alice",
                device="east",
                planners=["model"],
                steps={"steps": [{"wait": 0}], "check": {"absent": "Welcome back"}},
            ),
            run(goal="look", device="west", strict=True, steps=[{"expect": "Private words"}]),
        )
        return *tasks, (await api.get("/metrics")).json()


async def test_two_workers_serve_one_api_in_traces_that_hold_no_words(settings, tmp_path):
    east = VirtualPhone("east", english_phone("shop.login", logged_in=False))
    script = [
        step("input_text", into="Phone number or username", text="alice"),
        step("input_text", into="Enter your password", text="{secret:password}", submit=True),
        step("finish"),
    ]
    bodies = []
    with ExitStack() as running:
        shared = {name: getattr(settings, name) for name in SERVICES} | {
            "secret_key": "the-same-key-on-every-host",
            "otlp_endpoint": running.enter_context(collector(bodies)),
            "log_format": "json",
            "llm_base_url": running.enter_context(ScriptedModel(script)).url,
            "llm_model": "scripted",
        }
        running.enter_context(host(tmp_path / "api", shared | {"api_token": ADMIN_TOKEN}, "serve", "--port", "0"))
        for phone in (east, VirtualPhone("west", english_phone())):
            adb = running.enter_context(AdbServer([phone]))
            running.enter_context(host(tmp_path / phone.serial, shared, "worker", "--adb", adb.address))
        login, failing, report = await run_both_tasks(tmp_path / "api" / "log")

    assert (login["status"], login["device"], east.source.state.account) == ("succeeded", "east", "alice")
    assert (failing["status"], failing["device"]) == ("failed", "west")
    assert report["metrics"]["task_success_rate"] == 0.5

    spans = spans_in(bodies)
    traced = {span.span_id: span for span in spans if span.trace_id.hex() == TRACE}

    def ancestry(span):
        return [span.name, *(ancestry(traced[span.parent_span_id]) if span.parent_span_id in traced else [])]

    for leaf, activity in (("model.call", "plan"), ("Hand.send", "act"), ("Gateway.take_screenshot", "verify")):
        lines = [ancestry(span) for span in traced.values() if span.name == leaf]
        assert [leaf, f"RunActivity:{activity}"] in [line[:2] for line in lines]
        assert {line[-1] for line in lines} == {"POST /api/tasks"}
    named = {a.value.string_value for span in traced.values() for a in span.attributes if a.key == "fairy.task_id"}
    assert named == {login["id"]}

    logs = "".join(path.read_text() for path in tmp_path.glob("*/log"))
    entries = [json.loads(line) for line in logs.splitlines() if line.startswith("{")]
    assert (login["id"], TRACE) in [(entry.get("task_id"), entry.get("trace_id")) for entry in entries]
    assert PASSWORD not in logs
    assert "Private words" in failing["failure"]["reason"]
    assert any(a.key == "error.type" for span in spans for a in span.attributes), "the failure is in a trace"
    assert not re.search(rb"wonder-land|alice|Private words", b"".join(bodies))
