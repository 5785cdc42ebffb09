"""The recognizer for a task that begins now: the one with the version of the networks that is in use."""

import asyncio
import logging

from activities.recognize.local_reader import LocalReader
from activities.recognize.recognizer import Recognizer
from infra.backend import Backend
from infra.inference.weight_files import WeightFiles
from infra.postgres.model_versions import ModelVersionStore
from models.errors import FairyError

log = logging.getLogger(__name__)


class Recognizers:
    def __init__(self, backend: Backend, first: Recognizer) -> None:
        self._versions = ModelVersionStore(backend.pool)
        self._files = WeightFiles(backend.artifacts, backend.settings.home)
        self.latest = LocalReader(first)
        self._loading = asyncio.Lock()

    async def current(self) -> LocalReader:
        """A version that cannot be loaded stops no task: the last one serves, and the fingerprint says so."""
        async with self._loading:
            version = await self._versions.in_use()
            if not version.digests.items() <= self.latest.versions.items():
                try:
                    weights = await self._files.of_version(version)
                    self.latest = LocalReader(await asyncio.to_thread(self.latest.recognizer.with_weights, weights))
                    log.info("New tasks are read with version %d of the networks", version.number)
                except (FairyError, OSError) as error:
                    log.warning("Version %d of the networks cannot be loaded: %s", version.number, error)
            return self.latest
