"""What the embedded services have in common."""

import http.client
import os
import signal
import subprocess
from abc import ABC, abstractmethod
from contextlib import closing
from pathlib import Path
from typing import Any, ClassVar

import psutil

from infra.local_stack.account import Account, popen_arguments
from infra.local_stack.child import ChildProcess, end_processes
from infra.local_stack.endpoints import LOOPBACK, Endpoints
from infra.local_stack.programs import Package
from infra.settings import Settings
from models.errors import ServiceError

LOADER = Path("/lib64/ld-linux-x86-64.so.2")  # a program that is started through it shows as it

_STOP_SECONDS = 10


class Service(ABC):
    name: ClassVar[str]
    program: ClassVar[str]
    address_setting: ClassVar[str]  # given, it replaces this service
    port_names: ClassVar[tuple[str, ...]]
    stop_signal: ClassVar[signal.Signals] = signal.SIGTERM

    def __init__(self, settings: Settings, endpoints: Endpoints) -> None:
        self.settings = settings
        self.endpoints = endpoints
        self.folder = stack_folder(settings) / self.name

    @property
    @abstractmethod
    def package(self) -> Package: ...

    @abstractmethod
    def arguments(self) -> list[str]: ...

    @abstractmethod
    def is_ready(self) -> bool: ...

    @abstractmethod
    def addresses(self) -> dict[str, Any]:
        """The settings that point at this service."""

    @property
    def account(self) -> Account | None:
        return None

    def launcher(self) -> list[str]:
        """What comes before the arguments."""
        return [self.package.program(self.program)]

    def environment(self) -> dict[str, str]:
        """Not inherited: a user's PG*, MINIO_*, TEMPORAL_* and proxy variables are meant for other servers."""
        return {"PATH": os.defpath, "HOME": str(self.folder)}

    def prepare(self) -> None:
        """Runs before every start and restart."""
        self.folder.mkdir(exist_ok=True)

    def child(self) -> ChildProcess:
        return ChildProcess(
            self.name,
            [*self.launcher(), *self.arguments()],
            self.settings.home,
            env=self.environment(),
            cwd=self.folder,
            account=self.account,
            stop_signal=self.stop_signal,
            before_start=self.prepare,
        )

    def clear_leftovers(self) -> None:
        ChildProcess.clear_leftover(self.settings.home, self.name, self.stop_signal)
        self.end_strays()

    def end_strays(self) -> None:
        """Ends copies of the program that work in this service's folder with no record, as when a home was deleted."""
        folders = (str(self.folder), f"{self.folder} (deleted)")
        programs = {os.path.realpath(program) for program in (self.package.program(self.program), LOADER)}
        strays = [process for pid in psutil.pids() if (process := _running_in(pid, programs, folders))]
        end_processes(strays, signal.SIGKILL, _STOP_SECONDS)

    def run_tool(self, program: str, *arguments: str, cwd: Path, stdin: str = "") -> None:
        result = subprocess.run(
            [self.package.program(program), *arguments],
            input=stdin,
            cwd=cwd,
            env=self.environment(),
            capture_output=True,
            text=True,
            errors="replace",
            **popen_arguments(self.account),
        )
        if result.returncode:
            raise ServiceError(f"{self.name} cannot be set up in {cwd}: {' '.join(result.stderr.split())[:300]}")


def stack_folder(settings: Settings) -> Path:
    return settings.home / "stack"


def http_get(port: int, path: str) -> bytes | None:
    """The body, or None unless the answer is 200."""
    try:
        with closing(http.client.HTTPConnection(LOOPBACK, port, timeout=5)) as connection:
            connection.request("GET", path)
            response = connection.getresponse()
            return response.read() if response.status == http.HTTPStatus.OK else None
    except (OSError, http.client.HTTPException):
        return None


def _running_in(pid: int, programs: set[str], folders: tuple[str, ...]) -> psutil.Process | None:
    try:
        process = psutil.Process(pid)
        return process if process.cwd() in folders and process.exe() in programs else None
    except psutil.Error:
        return None
