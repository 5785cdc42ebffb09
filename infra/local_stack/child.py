"""A child process that is logged, restarted when it dies, and cleared away after its parent was killed."""

import logging
import os
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

import psutil

from infra.local_stack.account import Account, popen_arguments
from infra.local_stack.pid_record import PidRecord
from models.errors import ServiceError

log = logging.getLogger(__name__)

_POLL_SECONDS = 0.05
_FIRST_PAUSE_SECONDS = 0.1
_LONGEST_PAUSE_SECONDS = 10.0
_DEATHS_BEFORE_READY = 3
_MAX_LOG_BYTES = 10 * 2**20


class ChildProcess:
    """Logs to `home/logs/NAME.log`. The caller must be the only one to use that name on that home."""

    def __init__(
        self,
        name: str,
        command: Sequence[str],
        home: Path,
        *,
        env: Mapping[str, str] | None = None,
        cwd: Path | None = None,
        account: Account | None = None,
        stop_signal: signal.Signals = signal.SIGTERM,
        stop_seconds: float = 10,
        before_start: Callable[[], None] = lambda: None,
    ) -> None:
        self.name = name
        self.log_path = home / "logs" / f"{name}.log"
        self.deaths = 0
        self.started_at = 0.0  # the first time, by the monotonic clock
        self._command = command
        self._home = home
        self._options = {"env": env, "cwd": cwd, **popen_arguments(account)}
        self._stop_signal = stop_signal
        self._stop_seconds = stop_seconds
        self._before_start = before_start
        self._process: subprocess.Popen[bytes] | None = None
        self._stopping = threading.Event()
        self._spawning = threading.Lock()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def pid(self) -> int | None:
        """None between a death and the restart."""
        return self._process.pid if self._process and self._process.returncode is None else None

    def start(self) -> None:
        self.clear_leftover(self._home, self.name, self._stop_signal, self._stop_seconds)
        self.started_at = time.monotonic()
        self._spawn()
        threading.Thread(target=self._keep_alive, name=f"watch-{self.name}", daemon=True).start()

    def wait_until(self, ready: Callable[[], bool], seconds: float = 120) -> None:
        deadline = time.monotonic() + seconds
        deaths_before = self.deaths
        while not ready():
            if self.deaths - deaths_before >= _DEATHS_BEFORE_READY or time.monotonic() > deadline:
                raise ServiceError(f"{self.name} did not start: {self.last_words()} (see {self.log_path}).")
            time.sleep(_POLL_SECONDS)

    def stop(self) -> None:
        self.stop_all([self])

    @staticmethod
    def stop_all(children: Iterable["ChildProcess"]) -> None:
        """Stops them side by side. A second Ctrl-C skips the wait, but not the killing."""
        children = list(children)
        try:
            for child in children:
                child._ask_to_stop()
            for child in children:
                child._wait_for_exit()
        finally:
            for child in children:
                child._kill()

    @staticmethod
    def clear_leftover(
        home: Path, name: str, stop_signal: signal.Signals = signal.SIGTERM, seconds: float = 10
    ) -> None:
        """Ends the child of that name that a killed parent left running, if there is one."""
        record = _record(home, name)
        if leftover := record.process():
            try:
                end_processes([leftover], stop_signal, seconds)
            except psutil.AccessDenied:
                raise ServiceError(f"Another account left {name} running: end process {leftover.pid}.") from None
            _kill_group(leftover.pid)
        record.remove()

    def _spawn(self) -> None:
        try:
            self._before_start()
            self.log_path.parent.mkdir(parents=True, exist_ok=True)
            if self.log_path.exists() and self.log_path.stat().st_size > _MAX_LOG_BYTES:
                self.log_path.replace(self.log_path.with_suffix(".log.1"))
            with self.log_path.open("ab") as output:
                # In a session of its own it misses the terminal's Ctrl-C, so the parent chooses the order of stopping.
                self._process = subprocess.Popen(
                    self._command,
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    start_new_session=True,
                    **self._options,
                )
            _record(self._home, self.name).write(self._process.pid)
        except OSError as error:
            raise ServiceError(f"{self.name} cannot be started: {error}.") from None

    def _keep_alive(self) -> None:
        pause = _FIRST_PAUSE_SECONDS
        while self._process:
            started = time.monotonic()
            if self._process.returncode is None:
                self._process.wait()
                _kill_group(self._process.pid)
            self.deaths += 1
            if time.monotonic() - started > _LONGEST_PAUSE_SECONDS:
                pause = _FIRST_PAUSE_SECONDS
            if self._stopping.wait(pause):
                return
            self._restart()
            pause = min(pause * 2, _LONGEST_PAUSE_SECONDS)

    def _restart(self) -> None:
        with self._spawning:
            if self._stopping.is_set():
                return
            log.warning("%s ended and is being started again; see %s", self.name, self.log_path)
            try:
                self._spawn()
            except ServiceError as error:
                log.warning("%s", error)

    def _ask_to_stop(self) -> None:
        self._stopping.set()
        with self._spawning:
            if self._process:
                self._process.send_signal(self._stop_signal)

    def _wait_for_exit(self) -> None:
        if self._process:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(self._stop_seconds)

    def _kill(self) -> None:
        self._stopping.set()
        if self._process:
            if self.pid:
                _kill_group(self._process.pid)
            self._process.wait()
            _record(self._home, self.name).remove()

    def last_words(self) -> str:
        lines = self.log_path.read_text(errors="replace").strip().splitlines()[-5:]
        errors = [line for line in lines if "error" in line.lower() or "fatal" in line.lower()]
        return (errors or lines or ["it printed nothing"])[-1].strip()[:300]


def end_processes(processes: list[psutil.Process], first_signal: signal.Signals, seconds: float) -> None:
    """For processes that are not our children: asks, waits, then kills."""
    for current in (first_signal, signal.SIGKILL):
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.send_signal(current)
        deadline = time.monotonic() + seconds
        while any(map(_is_alive, processes)) and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)


def _is_alive(process: psutil.Process) -> bool:
    # In a container with no init, nothing ever reaps an orphan.
    try:
        return process.is_running() and (process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1)
    except psutil.NoSuchProcess:
        return False


def _kill_group(leader: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, signal.SIGKILL)


def _record(home: Path, name: str) -> PidRecord:
    return PidRecord(home / "pids" / f"{name}.json")
