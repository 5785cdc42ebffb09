"""A reason as codes and values, from which a reader's language is made."""

from models.base import Record


class Phrase(Record):
    code: str  # such as `reason.would_commit`
    values: dict[str, "str | list[Phrase]"] = {}  # a string is shown as it is


Coded = dict[str, list[Phrase]]  # by the path of the English text in its record, such as `failure.reason`
