"""What the stores have in common: connection types, JSON values and paging."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

import asyncpg
from pydantic import BaseModel

from models.errors import InputError
from models.listing import Item, Listing

Pool: TypeAlias = "asyncpg.Pool[asyncpg.Record]"
Queryable: TypeAlias = "asyncpg.Pool[asyncpg.Record] | asyncpg.pool.PoolConnectionProxy[asyncpg.Record]"
Connection: TypeAlias = "asyncpg.pool.PoolConnectionProxy[asyncpg.Record]"
Row: TypeAlias = asyncpg.Record

NEWEST = 2**63 - 1

# What a query raises while the server is down, restarting or overloaded. Trying again later is right for all.
OUTAGES = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.TransactionRollbackError,
)


def as_json(record: BaseModel | None) -> Any:
    return record.model_dump(mode="json") if record else None


def cursor_value(cursor: str | None, first: int = NEWEST) -> int:
    if not cursor:
        return first
    if not (cursor.isascii() and cursor.isdigit() and len(cursor) < 19):
        raise InputError("cursor: pass the `next` of the previous page.")
    return int(cursor)


def listing(rows: Sequence[Row], limit: int, key: str, build: Callable[[Row], Item]) -> Listing[Item]:
    """Make a page from a query that asked for one row more than `limit`."""
    following = str(rows[limit - 1][key]) if len(rows) > limit else None
    return Listing(items=[build(row) for row in rows[:limit]], next=following)


async def filtered_page(
    database: Queryable,
    select: str,
    filters: Mapping[str, str | bool | None],
    cursor: str | None,
    limit: int,
    build: Callable[[Row], Item],
    *,
    key: str = "seq",
    newest_first: bool = True,
) -> Listing[Item]:
    """A page of the rows in which each column of `filters` has its value, unless that is None.

    It reads only those rows, given an index on the last filter in use, then the others, then `key`.
    """
    # Only the filters in use go into the query, since one plan for all of them could use no index.
    given = {column: value for column, value in filters.items() if value is not None}
    comparison, direction, start = ("<", "DESC", NEWEST) if newest_first else (">", "ASC", 0)
    conditions = [f"{key} {comparison} $1", *(f"{column} = ${n}" for n, column in enumerate(given, start=3))]
    order = f"{key} {direction}"
    if given:
        # With a plain `=`, PostgreSQL walks through every newer row to find those of a value long out of use.
        last, value = list(given.items())[-1]
        conditions[-1] = f"{last} = ANY (ARRAY[${len(given) + 2}::{'boolean' if isinstance(value, bool) else 'text'}])"
        order = f"{last} {direction}, {order}"
    query = f"{select} WHERE {' AND '.join(conditions)} ORDER BY {order} LIMIT $2"
    return listing(
        await database.fetch(query, cursor_value(cursor, start), limit + 1, *given.values()), limit, key, build
    )
