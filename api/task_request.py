"""What callers send to start a task. It imports little, since a process of its own reads the large ones."""

from typing import Any

from pydantic import Base64Bytes, Field, field_validator, model_validator

from infra.documents import parse_document
from models.base import Written
from models.schedule import ScheduleName, Timetable
from models.steps import MAX_IMAGES, Script
from models.target import ImageName
from models.task import Name, TaskSpec


class Upload(Written):
    name: Name
    data: Base64Bytes


class TaskRequest(TaskSpec):
    attachments: list[Upload] = Field([], max_length=10)
    # Joins the `images` of its steps, for a caller that has those as YAML text or as a bare list.
    images: dict[ImageName, str] = Field({}, max_length=MAX_IMAGES, exclude=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_left_out(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        given = {name: value for name, value in given.items() if value is not None or name not in cls.model_fields}
        steps, images = given.get("steps"), given.get("images")
        if not (steps and images and isinstance(images, dict)):
            return given
        if isinstance(steps, str):
            steps = parse_document(steps, Script, "steps")
        script = (
            {"steps": steps} if isinstance(steps, list) else dict(steps) if isinstance(steps, dict | Script) else {}
        )
        own = script.get("images") or {}
        return given | {"steps": script | {"images": images | own}} if script and isinstance(own, dict) else given

    @field_validator("steps", mode="before")
    @classmethod
    def _from_yaml(cls, value: Any) -> Any:
        return parse_document(value, Script, "steps") if isinstance(value, str) else value


class ScheduleRequest(Timetable):
    name: ScheduleName
    task: TaskRequest
    paused: bool = False
