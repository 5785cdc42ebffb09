"""What API processes share about button presses: which have been heard, and who listens for more."""

from infra.postgres.outbox import KEPT_DAYS
from infra.postgres.queries import Pool


class PressStore:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    async def is_new(self, bot: str, press_id: str) -> bool:
        """True once for each press."""
        query = "INSERT INTO chat_press (bot, id) VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING true"
        return bool(await self._pool.fetchval(query, bot, press_id))

    async def take_turn(self, bot: str, process: str, seconds: float) -> bool:
        """Whether this process is the bot's one listener, for `seconds` from now."""
        taken = await self._pool.fetchval(
            """INSERT INTO chat_listener VALUES ($1, $2, now() + make_interval(secs => $3))
               ON CONFLICT (bot) DO UPDATE SET process = $2, until = EXCLUDED.until
               WHERE chat_listener.process = $2 OR chat_listener.until < now() RETURNING true""",
            *(bot, process, seconds),
        )
        return bool(taken)

    async def end_turns(self, process: str) -> None:
        await self._pool.execute("DELETE FROM chat_listener WHERE process = $1", process, timeout=2)

    async def prune(self) -> None:
        await self._pool.execute("DELETE FROM chat_press WHERE heard_at < now() - make_interval(days => $1)", KEPT_DAYS)
