"""Sums of money and other numbers, as locales write them."""

import re
import unicodedata
from decimal import Decimal
from typing import NamedTuple

from price_parser.parser import parse_number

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
_NUMBER = (
    r"\d{1,3}(?: \d{3})+,\d\d(?!\d)|0[.,]\d{3,8}(?![\d.,])|\d{1,12}(?:[.,'’]\d{2,3}){0,4}(?: ?[.,] ?\d{1,2}(?!\d))?"
)

# Where the currency or the end of the text follows, a space may part the thousands: 1 299 ₽.
_SPACED = r"\d{1,3}(?: \d{3})+(?:\.\d\d)?"
MINUS = "−‐‒–—-"

PRICE = re.compile(
    rf"(?P<before>{_BEFORE}) ?[{MINUS}]?(?P<a>{_SPACED}$|{_NUMBER}|(?<=\$)\.\d\d(?!\d))"
    rf"|(?<![\d.,])(?P<b>{_NUMBER}|{_SPACED})(?:,-)? ?(?P<after>{_AFTER})(?! ?\d)"
)
_BARE = re.compile(rf"\W*({_NUMBER})\W*")

# Thousands in threes, or in India's twos; then a comma for the decimal mark; then a point, also in a version.
NUMBER = re.compile(
    r"[1-9]\d{0,2}(?:(?:,\d\d)*(?:,\d{3})+|(?:['’]\d{3})+)(?:\.\d+)?(?!,?\d)"
    r"|[1-9]\d{0,2}(?:(?:[. ]\d{3})+,\d+|(?:\.\d{3}){2,})(?![.,]?\d)"
    r"|(?<!\d,)\d+,\d+(?![.,]?\d)|\d+(?:\.\d+)*|(?<![^\s(+-])\.\d+"
)
# After a number it is a range's dash, after a word a hyphen, and between spaces a mere dash.
_MINUS_BEFORE_NUMBER = re.compile(rf"(?<![A-Za-z\d{MINUS}])(?<!\d\S)[{MINUS}]$")
_MINUS_BEFORE_SUM = re.compile(rf"(?<![\d{MINUS}])(?<!\d\S)[{MINUS}]$|(?:^|: ?)[{MINUS}] $|− $")
_MINUS_AFTER_SUM = re.compile(rf"[{MINUS}]$")
_IN_THOUSANDTHS = {"BHD", "JOD", "KWD", "LYD", "OMR", "TND", "BTC", "ETH"}
_OTHER_NAMES = {
    "$": "usd us$ dollar dollars 美元",
    "€": "eur euro euros 欧元",
    "£": "gbp",
    "¥": "cny rmb yuan 元 jpy 円 日元",
    "HK$": "hkd 港元",
    "₹": "inr rs",
    "₩": "krw 원",
    "₽": "rub руб py6 p",
    "₫": "vnd đ d",
    "Rp": "idr",
}
_SIGN_OF = {name: sign for sign, names in _OTHER_NAMES.items() for name in (*names.split(), sign.casefold())}


class Price(NamedTuple):
    amount: Decimal  # without its sign
    currency: str  # as it is written; empty if it is not
    start: int
    end: int
    negative: bool = False


def find_prices(text: str) -> list[Price]:
    """Every sum that carries a currency. Positions are in the NFKC form of the text."""
    return [_price(found) for found in PRICE.finditer(unicodedata.normalize("NFKC", text))]


def bare_price(text: str) -> Price | None:
    """The text as a sum, if it is a number and nothing else."""
    found = _BARE.fullmatch(unicodedata.normalize("NFKC", text))
    return Price(_amount(found[1]), "", *found.span(1)) if found else None


def first_price(text: str) -> Decimal | None:
    """With its sign. A sum that stands alone in brackets is negative, as accounts write it."""
    text = unicodedata.normalize("NFKC", text).strip()
    if not (prices := find_prices(text)):
        return None
    price = prices[0]
    in_brackets = text[: price.start].rpartition(":")[2].strip() == "(" and text[price.end :] == ")"
    return -price.amount if price.negative or in_brackets else price.amount


def first_number(text: str) -> str | None:
    """With its sign, no grouping, and a point for the decimal mark."""
    text = unicodedata.normalize("NFKC", text)
    if not (found := NUMBER.search(text)):
        return None
    if any(price.start <= found.start() < price.end for price in find_prices(text)):
        return f"{first_price(text):f}"
    return "-" * has_minus(text, found.start()) + ".".join(ungrouped(found[0]).split(".")[:2])


def ungrouped(number: str) -> str:
    """A match of `NUMBER` as a program writes it. With no currency to say otherwise, 1.250 is less than two."""
    if number.isdecimal():
        return number
    if re.fullmatch(r"[\d,'’]+\.\d+", number):
        return re.sub("[,'’]", "", number)
    is_version = "," not in number and number.count(".") > 1 and not re.fullmatch(r"\d{1,3}(\.\d{3})+", number)
    return number if is_version else f"{_amount(number):f}"


def has_minus(text: str, start: int) -> bool:
    """Whether the number that starts there is negative."""
    return _MINUS_BEFORE_NUMBER.search(text, max(0, start - 1), start) is not None


def currency_sign(currency: str) -> str:
    """The same for € and EUR."""
    name = currency.casefold().rstrip(".")
    return _SIGN_OF.get(name, name)


def _price(found: re.Match[str]) -> Price:
    currency, (start, end) = found["before"] or found["after"], found.span()
    negative = (
        _MINUS_BEFORE_SUM.search(found.string, max(0, start - 4), start)
        or (found["a"] and found.string[found.start("a") - 1] in MINUS)
        or (found["a"] and _MINUS_AFTER_SUM.match(found.string, end))
    )
    amount = _amount(found["a"] or found["b"], currency)
    return Price(amount, "¥" if currency == "元" else currency, start, end, bool(negative))


def _amount(number: str, currency: str = "") -> Decimal:
    number = re.sub("[ '’]", "", number)
    marks = re.findall("[.,]", number)
    # The library takes three digits after the last mark for thousands, which these cannot be.
    is_fraction = number[0] in "0." or (marks[-1:] == ["."] and currency in _IN_THOUSANDTHS)
    if marks and (is_fraction or not re.search(r"[.,]\d{3}$", number)):
        whole, mark, fraction = number.rpartition(marks[-1])
        number = whole.replace(mark, "") + mark + fraction  # OCR takes one mark for the other: 1.299.00
    amount = parse_number(number, marks[-1] if marks and is_fraction else None)
    assert amount is not None
    return amount
