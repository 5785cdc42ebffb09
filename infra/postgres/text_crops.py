"""Lines of text that are kept for adapting the reader."""

import asyncio
from collections.abc import Sequence

from infra.postgres.queries import Pool, Queryable
from models.experience_samples import TextCrop
from models.masking import Masker

ROOM_OF_AN_APP = 2000
ROOM = 10_000

_KEEP = """
    INSERT INTO text_crop (id, task_id, app, text, misread, held_back, picture) VALUES ($1, $2, $3, $4, $5, $6, $7)
    ON CONFLICT (id) DO NOTHING
"""
_MAKE_ROOM = """
    DELETE FROM text_crop WHERE seq IN (
        SELECT seq FROM text_crop WHERE app = coalesce($1, app) ORDER BY seq DESC OFFSET $2
    )
"""


class TextCropStore:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    async def newest(self, held_back: bool, limit: int) -> list[str]:
        """The ids of those on one side of the split."""
        query = "SELECT id FROM text_crop WHERE held_back = $1 ORDER BY seq DESC LIMIT $2"
        return [row["id"] for row in await self._pool.fetch(query, held_back, limit)]

    async def get_all(self, ids: Sequence[str]) -> list[TextCrop]:
        """Those of them that are still kept."""
        rows = await self._pool.fetch("SELECT * FROM text_crop WHERE id = ANY($1) ORDER BY seq", ids)
        return [TextCrop(**row) for row in rows]

    async def remove_secrets(self, masker: Masker) -> None:
        """A text may have been stored as a secret since its crop was kept."""
        rows = await self._pool.fetch("SELECT id, text FROM text_crop") if masker else []
        ids = await asyncio.to_thread(lambda: [id for id, text in rows if masker.as_read(text) != text])
        await self._pool.execute("DELETE FROM text_crop WHERE id = ANY($1)", ids)


async def keep_crops(database: Queryable, crops: Sequence[TextCrop]) -> None:
    """The oldest make room, so that an app's new font always gets in."""
    if crops:
        await database.executemany(_KEEP, [tuple(dict(crop).values()) for crop in crops])
        rooms = [(app, ROOM_OF_AN_APP) for app in {crop.app for crop in crops}]
        await database.executemany(_MAKE_ROOM, [*rooms, (None, ROOM)])
