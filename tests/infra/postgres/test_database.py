import asyncio
import socket

import asyncpg
import pytest
from pydantic import SecretStr

from infra.postgres.database import open_database
from models.errors import ServiceError


@pytest.fixture
def migrations(tmp_path):
    (tmp_path / "0001_note.sql").write_text("CREATE TABLE note (body jsonb); INSERT INTO note VALUES ('1');")
    return tmp_path


async def notes(settings, migrations):
    async with await open_database(settings, migrations) as pool:
        return [row["body"] for row in await pool.fetch("SELECT body FROM note")]


async def test_each_migration_runs_once_however_many_start_together(settings, migrations):
    assert await asyncio.gather(*(notes(settings, migrations) for _ in range(4))) == [[1]] * 4
    (migrations / "0002_more.sql").write_text("INSERT INTO note VALUES ('2')")
    assert await notes(settings, migrations) == [1, 2]


async def test_failed_upgrade_changes_nothing(settings, migrations):
    await notes(settings, migrations)
    upgrade = [migrations / "0002_more.sql", migrations / "0003_broken.sql"]
    upgrade[0].write_text("INSERT INTO note VALUES ('2')")
    upgrade[1].write_text("DROP TABLE absent")
    with pytest.raises(ServiceError, match=r"0003_broken\.sql failed"):
        await open_database(settings, migrations)
    for path in upgrade:
        path.unlink()
    assert await notes(settings, migrations) == [1]


async def test_database_of_a_newer_fairy_is_refused(settings, migrations):
    (migrations / "0002_more.sql").write_text("SELECT 1")
    await notes(settings, migrations)
    (migrations / "0002_more.sql").unlink()
    with pytest.raises(ServiceError, match="newer Fairy"):
        await open_database(settings, migrations)


async def test_two_migrations_cannot_share_a_number(settings, migrations):
    (migrations / "0001_other.sql").write_text("SELECT 1")
    with pytest.raises(ServiceError, match="its own number"):
        await open_database(settings, migrations)


async def test_json_goes_in_and_out_as_python_values(settings, migrations):
    value = {"商品": ["鼠标", 1.5, None]}
    async with await open_database(settings, migrations) as pool:
        assert tuple(await pool.fetchrow("SELECT $1::json, $2::jsonb", value, value)) == (value, value)


async def test_pool_connects_again_after_the_server_drops_it(settings, migrations):
    async with await open_database(settings, migrations) as pool:
        with pytest.raises((asyncpg.PostgresError, asyncpg.InterfaceError)):
            await pool.execute("SELECT pg_terminate_backend(pg_backend_pid())")
        assert await pool.fetchval("SELECT body FROM note") == 1


async def test_unusable_address_is_explained_without_the_password(settings, migrations):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        unreachable = f"postgresql://fairy:hunter2@127.0.0.1:{closed.getsockname()[1]}/fairy"
        for url in (unreachable, "mysql://fairy:hunter2@127.0.0.1/fairy"):
            with pytest.raises(ServiceError, match="FAIRY_POSTGRES_URL") as caught:
                await open_database(settings.model_copy(update={"postgres_url": SecretStr(url)}), migrations)
            assert "hunter2" not in str(caught.value)
