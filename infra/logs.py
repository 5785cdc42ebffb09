"""Where the log of a process goes, and the task and trace that each line belongs to."""

import json
import logging
from contextvars import ContextVar
from datetime import UTC, datetime
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Literal

from infra.telemetry import trace_id

current_task: ContextVar[str | None] = ContextVar("current_task", default=None)


def start_logging(file: Path | None = None, log_format: Literal["text", "json"] = "text") -> None:
    """To the file, or else to standard error."""
    handler: logging.Handler = logging.StreamHandler()
    if file:
        file.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(file, maxBytes=10 * 2**20, backupCount=1, encoding="utf-8")
    handler.setFormatter(_Json() if log_format == "json" else _Text("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    for chatty in ("httpx", "httpx2", "uvicorn", "uiautomator2", "temporalio"):
        logging.getLogger(chatty).setLevel(logging.WARNING)
    logging.getLogger("urllib3").setLevel(logging.ERROR)


class _Text(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:
        return super().formatMessage(record) + "".join(f" {name}={value}" for name, value in _ids().items())


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": record.getMessage(),
        }
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return json.dumps(line | _ids(), ensure_ascii=False)


def _ids() -> dict[str, str]:
    ids = {"task_id": current_task.get(), "trace_id": trace_id()}
    return {name: value for name, value in ids.items() if value}
