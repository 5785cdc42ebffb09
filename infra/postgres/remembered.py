"""The controls that approvers have allowed for good, each in one version of its app."""

from infra.postgres.audit import write_audit
from infra.postgres.queries import Pool, Queryable, filtered_page
from models.approval import RememberedAnswer, RememberedStatus
from models.audit import FAIRY, Actor
from models.decision import ControlKey
from models.errors import ConflictError, NotFoundError
from models.listing import Listing


class RememberedStore:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    async def allowed(self, package: str, app_version: str, device_id: str) -> list[ControlKey]:
        """What is allowed in this version of an app. Answers that this phone's app has outlived lapse here.

        Only the phone that an answer was given on ends it, since a rack may hold two versions for a long time.
        """
        if not app_version:
            return []
        active = await self._pool.fetch(
            "SELECT * FROM remembered_answer WHERE control->>'package' = $1 AND status = 'active'", package
        )
        for row in active:
            if row["device_id"] == device_id and row["app_version"] != app_version:
                await self._end(row["id"], "lapsed", FAIRY)
        return [ControlKey(**row["control"]) for row in active if row["app_version"] == app_version]

    async def revoke(self, answer_id: str, actor: Actor) -> RememberedAnswer:
        if revoked := await self._end(answer_id, "revoked", actor):
            return revoked
        if status := await self._pool.fetchval("SELECT status FROM remembered_answer WHERE id = $1", answer_id):
            raise ConflictError(f"Remembered answer {answer_id} is already {status}.")
        raise NotFoundError(f"There is no remembered answer {answer_id}: `fairy approvals remembered` lists them.")

    async def page(
        self, status: RememberedStatus | None = None, cursor: str | None = None, limit: int = 50
    ) -> Listing[RememberedAnswer]:
        """Newest first."""
        select, filters = "SELECT * FROM remembered_answer", {"status": status}
        return await filtered_page(self._pool, select, filters, cursor, limit, lambda row: RememberedAnswer(**row))

    async def _end(self, answer_id: str, status: RememberedStatus, actor: Actor) -> RememberedAnswer | None:
        async with self._pool.acquire() as connection, connection.transaction():
            row = await connection.fetchrow(
                """UPDATE remembered_answer SET status = $2, ended_by = $3, ended_at = now()
                   WHERE id = $1 AND status = 'active' RETURNING *""",
                *(answer_id, status, actor.name),
            )
            if row is None:
                return None
            await _audit(connection, actor, f"always.{status}", answer := RememberedAnswer(**row))
        return answer


async def remember(connection: Queryable, approval_id: str, actor: Actor) -> None:
    """In the transaction that approves it."""
    await connection.execute("UPDATE approval_request SET always = true WHERE id = $1", approval_id)
    row = await connection.fetchrow(
        """INSERT INTO remembered_answer (id, task_id, control, app_version, device_id, given_by, given_via)
           SELECT approval.id, task_id, control, app_version, task.device_id, answered_by, answered_via
           FROM approval_request approval JOIN task ON task.id = task_id WHERE approval.id = $1
           ON CONFLICT DO NOTHING RETURNING *""",
        approval_id,
    )
    if row:
        await _audit(connection, actor, "always.given", RememberedAnswer(**row))


async def _audit(connection: Queryable, actor: Actor, event: str, answer: RememberedAnswer) -> None:
    covers = answer.control.model_dump() | {"app_version": answer.app_version}
    await write_audit(connection, actor, event, answer.task_id, approval_id=answer.id, **covers)
