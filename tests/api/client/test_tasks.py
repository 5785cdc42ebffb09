import asyncio
import signal
import socket
import sys

import pytest

from fairy_client import Fairy, RequestError, ServerError, TaskTimeout
from tests.fairy import ADMIN_TOKEN, english_phone, eventually
from tests.served import environment

LONG = [{"wait": 600}, "home"]


async def test_a_task_is_returned_with_what_it_did_whether_or_not_it_succeeded(serve):
    fairy = await serve(english_phone("settings.display"))

    def use(client):
        task = client.run("turn on dark mode")
        assert (task.succeeded, task.device, task.replay_url) == (True, "phone-1", f"{fairy.url}/#/tasks/{task.id}")
        tap, finish = client.steps(task)
        assert (tap.tool, tap.result, finish.tool) == ("tap", "done", "finish")
        assert (
            client.artifact(task, tap.screenshot)
            != client.screenshot(task)
            == client.artifact(task, finish.screenshot_after)
        )
        assert client.cancel(task).succeeded

        failed = client.run("look", steps=[{"expect": "Moon mode", "timeout": 0.1}])
        assert not failed.succeeded and "Moon mode" in failed.failure.reason
        with pytest.raises(RequestError, match="colour: there is no such field"):
            client.run("look", colour="red")
        with Fairy(fairy.url, "wrong") as stranger, pytest.raises(RequestError, match="check FAIRY_API_TOKEN"):
            stranger.task(task.id)

    await asyncio.to_thread(use, fairy.client)
    assert fairy.state.settings["dark_mode"]


async def test_a_wait_that_times_out_or_is_interrupted_cancels_its_task(serve):
    fairy = await serve()
    with pytest.raises(TaskTimeout, match=r"after 0.2 s it was still queued. No phone has the serial nowhere"):
        await asyncio.to_thread(fairy.client.run, "go home", device="nowhere", timeout=0.2)

    program = f"from fairy_client import Fairy; Fairy().run('wait', steps={LONG})"
    waiting = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", f"import signal; signal.signal(2, signal.default_int_handler); {program}"),
        env=environment(url=fairy.url, api_token=ADMIN_TOKEN),
        stderr=asyncio.subprocess.PIPE,
    )
    await eventually(lambda: fairy.backend.pool.fetchval("SELECT true FROM task_step"))
    waiting.send_signal(signal.SIGINT)
    assert b"KeyboardInterrupt" in (await waiting.communicate())[1]

    for task in (await fairy.backend.tasks.page()).items:
        await fairy.expect(task.id, "cancelled")


def test_a_server_that_is_gone_is_named_and_so_is_a_task_that_may_go_on():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with Fairy(f"http://127.0.0.1:{deaf.getsockname()[1]}", "token") as client:
            with pytest.raises(ServerError, match=r"cannot be reached at .*fairy up"):
                client.run("go home")
            with pytest.raises(ServerError, match="Task t1 could not be cancelled, and may go on"):
                client.wait("t1", timeout=0.1)
