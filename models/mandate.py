"""What a task's own words allow. It is fixed before the first step, and nothing on a screen adds to it."""

from models.actions import Target
from models.base import Record
from models.policy import Risk
from models.task import Constraints


class Commitment(Record):
    """One thing that the user asked for. With no object, no text and no `any_object`, it covers nothing."""

    kind: Risk
    object: str = ""  # the person or thing: Bob, the desk lamp
    text: str = ""  # what is to be sent, where the task gives its very words
    any_object: bool = False  # it needs none, as logging out does, or the user's own steps lead to it


class Mandate(Record):
    commitments: list[Commitment] = []
    controls: list[Target] = []  # those that the task tells the agent to press
    orders: list[str] = []  # the clauses that order something, in which it may name a control in passing
    limits: Constraints = Constraints()  # those of the goal's words; the task's `constraints` hold beside them
