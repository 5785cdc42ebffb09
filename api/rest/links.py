"""Records as the API shows them: with routes in place of the names of artifacts."""

from urllib.parse import quote

from infra.backend import Backend
from infra.task_files import artifact_key
from models.approval import Approval
from models.step import Artifact, Step
from models.task import Task


class ShownTask(Task):
    workflow_url: str | None  # in the Temporal UI


class ShownArtifact(Artifact):
    key: str  # in the bucket
    url: str


def artifact_route(task_id: str, name: str) -> str:
    return f"/api/tasks/{task_id}/artifacts/{quote(name)}"


def shown_task(task: Task, backend: Backend) -> ShownTask:
    result = task.result
    if result and result.screenshot:
        result = result.model_copy(update={"screenshot": artifact_route(task.id, result.screenshot)})
    return ShownTask(**dict(task) | {"result": result}, workflow_url=backend.workflows.ui_url(task.id))


def shown_step(task_id: str, step: Step) -> Step:
    after = step.screenshot_after and artifact_route(task_id, step.screenshot_after)
    return step.model_copy(update={"screenshot": artifact_route(task_id, step.screenshot), "screenshot_after": after})


def shown_approval(approval: Approval) -> Approval:
    return approval.model_copy(update={"screenshot": artifact_route(approval.task_id, approval.screenshot)})


def shown_artifact(task_id: str, artifact: Artifact) -> ShownArtifact:
    name = artifact.name
    return ShownArtifact(**dict(artifact), key=artifact_key(task_id, name), url=artifact_route(task_id, name))
