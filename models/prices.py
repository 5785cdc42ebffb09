"""Sums of money, as shops write them."""

import re
import unicodedata
from decimal import Decimal
from typing import NamedTuple

_CODES = (
    "CNY|RMB|USD|EUR|GBP|JPY|HKD|TWD|INR|CAD|AUD|SGD|CHF|KRW|BRL|MXN|AED|SAR|IDR|MYR|PHP|THB|RUB|"
    "NZD|NGN|KES|EGP|ZAR|PKR|BDT|LKR|VND"
)
_BEFORE = rf"(?:(?<![A-Za-z])(?:US|HK|NT|CA|AU|SG|[ACRS]))?\$|[¥€£₹₩₽₺₱฿₦৳]|(?<![A-Za-z])(?:{_CODES}|Rs\.?|Rp|RM)"
_AFTER = rf"(?:[€$₽₫元円]|(?:{_CODES}|zł|kr)(?![A-Za-z]))"
# OCR leaves a space where a shop sets the cents in smaller type.
_NUMBER = r"\d{1,3}(?: \d{3})+,\d\d(?!\d)|\d{1,12}(?:[.,']\d{2,3}){0,4}(?: ?[.,] ?\d{1,2}(?!\d))?"

PRICE = re.compile(rf"(?P<before>{_BEFORE}) ?(?P<a>{_NUMBER})|(?<![\d.,])(?P<b>{_NUMBER}) ?(?P<after>{_AFTER})(?! ?\d)")
_BARE = re.compile(rf"\W*({_NUMBER})\W*")
_CENTS = re.compile(r"[.,](\d{1,2})$")


class Price(NamedTuple):
    amount: Decimal
    currency: str  # as it is written; empty if it is not
    start: int
    end: int


def find_prices(text: str) -> list[Price]:
    """Every sum that carries a currency. Positions are in the NFKC form of the text."""
    return [
        Price(_amount(found["a"] or found["b"]), _symbol(found["before"] or found["after"]), *found.span())
        for found in PRICE.finditer(unicodedata.normalize("NFKC", text))
    ]


def bare_price(text: str) -> Price | None:
    """The text as a sum, if it is a number and nothing else."""
    found = _BARE.fullmatch(unicodedata.normalize("NFKC", text))
    return Price(_amount(found[1]), "", *found.span(1)) if found else None


def _amount(number: str) -> Decimal:
    # A last separator with one or two digits after it is the decimal mark: 1,753.16 and 1.234,50 both hold.
    number = number.replace(" ", "")
    cents = _CENTS.search(number)
    whole = re.sub(r"\D", "", number[: cents.start()] if cents else number)
    return Decimal(f"{whole}.{cents[1]}" if cents else whole)


def _symbol(currency: str) -> str:
    return "¥" if currency == "元" else currency
