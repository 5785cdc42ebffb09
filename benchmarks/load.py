"""What must stay quick under load: a cancel in a flood of requests, and running tasks before a backlog.

python -m benchmarks.load flood [--cancels 60] [--senders 8]
python -m benchmarks.load backlog [--queued 1000]
"""

import argparse
import asyncio
import base64
import http.client
import json
import multiprocessing
import os
import statistics
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from multiprocessing.synchronize import Event
from urllib.parse import urlsplit

from benchmarks.errands import message
from benchmarks.rack import TOKEN, Json, Rack, running_rack
from infra.virtual_phone.apps import BuiltinApps
from infra.virtual_phone.phone import VirtualPhone

BODY_BYTES = 24_000_000
MEMORY_CAP_MB = 700
ROUNDS = 3  # calm and loaded take turns, so that a change in the machine's speed falls on both


def _flood(url: str, senders: int, stop: Event, answers: "multiprocessing.Queue[Counter[str]]") -> None:
    """In a process of its own. Each sender sends its next request as soon as the last is answered."""
    os.nice(19)  # as if on another host: it takes no CPU that the server wants
    file = {"name": "a.png", "data": base64.b64encode(os.urandom(BODY_BYTES * 3 // 4)).decode()}
    large = json.dumps({"goal": "x", "attachments": [file]}).encode()
    kinds = {
        "large, wrong token": ("wrong", large),
        "large": (TOKEN, large),
        "deep": (TOKEN, b"[" * BODY_BYTES),
        "deep, wrong token": ("wrong", b"[" * BODY_BYTES),
        "many values": (TOKEN, b"[" + b"[]," * (BODY_BYTES // 3)),
        "small, wrong token": ("wrong", b"{}"),
    }

    def send(first: int) -> Counter[str]:
        seen = Counter[str]()
        for kind, (token, body) in islice(cycle(kinds.items()), first, None):
            if stop.is_set():
                break
            connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=120)
            headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
            connection.request("POST", "/api/tasks", body, headers)
            seen[f"{kind}: {connection.getresponse().status}"] += 1
            connection.close()
        return seen

    with ThreadPoolExecutor(senders) as threads:
        answers.put(sum(threads.map(send, range(senders)), Counter()))


async def _cancel_times(rack: Rack, task_ids: list[str]) -> list[float]:
    times = []
    for task_id in task_ids:
        await asyncio.sleep(0.4)
        began = time.monotonic()
        (await rack.call("POST", f"/api/tasks/{task_id}/cancel")).raise_for_status()
        times.append((time.monotonic() - began) * 1000)
    return times


async def flood(cancels: int, senders: int) -> Json:
    times: dict[str, list[float]] = {"calm": [], "flood": []}
    processes, answered, peak = multiprocessing.get_context("spawn"), Counter[str](), 0.0
    async with running_rack([], workers=0) as rack:
        ids = iter([await rack.start("open Notes") for _ in range(2 * cancels)])
        calm_mb = rack.resident_mb("serve")
        for _ in range(ROUNDS):
            times["calm"] += await _cancel_times(rack, list(islice(ids, cancels // ROUNDS)))
            stop, answers = processes.Event(), processes.Queue()
            (sender := processes.Process(target=_flood, args=(rack.url, senders, stop, answers))).start()
            await asyncio.sleep(5)
            cancelling = asyncio.create_task(_cancel_times(rack, list(islice(ids, cancels // ROUNDS))))
            while not (await asyncio.wait([cancelling], timeout=0.1))[0]:
                peak = max(peak, rack.resident_mb("serve"))
            times["flood"] += cancelling.result()
            stop.set()
            answered += await asyncio.to_thread(answers.get)
            sender.join()
    medians = {name: statistics.median(each) for name, each in times.items()}
    worst = {name: statistics.quantiles(each, n=20)[-1] for name, each in times.items()}
    return {
        "median_ms": {name: round(ms, 1) for name, ms in medians.items()},
        "p95_ms": {name: round(ms, 1) for name, ms in worst.items()},
        "ratio": round(medians["flood"] / medians["calm"], 2),
        "calm_mb": round(calm_mb),
        "peak_mb": round(peak),
        "answers": dict(sorted(answered.items())),
        "holds": medians["flood"] <= 3 * medians["calm"] and peak <= MEMORY_CAP_MB,
    }


async def _task_seconds(rack: Rack, phones: list[VirtualPhone]) -> list[float]:
    """Of short tasks that go first, one after another on each phone, so that handing over counts too."""

    async def in_turn(serial: str) -> list[float]:
        flips, times = [{"tap": {"text": "Dark mode", "checked": checked}} for checked in (True, False) * 2], []
        for _ in range(5):
            began = time.monotonic()
            task_id = await rack.start("flip a switch", steps=flips, device=serial, priority=1)
            ended = "SELECT status FROM task WHERE id = $1 AND ended_at IS NOT NULL"
            if (await rack.until(ended, task_id, every=0.05))[0]["status"] != "succeeded":
                raise SystemExit(f"Task {task_id} did not succeed.")
            times.append(time.monotonic() - began)
        return times

    return [each for times in await asyncio.gather(*(in_turn(phone.serial) for phone in phones)) for each in times]


async def backlog(queued: int) -> Json:
    """The backlog waits for a phone that is drained."""
    *phones, drained = (VirtualPhone(f"V{n}", BuiltinApps(language="en")) for n in range(3))
    for phone in phones:
        phone.source.show("settings.display")
    async with running_rack([*phones, drained]) as rack:
        await rack.rows("UPDATE device SET draining = true WHERE serial = $1", drained.serial)
        await _task_seconds(rack, phones)  # to warm up
        without = await _task_seconds(rack, phones) + await _task_seconds(rack, phones)
        for number in range(queued):
            await rack.start(**message(number).request, device=drained.serial)
        await asyncio.sleep(5)
        behind = [each for _ in range(4) for each in await _task_seconds(rack, phones)]
        for row in await rack.rows("SELECT id FROM task WHERE ended_at IS NULL"):
            await rack.call("POST", f"/api/tasks/{row['id']}/cancel")
        await rack.until("SELECT true FROM task HAVING count(*) FILTER (WHERE ended_at IS NULL) = 0")
        without += await _task_seconds(rack, phones) + await _task_seconds(rack, phones)
    ratio = statistics.median(behind) / statistics.median(without)
    return {"task_seconds": round(statistics.median(without), 2), "ratio": round(ratio, 2), "holds": ratio < 1.15}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("which", choices=["flood", "backlog"])
    for flag, default in {"cancels": 60, "senders": 8, "queued": 1000}.items():
        parser.add_argument(f"--{flag}", type=int, default=default)
    given = parser.parse_args()
    result = asyncio.run(flood(given.cancels, given.senders) if given.which == "flood" else backlog(given.queued))
    print(json.dumps(result, indent=2))
    sys.exit(not result["holds"])
