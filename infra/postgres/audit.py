"""The append-only log of who did what."""

from infra.postgres.queries import Queryable, cursor_value, listing
from models.audit import Actor, AuditEntry
from models.listing import Listing


async def write_audit(
    database: Queryable, actor: Actor, event: str, task_id: str | None = None, **detail: object
) -> None:
    """Pass the connection of a transaction, so that a change and its entry are kept or lost together."""
    await database.execute(
        "INSERT INTO audit (actor, via, event, task_id, detail) VALUES ($1, $2, $3, $4, $5)",
        *(actor.name, actor.via, event, task_id, detail),
    )


async def read_audit(
    database: Queryable, task_id: str | None = None, cursor: str | None = None, limit: int = 100
) -> Listing[AuditEntry]:
    rows = await database.fetch(
        "SELECT * FROM audit WHERE ($1::text IS NULL OR task_id = $1) AND id < $2 ORDER BY id DESC LIMIT $3",
        *(task_id, cursor_value(cursor), limit + 1),
    )
    return listing(rows, limit, "id", lambda row: AuditEntry(**row))
