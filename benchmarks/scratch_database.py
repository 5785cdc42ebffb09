"""An empty Fairy database on the embedded PostgreSQL, for benchmarks that need nothing else."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from infra.local_stack import LocalStack
from infra.postgres.database import open_database
from infra.postgres.queries import Pool
from infra.settings import Settings


@asynccontextmanager
async def scratch_database() -> AsyncIterator[Pool]:
    with tempfile.TemporaryDirectory() as home:
        # Given an address, the stack starts no service of its own; these two are never called.
        unused = {"temporal_address": "unused.invalid:1", "s3_url": "http://unused.invalid"}
        settings = Settings(home=Path(home)).model_copy(update=unused | {"postgres_url": None})
        with LocalStack(settings) as stack:
            async with await open_database(stack.settings) as pool:
                yield pool


async def empty(pool: Pool) -> None:
    await pool.execute("TRUNCATE template, experience, score_move, night, app_release")
