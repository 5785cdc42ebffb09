"""What a sub-flow and its caller make of each other's names and mandates."""

from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import Any, cast

from pydantic import BaseModel

from models.mandate import Constraints, Mandate
from models.parameters import names_in
from models.steps import Script, Step
from models.target import Target

TYPO_LIKENESS = 0.75


def misspelt_params(given: Collection[str], sub_flow: Script) -> dict[str, str]:
    """Names that it never uses, each with the one that it declares and that was probably meant."""
    free = {name.lower(): name for name in sub_flow.params if name not in given}
    strange = (name for name in given if name not in sub_flow.params)
    close = {name: free[like] for name in strange for like in get_close_matches(name.lower(), free, 1, TYPO_LIKENESS)}
    used = names_in(sub_flow) if close else set()
    return {name: meant for name, meant in close.items() if name not in used}


def first_use(steps: list[Step], name: str) -> Step | None:
    """Outside the groups and sub-flows that are given their own value for it."""
    for step in steps:
        if name in names_in(step.model_copy(update={"steps": None, "otherwise": None})):
            return step
        if name not in (step.params or {}) and (inner := first_use(step.steps or [], name)):
            return inner
    return None


def with_images_renamed(script: Script, names: Mapping[str, str]) -> Script:
    return cast(Script, _renamed(script, names))


def _renamed(part: Any, names: Mapping[str, str]) -> Any:
    if isinstance(part, list):
        return [_renamed(each, names) for each in part]
    if not isinstance(part, BaseModel):
        return part
    changes = {field: _renamed(value, names) for field, value in part if value}
    if isinstance(part, Target) and part.image:
        changes["image"] = names.get(part.image, part.image)
    return part.model_copy(update=changes)


def joined(mandates: list[Mandate]) -> Mandate | None:
    """Everything that any of them asks for, within the limits of all."""
    if not mandates:
        return None
    limits = {
        name: min((limit for each in mandates if (limit := getattr(each.limits, name)) is not None), default=None)
        for name in Constraints.model_fields
    }
    return Mandate(
        commitments=list(dict.fromkeys(part for each in mandates for part in each.commitments)),
        controls=list({part.model_dump_json(): part for each in mandates for part in each.controls}.values()),
        limits=Constraints(**limits),
    )
