"""What the server tells of tasks. Each record keeps the whole answer as `raw`."""

from dataclasses import dataclass, field
from typing import Any, Literal

Json = dict[str, Any]
Status = Literal[
    "queued", "running", "paused", "taken_over", "awaiting_approval", "needs_human", "succeeded", "failed", "cancelled"
]


@dataclass(frozen=True)
class Failure:
    stage: Literal["recognition", "planning", "policy", "device", "verification"]
    reason: str


@dataclass(frozen=True)
class Task:
    id: str
    goal: str
    status: Status
    waiting_for: str | None  # why it is queued or needs a person
    device: str | None  # the serial of its phone
    message: str  # the answer, if the goal was a question
    data: Any  # what `output_schema` asked for
    values: dict[str, str]  # what its steps read
    failure: Failure | None
    replay_url: str  # its page in the console
    raw: Json = field(repr=False)

    @classmethod
    def from_json(cls, raw: Json, server_url: str) -> "Task":
        result, failure = raw["result"] or {}, raw["failure"]
        return cls(
            **{name: raw[name] for name in ("id", "goal", "status", "waiting_for", "device")},
            message=result.get("message", ""),
            data=result.get("data"),
            values={name: reading["value"] for name, reading in result.get("values", {}).items()},
            failure=failure and Failure(failure["stage"], failure["reason"]),
            replay_url=f"{server_url}/#/tasks/{raw['id']}",
            raw=raw,
        )

    @property
    def ended(self) -> bool:
        return self.raw["ended_at"] is not None

    @property
    def succeeded(self) -> bool:
        return self.status == "succeeded"


@dataclass(frozen=True)
class Step:
    index: int
    tool: str
    summary: str
    result: str | None  # None while it is under way
    detail: str
    screenshot: str  # the name of the artifact that shows the screen before it
    screenshot_after: str | None
    raw: Json = field(repr=False)

    @classmethod
    def from_json(cls, raw: Json) -> "Step":
        before, after = raw["screenshot"], raw["screenshot_after"]
        return cls(
            index=raw["step_index"],
            **{name: raw[name] for name in ("tool", "summary", "result", "detail")},
            screenshot=before.partition("/artifacts/")[2],
            screenshot_after=after and after.partition("/artifacts/")[2],
            raw=raw,
        )
