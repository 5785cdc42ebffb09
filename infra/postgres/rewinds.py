"""Holding every unfinished task once a store turns out to be an older copy, since the phones have moved on."""

import asyncio
import logging
from contextlib import suppress
from datetime import datetime

from infra.postgres.accounts import LOCK_POOL
from infra.postgres.approvals import withdraw_pending
from infra.postgres.audit import write_audit
from infra.postgres.queries import OUTAGES, Connection, Pool
from models.audit import FAIRY

log = logging.getLogger(__name__)

RESTORED = "Fairy was restored from a backup."
COPIED = "Fairy's home is a copy."
OLDER_POSTGRES = "PostgreSQL has lost what it had recorded."
OLDER_TEMPORAL = "Temporal has lost what it had recorded."
OLDER_ARTIFACTS = "The artifact store has lost what it had recorded."
NEW_KEY = "The secret key was replaced."
ADVICE = "The task may already have done more than it remembers: look at the phone, then resume or cancel it."

# The counts jump to the clock, since a workflow may have seen higher ones than an older copy holds.
_HOLD = """
    WITH clock AS (SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint AS ms)
    UPDATE task SET epoch = greatest(epoch + 1, ms), news = greatest(news + 1, ms), hold_reason = $1,
        hold = CASE WHEN hold = 'cancelled' THEN hold ELSE 'needs_human' END,
        first_step = (SELECT coalesce(max(step_index), 0) + 1 FROM task_step WHERE task_id = task.id)
    FROM clock WHERE ended_at IS NULL RETURNING id, phase, hold
"""
_ANNOUNCE = """
    INSERT INTO outbox (destination, event, task_id, reason)
    SELECT name, 'task.needs_human', id, hold_reason FROM task, LATERAL (
        SELECT name FROM chat_channel WHERE 'needs_human' = ANY (topics)
        UNION ALL SELECT ':callback' WHERE request->>'callback_url' IS NOT NULL
    ) destinations WHERE ended_at IS NULL AND hold = 'needs_human'
"""


async def note_rewind(pool: Pool, cause: str, lost_at: datetime | None = None) -> None:
    """`lost_at` is the time of what is missing, so that a loss that has been dealt with holds nothing again."""
    async with pool.acquire() as connection, connection.transaction():
        held = await hold_unfinished(connection, cause, lost_at)
    if held:
        log.warning("%s Unfinished tasks wait for a person: `fairy tasks --status needs_human` lists them.", cause)


async def hold_unfinished(connection: Connection, cause: str, lost_at: datetime | None = None) -> list[str]:
    """Queued tasks too, since they may have run after the copy was made. Call it in a transaction."""
    await connection.execute(LOCK_POOL)
    is_news = await connection.fetchval(
        """UPDATE installation SET rewound_at = clock_timestamp() WHERE $1::timestamptz IS NULL OR rewound_at < $1
           RETURNING true""",
        lost_at,
    )
    if not is_news:
        return []
    held = [task for task in await connection.fetch(_HOLD, f"{cause} {ADVICE}") if task["hold"] != "cancelled"]
    for task in held:
        if task["phase"] == "awaiting_approval":
            await withdraw_pending(connection, task["id"])
        await write_audit(connection, FAIRY, "task.held", task["id"], reason=cause)
    await connection.execute(_ANNOUNCE)
    await connection.execute("UPDATE schedule SET synced_at = NULL")
    await write_audit(connection, FAIRY, "installation.rewound", reason=cause)
    return [task["id"] for task in held]


async def until_rewind(pool: Pool) -> None:
    seen: set[datetime] = set()
    while len(seen) < 2:
        with suppress(*OUTAGES):
            seen.add(await pool.fetchval("SELECT rewound_at FROM installation"))
        await asyncio.sleep(0.5)
