"""Approval requests. The row's lock settles late, repeated and racing answers."""

from infra.postgres.audit import write_audit
from infra.postgres.queries import Pool, Queryable, Row, as_json, filtered_page
from infra.postgres.remembered import remember
from models.approval import Approval, ApprovalStatus
from models.audit import FAIRY, Actor
from models.errors import ConflictError, NotFoundError
from models.listing import Listing

_WITH_STEP = """
    SELECT a.*, s.decision->>'rule' AS rule, s.action AS input
    FROM approval_request a LEFT JOIN LATERAL (
        SELECT decision, action FROM task_step WHERE task_id = a.task_id AND step_index = a.step_index
    ) s ON true"""


class ApprovalStore:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    async def ask(self, approval: Approval) -> None:
        a = approval
        async with self._pool.acquire() as connection, connection.transaction():
            await connection.execute("SELECT FROM task WHERE id = $1 FOR UPDATE", a.task_id)
            new = await connection.fetchval(
                """INSERT INTO approval_request (id, task_id, step_index, approval_type, action, reason, items, amount,
                       currency, address_summary, screenshot, expires_at, control, app_version)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)
                   ON CONFLICT DO NOTHING RETURNING true""",
                *(a.id, a.task_id, a.step_index, a.approval_type, a.action, a.reason, [as_json(i) for i in a.items]),
                *(a.amount, a.currency, a.address_summary, a.screenshot, a.expires_at),
                *(as_json(a.control), a.app_version),
            )
            if new:
                await connection.execute(
                    """UPDATE task SET phase = 'awaiting_approval', waiting_for = $2, news = news + 1
                       WHERE id = $1 AND ended_at IS NULL""",
                    *(a.task_id, a.reason),
                )
                await write_audit(connection, FAIRY, "approval.asked", a.task_id, approval_id=a.id, action=a.action)

    async def answer(self, approval_id: str, status: ApprovalStatus, actor: Actor, always: bool = False) -> Approval:
        """The first answer counts. Any later one gets a ConflictError that says what became of the request."""
        asked = await self.get(approval_id)
        if always and asked.control is None and asked.status == "pending":
            raise ConflictError(
                f"Approval {approval_id} can only be given once: money or every step is asked about, "
                "or the control or the app's version could not be read."
            )
        async with self._pool.acquire() as connection, connection.transaction():
            hold = await connection.fetchval("SELECT hold FROM task WHERE id = $1 FOR UPDATE", asked.task_id)
            late = await connection.fetchval(
                "SELECT expires_at <= now() FROM approval_request WHERE id = $1", approval_id
            )
            if hold in ("cancelled", "taken_over"):
                row = await _close(connection, approval_id, "withdrawn", FAIRY)
            elif late:
                row = await _close(connection, approval_id, "expired", FAIRY)
            else:
                row = await _close(connection, approval_id, status, actor)
                if row and always:
                    await remember(connection, approval_id, actor)
        approval = await self.get(approval_id)
        if row is None or approval.status != status:
            by = f" by {approval.answered_by}" if approval.status in ("approved", "rejected") else ""
            raise ConflictError(f"Approval {approval_id} is already {approval.status}{by}.")
        return approval

    async def get(self, approval_id: str) -> Approval:
        row = await self._pool.fetchrow(f"{_WITH_STEP} WHERE id = $1", approval_id)
        if row is None:
            raise NotFoundError(f"There is no approval {approval_id}: `fairy approvals` lists them.")
        return Approval(**row)

    async def page(
        self,
        task_id: str | None = None,
        status: ApprovalStatus | None = None,
        cursor: str | None = None,
        limit: int = 50,
    ) -> Listing[Approval]:
        """Newest first."""
        filters = {"status": status, "task_id": task_id}
        return await filtered_page(self._pool, _WITH_STEP, filters, cursor, limit, lambda row: Approval(**row))


async def withdraw_pending(connection: Queryable, task_id: str) -> None:
    pending = await connection.fetch(
        "SELECT id FROM approval_request WHERE task_id = $1 AND status = 'pending'", task_id
    )
    for row in pending:
        await _close(connection, row["id"], "withdrawn", FAIRY)


async def _close(connection: Queryable, approval_id: str, status: ApprovalStatus, actor: Actor) -> "Row | None":
    row = await connection.fetchrow(
        """UPDATE approval_request SET status = $2, answered_by = $3, answered_via = $4, answered_at = now()
           WHERE id = $1 AND status = 'pending' RETURNING task_id, step_index""",
        *(approval_id, status, actor.name, actor.via),
    )
    if row is None:
        return None
    await connection.execute(
        """UPDATE task SET news = news + 1, waiting_for = NULL,
               phase = CASE WHEN phase = 'awaiting_approval' THEN 'running' ELSE phase END WHERE id = $1""",
        row["task_id"],
    )
    if status != "approved":
        await connection.execute(
            "UPDATE task_step SET result = $3, detail = $4, ended_at = now() WHERE task_id = $1 AND step_index = $2",
            *(row["task_id"], row["step_index"], "not_sent" if status == "withdrawn" else "refused"),
            f"The approval was {status}.",
        )
    await write_audit(connection, actor, f"approval.{status}", row["task_id"], approval_id=approval_id)
    return row
