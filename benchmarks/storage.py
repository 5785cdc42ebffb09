"""All that a task leaves, divided by its steps: `python -m benchmarks.storage RECORDING...`."""

import argparse
import asyncio
import json
import sys
from collections import Counter
from pathlib import Path

from benchmarks.other_commit import unpacked_commit
from benchmarks.rack import Json, Rack, running_rack
from benchmarks.speed.phones import ClockedApps, Played, run_goals
from infra.task_workflows import workflow_id
from infra.virtual_phone.phone import VirtualPhone
from models.errors import InputError

MOST_MB = 0.15

# After a VACUUM FULL, so that rows and their indexes count, and the dead versions of rows do not.
_TABLES = """SELECT sum(pg_total_relation_size(oid))::bigint FROM pg_class
             WHERE relkind = 'r' AND relpersistence = 'p' AND relnamespace = 'public'::regnamespace"""


async def database_bytes(rack: Rack) -> int:
    await rack.backend.pool.execute("VACUUM FULL")
    return int(await rack.backend.pool.fetchval(_TABLES))


async def attended(rack: Rack, phone: VirtualPhone) -> list[str]:
    """With an approval, and so one more picture, for each step."""
    ids = []
    for goal in phone.source.goals:
        with phone.lock:
            phone.source.start_over()
        ids.append(task_id := await rack.start(goal, learn=True, approval_mode="every_step"))
        if (task := await rack.attend(task_id))["status"] != "succeeded":
            raise RuntimeError(f"{goal!r} ended as {task['status']}: {task['why']}")
    return ids


async def left_by(source: ClockedApps | Played, rounds: int, approvals: bool, commit: Path | None) -> Json:
    phone, tasks = VirtualPhone("stored", source), list[str]()
    async with running_rack([phone], commit=commit, record_screen=True) as rack:
        empty = await database_bytes(rack)
        for _ in range(rounds):
            tasks += await attended(rack, phone) if approvals else await run_goals(rack, phone, learn=True)
            await rack.call("GET", f"/api/tasks/{tasks[-1]}/artifacts/screen-recording.mp4")
        for task_id in tasks:  # a video that the phone did not give is built when it is asked for
            (await rack.call("GET", f"/api/tasks/{task_id}/artifacts/screen-recording.mp4")).raise_for_status()
        sizes = Counter({"postgres": await database_bytes(rack) - empty})
        for stored in await rack.backend.artifacts.list("tasks/"):
            sizes[stored.key.split("/")[2]] += stored.size
        for task_id in tasks:
            history = await rack.backend.temporal.get_workflow_handle(workflow_id(task_id)).fetch_history()
            sizes["temporal history"] += sum(event.ByteSize() for event in history.events)
        ((steps,),) = await rack.rows("SELECT count(*) FROM task_step")
    return {
        "tasks": len(tasks),
        "steps": steps,
        "mb_a_step": round(sizes.total() / steps / 1e6, 3),
        "kb_a_step": {kind: round(size / steps / 1e3, 1) for kind, size in sizes.most_common()},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", type=Path, nargs="*", help="in place of the built-in apps")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--approvals", action="store_true", help="have every step approved")
    parser.add_argument("--of", type=unpacked_commit, metavar="DIR", help="another commit, in place of this one")
    given = parser.parse_args()
    if given.rounds < 1:
        parser.error("--rounds must be 1 or more.")
    try:
        sources = {folder.name: Played(folder, clock=True) for folder in given.recordings} or {"apps": ClockedApps()}
    except InputError as error:
        parser.error(str(error))
    figures = {
        name: asyncio.run(left_by(source, given.rounds, given.approvals, given.of)) for name, source in sources.items()
    }
    print(json.dumps(figures, indent=2))
    if (most := max(each["mb_a_step"] for each in figures.values())) > MOST_MB:
        sys.exit(f"A step stores {most} MB; the limit is {MOST_MB}.")


if __name__ == "__main__":
    main()
