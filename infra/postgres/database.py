"""The connection pool, on a schema that has been brought up to date."""

import json
import re
import ssl
from functools import partial
from pathlib import Path

import asyncpg

from infra.postgres.queries import Connection
from infra.settings import Settings
from models.errors import ServiceError

MIGRATIONS = Path(__file__).with_name("migrations")
MAX_CONNECTIONS = 10

_CONNECT_SECONDS = 10
_MIGRATION_LOCK = int.from_bytes(b"fairy")
_MIGRATION_NAME = re.compile(r"(\d{4})_\w+\.sql")
_LEDGER = """
    CREATE TABLE IF NOT EXISTS schema_migration (
        number integer PRIMARY KEY,
        name text NOT NULL,
        applied_at timestamptz NOT NULL DEFAULT now()
    )
"""


async def open_database(
    settings: Settings, migrations: Path = MIGRATIONS, connections: int = MAX_CONNECTIONS
) -> asyncpg.Pool:
    """After a restart of the server the pool connects again by itself; only queries in flight fail."""
    pool = await connect_database(settings, connections=connections)
    try:
        # In one transaction, so that an upgrade that fails leaves a database that the older Fairy can still use.
        async with pool.acquire() as connection, connection.transaction(isolation="read_committed"):
            await migrate(connection, numbered(migrations))
    except BaseException:
        pool.terminate()
        raise
    return pool


async def connect_database(
    settings: Settings, first_connections: int = 1, connections: int = MAX_CONNECTIONS
) -> asyncpg.Pool:
    """With the schema left as it is."""
    if settings.postgres_url is None:
        raise ServiceError("No PostgreSQL is set: start `fairy up`, or set FAIRY_POSTGRES_URL.")
    try:
        return await asyncpg.create_pool(
            settings.postgres_url.get_secret_value(),
            min_size=first_connections,
            max_size=connections,
            timeout=_CONNECT_SECONDS,
            init=_use_json,
            reset=_leave_as_it_is,
            server_settings={"application_name": "fairy"},
        )
    except ssl.SSLError as error:
        raise ServiceError(f"PostgreSQL fails TLS ({error}). Check FAIRY_POSTGRES_URL and FAIRY_TLS_CA.") from None
    except ValueError:
        # The parser's own message may quote the password.
        raise ServiceError("FAIRY_POSTGRES_URL should read postgresql://USER:PASSWORD@HOST:PORT/DATABASE.") from None
    except (OSError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        cause = _one_line(error) or "it does not answer"
        raise ServiceError(f"PostgreSQL cannot be used: {cause}. Check that it runs, and FAIRY_POSTGRES_URL.") from None


async def _use_json(connection: asyncpg.Connection) -> None:
    encode = partial(json.dumps, ensure_ascii=False)
    for kind in ("json", "jsonb"):
        await connection.set_type_codec(kind, schema="pg_catalog", encoder=encode, decoder=json.loads)


async def _leave_as_it_is(connection: asyncpg.Connection) -> None:
    """The default reset doubles the round trips. So let no lock or setting outlast its transaction."""


def numbered(folder: Path = MIGRATIONS) -> dict[int, Path]:
    files: dict[int, Path] = {}
    for path in sorted(folder.glob("[!.]*.sql")):
        match = _MIGRATION_NAME.fullmatch(path.name)
        if not match or int(match[1]) in files:
            raise ServiceError(f"Migration {path.name} needs a name of the form NNNN_name.sql, with its own number.")
        files[int(match[1])] = path
    return files


async def migrate(connection: Connection, files: dict[int, Path]) -> None:
    """Call it in a transaction."""
    step = "reading its schema"
    try:
        await connection.execute("SELECT pg_advisory_xact_lock($1)", _MIGRATION_LOCK)
        await connection.execute(_LEDGER)
        applied = {row["number"] for row in await connection.fetch("SELECT number FROM schema_migration")}
        if unknown := applied - files.keys():
            raise ServiceError(f"The database was written by a newer Fairy (schema {max(unknown)}): upgrade Fairy.")
        for number in sorted(files.keys() - applied):
            step = files[number].name
            await connection.execute(files[number].read_text(encoding="utf-8"))
            await connection.execute("INSERT INTO schema_migration (number, name) VALUES ($1, $2)", number, step)
    except (OSError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        raise ServiceError(f"The database was left as it was, since {step} failed: {_one_line(error)}.") from None


def _one_line(error: Exception) -> str:
    return str(error).partition("\n")[0].rstrip(".")
