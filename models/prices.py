"""Sums of money, as shops write them."""

import re
import unicodedata
from decimal import Decimal
from typing import NamedTuple

# ISO 4217, and the yuan's everyday code.
_CODES = (
    "AED AFN AOA ARS AUD AWG AZN BBD BDT BGN BHD BIF BMD BND BRL BSD BTN BWP BYN BZD CAD CDF CHF CLP CNY CRC CVE CZK "
    "DJF DKK DOP DZD EGP ERN ETB EUR FJD GBP GHS GMD GNF GTQ GYD HKD HNL HRK HTG HUF IDR ILS INR IQD IRR ISK JMD JOD "
    "JPY KES KGS KHR KMF KRW KWD KYD KZT LAK LBP LKR LRD LSL LYD MDL MGA MKD MMK MNT MRU MUR MVR MWK MXN MYR MZN NAD "
    "NGN NIO NOK NPR NZD OMR PAB PGK PHP PKR PLN PYG QAR RMB RON RSD RUB RWF SAR SBD SCR SDG SEK SGD SLE SRD SSP SYP "
    "SZL THB TJS TMT TND TTD TWD TZS UAH UGX USD UYU UZS VES VND VUV WST XAF XCD XOF XPF YER ZAR ZMW BTC ETH USDT"
).replace(" ", "|")
# These are also words, as in TOP 10, so they count only beside a sum with cents or thousands.
_WORDS = "ALL|AMD|BAM|BOB|COP|CUP|GEL|MAD|MOP|PEN|SOS|TOP|TRY|TL|R|S/"
_SIGNS = "¥€£¢฿৳֏៛\u20a0-\u20c0"
_BEFORE = (
    rf"(?:(?<![A-Za-z])(?:US|HK|NT|CA|AU|SG|NZ|MX|[ACRS]))?\$|[{_SIGNS}]"
    rf"|(?<![A-Za-z])(?:{_CODES}|R[sSpP]\.?|RM|KSh|kr\.?|Fr\.|(?:{_WORDS})(?= ?\d+[.,]\d\d))"
)
# OCR reads руб as py6, ₽ as P and ₫ as d. A single letter is a currency only after thousands.
_AFTER = (
    rf"(?:[${_SIGNS}円원]|[美港欧日]?元|(?:{_CODES}|zł|kr|Kč|Ft|Bs|F?CFA|lei|лв|[pр][yу][6б]|грн|đ|د\.إ|ر\.س|(?i:euros?|dollars?|yuan))(?![^\W\d])"
    rf"|(?:(?<=[.,]\d\d)|(?<=[.,]\d\d ))(?:{_WORDS})(?![A-Za-z])"
    r"|(?:(?<=[., ]\d{3})|(?<=[., ]\d{3} ))[ĐdfFP](?![^\W\d]))"
)
# OCR leaves a space where a shop sets the cents in smaller type.
_NUMBER = r"\d{1,3}(?: \d{3})+,\d\d(?!\d)|\d{1,12}(?:[.,']\d{2,3}){0,4}(?: ?[.,] ?\d{1,2}(?!\d))?"

# Where the currency follows, a space may part the thousands: 1 299 ₽.
_SPACED = r"\d{1,3}(?: \d{3})+(?:\.\d\d)?"

PRICE = re.compile(
    rf"(?P<before>{_BEFORE}) ?(?P<a>{_NUMBER})"
    rf"|(?<![\d.,])(?P<b>{_NUMBER}|{_SPACED})(?:,-)? ?(?P<after>{_AFTER})(?! ?\d)"
)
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
