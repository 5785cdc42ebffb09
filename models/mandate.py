"""What a task's own words allow. It is fixed before the first step, and nothing on a screen adds to it."""

from decimal import Decimal

from pydantic import Field

from models.base import Written
from models.policy import Risk
from models.target import Target


class Constraints(Written):
    max_price: Decimal | None = Field(None, ge=0)  # of one item
    max_total: Decimal | None = Field(None, ge=0)

    def tightened(self, other: "Constraints") -> "Constraints":
        """The lower of each."""
        both = {name: [x for x in (own, getattr(other, name)) if x is not None] for name, own in self}
        return Constraints(**{name: min(limits, default=None) for name, limits in both.items()})


class Commitment(Written):
    """One thing that the user asked for. With no object, no text and no `any_object`, it covers nothing."""

    kind: Risk
    object: str = ""  # the person or thing: Bob, the desk lamp
    text: str = ""  # what is to be sent, where the task gives its very words
    any_object: bool = False  # it needs none, as logging out does, or the user's own steps lead to it


class Mandate(Written):
    commitments: list[Commitment] = []
    controls: list[Target] = []  # those that the task tells the agent to press
    limits: Constraints = Constraints()  # those of the goal's words; the task's `constraints` hold beside them
