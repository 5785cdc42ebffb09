"""Users' regular expressions. They run on pydantic's Rust engine, which takes linear time, so none can hang."""

import re
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, StringConstraints
from pydantic_core import SchemaError, SchemaValidator, core_schema

MAX_PATTERN = 1000
PARAMETER = re.compile(r"(?<!\\[pPxu])(?<!\\)\{[^\W\d]\w*\}")  # `\p{Lu}` is a class of characters


def fits(pattern: str, text: str) -> bool:
    """Whether the whole text matches, in any case, with its line breaks or with spaces for them."""
    matcher = _compiled(pattern)
    return any(map(matcher.isinstance_python, {text, text.replace("\n", " ")}))


def literal(text: str) -> str:
    """The pattern that matches only this text."""
    return re.sub(r"[\\.+*?()|\[\]{}^$]", r"\\\g<0>", text)


@lru_cache(maxsize=256)
def _compiled(pattern: str) -> SchemaValidator:
    plain = PARAMETER.sub(lambda name: literal(name[0]), pattern)
    try:
        SchemaValidator(core_schema.str_schema(pattern=plain))  # alone, so that `a)|(b` cannot leave the group below
        return SchemaValidator(core_schema.str_schema(pattern=f"(?is)^(?:{plain})$"))
    except SchemaError as error:
        cause = str(error).strip().splitlines()[-1].rpartition("error: ")[2].strip()
        raise ValueError(f"this regular expression cannot be used: {cause}") from None


def _usable(pattern: str) -> str:
    _compiled(pattern)
    return pattern


Pattern = Annotated[str, StringConstraints(min_length=1, max_length=MAX_PATTERN), AfterValidator(_usable)]
