"""The keywords of targets and of tasks, and how a caller's strings stay literal in a step."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypedDict

from fairy_client.errors import RequestError

Direction = Literal["up", "down", "left", "right"]
Check = str | Mapping[str, Any] | Sequence[str | Mapping[str, Any]]  # as in a steps file
Steps = Sequence[str | Mapping[str, Any]] | Mapping[str, Any] | str | Path  # a list, a whole script, YAML or its file


class TargetFields(TypedDict, total=False):
    """Those of a target in a steps file, but for its text."""

    icon: str
    image: str | Path  # a file, from the working folder
    type: Literal["button", "input", "switch", "checkbox", "slider", "tab", "list_item", "icon", "dialog", "ad", "text"]
    id: str
    near: str
    within: str
    index: int
    point: tuple[float, float]
    checked: bool
    matches: str
    id_matches: str
    above: "str | Target"
    below: "str | Target"
    left_of: "str | Target"
    right_of: "str | Target"
    inside: "str | Target"
    contains: "Sequence[str | Target]"
    enabled: bool
    focused: bool
    selected: bool


class Target(TargetFields, total=False):
    text: str


class WorkOptions(TypedDict, total=False):
    """How a task is done."""

    params: Mapping[str, str]
    platform: str
    constraints: Mapping[str, str | float]
    approval_mode: Literal["before_submit_order", "before_irreversible", "every_step"]
    permissions: Sequence[str]
    attachments: Sequence[Mapping[str, str]]
    output_schema: Mapping[str, Any]
    callback_url: str
    planners: Sequence[Literal["steps", "template", "local", "model"]]
    model: str
    camera: str
    learn: bool
    strict: bool
    wait_for_person: bool


class TaskOptions(WorkOptions, total=False):
    """With those that say which phone it gets."""

    device: str
    labels: Mapping[str, str]
    app: str
    account: str
    priority: int
    reservation: str


def literal(value: Any) -> Any:
    """A part of a step with no `{name}` in it taken for a parameter, and without the fields that are None."""
    if isinstance(value, Mapping):
        given = {name: part for name, part in value.items() if part is not None}
        return {
            name: part if name in ("matches", "id_matches", "image") else literal(part) for name, part in given.items()
        }
    if isinstance(value, list | tuple):
        return [literal(part) for part in value]
    return re.sub(r"\{[^\W\d]\w*\}", r"{\g<0>}", value) if isinstance(value, str) else value


def text_to_type(text: str | None, secret: str | None) -> str:
    if secret is not None and text is None:
        if not re.fullmatch(r"[\w.\-/]+", secret):
            raise RequestError("`secret` is the name of a stored secret: `fairy secrets` lists them.")
        return f"{{secret:{secret}}}"
    if text is None or secret is not None:
        raise RequestError("Give either the text to type, or the name of a stored secret as `secret`.")
    if re.search(r"\{secret:[\w.\-/]+\}", text):  # steps have no way to escape it
        raise RequestError('Fairy would type a stored secret for `{secret:NAME}`: if that is meant, use secret="NAME".')
    return text
