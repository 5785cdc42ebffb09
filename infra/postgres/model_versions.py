"""Which version of the networks is in use, and how each came to be."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from infra.inference.weights import shipped_digests
from infra.postgres.audit import write_audit
from infra.postgres.queries import Pool, Queryable, Row, as_json, cursor_value
from models.audit import FAIRY, Actor
from models.errors import ConflictError
from models.listing import Listing
from models.model_versions import SHIPPED_VERSION, ModelVersion, Network, Trial

_IN_USE = "SELECT * FROM model_version WHERE verdict = 'promoted' AND shipped = $1 ORDER BY number DESC LIMIT 1"
_ADD = """
    INSERT INTO model_version (number, run_id, parent, shipped, digests, samples, verdict, trials)
    SELECT coalesce(max(number), 0) + 1, $1, $2, $3, $4, $5, $6, $7 FROM model_version RETURNING *
"""
_OVERTAKEN = "Another version came into use while it was trained."


class ModelVersionStore:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    async def in_use(self) -> ModelVersion:
        return await _in_use(self._pool)

    async def page(self, cursor: str | None = None, limit: int = 50) -> Listing[ModelVersion]:
        """Newest first. The last is the shipped one."""
        current = (await self.in_use()).number
        rows = await self._pool.fetch(
            "SELECT * FROM model_version WHERE number < $1::bigint ORDER BY number DESC LIMIT $2",
            *(cursor_value(cursor), limit),
        )
        if len(rows) == limit:
            return Listing(items=[_version(row, current) for row in rows], next=str(rows[-1]["number"]))
        return Listing(items=[*(_version(row, current) for row in rows), _shipped(current)])

    async def trained_on(self, samples: str, crops: str = "") -> set[Network]:
        """Even if rolled back since. A refusal counts only for a scheduled run: another may have had odd options."""
        rows = await self._pool.fetch("SELECT samples, trials FROM model_version WHERE shipped = $1", shipped_digests())
        return {
            trial.candidate.network
            for row in rows
            for trial in map(Trial.model_validate, row["trials"])
            if trial.refusal is None or trial.candidate.scheduled
            if (trial.candidate.crops == crops if trial.candidate.network == "reader" else row["samples"] == samples)
        }

    async def add(self, run_id: str, parent: ModelVersion, samples: str, trials: list[Trial]) -> ModelVersion:
        """Promote the networks that passed, or record the refusal of all. A run does so once, however often it asks."""
        async with self._alone() as database:
            row = await database.fetchrow("SELECT * FROM model_version WHERE run_id = $1", run_id)
            if row is None:
                if (await _in_use(database)).number != parent.number:
                    trials = [trial.model_copy(update={"refusal": trial.refusal or _OVERTAKEN}) for trial in trials]
                passed = [trial for trial in trials if trial.refusal is None]
                verdict = "promoted" if passed else "refused"
                digests = parent.digests | {each.candidate.network: each.candidate.digest for each in passed or trials}
                fields = (shipped_digests(), digests, samples, verdict, [as_json(trial) for trial in trials])
                row = await database.fetchrow(_ADD, run_id, parent.number, *fields)
                assert row is not None
                await write_audit(database, FAIRY, f"model.{verdict}", version=row["number"])
            return _version(row, (await _in_use(database)).number)

    async def roll_back(self, actor: Actor) -> ModelVersion:
        """Returns the version that is then in use."""
        async with self._alone() as database:
            number = (await _in_use(database)).number
            if number == SHIPPED_VERSION:
                raise ConflictError("The shipped weights are in use, so there is no version to roll back.")
            await database.execute("UPDATE model_version SET verdict = 'rolled_back' WHERE number = $1", number)
            await write_audit(database, actor, "model.rolled_back", version=number)
            return await _in_use(database)

    @asynccontextmanager
    async def _alone(self) -> AsyncIterator[Queryable]:
        async with self._pool.acquire() as connection, connection.transaction():
            await connection.execute("LOCK TABLE model_version IN EXCLUSIVE MODE")
            yield connection


async def _in_use(database: Queryable) -> ModelVersion:
    row = await database.fetchrow(_IN_USE, shipped_digests())
    return _version(row, row["number"]) if row else _shipped(SHIPPED_VERSION)


def _shipped(current: int) -> ModelVersion:
    status = "in_use" if current == SHIPPED_VERSION else "replaced"
    return ModelVersion.model_validate({"number": SHIPPED_VERSION, "status": status, "digests": shipped_digests()})


def _version(row: Row, current: int) -> ModelVersion:
    status = row["verdict"]
    if status == "promoted":
        former = "replaced" if row["shipped"] == shipped_digests() else "outdated"
        status = "in_use" if row["number"] == current else former
    fields = {name: row[name] for name in ("number", "digests", "parent", "trials", "created_at")}
    return ModelVersion.model_validate(fields | {"status": status})
