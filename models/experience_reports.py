"""What the nightly workflow and the review ask of activities, and what they report."""

from datetime import datetime
from typing import Literal

from models.base import Record
from models.contracts import Contract
from models.experience import Subject
from models.experience_samples import Cause, SampleSet
from models.template import TemplateStatus

Job = Literal["nightly", "review"]

WORKFLOW_NAMES: dict[Job, str] = {"nightly": "NightlyLearning", "review": "TemplateReview"}


class RunRef(Record):
    run_id: str


class Move(Record):
    kind: Subject
    id: str
    name: str  # a goal, or the app of a screen
    before: float
    after: float
    outcomes: int  # 0: it only aged


class NightReport(Record):
    until: datetime  # what happened up to this time is in the scores
    tasks: int
    outcomes: int
    moved: int
    moves: list[Move]  # the largest
    attributions: dict[Cause, int]
    samples: dict[SampleSet, int]
    text_crops: int = 0
    expired_tasks: int  # whose artifacts were removed


class StatusChange(Record):
    id: str
    goal: str
    status: TemplateStatus
    reason: str


class ReviewReport(Record):
    changed: int
    changes: list[StatusChange]  # the first of them; the audit log has all


class JobRun(Record):
    id: str
    status: Literal["running", "done"]
    report: NightReport | ReviewReport | None = None


BEGIN_NIGHT = Contract("begin_night", RunRef, RunRef)
STUDY_TASKS = Contract("study_tasks", RunRef, RunRef)
FOLD_OUTCOMES = Contract("fold_outcomes", RunRef, RunRef)
EXPIRE_ARTIFACTS = Contract("expire_artifacts", RunRef, RunRef)
REPORT_NIGHT = Contract("report_night", RunRef, NightReport)
REVIEW_TEMPLATES = Contract("review_templates", RunRef, ReviewReport)
