"""Which phone each account is logged in on."""

from infra.postgres.audit import write_audit
from infra.postgres.queries import Pool, Queryable
from models.audit import Actor
from models.device import AccountBinding, Device
from models.errors import ConflictError, NotFoundError

# Held while phones are handed out and while a binding changes, so that neither sees the other half done.
LOCK_POOL = "SELECT pg_advisory_xact_lock(1, 1)"

_SELECT = "SELECT account_binding.*, serial FROM account_binding JOIN device ON device.id = device_id"


async def all_bindings(database: Queryable) -> list[AccountBinding]:
    return [AccountBinding(**row) for row in await database.fetch(f"{_SELECT} ORDER BY account")]


class AccountStore:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    async def all(self) -> list[AccountBinding]:
        return await all_bindings(self._pool)

    async def find(self, account: str) -> AccountBinding | None:
        row = await self._pool.fetchrow(f"{_SELECT} WHERE account = $1", account)
        return AccountBinding(**row) if row else None

    async def bind(
        self, account: str, device: Device, actor: Actor, platform: str | None = None, identity: str | None = None
    ) -> AccountBinding:
        """Bind an account, or move it."""
        async with self._pool.acquire() as connection, connection.transaction():
            await _refuse_if_in_use(connection, account, unless_on=device.id)
            await connection.execute(
                """INSERT INTO account_binding (account, device_id, platform, identity, bound_by)
                   VALUES ($1, $2, $3, $4, $5) ON CONFLICT (account) DO UPDATE SET
                       (device_id, platform, identity, bound_by, bound_at) = ($2, $3, $4, $5, now())""",
                *(account, device.id, platform, identity, actor.name),
            )
            await write_audit(connection, actor, "account.bound", account=account, device=device.id)
        return AccountBinding(
            account=account, device_id=device.id, serial=device.serial, platform=platform, identity=identity
        )

    async def unbind(self, account: str, actor: Actor) -> None:
        async with self._pool.acquire() as connection, connection.transaction():
            await _refuse_if_in_use(connection, account)
            if not await connection.fetchval("DELETE FROM account_binding WHERE account = $1 RETURNING true", account):
                raise NotFoundError(f"Account {account} is bound to no phone: `fairy accounts` lists those that are.")
            await write_audit(connection, actor, "account.unbound", account=account)


async def _refuse_if_in_use(connection: Queryable, account: str, unless_on: str = "") -> None:
    await connection.execute(LOCK_POOL)
    task_id = await connection.fetchval(
        """SELECT task.id FROM device JOIN task ON task.id = device.task_id
           WHERE request->>'account' = $1 AND device.id <> $2""",
        *(account, unless_on),
    )
    if task_id:
        raise ConflictError(f"Task {task_id} is using account {account}: wait for it, or cancel it.")
