"""Events that wait to be sent. Triggers write them, in the transaction of the change that they tell of."""

from collections.abc import Mapping

from infra.postgres.queries import Pool
from models.chat import Channel
from models.notice import Delivery, MessageRef

KEPT_DAYS = 7

_CLAIM = """
    UPDATE outbox SET attempts = attempts + 1, due_at = now() + make_interval(secs => $3) WHERE id = ANY (ARRAY(
        SELECT id FROM outbox own
        WHERE destination = $1 AND closed_at IS NULL AND due_at <= now()
            AND NOT EXISTS (SELECT FROM chat_channel WHERE name = $1 AND quiet_until > now())
            AND NOT EXISTS (
                SELECT FROM outbox
                WHERE (task_id, destination) = (own.task_id, $1) AND id < own.id AND closed_at IS NULL
            )
        ORDER BY id LIMIT $2 FOR UPDATE SKIP LOCKED
    ))
    RETURNING *, (
        SELECT message FROM outbox asked
        WHERE (asked.task_id, asked.destination, asked.approval_id) = (outbox.task_id, $1, outbox.approval_id)
            AND asked.event = 'approval.requested'
    ) AS earlier
"""


class Outbox:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    async def subscribe(self, channels: Mapping[str, Channel]) -> None:
        """Others stay, since another process may have them. One that nobody renews for a day is pruned."""
        await self._pool.executemany(
            """INSERT INTO chat_channel (name, topics) VALUES ($1, $2)
               ON CONFLICT (name) DO UPDATE SET topics = $2, seen_at = now()""",
            [(name, channel.events) for name, channel in sorted(channels.items())],
        )

    async def claim(self, destination: str, limit: int, seconds: float) -> list[Delivery]:
        """The oldest open event of some tasks. No other process gets one of them for `seconds`."""
        return [Delivery(**row) for row in await self._pool.fetch(_CLAIM, destination, limit, seconds)]

    async def close(self, delivery: Delivery, message: MessageRef | None = None) -> None:
        await self._pool.execute(
            "UPDATE outbox SET closed_at = now(), message = $2 WHERE id = $1", delivery.id, message
        )

    async def postpone(self, delivery: Delivery, seconds: float) -> None:
        await self._pool.execute(
            "UPDATE outbox SET due_at = now() + make_interval(secs => $3) WHERE id = $1 AND attempts = $2",
            *(delivery.id, delivery.attempts, seconds),
        )

    async def hush(self, channel: str, seconds: float) -> None:
        """Send nothing there for a while, from any process."""
        await self._pool.execute(
            "UPDATE chat_channel SET quiet_until = now() + make_interval(secs => $2) WHERE name = $1", channel, seconds
        )

    async def last_screenshot(self, task_id: str) -> str | None:
        """The name of the newest, which may belong to no step: a task can be stuck before its first."""
        name: str | None = await self._pool.fetchval(
            """SELECT name FROM artifact WHERE task_id = $1 AND name LIKE 'screenshots/%'
               ORDER BY created_at DESC LIMIT 1""",
            task_id,
        )
        return name

    async def prune(self) -> None:
        await self._pool.execute("DELETE FROM chat_channel WHERE seen_at < now() - interval '1 day'")
        await self._pool.execute(
            """DELETE FROM outbox WHERE created_at < now() - make_interval(days => $1)
               AND NOT EXISTS (SELECT FROM task WHERE id = outbox.task_id AND ended_at IS NULL)""",
            KEPT_DAYS,
        )
