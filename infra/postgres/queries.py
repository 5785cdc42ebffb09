"""What the stores have in common: connection types, JSON values and paging."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import asyncpg
from pydantic import BaseModel

from models.errors import InputError
from models.listing import Item, Listing

Pool: TypeAlias = "asyncpg.Pool[asyncpg.Record]"
Queryable: TypeAlias = "asyncpg.Pool[asyncpg.Record] | asyncpg.pool.PoolConnectionProxy[asyncpg.Record]"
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
