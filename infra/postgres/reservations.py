"""Keeping a phone for one caller across several tasks, so that it may be set up and inspected between them."""

import secrets

from infra.postgres.accounts import LOCK_POOL
from infra.postgres.audit import write_audit
from infra.postgres.queries import Pool
from models.audit import Actor
from models.device import Device, Reservation
from models.errors import ConflictError


class ReservationStore:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    async def take(self, device: Device, seconds: float, actor: Actor) -> Reservation:
        """A task that has the phone goes on to its end."""
        reservation_id = secrets.token_hex(8)
        async with self._pool.acquire() as connection, connection.transaction():
            await connection.execute(LOCK_POOL)
            taken = await connection.fetchval(
                """UPDATE device SET reservation_id = $2, reserved_until = now() + $3 * interval '1 s'
                   WHERE id = $1 AND (reserved_until IS NULL OR reserved_until < now()) RETURNING true""",
                *(device.id, reservation_id, seconds),
            )
            if not taken:
                raise ConflictError(f"Phone {device.serial} is reserved already: wait, or choose another.")
            await write_audit(connection, actor, "device.reserved", device=device.id)
        return await self.renew(device, reservation_id, seconds)

    async def renew(self, device: Device, reservation_id: str, seconds: float) -> Reservation:
        # A send of the last lease that is still open, in a frozen worker, holds the advisory lock.
        free = await self._pool.fetchval(
            """UPDATE device SET reserved_until = now() + $3 * interval '1 s'
               WHERE id = $1 AND reservation_id = $2 AND reserved_until >= now()
               RETURNING CASE WHEN task_id IS NULL THEN pg_try_advisory_xact_lock(hashtextextended(id, 0))
                         ELSE false END""",
            *(device.id, reservation_id, seconds),
        )
        if free is None:
            raise ConflictError(f"The reservation of {device.serial} has lapsed, so others may have used the phone.")
        return Reservation(id=reservation_id, free=free)

    async def end(self, device: Device, reservation_id: str) -> None:
        await self._pool.execute(
            "UPDATE device SET reservation_id = NULL, reserved_until = NULL WHERE id = $1 AND reservation_id = $2",
            *(device.id, reservation_id),
        )
