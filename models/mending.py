"""A mend in the terms of the step as its file has it, with that step's names and conditions."""

import json
import re
from typing import Any, NamedTuple

from models.parameters import names_in
from models.steps import CONDITIONS, Mend, Step

_SECRET = re.compile(r"\{(secret:[^{}]+)\}")


class Rewrite(NamedTuple):
    steps: list[Step]
    kept: int | None  # which of them is the written step, unchanged
    obstacle: str  # why it would not mean the same in another run


def rewrite_of(written: Step, mend: Mend) -> Rewrite:
    was, now = _action(mend.was), [_action(step) for step in _replacement(mend)]
    alike = (place for place in reversed(range(len(now))) if now[place].keys() & was.keys() - {"timeout", "optional"})
    heir = now.index(was) if was in now else next(alike, len(now) - 1)
    if now:
        conditions = written.model_dump(exclude_defaults=True, include=set(CONDITIONS))
        now[heir] = _merged(_action(written), was, now[heir]) | conditions
    steps = [Step.model_validate(step) for step in now]
    kept = heir if steps and _action(steps[heir]) == _action(written) else None
    return Rewrite(steps, kept, _obstacle(written, steps))


def in_words(step: Step) -> str:
    return json.dumps(Step.model_validate(_action(step)).written(), ensure_ascii=False)


def _replacement(mend: Mend) -> list[Step]:
    """Without the group that only carries the step's conditions."""
    return [inner for step in mend.now for inner in step.steps or [step]]


def _action(step: Step) -> dict[str, Any]:
    return step.model_dump(exclude_defaults=True, exclude={*CONDITIONS, "source", "screen"})


def _merged(written: Any, was: Any, now: Any) -> Any:
    """What the mend left alone stays as written, and so keeps its `{name}`."""
    if was == now:
        return written
    if not all(isinstance(each, dict) for each in (written, was, now)):
        return now
    parts = {key: _merged(written.get(key), was.get(key), now.get(key)) for key in written | now}
    return {key: part for key, part in parts.items() if part is not None}


def _obstacle(written: Step, steps: list[Step]) -> str:
    frozen = _names(written) - {name for step in steps for name in _names(step)}
    if len(steps) > 1 and written.target:  # the way to it was found for one value
        frozen |= names_in(written.target)
    if frozen:
        return f"it would hold only for this run's value of {', '.join(f'{{{name}}}' for name in sorted(frozen))}"
    if len(steps) != 1 and (conditions := [name for name in CONDITIONS if getattr(written, name)]):
        return f"the step's `{conditions[0]}` would not cover the change"
    if written.otherwise or written.screen:
        return f"the step's `{'otherwise' if written.otherwise else 'screen'}` would be lost"
    return ""


def _names(step: Step) -> set[str]:
    return names_in(step) | set(_SECRET.findall(step.model_dump_json()))
