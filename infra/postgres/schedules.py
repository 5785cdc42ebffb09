"""What each schedule runs, and how its last firing went."""

from datetime import datetime

from infra.postgres.audit import write_audit
from infra.postgres.queries import Pool, as_json, cursor_value, listing
from models.audit import Actor
from models.errors import ConflictError, NotFoundError
from models.listing import Listing
from models.schedule import StoredSchedule, Timetable
from models.task import TaskSpec

ONE_TASK_AT_A_TIME = "task_one_for_a_schedule"  # the index that refuses a second

_SELECT = """
    SELECT schedule.*, last.* FROM schedule LEFT JOIN LATERAL (
        SELECT id AS last_task_id, status AS last_task_status FROM task
        WHERE task.created_by LIKE 'schedule:%' AND task.created_by = 'schedule:' || schedule.name
        ORDER BY task.seq DESC LIMIT 1
    ) last ON true
"""


def starter(name: str) -> Actor:
    """Who a schedule's tasks are created by."""
    return Actor(name=f"schedule:{name}", via="schedule")


class ScheduleStore:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    async def create(self, name: str, timetable: Timetable, task: TaskSpec, actor: Actor) -> StoredSchedule:
        row = await self._pool.fetchrow(
            """INSERT INTO schedule (name, cron, every, time_zone, task, created_by) VALUES ($1, $2, $3, $4, $5, $6)
               ON CONFLICT DO NOTHING RETURNING *""",
            *(name, timetable.cron, timetable.every, timetable.time_zone, as_json(task), actor.name),
        )
        if row is None:
            raise ConflictError(f"There is already a schedule {name}: delete it, or choose another name.")
        return StoredSchedule(**row)

    async def get(self, name: str) -> StoredSchedule:
        row = await self._pool.fetchrow(f"{_SELECT} WHERE name = $1", name)
        if row is None:
            raise NotFoundError(f"There is no schedule {name}: `fairy schedules` lists them.")
        return StoredSchedule(**row)

    async def find(self, seq: int) -> StoredSchedule | None:
        row = await self._pool.fetchrow(f"{_SELECT} WHERE seq = $1", seq)
        return StoredSchedule(**row) if row else None

    async def page(self, cursor: str | None, limit: int) -> Listing[StoredSchedule]:
        """Newest first."""
        query = f"{_SELECT} WHERE seq < $1 ORDER BY seq DESC LIMIT $2"
        rows = await self._pool.fetch(query, cursor_value(cursor), limit + 1)
        return listing(rows, limit, "seq", lambda row: StoredSchedule(**row))

    async def is_covered(self, schedule: StoredSchedule, due: datetime, key: str) -> bool:
        """By another task that it has started since that time, or by whatever ran before a restore."""
        return bool(
            await self._pool.fetchval(
                """SELECT $2 < rewound_at OR (
                       SELECT created_at > $2 AND idempotency_key <> $3 FROM task
                       WHERE created_by LIKE 'schedule:%' AND created_by = $1 ORDER BY seq DESC LIMIT 1
                   ) FROM installation""",
                *(starter(schedule.name).name, due, key),
            )
        )

    async def to_sync(self) -> list[tuple[StoredSchedule, bool]]:
        """Those not compared with Temporal for a day, each with whether it may be gone through a rewind."""
        rows = await self._pool.fetch(f"{_SELECT} WHERE synced_at IS NULL OR synced_at < now() - interval '1 day'")
        return [(StoredSchedule(**row), row["synced_at"] is None) for row in rows]

    async def note_sync(self, schedule: StoredSchedule, paused: bool) -> None:
        query = "UPDATE schedule SET paused = $2, synced_at = now() WHERE seq = $1"
        await self._pool.execute(query, schedule.seq, paused)

    async def note_firing(self, schedule: StoredSchedule, problem: str | None, skipped: bool = False) -> None:
        await self._pool.execute(
            "UPDATE schedule SET problem = $2, skipped = skipped + $3 WHERE seq = $1",
            *(schedule.seq, problem, int(skipped)),
        )

    async def audit(self, actor: Actor, change: str, name: str, task_id: str | None = None) -> None:
        await write_audit(self._pool, actor, f"schedule.{change}", task_id, name=name)

    async def delete(self, schedule: StoredSchedule) -> None:
        await self._pool.execute("DELETE FROM schedule WHERE seq = $1", schedule.seq)
