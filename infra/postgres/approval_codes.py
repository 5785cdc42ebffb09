"""One-time codes, which show that an approver stands behind an `approve` signal. Only their hashes are kept."""

import secrets

from infra.postgres.audit import write_audit
from infra.postgres.queries import Pool
from infra.postgres.tokens import digest
from models.approval import Approval, ApprovalCode
from models.audit import Actor
from models.errors import ConflictError


class ApprovalCodeStore:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    async def issue(self, approval: Approval, approver: Actor) -> ApprovalCode:
        """It replaces any code that this approver has for the approval."""
        if approval.status != "pending":
            raise ConflictError(f"Approval {approval.id} is already {approval.status}, so it needs no code.")
        code = secrets.token_hex(16)
        async with self._pool.acquire() as connection, connection.transaction():
            await connection.execute(
                """INSERT INTO approval_code (approval_id, holder, digest) VALUES ($1, $2, $3)
                   ON CONFLICT (approval_id, holder) DO UPDATE SET digest = $3, issued_at = now()""",
                *(approval.id, approver.name, digest(code)),
            )
            await write_audit(connection, approver, "approval.code_issued", approval.task_id, approval_id=approval.id)
        return ApprovalCode(approval_id=approval.id, code=code, expires_at=approval.expires_at)

    async def holder(self, approval_id: str, code: str) -> str | None:
        """Who was given this code for this approval, unless their token has been revoked since."""
        name: str | None = await self._pool.fetchval(
            """SELECT holder FROM approval_code WHERE (approval_id, digest) = ($1, $2)
               AND NOT EXISTS (SELECT FROM api_token WHERE name = holder AND revoked_at >= issued_at)""",
            *(approval_id, digest(code)),
        )
        return name

    async def void(self, *codes: str) -> None:
        await self._pool.execute("DELETE FROM approval_code WHERE digest = ANY ($1)", [digest(code) for code in codes])
