"""The two-weekly review of templates."""

from datetime import datetime

from infra.postgres.audit import write_audit
from infra.postgres.queries import Pool, Queryable, Row
from infra.postgres.scores import alone_with_scores
from models.audit import FAIRY
from models.experience_reports import ReviewReport, StatusChange
from models.experience_review import review
from models.template import Template

REPORTED_CHANGES = 200

_PAGE = 200
_EVENTS = {"active": "template.restored", "demoted": "template.demoted", "archived": "template.archived"}
# Locked, so that a pin or a use that comes meanwhile is not overruled.
_CANDIDATES = "SELECT * FROM template WHERE seq > $1 AND status <> 'archived' ORDER BY seq LIMIT $2 FOR NO KEY UPDATE"
_CHANGES = """
    SELECT detail->>'template' AS id, left(goal, 200) AS goal, detail->>'status' AS status,
        detail->>'reason' AS reason, count(*) OVER () AS changed
    FROM audit JOIN template ON template.id = detail->>'template'
    WHERE audit.task_id IS NULL AND detail->>'review' = $1 ORDER BY audit.id LIMIT $2
"""


async def review_templates(pool: Pool, run_id: str, now: datetime | None = None) -> ReviewReport:
    """The report is read back from the audit log, so it also has what an earlier attempt changed."""
    moment: datetime = now or await pool.fetchval("SELECT now()")
    last = 0
    while True:
        async with alone_with_scores(pool) as database:
            rows = await database.fetch(_CANDIDATES, last, _PAGE)
            for row in rows:
                await _judge(database, row, run_id, moment)
        if len(rows) < _PAGE:
            break
        last = rows[-1]["seq"]
    changes = await pool.fetch(_CHANGES, run_id, REPORTED_CHANGES)
    return ReviewReport(changed=changes[0]["changed"] if changes else 0, changes=[StatusChange(**c) for c in changes])


async def _judge(database: Queryable, row: Row, run_id: str, now: datetime) -> None:
    if verdict := review(Template(**row), now):
        query = "UPDATE template SET status = $2, status_changed_at = $3 WHERE id = $1"
        await database.execute(query, row["id"], verdict.status, now)
        detail = {"template": row["id"], "review": run_id, "status": verdict.status, "reason": verdict.reason}
        await write_audit(database, FAIRY, _EVENTS[verdict.status], None, **detail)
