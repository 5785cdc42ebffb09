"""One very long task, and a rack with every phone busy: memory, history and timeouts.

python -m benchmarks.endurance long [--steps 1000]
python -m benchmarks.endurance busy [--phones 20] [--tasks 60]
"""

import argparse
import asyncio
import json
import time
from typing import Any

import psutil

from benchmarks.errands import KINDS
from benchmarks.rack import Json, Rack, running_rack
from infra.task_workflows import workflow_id
from infra.virtual_phone.apps import BuiltinApps
from infra.virtual_phone.phone import VirtualPhone


async def long_task(steps: int) -> Json:
    phone = VirtualPhone("V1", BuiltinApps(language="en"))
    phone.source.show("settings.display")
    flips = [{"tap": {"text": "Dark mode", "checked": number % 2 == 0}} for number in range(steps)]
    async with running_rack([phone]) as rack:
        began, task_id, memory = time.monotonic(), await rack.start("flip a switch", steps=flips), {}
        for mark in (steps // 5, steps // 2, steps):
            reached = "SELECT true FROM task_step, task WHERE step_index = $1 OR task.ended_at IS NOT NULL LIMIT 1"
            await rack.until(reached, mark, every=1)
            sizes = rack.memory_mb()
            memory[f"step {mark}"] = {name: round(sizes[name]) for name in ("serve", "worker-0")}
        task = await rack.attend(task_id)
        seconds = time.monotonic() - began
        runs = [run async for run in rack.backend.temporal.list_workflows(f"WorkflowId = '{workflow_id(task_id)}'")]
    return {
        "status": task["status"],
        "flips_on_the_phone": len(phone.source.state.setting_changes),
        "memory_mb": memory,
        "workflow_runs": len(runs),
        "longest_history_events": max(run.history_length for run in runs),
        "ms_a_step": round(seconds * 1000 / steps),
    }


async def busy_rack(phone_count: int, tasks: int) -> Json:
    # Messages differ from task to task, so that there is always something new to read.
    phones = [VirtualPhone(f"V{n:02d}", BuiltinApps(language="en", password_free=True)) for n in range(phone_count)]
    async with running_rack(phones, record_screen=True) as rack:
        psutil.cpu_percent()
        ids = [await rack.start(**KINDS[number % len(KINDS)](number).request) for number in range(tasks)]
        ending = asyncio.ensure_future(asyncio.gather(*map(rack.attend, ids)))
        peak: dict[str, float] = {}
        most_busy = 0
        while not (await asyncio.wait([ending], timeout=3))[0]:
            peak = max(peak, await asyncio.to_thread(rack.memory_mb), key=lambda sizes: sum(sizes.values()))
            most_busy = max(most_busy, len(await rack.rows("SELECT id FROM device WHERE task_id IS NOT NULL")))
        cpu = psutil.cpu_percent()
        retried = sum([await _retried_activities(rack, task_id) for task_id in ids])
        (missed,) = await rack.rows(
            "SELECT count(*) FROM task_step WHERE result IN ('no_effect', 'unknown') AND purpose = 'progress'"
        )
    return {
        "succeeded": f"{sum(task['status'] == 'succeeded' for task in ending.result())} of {tasks}",
        "phones_busy_at_once": most_busy,
        "cpu_percent": cpu,
        "activities_retried_or_timed_out": retried,
        "steps_wrongly_given_up": missed[0],
        "peak_pss_mb": round(sum(peak.values())),
        "by_process": {name: round(size) for name, size in peak.items()},
        "virtual_phones_pss_mb": round(psutil.Process().memory_full_info().pss / 2**20),
    }


async def _retried_activities(rack: Rack, task_id: str) -> int:
    history: Any = await rack.backend.temporal.get_workflow_handle(workflow_id(task_id)).fetch_history()
    return sum(
        event.activity_task_started_event_attributes.attempt > 1
        or event.HasField("activity_task_timed_out_event_attributes")
        for event in history.events
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("which", choices=["long", "busy"])
    for flag, default in {"steps": 1000, "phones": 20, "tasks": 60}.items():
        parser.add_argument(f"--{flag}", type=int, default=default)
    given = parser.parse_args()
    work = long_task(given.steps) if given.which == "long" else busy_rack(given.phones, given.tasks)
    print(json.dumps(asyncio.run(work), indent=2))
