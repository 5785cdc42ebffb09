"""Users' regular expressions. RE2 takes linear time and bounded memory, so none can hang a worker."""

import re
from functools import lru_cache
from typing import Annotated, Any

import re2
from pydantic import AfterValidator, StringConstraints

MAX_PATTERN = 1000
_MAX_BYTES = 2**19  # of a compiled one
PARAMETER = re.compile(r"(?<!\\[pPxu])(?<!\\)\{[^\W\d]\w*\}")  # `\p{Lu}` is a class of characters


def fits(pattern: str, text: str) -> bool:
    """Whether the whole text matches, in any case, with its line breaks or with spaces for them."""
    matcher = _compiled(pattern)
    return any(map(matcher.fullmatch, {text, text.replace("\n", " ")}))


def literal(text: str) -> str:
    """The pattern that matches only this text."""
    return re.sub(r"[\\.+*?()|\[\]{}^$]", r"\\\g<0>", text)


@lru_cache(maxsize=256)
def _compiled(pattern: str) -> Any:
    options = re2.Options()
    options.case_sensitive, options.dot_nl, options.never_capture = False, True, True
    options.max_mem, options.log_errors = _MAX_BYTES, False
    try:
        return re2.compile(PARAMETER.sub(lambda name: literal(name[0]), pattern), options)
    except re2.error as error:
        cause = error.args[0].decode()
        cause = "look-around is not supported" if re.search(r": \(\?<?[=!]", cause) else cause
        raise ValueError(f"this regular expression cannot be used: {cause}") from None


def _usable(pattern: str) -> str:
    _compiled(pattern)
    return pattern


Pattern = Annotated[str, StringConstraints(min_length=1, max_length=MAX_PATTERN), AfterValidator(_usable)]
