"""Retraining the networks, and their versions."""

from typing import Annotated

from fastapi import APIRouter, Query

from activities.learn.training_runs import RETRAINING, TrainingRuns
from api.rest.access import Cursor, Limit, Operator, TheBackend
from infra.postgres.audit import write_audit
from infra.postgres.model_versions import ModelVersionStore
from models.listing import Listing
from models.model_versions import ModelVersion
from models.retraining import Retraining, RetrainingRequest, RetrainingRun

router = APIRouter()


@router.post("/learning/retraining", status_code=202)
async def start_retraining(
    caller: Operator, backend: TheBackend, request: RetrainingRequest | None = None
) -> RetrainingRun:
    """Starts a run, or joins the one that is under way with the same options."""
    request = request or RetrainingRequest()
    await TrainingRuns(backend, RETRAINING).start(request, Retraining(request=request))
    await write_audit(backend.pool, caller, "retraining.triggered", None, **request.model_dump(exclude_none=True))
    return RetrainingRun(status="running")


@router.get("/learning/retraining")
async def get_retraining(backend: TheBackend, wait: Annotated[float, Query(ge=1, le=60)] = 1) -> RetrainingRun:
    """The latest run that was started here. Waits up to `wait` seconds for its report."""
    report, progress = await TrainingRuns(backend, RETRAINING).outcome(wait)
    return RetrainingRun(status="done" if report else "running", progress=progress, report=report)


@router.delete("/learning/retraining", status_code=204)
async def cancel_retraining(caller: Operator, backend: TheBackend) -> None:
    await TrainingRuns(backend, RETRAINING).cancel()
    await write_audit(backend.pool, caller, "retraining.cancelled")


@router.get("/learning/versions")
async def list_versions(backend: TheBackend, cursor: Cursor = None, limit: Limit = 50) -> Listing[ModelVersion]:
    """Of the detector, the icon classifier and the text reader, newest first. Version 0 is the shipped one."""
    return await ModelVersionStore(backend.pool).page(cursor, limit)


@router.post("/learning/versions/rollback")
async def roll_back(caller: Operator, backend: TheBackend) -> ModelVersion:
    """Withdraws the version in use, and gives the one that takes its place."""
    return await ModelVersionStore(backend.pool).roll_back(caller)
