"""A note on disk of a running child, by which a later Fairy recognizes it and no other process."""

import json
import sys
from contextlib import suppress
from pathlib import Path

import psutil

_BOOT_ID = Path("/proc/sys/kernel/random/boot_id")
_TICK_SECONDS = 0.005


class PidRecord:
    def __init__(self, path: Path) -> None:
        self._path = path

    def write(self, pid: int) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(psutil.NoSuchProcess):
            record = {"pid": pid, "started": _started(psutil.Process(pid)), "scope": self._scope()}
            self._path.write_text(json.dumps(record))

    def process(self) -> psutil.Process | None:
        """The recorded process, unless it has ended or its pid now belongs to another."""
        with suppress(OSError, ValueError, KeyError, TypeError, psutil.Error):
            record = json.loads(self._path.read_text())
            process = psutil.Process(record["pid"])
            if record["scope"] == self._scope() and abs(_started(process) - record["started"]) < _TICK_SECONDS:
                return process
        return None

    def remove(self) -> None:
        self._path.unlink(missing_ok=True)

    def _scope(self) -> str:
        """A record means nothing after a reboot, or in a copy of the home."""
        return f"{_BOOT_ID.read_text().strip() if _BOOT_ID.exists() else ''} {self._path}"


def _started(process: psutil.Process) -> float:
    # Linux derives the start time from the boot time, which moves whenever the clock is set.
    return process.create_time() - (psutil.boot_time() if sys.platform == "linux" else 0)
