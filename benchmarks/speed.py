"""How fast templates replay on virtual phones with no animation.

python -m benchmarks.speed step [--rounds 10]         one step by stage, beside a bare loop that sleeps after each tap
python -m benchmarks.speed rack [--phones 1 5 20]     steps a second, and where the CPU goes
"""

import argparse
import asyncio
import json
import time
from collections.abc import Sequence
from statistics import median

import psutil
from PIL import Image, ImageDraw, ImageFont

from benchmarks.rack import Json, Rack, running_rack
from infra.android.server import Adb
from infra.virtual_phone.apps import BuiltinApps
from infra.virtual_phone.phone import VirtualPhone
from infra.virtual_phone.server import AdbServer

BASELINE_SLEEP_SECONDS = 1.0  # what mobilerun and Open-AutoGLM wait after each action
GOALS = [
    "turn on dark mode",
    "set screen timeout to 5 minutes",
    "turn off dark mode",
    "set screen timeout to 2 minutes",
    "turn on data roaming",
    "search for keyboard in Shop",
    "turn off data roaming",
]
STAGES = ("plan", "policy", "act", "verify")

# A step lasts until the next one begins, so Temporal's time between the stages is in it. The end check is no step.
_STEPS = """SELECT * FROM (
    SELECT action->>'tool' AS tool, timings,
        row_number() OVER (PARTITION BY seen_after->>'signature' ORDER BY started_at) = 1 AS led_to_a_new_screen,
        1000 * extract(epoch FROM lead(started_at) OVER (PARTITION BY task_id ORDER BY step_index) - started_at) AS ms
    FROM task_step WHERE task_id = ANY($1)) step WHERE ms IS NOT NULL"""


class ClockedApps(BuiltinApps):
    """The status bar shows another time in each task, so that no screen comes back with the very same pixels."""

    def __init__(self, hour: int = 0) -> None:
        super().__init__(language="en")
        self.minute = 60 * hour
        self._stamped: tuple[Image.Image, int, Image.Image] | None = None

    def picture(self) -> Image.Image:
        plain = super().picture()
        if not self._stamped or self._stamped[0] is not plain or self._stamped[1] != self.minute:
            stamped, background = plain.copy(), plain.getpixel((40, 36))
            pen = ImageDraw.Draw(stamped)
            pen.rectangle((50, 10, 170, 70), background)
            ink = "black" if sum(background) > 384 else "white"
            pen.text((58, 42), f"{self.minute // 60}:{self.minute % 60:02}", ink, ImageFont.load_default(38), "lm")
            self._stamped = plain, self.minute, stamped
        return self._stamped[2]


async def run_goals(rack: Rack, phone: VirtualPhone, **fields: object) -> list[str]:
    """Each from the launcher, with its app closed."""
    ids = []
    for goal in GOALS:
        with phone.lock:
            for app in phone.source.apps():
                phone.source.force_stop(app.package)
            phone.source.minute += 1
        ids.append(task_id := await rack.start(goal, device=phone.serial, **fields))
        (task,) = await rack.until(
            "SELECT status, failure FROM task WHERE id = $1 AND ended_at IS NOT NULL", task_id, every=0.1
        )
        if task["status"] != "succeeded":
            raise RuntimeError(f"{goal!r} ended as {task['status']}: {task['failure']}")
    return ids


async def replay(rack: Rack, phone: VirtualPhone) -> list[str]:
    return await run_goals(rack, phone, planners=["template"])


def bare_loop(steps: int) -> list[float]:
    """Screenshot, tree, tap and sleep, through the same driver."""
    phone, times = VirtualPhone("bare", ClockedApps()), []
    phone.source.show("settings.display")
    point = phone.source.find("Dark mode")
    with AdbServer([phone]) as adb:
        gateway = Adb(adb.address).gateway(phone.serial)
        gateway.take_screenshot()
        for _ in range(steps):
            began = time.perf_counter()
            gateway.take_screenshot()
            gateway.dump_ui()
            gateway.tap(point)
            time.sleep(BASELINE_SLEEP_SECONDS)
            times.append(1000 * (time.perf_counter() - began))
        gateway.close()
    return times


def by_stage(steps: Sequence[Json], baseline_ms: float) -> Json:
    """Medians. `verify` includes recognizing the next step's screen."""
    whole = median(float(step["ms"]) for step in steps)
    between = median(float(step["ms"]) - sum(step["timings"][stage] for stage in STAGES) for step in steps)
    return {
        "steps": len(steps),
        "step_ms": round(whole),
        "share_of_baseline": round(whole / baseline_ms, 2),
        **{f"{stage}_ms": median(step["timings"][stage] for step in steps) for stage in STAGES},
        "temporal_ms": round(between),
        "ms_by_action": {
            tool: round(median(float(step["ms"]) for step in steps if step["tool"] == tool))
            for tool in sorted({step["tool"] for step in steps})
        },
    }


async def one_step(rounds: int) -> Json:
    # The teacher has a worker of its own, so the pupil's worker has read none of these screens before.
    teacher, pupil = VirtualPhone("teacher", ClockedApps()), VirtualPhone("pupil", ClockedApps())
    async with running_rack([teacher, pupil], workers=2) as rack:
        await run_goals(rack, teacher, learn=True)
        first, again, baseline = await replay(rack, pupil), [], []
        for _ in range(rounds):
            again += await replay(rack, pupil)
            baseline += await asyncio.to_thread(bare_loop, 3)
        unseen = [step for step in await rack.rows(_STEPS, first) if step["led_to_a_new_screen"]]
        return {
            "baseline_ms": round(median(baseline)),
            "seen_before": by_stage(await rack.rows(_STEPS, again), median(baseline)),
            "first_sight": by_stage(unseen, median(baseline)),
        }


def cpu_seconds(rack: Rack) -> dict[str, float]:
    def of(processes: list[psutil.Process]) -> float:
        return sum(sum(process.cpu_times()[:4]) for process in processes)

    families = {name: [p := psutil.Process(pid), *p.children(recursive=True)] for name, pid in rack.pids.items()}
    return {name: of(family) for name, family in families.items()} | {"virtual phones": time.process_time()}


async def throughput(count: int) -> Json:
    phones = [VirtualPhone(f"V{number:02d}", ClockedApps(hour=number)) for number in range(count)]
    async with running_rack(phones) as rack:
        await run_goals(rack, phones[0], learn=True)
        before, began, ids = cpu_seconds(rack), time.perf_counter(), []
        for _ in range(max(1, 5 // count)):
            ids += [each for done in await asyncio.gather(*(replay(rack, phone) for phone in phones)) for each in done]
        seconds, spent = time.perf_counter() - began, cpu_seconds(rack)
        (steps,) = await rack.rows("SELECT count(*) FROM task_step WHERE task_id = ANY($1)", ids)
    spent = {name: spent[name] - before[name] for name in spent}
    return {
        "phones": count,
        "steps_a_second": round(steps[0] / seconds, 1),
        "cores_busy": round(sum(spent.values()) / seconds, 2),
        "cpu_ms_a_step": {name: round(1000 * each / steps[0]) for name, each in spent.items()},
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("which", choices=["step", "rack"])
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--phones", type=int, nargs="+", default=[1, 5, 20])
    given = parser.parse_args()
    if given.which == "step":
        print(json.dumps(asyncio.run(one_step(given.rounds)), indent=2))
    else:
        print(json.dumps([asyncio.run(throughput(count)) for count in given.phones], indent=2))
