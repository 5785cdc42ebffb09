"""Who did what."""

from datetime import datetime

from pydantic import JsonValue

from models.base import Record


class Actor(Record):
    name: str
    via: str  # such as `api` or `temporal_signal`


SIGNAL = Actor(name="unauthenticated", via="temporal_signal")
FAIRY = Actor(name="fairy", via="workflow")


class AuditEntry(Record):
    id: int
    at: datetime
    actor: str
    via: str
    event: str
    task_id: str | None
    detail: dict[str, JsonValue]
