"""Secrets, encrypted at rest."""

import secrets as randomness
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pydantic import SecretStr, TypeAdapter

from infra.cipher import Cipher
from infra.postgres.audit import write_audit
from infra.postgres.queries import Pool
from models.actions import Touch, Withheld
from models.audit import Actor
from models.errors import InputError, NotFoundError
from models.secret import MIN_SECRET_LENGTH, Secret, SecretInfo

_TOUCH: TypeAdapter[Touch] = TypeAdapter(Touch)


class SecretStore:
    def __init__(self, pool: Pool, cipher: Cipher) -> None:
        self._pool = pool
        self._cipher = cipher

    async def put(self, name: str, value: SecretStr, app: str, actor: Actor, account: str = "") -> SecretInfo:
        if len(value.get_secret_value().strip()) < MIN_SECRET_LENGTH:
            raise InputError(f"value: a secret needs at least {MIN_SECRET_LENGTH} characters, or it cannot be masked.")
        async with self._pool.acquire() as connection, connection.transaction():
            row = await connection.fetchrow(
                """INSERT INTO secret (name, account, app, ciphertext) VALUES ($1, $2, $3, $4)
                   ON CONFLICT (account, task_id, name) DO UPDATE SET (app, ciphertext, updated_at) = ($3, $4, now())
                   RETURNING *""",
                *(name, account, app, self._seal(value)),
            )
            await write_audit(connection, actor, "secret.stored", name=name, account=account, app=app)
        assert row is not None
        return SecretInfo(**row)

    async def keep_typed(self, task_id: str, text: SecretStr, prefix: str) -> str:
        """Keep what a person types until the task ends, and return the name that stands for it."""
        name = f"{prefix}{randomness.token_hex(4)}"
        await self._pool.execute(
            "INSERT INTO secret (name, task_id, ciphertext) VALUES ($1, $2, $3)", name, task_id, self._seal(text)
        )
        return name

    @asynccontextmanager
    async def holding(self, task_id: str, touch: Touch) -> AsyncIterator[Withheld]:
        """Keep a person's touch while it is being made, and give what travels in its stead."""
        name, sealed = randomness.token_hex(8), self._cipher.seal(touch.model_dump_json().encode())
        await self._pool.execute("INSERT INTO held_touch VALUES ($1, $2, $3)", name, task_id, sealed)
        try:
            yield Withheld(held_as=name)
        finally:
            await self._pool.execute("DELETE FROM held_touch WHERE id = $1", name)

    async def held(self, touch: Withheld) -> Touch | None:
        """None if its sender has stopped waiting."""
        sealed = await self._pool.fetchval("SELECT ciphertext FROM held_touch WHERE id = $1", touch.held_as)
        return _TOUCH.validate_json(self._cipher.open(sealed)) if sealed else None

    async def delete(self, name: str, actor: Actor, account: str = "") -> None:
        async with self._pool.acquire() as connection, connection.transaction():
            if not await connection.fetchval(
                "DELETE FROM secret WHERE (name, account, task_id) = ($1, $2, '') RETURNING true", name, account
            ):
                raise NotFoundError(f"There is no secret {name}: `fairy secrets` lists them.")
            await write_audit(connection, actor, "secret.deleted", name=name, account=account)

    async def all(self) -> list[SecretInfo]:
        rows = await self._pool.fetch("SELECT * FROM secret WHERE task_id = '' ORDER BY account, name")
        return [SecretInfo(**row) for row in rows]

    async def reveal(self, task_id: str = "") -> list[Secret]:
        """Every registered secret, and what was typed in this task: for masking, and for `act` to type."""
        rows = await self._pool.fetch("SELECT * FROM secret WHERE task_id IN ('', $1)", task_id)
        return [Secret(**row, value=SecretStr(self._cipher.open(row["ciphertext"]).decode())) for row in rows]

    def _seal(self, value: SecretStr) -> bytes:
        return self._cipher.seal(value.get_secret_value().encode())
