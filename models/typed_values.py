"""Whether what a field shows is the value that was typed: a field may dress a value, and may not change it."""

import re
import unicodedata
from decimal import Decimal

from models.dates import read_date
from models.prices import MINUS, NUMBER, currency_sign, find_prices, ungrouped
from models.symbols import SERIAL_DIGITS

_SPELLINGS = str.maketrans(dict.fromkeys(MINUS, "-") | {"‘": "'", "’": "'", "“": '"', "”": '"'})
_GROUPS = re.compile(r"\+?[\d \-/().:_]*\d[ \-/)_]*")
_COUNTRY_CODE = re.compile(r"\(?\+\d{1,3}\)?[ -]?")
_TIME = re.compile(r"([01]?\d|2[0-3]):([0-5]\d)(?: ?([AaPp])\.?[Mm]\.?)?")
_PREFIX = re.compile(r"[@#] ?|https?://(?:www\.)?|No\. ?|[A-Z]{1,4}[-#]")
# One short word. "12 Mill Road" is a completion, and 12k or 12万 is another number.
_UNIT = re.compile(
    r"(?<=\d) ?(?![kKM]$|[千百]$|[万亿]|[bm]illion|thousand)"
    r"(?:%|°[CF]?|[a-z]{1,8}[23]?(?:/[a-z]+)?|[A-Za-z]{1,3}|[\u3400-\u9fff]{1,2})$"
)


def same_value(typed: str, shown: str) -> bool:
    typed, shown = _tidy(typed), _tidy(shown)
    if typed.casefold() == shown.casefold():
        return True
    if not (typed and shown):
        return False
    prefix = _PREFIX.match(shown)
    forms = [shown, shown[prefix.end() :]] if prefix else [shown]
    ways = (_same_number, _same_digits, _same_date, _same_time, _same_code)
    return any(same(typed, form) for form in forms for same in ways)


def _tidy(text: str) -> str:
    """Invisible marks go too: Android sets them round a phone number."""
    visible = "".join(c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf")
    return " ".join(visible.translate(_SPELLINGS).split())


def _same_number(typed: str, shown: str) -> bool:
    (figure, currency), (shown_figure, shown_currency) = _without_currency(typed), _without_currency(shown)
    if currency and shown_currency and currency != shown_currency:
        return False
    if not _UNIT.search(figure):
        shown_figure = _UNIT.sub("", shown_figure)
    wanted = _value(figure)
    if wanted is None or re.match(r"0\d", figure):  # a postcode's zero is not idle
        return figure == shown_figure
    if shown_currency and re.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}", shown_figure) and "." not in figure:
        return wanted == _value(shown_figure.replace(".", ""))  # Rp 15.000
    return wanted == _value(shown_figure)


def _without_currency(text: str) -> tuple[str, str]:
    prices = find_prices(text)
    if len(prices) != 1:
        return text, ""
    written = "元" if text.endswith("元") and "¥" not in text and prices[0].currency == "¥" else prices[0].currency
    return re.sub(rf" ?{re.escape(written)} ?", "", text, count=1), currency_sign(written)


def _value(figure: str) -> Decimal | None:
    digits = re.sub(r"(?<=\d) (?=\d{3}(?!\d))", "", figure.removeprefix("-").removeprefix("+"))
    if not NUMBER.fullmatch(digits) or (number := ungrouped(digits)).count(".") > 1:
        return None
    return -Decimal(number) if figure.startswith("-") else Decimal(number)


def _same_digits(typed: str, shown: str) -> bool:
    """Under a mask, as of a phone number, a card, a date or a time."""
    if not (_is_grouped(typed) and _is_grouped(shown)):
        return False
    ours, theirs = re.findall(r"\d+", typed), re.findall(r"\d+", shown)
    digits, shown_digits = "".join(ours), "".join(theirs)
    if len(digits) < SERIAL_DIGITS or (read_date(typed) and len(theirs) > 1):
        is_regrouped = len(ours) > 1 and [int(group) for group in ours] == [int(group) for group in theirs]
        return is_regrouped or (len(ours) == 1 and digits == shown_digits)
    if _COUNTRY_CODE.match(shown) and not typed.startswith("+"):
        # The code is the first group, or else up to three digits. It takes the place of a leading zero.
        lengths = [len(theirs[0])] if len(theirs) > 1 else [1, 2, 3]
        if any(shown_digits[length:] in (digits, digits.removeprefix("0")) for length in lengths):
            return True
    has_area_code = re.fullmatch(r"0\d{1,3}", theirs[0]) and not typed.startswith(("0", "+"))
    return digits == shown_digits or bool(has_area_code and digits == "".join(theirs[1:]))


def _is_grouped(text: str) -> bool:
    """A single point is a decimal point, and a leading dash is a sign."""
    return bool(_GROUPS.fullmatch(text.replace("(+", "+("))) and text.count(".") != 1 and not text.startswith("-")


def _same_date(typed: str, shown: str) -> bool:
    day = read_date(shown)
    return day is not None and (read_date(typed) == day or typed in (f"{day:%m%d%Y}", f"{day:%Y%m%d}"))


def _same_time(typed: str, shown: str) -> bool:
    return _minutes(typed) is not None and _minutes(typed) == _minutes(shown)


def _minutes(text: str) -> int | None:
    """Since midnight."""
    if not (time := _TIME.fullmatch(text)):
        return None
    hour = int(time[1]) % 12 + 12 * (time[3].lower() == "p") if time[3] else int(time[1])
    return 60 * hour + int(time[2])


def _same_code(typed: str, shown: str) -> bool:
    """Letters, with separators that the field has put in. A code may also lose its own."""
    if not any(map(str.isalpha, typed)) or shown.startswith("-") != typed.startswith("-"):
        return False
    if re.fullmatch(r"[A-Z\d -]+", typed) and any(map(str.isdecimal, typed)):
        return re.sub("[ -]", "", typed) == re.sub("[ -]", "", shown.upper())
    return re.fullmatch("[ /-]?".join(map(re.escape, typed)), shown, re.IGNORECASE) is not None
