"""Who may do what."""

from datetime import datetime
from typing import Literal

from models.audit import Actor
from models.base import Record
from models.errors import FairyError

Role = Literal["viewer", "agent", "operator", "approver", "admin"]
Right = Literal["read", "run", "operate", "approve", "administer"]

RIGHTS: dict[Role, frozenset[Right]] = {
    "viewer": frozenset({"read"}),
    "agent": frozenset({"read", "run"}),
    "operator": frozenset({"read", "run", "operate"}),
    "approver": frozenset({"read", "approve"}),
    "admin": frozenset({"read", "run", "operate", "approve", "administer"}),
}


class Unauthenticated(FairyError):
    """No token, or one that is not known."""


class Forbidden(FairyError):
    """The token's role does not allow it."""


class Caller(Actor):
    role: Role

    def must_have(self, right: Right) -> None:
        if right not in RIGHTS[self.role]:
            roles = " or ".join(role for role, rights in RIGHTS.items() if right in rights)
            raise Forbidden(f"Token {self.name} has the role {self.role}, and this needs {roles}.")


class Token(Record):
    name: str
    role: Role
    created_at: datetime
    revoked_at: datetime | None = None


class NewToken(Token):
    token: str  # shown this once
