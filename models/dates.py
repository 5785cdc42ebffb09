"""Dates and months, as instructions and calendars write them."""

import re
from datetime import date

_MONTHS = [
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
]  # fmt: skip
_MONTH = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in _MONTHS)
_DATES = (
    r"(?P<year>\d{4}) ?[-/.年] ?(?P<month>\d\d?) ?[-/.月] ?(?P<day>\d\d?) ?[日号]?",
    r"(?P<day>1[3-9]|[23]\d)/(?P<month>\d\d?)/(?P<year>\d{4})",
    r"(?P<month>\d\d?)/(?P<day>\d\d?)/(?P<year>\d{4})",
    rf"(?P<month>{_MONTH})\.? (?P<day>\d\d?)(?:st|nd|rd|th)?,? (?P<year>\d{{4}})",
    rf"(?P<day>\d\d?)(?:st|nd|rd|th)? (?P<month>{_MONTH}),? (?P<year>\d{{4}})",
)
_HEADINGS = (rf"\W*(?P<month>{_MONTH})\W*(?P<year>\d{{4}})\W*", r"\W*(?P<year>\d{4}) ?年 ?(?P<month>\d\d?) ?月\W*")


def read_date(text: str) -> date | None:
    """03/04/2026 is in March."""
    return _read(_DATES, text)


def is_figure(text: str) -> bool:
    """A date, a time, a sum or a bare number."""
    return read_date(text) is not None or (any(map(str.isdigit, text)) and not any(map(str.isalpha, text)))


def read_month(text: str) -> date | None:
    """The first day of the month that a calendar's heading names."""
    return _read(_HEADINGS, text)


def _read(patterns: tuple[str, ...], text: str) -> date | None:
    found = next(filter(None, (re.fullmatch(each, text.strip(), re.IGNORECASE) for each in patterns)), None)
    if found is None:
        return None
    month = found["month"].lower()
    number = int(month) if month.isdigit() else 1 + [name[:3] for name in _MONTHS].index(month[:3])
    try:
        return date(int(found["year"]), number, int(found.groupdict().get("day", 1)))
    except ValueError:
        return None
