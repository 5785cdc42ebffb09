"""Passwords and the like, which tasks use by name."""

from datetime import datetime

from pydantic import SecretStr

from models.base import Record

MIN_SECRET_LENGTH = 4  # a shorter one would be found, and masked, all over the screen
TYPED_PREFIX = "typed-"  # of the name of what a person typed
TYPED_PLACEHOLDER = f"{{secret:{TYPED_PREFIX}"


class SecretInfo(Record):
    name: str
    account: str  # empty: any task may use it
    app: str | None  # the only package that it may be typed into; None for text that a person typed
    updated_at: datetime


class Secret(SecretInfo):
    value: SecretStr
    task_id: str = ""  # set for text typed during a take-over

    @property
    def placeholder(self) -> str:
        return placeholder(self.name)


def placeholder(name: str) -> str:
    return f"{{secret:{name}}}"
