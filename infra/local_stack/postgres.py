"""PostgreSQL, with its data in the home even when it runs under another account."""

import shutil
import signal
import tempfile
from pathlib import Path
from typing import Any

from pydantic import SecretStr

from infra.local_stack.account import Account, anyone_can_enter, unprivileged_account
from infra.local_stack.endpoints import LOOPBACK
from infra.local_stack.programs import Package
from infra.local_stack.service import Service

SYSTEM_CACHE = Path("/var/cache/fairy")

_ROLE = _DATABASE = "fairy"
_WORKING_FOLDER = Path("/proc/self/cwd")
_CLUSTER_FLAGS = (
    f"--username={_ROLE}",
    "--auth=scram-sha-256",
    "--encoding=UTF8",
    "--locale=C",
    "--locale-provider=builtin",
    "--builtin-locale=C.UTF-8",
)


class Postgres(Service):
    name = "postgres"
    program = "postgres"
    address_setting = "postgres_url"
    port_names = ("postgres",)
    stop_signal = signal.SIGINT  # SIGTERM would wait for every client to leave

    @property
    def account(self) -> Account | None:
        return unprivileged_account()

    @property
    def package(self) -> Package:
        cache = self.settings.cache_folder
        return Package("postgresql", "18", SYSTEM_CACHE if self.account and not anyone_can_enter(cache) else cache)

    def arguments(self) -> list[str]:
        return [
            *("-D", str(self._as_seen_from_inside(self.folder))),
            f"--listen_addresses={LOOPBACK}",
            f"--port={self.endpoints.ports['postgres']}",
            "--unix_socket_directories=",  # a deep home would exceed the limit on a socket's path
            "--max_connections=300",
        ]

    def prepare(self) -> None:
        if not self.folder.exists():
            self._create_cluster()
        if self.account and self.folder.stat().st_uid != self.account.uid:
            self.account.take(self.folder)
        # Backends outlive a killed server, and its lock file may name a pid that is by now a zombie's or another's.
        self.end_strays()
        self._lock_file.unlink(missing_ok=True)

    def is_ready(self) -> bool:
        """The last line of the lock file is the server's status, which is also how pg_ctl waits."""
        try:
            return self._lock_file.read_bytes().split()[-1:] == [b"ready"]
        except FileNotFoundError:
            return False

    def addresses(self) -> dict[str, Any]:
        password, port = self.endpoints.postgres_password, self.endpoints.ports["postgres"]
        url = f"postgresql://{_ROLE}:{password}@{LOOPBACK}:{port}/{_DATABASE}?sslmode=disable"
        return {"postgres_url": SecretStr(url)}

    @property
    def _lock_file(self) -> Path:
        return self.folder / "postmaster.pid"

    def _as_seen_from_inside(self, folder: Path) -> Path:
        """A path to a process's working folder that needs no right to enter the private folders above it."""
        return _WORKING_FOLDER if self.account and _WORKING_FOLDER.exists() else folder

    def _create_cluster(self) -> None:
        """Made aside and then moved, so that an interrupted first start leaves no half of a cluster."""
        for abandoned in self.folder.parent.glob("initdb-*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        # After Ctrl-C, a child of initdb may still be writing there.
        with tempfile.TemporaryDirectory(prefix="initdb-", dir=self.folder.parent, ignore_cleanup_errors=True) as name:
            draft = Path(name)
            data = draft / "data"
            data.mkdir(mode=0o700)
            (draft / "password").write_text(self.endpoints.postgres_password)
            if self.account:
                self.account.take(draft)
            location = ("-D", str(self._as_seen_from_inside(data)))
            self.run_tool("initdb", *location, *_CLUSTER_FLAGS, "--pwfile=../password", cwd=data)
            single_user = ("--single", *location, "--exit_on_error=on", "postgres")
            self.run_tool(self.program, *single_user, cwd=data, stdin=f"CREATE DATABASE {_DATABASE}\n")
            data.rename(self.folder)
