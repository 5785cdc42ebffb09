"""`{name}` in a script. Values are put in as text, once; `{{name}}` is a literal `{name}`."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from models.errors import InputError
from models.patterns import PARAMETER, literal
from models.steps import Script, Step, walk

PLACEHOLDER = re.compile(r"\{(\{[^\W\d]\w*\})\}|\{([^\W\d]\w*)\}")
_ANY = "*"  # after an API step, a name may be one of those that the app's profile gives to the answer
_NOT_ITS_OWN = {"steps": None, "otherwise": None}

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
        raise unfit(names_in(part)) from error


def unfit(names: Collection[str]) -> InputError:
    named = ", ".join(sorted(names))
    return InputError(f"The value of {named} is empty, too long or of the wrong form for the step that uses it.")


def bind(part: Part, values: Mapping[str, str]) -> Part:
    """Put in the values known so far, in such a way that `fill` can add the rest later and change none of these."""
    known = {name: escape(value) for name, value in values.items() if value}
    return rewrite(part, lambda text: PLACEHOLDER.sub(lambda found: known.get(found[2], found[0]), text))


def rewrite(part: Part, change: Callable[[str], str]) -> Part:
    """A copy with `change` applied to every text in it."""
    return part.model_validate(_changed(part.model_dump(exclude_defaults=True), change))


def names_in(part: BaseModel | str) -> set[str]:
    names: set[str] = set()

    def note(text: str) -> str:
        names.update(name for _, name in PLACEHOLDER.findall(text) if name)
        return text

    _changed(part if isinstance(part, str) else part.model_dump(exclude_defaults=True), note)
    return names


def defaults(script: Script) -> dict[str, str]:
    return {name: value for name, value in script.params.items() if value is not None}


def unknown_parameters(script: Script, params: Collection[str]) -> list[str]:
    """The names that are used before `params`, a default or an earlier step gives them a value."""
    known = {*params, *defaults(script)}
    unknown = _unknown_in(script.steps, known)
    if _ANY not in known and script.check:
        unknown |= names_in(script.check) - known
    return sorted(unknown)


def _unknown_in(steps: list[Step], known: set[str]) -> set[str]:
    """Adds to `known` what the steps give."""
    unknown: set[str] = set()
    for step in steps:
        if _ANY in known:
            break
        unknown |= names_in(step.model_copy(update=_NOT_ITS_OWN)) - known
        if step.steps:
            own = (step.params or {}).keys() - known
            known |= own
            unknown |= _unknown_in(step.steps, known)
            known -= own - {inner.gives for inner in walk(step.steps)}
        known |= {_ANY} if step.api else {step.gives} if step.gives else set()
    return unknown


def _changed(value: Any, change: Callable[[str], str], key: str = "") -> Any:
    if key == "images":
        return value
    if isinstance(value, dict):
        # Under these, the keys are the user's own names.
        is_free = key in ("params", "arguments")
        return {name: _changed(part, change, "" if is_free else name) for name, part in value.items()}
    if isinstance(value, list):
        return [_changed(part, change) for part in value]
    if not isinstance(value, str) or key in ("source", "run", "image"):
        return value
    if key in ("matches", "id_matches"):  # a value is text there too
        return PARAMETER.sub(lambda name: _as_pattern(change(name[0])), value)
    return change(value)


def _as_pattern(text: str) -> str:
    """Literal, but for the names that are still to be filled in."""
    pieces = PLACEHOLDER.split(text)
    parts = (f"{{{piece}}}" if place % 3 == 2 else literal(piece) for place, piece in enumerate(pieces) if piece)
    return "".join(parts)
