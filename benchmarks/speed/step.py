"""One replayed step by stage, beside a bare loop that sleeps after each tap."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from statistics import mean, median

from benchmarks.rack import Json, Rack, running_rack
from benchmarks.speed.phones import ClockedApps, Played, replay, run_goals
from infra.android.server import Adb
from infra.virtual_phone.phone import VirtualPhone
from infra.virtual_phone.server import AdbServer

BASELINE_SLEEP_SECONDS = 1.0  # what mobilerun and Open-AutoGLM wait after each action
STAGES = ("plan", "policy", "act", "verify")

Source = Callable[[], ClockedApps | Played]

# A step lasts until the next one begins, so Temporal's time between the stages is in it. The end check is no step.
_STEPS = """SELECT * FROM (
    SELECT action->>'tool' AS tool, timings,
        row_number() OVER (PARTITION BY seen_after->>'signature' ORDER BY started_at) = 1 AS led_to_a_new_screen,
        1000 * extract(epoch FROM lead(started_at) OVER (PARTITION BY task_id ORDER BY step_index) - started_at) AS ms
    FROM task_step WHERE task_id = ANY($1)) step WHERE ms IS NOT NULL"""
_TASKS = "SELECT 1000 * extract(epoch FROM ended_at - created_at)::float FROM task WHERE id = ANY($1)"


def bare_loop(source: ClockedApps | Played, steps: int) -> list[float]:
    """Screenshot, tree, tap and sleep, through the same driver."""
    phone, times = VirtualPhone("bare", source), []
    with AdbServer([phone]) as adb:
        gateway = Adb(adb.address).gateway(phone.serial)
        gateway.take_screenshot()
        for _ in range(steps):
            point, began = source.something_to_tap(), time.perf_counter()
            gateway.take_screenshot()
            gateway.dump_ui()
            gateway.tap(point)
            time.sleep(BASELINE_SLEEP_SECONDS)
            times.append(1000 * (time.perf_counter() - began))
        gateway.close()
    return times


def by_stage(steps: Sequence[Json], baseline_ms: float) -> Json:
    """Medians, but for the one mean. `verify` includes recognizing the next step's screen."""
    whole = median(float(step["ms"]) for step in steps)
    between = median(float(step["ms"]) - sum(step["timings"][stage] for stage in STAGES) for step in steps)
    return {
        "steps": len(steps),
        "step_ms": round(whole),
        "mean_step_ms": round(mean(float(step["ms"]) for step in steps)),
        "share_of_baseline": round(whole / baseline_ms, 2),
        **{f"{stage}_ms": median(step["timings"][stage] for step in steps) for stage in STAGES},
        "temporal_ms": round(between),
        "ms_by_action": {
            tool: round(median(float(step["ms"]) for step in steps if step["tool"] == tool))
            for tool in sorted({step["tool"] for step in steps})
        },
    }


class Side:
    """One commit's rack, and the tasks that it has replayed."""

    def __init__(self, rack: Rack, pupils: list[VirtualPhone]) -> None:
        self._rack = rack
        self._pupils = pupils
        self._rounds: list[list[str]] = []

    async def replay(self) -> None:
        self._rounds.append([task_id for pupil in self._pupils for task_id in await replay(self._rack, pupil)])

    async def figures(self, baseline_ms: float) -> Json:
        rows, first, again = self._rack.rows, self._rounds[0], [each for ids in self._rounds[1:] for each in ids]
        unseen = [step for step in await rows(_STEPS, first) if step["led_to_a_new_screen"]]
        return {
            "seen_before": by_stage(await rows(_STEPS, again), baseline_ms),
            "first_sight": by_stage(unseen, baseline_ms),
            "mean_task_ms": round(mean(ms for (ms,) in await rows(_TASKS, again))),
        }


async def _taught(running: AsyncExitStack, sources: list[Source], commit: Path | None) -> Side:
    # The teachers have a worker of their own, so the pupils' worker has read none of these screens before.
    phones = [VirtualPhone(f"{role}-{n}", make()) for n, make in enumerate(sources) for role in ("teacher", "pupil")]
    rack = await running.enter_async_context(running_rack(phones, workers=2, commit=commit))
    for teacher in phones[::2]:
        await run_goals(rack, teacher, learn=True)
    return Side(rack, phones[1::2])


async def one_step(recordings: list[Path], clock: bool, rounds: int, against: Path | None) -> Json:
    sources: list[Source] = [partial(Played, folder, clock) for folder in recordings] or [ClockedApps]
    bare, baseline = [make() for make in sources], []
    async with AsyncExitStack() as running:
        sides = [await _taught(running, sources, commit) for commit in ([None, against] if against else [None])]
        for number in range(1 + rounds):
            for side in sides[:: -1 if number % 2 else 1]:
                await side.replay()
            baseline += await asyncio.to_thread(bare_loop, bare[number % len(bare)], 3)
        ours, *others = [await side.figures(median(baseline)) for side in sides]
    figures = {"baseline_ms": round(median(baseline)), **ours}
    for theirs in others:
        figures["against"] = theirs
        figures["ratios"] = {
            kind: round(ours[kind]["step_ms"] / theirs[kind]["step_ms"], 2) for kind in ("seen_before", "first_sight")
        } | {"task": round(ours["mean_task_ms"] / theirs["mean_task_ms"], 2)}
    return figures
