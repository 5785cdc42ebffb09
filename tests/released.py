"""A database as the first release left it, for tests of upgrades."""

import shutil

from infra.postgres.database import MIGRATIONS, open_database

LAST_MIGRATION = 9


async def open_released_database(settings, folder):
    for path in MIGRATIONS.glob("*.sql"):
        if int(path.name[:4]) <= LAST_MIGRATION:
            shutil.copy(path, folder)
    return await open_database(settings, folder)
