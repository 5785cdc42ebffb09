"""The artifacts of tasks: their bytes in the artifact store, their list in PostgreSQL."""

import asyncio
from collections.abc import Mapping

from infra.artifacts import ArtifactStore
from infra.postgres.queries import Pool
from models.errors import NotFoundError
from models.step import Artifact

_LIST = """INSERT INTO artifact (task_id, name, content_type, size) VALUES ($1, $2, $3, $4)
           ON CONFLICT (task_id, name) DO UPDATE SET size = $4"""


def artifact_key(task_id: str, name: str) -> str:
    return f"tasks/{task_id}/{name}"


class TaskFiles:
    def __init__(self, pool: Pool, artifacts: ArtifactStore) -> None:
        self._pool = pool
        self._artifacts = artifacts

    async def put(self, task_id: str, name: str, data: bytes, content_type: str) -> None:
        await self.put_all(task_id, {name: (data, content_type)})

    async def put_all(self, task_id: str, files: Mapping[str, tuple[bytes, str]]) -> None:
        """Each name with its bytes and content type. None is listed before all are stored."""
        await asyncio.gather(*(self._artifacts.put(artifact_key(task_id, name), *file) for name, file in files.items()))
        await self._pool.executemany(_LIST, [(task_id, name, kind, len(data)) for name, (data, kind) in files.items()])

    async def register(self, task_id: str, name: str, size: int, content_type: str) -> None:
        await self._pool.execute(_LIST, task_id, name, content_type, size)

    async def read(self, task_id: str, name: str) -> bytes:
        return await self._artifacts.get(artifact_key(task_id, name))

    async def describe(self, task_id: str, name: str) -> Artifact:
        row = await self._pool.fetchrow("SELECT * FROM artifact WHERE task_id = $1 AND name = $2", task_id, name)
        if row is None:
            raise NotFoundError(f"Task {task_id} has no artifact {name}.")
        return Artifact(**row)

    async def all(self, task_id: str) -> list[Artifact]:
        rows = await self._pool.fetch("SELECT * FROM artifact WHERE task_id = $1 ORDER BY name", task_id)
        return [Artifact(**row) for row in rows]
