"""A page of a long list."""

from typing import Generic, TypeVar

from models.base import Record

Item = TypeVar("Item")


class Listing(Record, Generic[Item]):
    items: list[Item]
    next: str | None = None  # the cursor of the following page
