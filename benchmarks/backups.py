"""Backups taken at random moments while every phone of a rack is busy, each restored and started on the same phones.

python -m benchmarks.backups [--tries 50] [--phones 20] [--seed 0]
"""

import argparse
import asyncio
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from benchmarks.errands import KINDS
from benchmarks.rack import Json, Rack, running_rack
from infra.task_files import stored_key
from infra.virtual_phone.apps import BuiltinApps
from infra.virtual_phone.phone import VirtualPhone

LEASE_SECONDS = 4  # an activity that was under way in the copy is tried again after this
WRONGS = ("inputs_after_a_restore", "things_missing", "artifacts_missing", "tasks_not_held", "workflows_missing")
_KEPT = """
    SELECT 'task ' || id || md5((phase, result, failure)::text || (
        SELECT coalesce(string_agg((step_index, action, step.result)::text, '' ORDER BY step_index), '')
        FROM task_step step WHERE task_id = id
    )) AS thing FROM task WHERE ended_at IS NOT NULL
    UNION ALL SELECT 'artifact ' || task_id || name FROM artifact
    UNION ALL SELECT 'template ' || id || md5(script::text) FROM template
"""


@dataclass
class Backup:
    file: Path
    kept: set[str]  # what was there just before it
    under_way: int
    seconds: float


async def _fairy(home: Path, *words: str) -> float:
    began = time.monotonic()
    command = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "api.cli.main", *words),
        env=os.environ | {"FAIRY_HOME": str(home)},
        stdout=subprocess.DEVNULL,
    )
    if await command.wait():
        raise SystemExit(f"fairy {words[0]} failed")
    return time.monotonic() - began


async def _things(rack: Rack) -> set[str]:
    schedules = (await rack.call("GET", "/api/schedules")).json()["items"]
    return {
        *(row["thing"] for row in await rack.rows(_KEPT)),
        *(f"secret {each.name} {each.value.get_secret_value()}" for each in await rack.backend.secrets.reveal()),
        *(f"schedule {each['name']} {each['cron']} {each['status']}" for each in schedules),
    }


async def _keep_busy(rack: Rack, numbers: "count[int]") -> None:
    while True:
        number = next(numbers)
        await rack.attend(await rack.start(**KINDS[number % len(KINDS)](number).request, learn=True))


async def _take_backups(
    phones: list[VirtualPhone], folder: Path, tries: int, chance: random.Random
) -> tuple[list[Backup], dict[str, int | None]]:
    backups, numbers = [], count()
    async with running_rack(phones) as rack:
        await rack.call("POST", "/api/secrets", {"name": "pin", "value": "4711-pin", "app": "com.example"})
        for name in ("active", "paused"):
            schedule = {"name": name, "cron": "0 3 1 1 *", "paused": name == "paused", "task": {"goal": "open Notes"}}
            await rack.call("POST", "/api/schedules", schedule)
        busy = [asyncio.create_task(_keep_busy(rack, numbers)) for _ in range(len(phones) + 4)]
        await rack.until("SELECT true FROM template WHERE origin = 'run'")
        for number in range(tries):
            await asyncio.sleep(chance.uniform(0, 2))
            file, kept = folder / f"{number}.backup", await _things(rack)
            under_way = len(await rack.rows("SELECT id FROM device WHERE task_id IS NOT NULL"))
            backups.append(Backup(file, kept, under_way, await _fairy(rack.backend.settings.home, "backup", str(file))))
        for each in busy:
            each.cancel()
        return backups, await _sizes(rack)


async def _sizes(rack: Rack) -> dict[str, int | None]:
    """Of the object of each artifact that the record lists. Only those of finished tasks no longer change."""
    rows = await rack.rows("SELECT task_id, name, frame, ended_at FROM artifact JOIN task ON id = task_id")
    stored = {each.key: each.size for each in await rack.backend.artifacts.list("tasks/")}
    listed = {stored_key(*row[:3]): row["ended_at"] for row in rows}
    return {key: stored.get(key, -1) if ended_at or key not in stored else None for key, ended_at in listed.items()}


async def _until_at_rest(rack: Rack, task_ids: list[str]) -> Counter[str]:
    """Every activity that the copy had pending has run by then."""
    async with asyncio.timeout(300):
        while True:
            executions = [await rack.backend.workflows.execution(task_id) for task_id in task_ids]
            if all(each.is_idle or each.state != "running" for each in executions):
                return Counter(each.state for each in executions)
            await asyncio.sleep(1)


async def _try(backup: Backup, phones: list[VirtualPhone], originals: dict, resume: bool) -> Counter[str]:
    home, found = backup.file.with_suffix(".home"), Counter[str]()
    inputs = sum(len(phone.ledger) for phone in phones)
    await _fairy(home, "restore", str(backup.file))
    async with running_rack(phones, home=home, lease_seconds=LEASE_SECONDS) as rack:
        unfinished = [row["id"] for row in await rack.rows("SELECT id FROM task WHERE ended_at IS NULL AND told > 0")]
        sizes = await _sizes(rack)
        found["workflows_missing"] = (await _until_at_rest(rack, unfinished))["lost"]
        found["things_missing"] = len(backup.kept - await _things(rack))
        found["artifacts_missing"] = sum(
            each == -1 or each not in (None, originals.get(key)) for key, each in sizes.items()
        )
        found["artifacts_checked"] = len(sizes)
        statuses = await rack.rows("SELECT id, status FROM task WHERE ended_at IS NULL")
        found["tasks_not_held"] = sum(row["status"] != "needs_human" for row in statuses)
        found["tasks_held"] = len(statuses)
        found["inputs_after_a_restore"] = sum(len(phone.ledger) for phone in phones) - inputs
        if resume:  # which also shows that only the hold kept them still
            for row in statuses:
                await rack.call("POST", f"/api/tasks/{row['id']}/resume")
            ended = await asyncio.gather(*(rack.attend(row["id"]) for row in statuses))
            found.update(f"once_resumed_{task['status']}" for task in ended)
            found["inputs_once_resumed"] = sum(len(phone.ledger) for phone in phones) - inputs
    shutil.rmtree(home)
    return found


async def run(tries: int, phone_count: int, seed: int) -> Json:
    phones = [VirtualPhone(f"V{n:02d}", BuiltinApps(language="en", password_free=True)) for n in range(phone_count)]
    found = Counter(dict.fromkeys(WRONGS, 0))
    with tempfile.TemporaryDirectory(prefix="fairy-backups-") as folder:
        backups, originals = await _take_backups(phones, Path(folder), tries, random.Random(seed))
        for backup in backups:
            found.update(await _try(backup, phones, originals, resume=backup is backups[-1]))
            print(backup.file.name, dict(found), file=sys.stderr)
        largest = max(backup.file.stat().st_size for backup in backups)
    return {
        "tries": tries,
        **found,
        "fewest_tasks_under_way": min(backup.under_way for backup in backups),
        "median_backup_seconds": round(statistics.median(backup.seconds for backup in backups), 1),
        "largest_backup_mb": round(largest / 1e6),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for flag, default in {"tries": 50, "phones": 20, "seed": 0}.items():
        parser.add_argument(f"--{flag}", type=int, default=default)
    given = parser.parse_args()
    result = asyncio.run(run(given.tries, given.phones, given.seed))
    print(json.dumps(result, indent=2))
    sys.exit(any(result[wrong] for wrong in WRONGS))
