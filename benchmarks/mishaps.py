"""The part of the chaos run that a restart does not mend: older copies of the stores, a full disk, a killed command.

python -m benchmarks.mishaps [--only NAME] [--seed 0] [--small-disk FOLDER]
"""

import argparse
import asyncio
import json
import os
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import httpx
import psutil

from benchmarks.errands import message
from benchmarks.ledgers import INTENTS, surplus_inputs
from benchmarks.rack import TOKEN, Json, Rack, running_rack
from infra.virtual_phone.apps import BuiltinApps
from infra.virtual_phone.phone import VirtualPhone
from infra.virtual_phone.server import AdbServer

PHONES = 3
TASKS = 15
QUIET_SECONDS = 8
WRONGS = (
    "tasks_lost",
    "actions_begun_after_the_swap",
    "inputs_delivered_twice",
    "duplicate_messages",
    "inputs_left_acting",
    "failed_afterwards",
)
_FAIRY = [sys.executable, "-m", "api.cli.main"]
_ALL_STOPPED = "SELECT true FROM task HAVING count(*) FILTER (WHERE ended_at IS NULL AND status <> 'needs_human') = 0"
_FLIPS = [{"tap": {"text": "Dark mode", "checked": number % 2 == 0}} for number in range(400)]


def _phones(count: int = PHONES) -> list[VirtualPhone]:
    return [VirtualPhone(f"V{n}", BuiltinApps(language="en")) for n in range(count)]


def _inputs(phones: list[VirtualPhone]) -> int:
    return sum(len(phone.ledger) for phone in phones)


async def _after_inputs(phones: list[VirtualPhone], count: int) -> None:
    goal = _inputs(phones) + count
    async with asyncio.timeout(180):
        while _inputs(phones) < goal:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def _inputs_in_a_while(phones: list[VirtualPhone]) -> int:
    before = _inputs(phones)
    await asyncio.sleep(QUIET_SECONDS)
    return _inputs(phones) - before


@contextmanager
def _frozen(pid: int, afterwards: signal.Signals) -> Iterator[None]:
    """So that a copy of its folder is one that a crash could have left."""
    (leader := psutil.Process(pid)).suspend()
    family = [leader, *leader.children(recursive=True)]
    _signal(family, signal.SIGSTOP)
    try:
        yield
    finally:
        _signal(family[::-1], afterwards)


def _signal(processes: list[psutil.Process], number: signal.Signals) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


async def older_store(name: str, chance: random.Random) -> Json:
    phones = _phones()
    async with running_rack(phones, lease_seconds=6) as rack:
        ids = [await rack.start(**message(number).request) for number in range(TASKS)]
        folder = rack.backend.settings.home / "stack" / name
        await _after_inputs(phones, chance.randint(3, 15))
        with _frozen(rack.pids[name], signal.SIGCONT):
            await asyncio.to_thread(shutil.copytree, folder, folder.with_name("copy"), symlinks=True)
        await _after_inputs(phones, chance.randint(18, 28))
        pid = rack.pids[name]
        with _frozen(rack.pids["worker-0"], signal.SIGCONT):  # so that the judge has every intent that is about to go
            intents = await rack.rows(INTENTS)
            with _frozen(pid, signal.SIGKILL):
                folder.rename(folder.with_name("newer"))
                folder.with_name("copy").rename(folder)
        put_back = time.time()
        await rack.until(_ALL_STOPPED, seconds=180)
        report = {
            "seconds_until_all_were_held": round(time.time() - put_back),
            "inputs_left_acting": await _inputs_in_a_while(phones),
        }
        later = [each for each in await rack.rows(INTENTS) if each["at"] > put_back]
        sent = [each for each in later if (each["receipt"] or {}).get("status") == "sent"]
        # One that had passed its checks when the worker was frozen is made when it thaws, for the first time.
        in_hand = sum(each["at"] - (each["seconds"] or 0) < put_back for each in sent)
        report |= {"actions_in_hand_at_the_swap": in_hand, "actions_begun_after_the_swap": len(sent) - in_hand}
        report["statuses"] = dict(Counter(row["status"] for row in await rack.rows("SELECT status FROM task")))
        held = await rack.rows(
            "SELECT id, EXISTS (SELECT FROM task_step WHERE task_id = id) AS began FROM task WHERE ended_at IS NULL"
        )
        done = {text.text for phone in phones for text in phone.source.state.sent_messages}
        resumed = []
        for task_id, began in held:  # as a person would, who looks at the phones
            goal = message(ids.index(task_id)).goal
            if began or any(text in goal for text in done):
                await rack.call("POST", f"/api/tasks/{task_id}/cancel")
            else:
                await rack.call("POST", f"/api/tasks/{task_id}/resume")
                resumed.append(task_id)
        report["once_resumed"] = dict(
            Counter(task["status"] for task in await asyncio.gather(*map(rack.attend, resumed)))
        )
        await rack.until("SELECT true FROM task HAVING count(*) FILTER (WHERE ended_at IS NULL) = 0", seconds=180)
        return report | await _judge(rack, phones, ids, intents)


async def full_disk(folder: Path, chance: random.Random) -> Json:
    phones, filler = _phones(), folder / "filler"
    with tempfile.TemporaryDirectory(dir=folder) as home:
        async with running_rack(phones, home=Path(home), lease_seconds=6) as rack:
            ids = [await rack.start(**message(number).request) for number in range(TASKS)]
            await _after_inputs(phones, chance.randint(5, 25))
            try:
                await asyncio.to_thread(_fill, filler)
                await asyncio.sleep(3)  # for inputs that had been recorded already
                report: Json = {"inputs_left_acting": await _inputs_in_a_while(phones)}
                await asyncio.sleep(2 * QUIET_SECONDS)
                async with httpx.AsyncClient(trust_env=False) as client:
                    report["health"] = (
                        (await client.get(f"{rack.url}/healthz")).json().get("detail", "").replace(home, "HOME")
                    )
            finally:
                filler.unlink()
            ended = await asyncio.gather(*map(rack.attend, ids))
            report["succeeded_with_no_person"] = f"{sum(task['status'] == 'succeeded' for task in ended)} of {TASKS}"
            return report | await _judge(rack, phones, ids, [])


def _fill(path: Path) -> None:
    with path.open("wb", buffering=0) as file, suppress(OSError):
        while True:
            file.write(bytes(2**20))


async def _judge(rack: Rack, phones: list[VirtualPhone], ids: list[str], earlier_intents: list[Json]) -> Json:
    fresh = [await rack.start(**message(TASKS + n).request, device=phone.serial) for n, phone in enumerate(phones)]
    ended = await asyncio.gather(*map(rack.attend, fresh))
    # By id, so that an input that was sent again under the same id is not covered.
    intents = {each["id"]: each for each in [*await rack.rows(INTENTS), *earlier_intents]}.values()
    in_order = sorted(intents, key=lambda each: each["at"])
    sent = Counter(text.text for phone in phones for text in phone.source.state.sent_messages)
    return {
        "tasks_lost": len(set(ids) - {row["id"] for row in await rack.rows("SELECT id FROM task")}),
        "inputs_delivered_twice": sum(
            surplus_inputs(phone.ledger, [each for each in in_order if each["serial"] == phone.serial])
            for phone in phones
        ),
        "duplicate_messages": sent.total() - len(sent),
        "failed_afterwards": sum(task["status"] != "succeeded" for task in ended),
    }


async def _run_and_kill(phones: list[VirtualPhone], variables: dict[str, str], *flags: str) -> None:
    phones[0].source.show("settings.display")
    with tempfile.NamedTemporaryFile("w", suffix=".yaml") as steps:
        json.dump({"steps": _FLIPS}, steps)
        steps.flush()
        command = await _start(variables, "run", "--steps", steps.name, *flags)
        try:
            await _after_inputs(phones, 5)
        finally:
            command.kill()
            await command.wait()


async def _start(variables: dict[str, str], *words: str) -> asyncio.subprocess.Process:
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    return await asyncio.create_subprocess_exec(*_FAIRY, *words, env=os.environ | variables, **quiet)


async def killed_run() -> Json:
    """Against a server that goes on."""
    phones = _phones(1)
    async with running_rack(phones) as rack:
        await _run_and_kill(phones, {"FAIRY_URL": rack.url, "FAIRY_API_TOKEN": TOKEN})
        killed = time.time()
        (task,) = await rack.until("SELECT id, status FROM task WHERE ended_at IS NOT NULL", seconds=90)
        return {
            "status": task["status"],
            "seconds_until_it_ended": round(time.time() - killed),
            "last_input_seconds_after_the_kill": round(phones[0].ledger[-1].time - killed, 1),
            "inputs_left_acting": await _inputs_in_a_while(phones),
        } | await _judge(rack, phones, [task["id"]], [])


async def killed_run_with_its_own_server() -> Json:
    phones = _phones(1)
    with AdbServer(phones) as adb, tempfile.TemporaryDirectory(prefix="fairy-run-") as home:
        variables = {"FAIRY_HOME": home, "FAIRY_ADB": adb.address, "FAIRY_PORT": "0"}
        await _run_and_kill(phones, variables)
        await asyncio.sleep(1)  # for the input that its worker had in hand
        before, server = _inputs(phones), await _start(variables, "up")
        try:
            await server.stdout.readline()
            async with asyncio.timeout(90):
                while True:
                    listed, _ = await (await _start(variables, "tasks", "--json")).communicate()
                    if (task := json.loads(listed)["items"][0])["ended_at"]:
                        return {"status": task["status"], "inputs_left_acting": _inputs(phones) - before}
        finally:
            server.terminate()
            await server.wait()


async def run_all(seed: int, small_disk: Path | None, only: list[str] | None = None) -> Json:
    chance = random.Random(seed)
    mishaps = {f"older_{name}": partial(older_store, name, chance) for name in ("postgres", "temporal", "minio")}
    mishaps |= {each.__name__: each for each in (killed_run, killed_run_with_its_own_server)}
    if small_disk:
        mishaps["full_disk"] = partial(full_disk, small_disk, chance)
    else:
        print("A full disk is not tried: give --small-disk.", file=sys.stderr)
    return {name: await mishap() for name, mishap in mishaps.items() if not only or name in only}


def went_wrong(reports: Json) -> bool:
    return any(report.get(wrong) for report in reports.values() for wrong in WRONGS)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--small-disk", type=Path)
    given = parser.parse_args()
    result = asyncio.run(run_all(given.seed, given.small_disk, given.only))
    print(json.dumps(result, indent=2))
    sys.exit(went_wrong(result))
