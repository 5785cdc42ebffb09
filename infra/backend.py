"""One process's connections to Temporal, PostgreSQL and the artifact store, with the stores over them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from temporalio.client import Client

from infra.artifacts import ArtifactStore
from infra.cipher import Cipher
from infra.postgres.accounts import AccountStore
from infra.postgres.approval_codes import ApprovalCodeStore
from infra.postgres.approvals import ApprovalStore
from infra.postgres.database import MIGRATIONS, open_database
from infra.postgres.devices import DeviceStore
from infra.postgres.intents import IntentStore
from infra.postgres.leases import LeaseStore
from infra.postgres.policies import PolicyStore
from infra.postgres.queries import Pool
from infra.postgres.remembered import RememberedStore
from infra.postgres.secrets import SecretStore
from infra.postgres.steering import Steering
from infra.postgres.steps import StepStore
from infra.postgres.tasks import TaskStore
from infra.postgres.templates import TemplateStore
from infra.postgres.tokens import TokenStore
from infra.settings import Settings
from infra.task_files import TaskFiles
from infra.task_workflows import TaskWorkflows
from infra.temporal import connect_temporal


class Backend:
    def __init__(
        self, settings: Settings, pool: Pool, artifacts: ArtifactStore, temporal: Client, cipher: Cipher, name: str
    ) -> None:
        self.settings = settings
        self.pool = pool
        self.artifacts = artifacts
        self.temporal = temporal
        self.control_queue = f"{name}-control"

        self.tasks = TaskStore(pool)
        self.steps = StepStore(pool)
        self.intents = IntentStore(pool)
        self.approvals = ApprovalStore(pool)
        self.approval_codes = ApprovalCodeStore(pool)
        self.remembered = RememberedStore(pool)
        self.policies = PolicyStore(pool)
        self.devices = DeviceStore(pool)
        self.accounts = AccountStore(pool)
        self.leases = LeaseStore(pool, settings.quarantine_after)
        self.steering = Steering(pool, name)
        self.secrets = SecretStore(pool, cipher)
        self.templates = TemplateStore(pool)
        self.tokens = TokenStore(pool)
        self.files = TaskFiles(pool, artifacts)
        self.workflows = TaskWorkflows(settings, temporal, pool, self.steering, self.control_queue)

    async def dispatch(self) -> None:
        """Hand out free phones, and let every workflow know of what has changed."""
        await self.leases.dispatch()
        await self.workflows.tell()


@asynccontextmanager
async def open_backend(settings: Settings, migrations: Path = MIGRATIONS) -> AsyncIterator[Backend]:
    cipher = Cipher(settings)
    artifacts = ArtifactStore(settings)
    pool = await open_database(settings, migrations)
    try:
        temporal, _ = await asyncio.gather(connect_temporal(settings, cipher), artifacts.open())
        installation = await pool.fetchval("SELECT id FROM installation")
        yield Backend(settings, pool, artifacts, temporal, cipher, f"fairy-{installation}")
    finally:
        pool.terminate()
