"""PostgreSQL's tables, out and in by COPY, which needs no program on the host and works between its versions."""

from graphlib import TopologicalSorter
from typing import IO, BinaryIO, cast

from infra.postgres.queries import Connection

# Unlogged tables hold only frames on their way: to a viewer, or to a recognition worker.
_TABLES = """
    SELECT relname AS name, ARRAY(
        SELECT parent.relname FROM pg_constraint JOIN pg_class parent ON parent.oid = confrelid
        WHERE conrelid = own.oid AND confrelid <> own.oid
    ) AS parents
    FROM pg_class own WHERE relkind = 'r' AND relpersistence = 'p' AND relnamespace = current_schema()::regnamespace
"""


async def table_names(connection: Connection) -> list[str]:
    """Each comes after those that it refers to."""
    parents = {row["name"]: row["parents"] for row in await connection.fetch(_TABLES)}
    return list(TopologicalSorter(parents).static_order())


async def sequence_values(connection: Connection) -> dict[str, int]:
    query = "SELECT sequencename, last_value FROM pg_sequences WHERE schemaname = current_schema() AND last_value > 0"
    return {row["sequencename"]: row["last_value"] for row in await connection.fetch(query)}


async def begin_load(connection: Connection, names: list[str]) -> None:
    """Triggers would announce old approvals again, and keep the audit log from being emptied."""
    for name in names:
        await connection.execute(f'ALTER TABLE "{name}" DISABLE TRIGGER USER')
    await connection.execute("TRUNCATE " + ", ".join(f'"{name}"' for name in names))


async def load_table(connection: Connection, name: str, content: IO[bytes]) -> None:
    await connection.copy_to_table(name, source=cast(BinaryIO, content), header=True, format="csv")


async def dump_table(connection: Connection, name: str, output: BinaryIO) -> None:
    await connection.copy_from_table(name, output=output, header=True, format="csv")


async def end_load(connection: Connection, names: list[str], sequences: dict[str, int]) -> None:
    for name in names:
        await connection.execute(f'ALTER TABLE "{name}" ENABLE TRIGGER USER')
    await connection.executemany("SELECT setval(quote_ident($1), $2)", sequences.items())
