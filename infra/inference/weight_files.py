"""Retrained weights: kept in the artifact store under their digests, with a copy in the home of each host."""

import asyncio
from pathlib import Path
from uuid import uuid4

from infra.artifacts import ArtifactStore
from infra.inference.weights import SHIPPED, Weights, digest, shipped_digests
from models.errors import FairyError
from models.model_versions import BASE_READER, ModelVersion, Network


class WeightFiles:
    def __init__(self, artifacts: ArtifactStore, home: Path) -> None:
        self._artifacts = artifacts
        self._folder = home / "models"

    async def store(self, network: Network, data: bytes) -> str:
        """Returns the digest."""
        await self._artifacts.put(f"models/{_name(network, digest(data))}", data)
        return digest(data)

    async def of_version(self, version: ModelVersion) -> Weights:
        files = {network: wanted for network, wanted in version.digests.items() if wanted != BASE_READER}
        return {network: await self.fetch(network, wanted) for network, wanted in files.items()}

    async def fetch(self, network: Network, wanted: str) -> Path:
        if wanted == shipped_digests().get(network):
            return SHIPPED[network]
        path = self._folder / _name(network, wanted)
        if not await asyncio.to_thread(_holds, path, wanted):
            data = await self._artifacts.get(f"models/{path.name}")
            if digest(data) != wanted:
                raise FairyError(f"The artifact models/{path.name} is damaged: restore it, or `fairy learn rollback`.")
            await asyncio.to_thread(_write, path, data)
        return path


def _name(network: Network, of_digest: str) -> str:
    return f"{network}-{of_digest}.onnx"


def _holds(path: Path, wanted: str) -> bool:
    return path.is_file() and digest(path.read_bytes()) == wanted


def _write(path: Path, data: bytes) -> None:
    """Whole or not at all, since several processes share a home."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(f".{uuid4().hex}")
    partial.write_bytes(data)
    partial.replace(path)
