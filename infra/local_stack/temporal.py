"""Temporal's dev server, with its UI, on SQLite."""

import json
import platform
from pathlib import Path
from typing import Any
from urllib.parse import quote

from infra.local_stack.endpoints import LOOPBACK
from infra.local_stack.programs import Package
from infra.local_stack.service import LOADER, Service, http_get

RETENTION_SECONDS = 30 * 24 * 3600
_DEFAULT_RETENTION = f"{24 * 3600}s"

# At every start, Temporal takes the MD5 of the file that it was started as, to name its own workers. Its program has
# 590 MB, so that is a second of CPU. Started through the system's loader, it reads the loader instead.
_USES_LOADER = (platform.system(), platform.machine()) == ("Linux", "x86_64")

_PRAGMAS = ("journal_mode=WAL", "synchronous=NORMAL")
_DYNAMIC_CONFIG = (
    # With the defaults of these three, a step of five activities takes three times as long.
    "history.transferProcessorMaxPollRPS=1000",
    "matching.numTaskqueueReadPartitions=1",
    "matching.numTaskqueueWritePartitions=1",
    "frontend.enableServerVersionCheck=false",
)


class Temporal(Service):
    name = "temporal"
    program = "temporal"
    address_setting = "temporal_address"
    port_names = ("temporal", "temporal_ui")

    @property
    def package(self) -> Package:
        return Package("temporalio-cli", "1.7", self.settings.cache_folder)

    def launcher(self) -> list[str]:
        return [str(self._loader_link), *super().launcher()] if _USES_LOADER else super().launcher()

    def prepare(self) -> None:
        super().prepare()
        if _USES_LOADER:
            self._loader_link.unlink(missing_ok=True)
            self._loader_link.symlink_to(LOADER)

    def arguments(self) -> list[str]:
        return [
            "server",
            "start-dev",
            f"--ip={LOOPBACK}",
            f"--port={self.endpoints.ports['temporal']}",
            f"--ui-port={self.endpoints.ports['temporal_ui']}",
            f"--namespace={self.settings.temporal_namespace}",
            "--db-filename=temporal.db",
            *(f"--sqlite-pragma={pragma}" for pragma in _PRAGMAS),
            *(f"--dynamic-config-value={value}" for value in _DYNAMIC_CONFIG),
        ]

    def is_ready(self) -> bool:
        """Ready once the namespace answers and keeps history for longer than the dev server's one day."""
        namespace = quote(self.settings.temporal_namespace, safe="")
        answer = http_get(self.endpoints.ports["temporal_ui"], f"/api/v1/namespaces/{namespace}")
        if answer is None:
            return False
        if json.loads(answer)["config"]["workflowExecutionRetentionTtl"] == _DEFAULT_RETENTION:
            self._extend_retention()
        return True

    def addresses(self) -> dict[str, Any]:
        return {
            "temporal_address": self._address,
            "temporal_ui_url": self.settings.temporal_ui_url
            or f"http://{LOOPBACK}:{self.endpoints.ports['temporal_ui']}",
            "temporal_tls": False,
            "temporal_api_key": None,
        }

    @property
    def _loader_link(self) -> Path:
        """So that `ps` and `top` still call the process `temporal`."""
        return self.folder / self.program

    @property
    def _address(self) -> str:
        return f"{LOOPBACK}:{self.endpoints.ports['temporal']}"

    def _extend_retention(self) -> None:
        flags = (
            f"--address={self._address}",
            f"--namespace={self.settings.temporal_namespace}",
            f"--retention={RETENTION_SECONDS}s",
        )
        self.run_tool(self.program, "operator", "namespace", "update", *flags, cwd=self.folder)
