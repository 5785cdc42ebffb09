"""Steps a second on a rack whose phones all replay at once, its memory, and where its CPU goes."""

import asyncio
import time
from pathlib import Path
from statistics import median_low

from benchmarks.rack import Json, Rack, running_rack
from benchmarks.speed.phones import ClockedApps, replay, run_goals
from infra.virtual_phone.phone import VirtualPhone

_POLLS_A_SECOND = 40  # for the ends of tasks, by all phones together
_WEIGH_EVERY_SECONDS = 3


async def _replay_on_all(rack: Rack, phones: list[VirtualPhone]) -> list[str]:
    ids, every = [], max(0.1, len(phones) / _POLLS_A_SECOND)
    for _ in range(max(1, 5 // len(phones))):
        for done in await asyncio.gather(*(replay(rack, phone, every) for phone in phones)):
            ids += done
    return ids


def _cpu_seconds(rack: Rack) -> dict[str, float]:
    return rack.cpu_seconds() | {"virtual phones": time.process_time()}


async def _one_rack(count: int, commit: Path | None) -> Json:
    phones = [VirtualPhone(f"V{number:02d}", ClockedApps(hour=number)) for number in range(count)]
    async with running_rack(phones, commit=commit) as rack:
        await run_goals(rack, phones[0], learn=True)
        before, began, sizes = _cpu_seconds(rack), time.perf_counter(), []
        work = asyncio.create_task(_replay_on_all(rack, phones))
        while not work.done():
            sizes.append(await asyncio.to_thread(rack.memory_mb))
            await asyncio.wait([work], timeout=_WEIGH_EVERY_SECONDS)
        seconds, spent = time.perf_counter() - began, _cpu_seconds(rack)
        peak = max([*sizes, rack.memory_mb()], key=lambda each: sum(each.values()))
        ((steps,),) = await rack.rows("SELECT count(*) FROM task_step WHERE task_id = ANY($1)", work.result())
    spent = {name: spent[name] - before[name] for name in spent}
    return {
        "steps": steps,
        "steps_a_second": round(steps / seconds, 2),
        "cores_busy": round(sum(spent.values()) / seconds, 2),
        "cpu_ms_a_step": _with_total({name: 1000 * each / steps for name, each in spent.items()}),
        "peak_memory_mb": _with_total(peak),
    }


def _with_total(parts: dict[str, float]) -> dict[str, int]:
    return {name: round(each) for name, each in parts.items()} | {"all": round(sum(parts.values()))}


def _middle(runs: list[Json]) -> Json:
    speed = median_low(run["steps_a_second"] for run in runs)
    return next(run for run in runs if run["steps_a_second"] == speed)


async def throughput(count: int, rounds: int, against: Path | None) -> Json:
    """Of several rounds, the one of median speed. One rack runs at a time, since two would share pages of memory."""
    runs: dict[Path | None, list[Json]] = {commit: [] for commit in (None, against)}
    for number in range(rounds):
        for commit in list(runs)[:: -1 if number % 2 else 1]:
            runs[commit].append(await _one_rack(count, commit))
    ours, theirs = _middle(runs[None]), _middle(runs[against])
    if against is None:
        return {"phones": count, **ours}
    ratios = {"steps_a_second": round(ours["steps_a_second"] / theirs["steps_a_second"], 2)}
    ratios |= {name: round(ours[name]["all"] / theirs[name]["all"], 2) for name in ("cpu_ms_a_step", "peak_memory_mb")}
    return {"phones": count, **ours, "against": theirs, "ratios": ratios}
