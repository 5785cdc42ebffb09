"""The append-only log of who did what."""

from infra.postgres.queries import Queryable, filtered_page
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
    select, filters = "SELECT * FROM audit", {"task_id": task_id}
    return await filtered_page(database, select, filters, cursor, limit, lambda row: AuditEntry(**row), key="id")
