"""The kinds of goal that the local planner understands."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from activities.screen.vocabulary import SAME, similarity

Kind = Literal[
    "open", "turn", "set", "search", "ask", "fill", "write", "buy", "list", "send", "delete", "cart", "contact", "step"
]  # a step is a cheaper planner's


@dataclass(frozen=True)
class Entry:
    """A value for a form."""

    label: str
    value: str
    required: bool = True  # an attachment holds more than any one form asks for


@dataclass(frozen=True)
class Goal:
    kind: Kind
    term: str = ""  # the app, page, setting, query, form, product, recipient, note's title or thing to delete
    app: str = ""  # where; empty if the goal does not say
    here: bool = False  # in whatever the goal before it opened
    value: str = ""  # what to set, write or send; `{name}` stands for a value that an earlier goal read
    on: bool = True
    or_turn_on: bool = False  # 打开 means both "open" and "turn on", and only the screen can tell which
    subject: str = ""  # whose `term` is asked for: a product or a contact
    answer_name: str = "answer"  # under which the answer to a question is kept
    entries: tuple[Entry, ...] = ()
    submit: bool = False
    max_price: Decimal | None = None
    from_cart: bool = False  # what is to be deleted is in a shop's cart

    @property
    def asks_price(self) -> bool:
        return self.kind == "ask" and bool(self.subject) and similarity(self.term, "Price") >= SAME
