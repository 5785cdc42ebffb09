"""API tokens, of which only hashes are kept."""

import hashlib
import secrets

from infra.postgres.audit import write_audit
from infra.postgres.queries import Pool
from models.access import NewToken, Role, Token
from models.audit import Actor
from models.errors import ConflictError, NotFoundError

ADMIN = "admin"  # the token of the settings or the home, which is not in the table


class TokenStore:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    async def create(self, name: str, role: Role, actor: Actor) -> NewToken:
        token = f"fairy_{secrets.token_urlsafe(32)}"
        async with self._pool.acquire() as connection, connection.transaction():
            row = await connection.fetchrow(
                "INSERT INTO api_token (digest, name, role) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING *",
                *(digest(token), name, role),
            )
            if row is None or name == ADMIN:
                raise ConflictError(f"There is already a token called {name}: choose another name.")
            await write_audit(connection, actor, "token.created", name=name, role=role)
        return NewToken(**row, token=token)

    async def revoke(self, name: str, actor: Actor) -> None:
        async with self._pool.acquire() as connection, connection.transaction():
            if not await connection.fetchval(
                "UPDATE api_token SET revoked_at = now() WHERE name = $1 AND revoked_at IS NULL RETURNING true", name
            ):
                raise NotFoundError(f"There is no token called {name} to revoke: `fairy tokens` lists them.")
            await write_audit(connection, actor, "token.revoked", name=name)

    async def find(self, token: str) -> Token | None:
        row = await self._pool.fetchrow(
            "SELECT * FROM api_token WHERE digest = $1 AND revoked_at IS NULL", digest(token)
        )
        return Token(**row) if row else None

    async def digests(self) -> set[bytes]:
        return {
            row["digest"] for row in await self._pool.fetch("SELECT digest FROM api_token WHERE revoked_at IS NULL")
        }

    async def all(self) -> list[Token]:
        return [Token(**row) for row in await self._pool.fetch("SELECT * FROM api_token ORDER BY created_at")]


def digest(token: str) -> bytes:
    return hashlib.sha256(token.encode(errors="replace")).digest()
