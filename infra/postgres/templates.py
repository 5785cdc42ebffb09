"""Templates and the outcomes of their uses, shared by all workers."""

import json
from collections.abc import Callable, Collection
from datetime import datetime
from functools import lru_cache

from infra.postgres.queries import Pool, Row, cursor_value, listing
from models.errors import NotFoundError
from models.experience import REWARD, UseOutcome
from models.listing import Listing
from models.steps import Script
from models.template import FIRST_SCORE, Origin, ScorePoint, Template, template_id

SHORTLIST = 50
SCORE_POINTS = 1000  # the latest so many are shown
FAILURES_IN_A_ROW = 2  # after so many, a template is not offered until its outcomes have been folded in

# A run brings the screens as they look now, but does not overwrite what a person wrote, or may have published.
_REPLACES = "$7 = 'written' OR (old.origin IN ('run', 'taught') AND $12::text IS NULL)"
_SAVE = f"""
    INSERT INTO template AS old (
        id, script, goal, terms, app, app_version, proven_version, origin, quality_score, mends, source_task,
        created_at, scored_at, owner
    ) VALUES ($1, $2, $3, $4, $5, $6, $6, $7, $8, nullif($9, $1), $10, coalesce($11, now()), coalesce($11, now()), $12)
    ON CONFLICT (id) DO UPDATE SET
        script = CASE WHEN {_REPLACES} THEN $2 ELSE old.script END,
        app_version = CASE WHEN {_REPLACES} THEN $6 ELSE old.app_version END,
        owner = CASE WHEN $12::text IS NOT NULL THEN old.owner END,
        status = CASE WHEN $7 = 'written' THEN 'active' ELSE old.status END,
        status_changed_at = CASE WHEN $7 = 'written' THEN EXCLUDED.created_at ELSE old.status_changed_at END,
        stale = old.stale AND $7 = 'shipped',
        terms = $4
    RETURNING *
"""
# Ranked first, so that failures are counted only until the list is full. OFFSET keeps the two steps apart.
_SHORTLIST = """
    SELECT * FROM (
        SELECT * FROM template WHERE status <> 'archived' AND terms && $1 AND (owner IS NULL OR owner = $4)
        ORDER BY (SELECT count(*) FROM unnest(terms) AS term WHERE term = ANY($1))::float / cardinality(terms) DESC,
            cardinality(terms) DESC, status = 'demoted', stale, quality_score DESC, seq DESC
        OFFSET 0
    ) template
    WHERE $3 > (
        SELECT count(*) FILTER (WHERE outcome = 'failed') FROM (
            SELECT outcome FROM experience
            WHERE kind = 'template' AND subject = template.id AND folded_at IS NULL
            ORDER BY created_at DESC, id DESC LIMIT $3
        ) AS latest
    )
    LIMIT $2
"""
_RECORD_USE = """
    WITH noted AS (
        INSERT INTO experience (task_id, kind, subject, outcome, reward, app_version, created_at)
        SELECT $1, 'template', id, $3, $4, $5, coalesce($6, clock_timestamp()) FROM template WHERE id = $2
        ON CONFLICT DO NOTHING
        RETURNING subject, created_at
    )
    UPDATE template SET uses = uses + 1, last_used_at = noted.created_at, stale = $3 <> 'succeeded'
    FROM noted WHERE id = noted.subject
"""
_SET_STATUS = """
    UPDATE template SET status = $2, status_changed_at = coalesce($3, now()), pinned = pinned AND $2 = 'active'
    WHERE id = $1 RETURNING *
"""
_PIN = """
    UPDATE template SET pinned = $2, status = CASE WHEN $2 THEN 'active' ELSE status END WHERE id = $1 RETURNING *
"""
_SCORES = """
    (SELECT created_at AS at, id AS place, score AS quality_score, outcome AS cause FROM experience
     WHERE kind = 'template' AND subject = $1 AND folded_at IS NOT NULL ORDER BY created_at DESC, id DESC LIMIT $2)
    UNION ALL
    (SELECT aged_at, NULL, after, 'aged' FROM score_move
     WHERE kind = 'template' AND subject = $1 AND aged_at IS NOT NULL ORDER BY aged_at DESC LIMIT $2)
    ORDER BY at DESC, place DESC LIMIT $2
"""


class TemplateStore:
    def __init__(self, pool: Pool, clock: Callable[[], datetime | None] = lambda: None) -> None:
        """With no clock the time is the database's, which all hosts share."""
        self._pool = pool
        self._clock = clock

    async def save(
        self,
        script: Script,
        terms: Collection[str],
        origin: Origin,
        mends: str | None = None,
        source_task: str | None = None,
        owner: str | None = None,
    ) -> Template:
        """A script that is stored already keeps its id, score and uses."""
        row = await self._pool.fetchrow(
            _SAVE,
            *(template_id(script, owner), script.model_dump(mode="json"), script.goal, sorted(terms)),
            *(script.app, script.app_version, origin, FIRST_SCORE[origin], mends, source_task, self._clock(), owner),
        )
        assert row is not None
        return _template(row)

    async def get(self, id: str) -> Template:
        return _found(id, await self._pool.fetchrow("SELECT * FROM template WHERE id = $1", _storable(id)))

    async def archive(self, id: str, archived: bool = True) -> Template:
        """Stop offering a template, or with False offer it again. Nothing is deleted."""
        status = "archived" if archived else "active"
        return _found(id, await self._pool.fetchrow(_SET_STATUS, _storable(id), status, self._clock()))

    async def pin(self, id: str, pinned: bool = True) -> Template:
        """Pinning also restores it."""
        return _found(id, await self._pool.fetchrow(_PIN, _storable(id), pinned))

    async def publish(self, id: str) -> Template:
        query = "UPDATE template SET owner = NULL WHERE id = $1 RETURNING *"
        return _found(id, await self._pool.fetchrow(query, _storable(id)))

    async def scores(self, id: str) -> Listing[ScorePoint]:
        """Oldest first."""
        template = await self.get(id)
        points = [ScorePoint(**row) for row in await self._pool.fetch(_SCORES, id, SCORE_POINTS)]
        points.append(ScorePoint(at=template.created_at, quality_score=FIRST_SCORE[template.origin], cause="created"))
        return Listing(items=points[:SCORE_POINTS][::-1])

    async def shortlist(self, terms: Collection[str], token: str = "") -> list[Template]:
        """Of the published templates and the token's own, those whose goals are best covered by the terms."""
        rows = await self._pool.fetch(_SHORTLIST, sorted(terms), SHORTLIST, FAILURES_IN_A_ROW, token)
        return [_template(row) for row in rows]

    async def record_use(self, task_id: str, id: str, outcome: UseOutcome, app_version: str = "") -> None:
        """Once for each task, however often it is called."""
        await self._pool.execute(_RECORD_USE, task_id, id, outcome, REWARD[outcome], app_version, self._clock())

    async def list(self, cursor: str | None = None, limit: int = 50, archived: bool = False) -> Listing[Template]:
        """Newest first. `archived` includes the archived ones."""
        rows = await self._pool.fetch(
            "SELECT * FROM template WHERE ($1 OR status <> 'archived') AND seq < $2 ORDER BY seq DESC LIMIT $3",
            *(archived, cursor_value(cursor), limit + 1),
        )
        return listing(rows, limit, "seq", _template)


def _template(row: Row) -> Template:
    return Template.model_validate({**row, "script": _script(json.dumps(row["script"]))})


@lru_cache(maxsize=4 * SHORTLIST)
def _script(document: str) -> Script:
    """Each step of a replay reads its template, and checking a script takes longer than planning the step."""
    return Script.model_validate(json.loads(document))


def _found(id: str, row: "Row | None") -> Template:
    if row is None:
        raise NotFoundError(f"There is no template {id[:40]!r}: `fairy templates` lists them.")
    return _template(row)


def _storable(id: str) -> str:
    return id.replace("\0", " ")
