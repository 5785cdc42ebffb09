"""Success with a device fault or an interruption on a fifth of all inputs, with recovery on and off.

python -m benchmarks.faults [--tasks 60] [--seed 0]
"""

import argparse
import asyncio
import json

from benchmarks.errands import KINDS, Errand
from benchmarks.rack import Json, Rack, running_rack
from infra.virtual_phone.apps import BuiltinApps
from infra.virtual_phone.faults import Faults
from infra.virtual_phone.phone import VirtualPhone

PHONES = 6
RATE = 0.125  # of each sort; interruptions spare some inputs, and the report gives the share that came about


async def run(tasks: int, seed: int, recovery: bool) -> Json:
    phones = [
        VirtualPhone(
            f"V{n}",
            BuiltinApps(language="en", password_free=True, interruptions=RATE, interruption_seed=seed + n),
            Faults(seed + n, RATE),
        )
        for n in range(PHONES)
    ]
    async with running_rack(phones, recovery=recovery, quarantine_after=tasks) as rack:
        errands = [KINDS[number % len(KINDS)](number // len(KINDS)) for number in range(tasks)]
        shares = [errands[n * tasks // PHONES : (n + 1) * tasks // PHONES] for n in range(PHONES)]
        outcomes = await asyncio.gather(*(_one_by_one(rack, *pair) for pair in zip(phones, shares, strict=True)))
        (steps,) = await rack.rows("SELECT count(*) FROM input_intent")
    failures = [why for outcome in outcomes for why in outcome]
    troubles = sum(len(phone.faults.struck) + len(phone.source.state.interruptions) for phone in phones)
    return {
        "success": round(1 - len(failures) / tasks, 3),
        "troubles_per_step": round(troubles / steps[0], 3),
        "failures": failures if recovery else len(failures),
    }


async def _one_by_one(rack: Rack, phone: VirtualPhone, errands: list[Errand]) -> list[str]:
    failures, state = [], phone.source.state
    for errand in errands:
        before = errand.times_done(state) if errand.kind == "order" else 0
        faults, interruptions = len(phone.faults.struck), len(state.interruptions)
        task_id = await rack.start(**errand.request, device=phone.serial)
        task = await rack.attend(task_id)
        if task["status"] != "succeeded" or errand.times_done(state) != before + 1:
            met = [*phone.faults.struck[faults:], *state.interruptions[interruptions:]]
            failures.append(f"{errand.kind}, {task['status']} after {', '.join(met) or 'nothing'}: {task['why']}")
            with phone.lock:  # as a person would, so that one failure does not cause the next
                phone.source.show("launcher.home")
    return failures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tasks", type=int, default=60)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    for name, on in {"recovery on": True, "recovery off": False}.items():
        print(name, json.dumps(asyncio.run(run(given.tasks, given.seed, on)), indent=2, ensure_ascii=False), flush=True)
