"""Which artifacts and rows have had their time."""

from datetime import datetime, timedelta

from infra.postgres.queries import Pool

SPENT_AFTER = timedelta(days=7)  # a night that is retried may still need its rows

_OF_A_SCREEN = ("screenshots/{}.png", "screens/{}.json", "ui-dumps/{}.xml")
_DUE = """
    SELECT id FROM task WHERE expired_in IS NULL AND ended_at < $1 AND studied_in IS NOT NULL
    ORDER BY ended_at LIMIT 100
"""


class RetentionStore:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    async def due(self, ended_before: datetime) -> list[str]:
        """Some of the tasks. One that has not been studied may yet give samples, and so waits."""
        return [row["id"] for row in await self._pool.fetch(_DUE, ended_before)]

    async def kept(self, task_id: str) -> set[str]:
        """The names of the task's artifacts that samples need."""
        samples = await self._pool.fetch("SELECT screen FROM sample WHERE task_id = $1", task_id)
        return {name.format(row["screen"]) for row in samples for name in _OF_A_SCREEN}

    async def mark_expired(self, task_id: str, night: str) -> None:
        """Its crops of text go with its artifacts."""
        await self._pool.execute("DELETE FROM text_crop WHERE task_id = $1", task_id)
        await self._pool.execute("UPDATE task SET expired_in = $2 WHERE id = $1", task_id, night)

    async def remove_spent_outcomes(self, now: datetime) -> None:
        """Those of trajectories and screens, once in a score and a report. A template's make its chart, and stay."""
        before = now - SPENT_AFTER
        await self._pool.execute("DELETE FROM experience WHERE kind <> 'template' AND folded_at < $1", before)
        await self._pool.execute(
            """DELETE FROM score_move USING night
               WHERE kind <> 'template' AND night.id = score_move.night AND report IS NOT NULL AND until < $1""",
            before,
        )
