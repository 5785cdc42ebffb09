"""The words with which shops lay out an order, from `orders.yaml`."""

from functools import cache
from pathlib import Path

from infra.documents import load_document
from models.base import Written
from models.phrases import Phrases


class OrderWording(Written):
    total: Phrases
    subtotal: Phrases
    paying: Phrases
    saving: Phrases
    charges: Phrases
    furniture: Phrases
    address_heading: Phrases
    address: Phrases
    suggestions: Phrases
    timing: Phrases
    coins: Phrases
    sources: Phrases
    renewals: Phrases


@cache
def order_wording() -> OrderWording:
    return load_document(Path(__file__).with_name("orders.yaml"), OrderWording)
