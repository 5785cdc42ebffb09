"""A stored script that runs again for a like goal."""

import hashlib
import json
from datetime import datetime
from typing import Literal

from models.base import Record
from models.experience import TAUGHT_SCORE, VERIFIED_SCORE, UseOutcome
from models.mandate import Constraints
from models.parameters import names_in
from models.steps import Script
from models.task import TaskSpec

Origin = Literal["run", "taught", "written", "shipped"]
TemplateStatus = Literal["active", "demoted", "archived"]  # a demoted one runs only if no active one fits

FIRST_SCORE: dict[Origin, float] = {
    "run": VERIFIED_SCORE,
    "taught": TAUGHT_SCORE,
    "written": TAUGHT_SCORE,
    "shipped": TAUGHT_SCORE,
}


class Template(Record):
    id: str
    goal: str
    app: str
    app_version: str
    origin: Origin
    status: TemplateStatus
    status_changed_at: datetime | None = None
    pinned: bool = False  # the review leaves it alone
    owner: str | None = None  # the only token whose tasks it serves, until it is published
    quality_score: float
    uses: int
    stale: bool  # its last use failed or needed mending
    mends: str | None  # the template that this is a mended version of
    source_task: str | None
    created_at: datetime
    last_used_at: datetime | None
    script: Script


class ScorePoint(Record):
    at: datetime
    quality_score: float
    cause: UseOutcome | Literal["created", "aged"]


def is_replayable(spec: TaskSpec) -> bool:
    """Limits, a camera and a schema to fill call for a look at this task's data, which a replay does not."""
    return spec.output_schema is None and spec.camera is None and spec.constraints == Constraints()


def template_id(script: Script, owner: str | None = None) -> str:
    """Equal for scripts that do the same for the same goal, whatever example values and screens they were seen with."""
    steps = [step.model_dump(mode="json", exclude={"screen"}) for step in script.steps]
    check = script.check and script.check.model_dump(mode="json", exclude_defaults=True)
    essence: list[object] = [script.goal.casefold(), script.aliases, steps, check]
    if owner is not None:  # so that given steps neither replace nor stand in the way of anyone else's
        in_goal = names_in(script.goal)
        essence += [owner, {name: value for name, value in script.params.items() if name not in in_goal}]
    if script.images:
        essence.append(script.images)
    return hashlib.sha256(json.dumps(essence, sort_keys=True).encode()).hexdigest()[:16]
