"""`{name}` in a script. Values are put in as text, once; `{{name}}` is a literal `{name}`."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from models.errors import InputError
from models.steps import Script

PLACEHOLDER = re.compile(r"\{(\{[^\W\d]\w*\})\}|\{([^\W\d]\w*)\}")

Part = TypeVar("Part", bound=BaseModel)


def fill_text(text: str, values: Mapping[str, str]) -> str:
    """Unknown names and `{secret:NAME}` stay as they are."""
    return PLACEHOLDER.sub(lambda found: found[1] or values.get(found[2], found[0]), text)


def escape(text: str) -> str:
    """What `fill_text` turns back into this very text."""
    return re.sub(r"\{[^\W\d]\w*\}", r"{\g<0>}", text)


def fill(part: Part, values: Mapping[str, str]) -> Part:
    """A step or check with the values put in."""
    try:
        return rewrite(part, lambda text: fill_text(text, values))
    except ValidationError as error:
        names = ", ".join(sorted(names_in(part)))
        raise InputError(f"The value of {names} is empty or too long for the step that uses it.") from error


def bind(part: Part, values: Mapping[str, str]) -> Part:
    """Put in the values known so far, in such a way that `fill` can add the rest later and change none of these."""
    known = {name: escape(value) for name, value in values.items() if value}
    return rewrite(part, lambda text: PLACEHOLDER.sub(lambda found: known.get(found[2], found[0]), text))


def rewrite(part: Part, change: Callable[[str], str]) -> Part:
    """A copy with `change` applied to every text in it."""
    return part.model_validate(_changed(part.model_dump(exclude_defaults=True), change))


def names_in(part: BaseModel | str) -> set[str]:
    text = part if isinstance(part, str) else part.model_dump_json(exclude_defaults=True)
    return {name for _, name in PLACEHOLDER.findall(text) if name}


def defaults(script: Script) -> dict[str, str]:
    return {name: value for name, value in script.params.items() if value is not None}


def unknown_parameters(script: Script, params: Collection[str]) -> list[str]:
    """The names that are used before `params`, a default, `read` or `ask_human` gives them a value."""
    known = {*params, *defaults(script)}
    unknown: set[str] = set()
    for step in script.steps:
        if step.api:  # from here on, a name may be one of those that the app's profile gives to the API's answer
            return sorted(unknown | names_in(step.api) - known)
        unknown |= names_in(step) - known
        if step.read:
            known.add(step.read.name)
        if step.ask_human and step.ask_human.value:
            known.add(step.ask_human.value)
    return sorted(unknown | (names_in(script.check) - known if script.check else set()))


def _changed(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {name: _changed(part, change) for name, part in value.items()}
    if isinstance(value, list):
        return [_changed(part, change) for part in value]
    return change(value) if isinstance(value, str) else value
