"""The times that a zone's clocks skip when they are set forward."""

from bisect import bisect_left
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

_MINUTE = timedelta(minutes=1)
_DAY = timedelta(days=1)


def skipped_times(zone: ZoneInfo, start: datetime, days: int) -> Iterator[tuple[list[datetime], datetime]]:
    """For each change: the minutes that no clock shows, and the time that the clocks jump to. Both are local."""

    def offset(moment: datetime) -> timedelta:
        return moment.astimezone(zone).utcoffset() or timedelta()

    first = start.astimezone(UTC).replace(second=0, microsecond=0)
    for day in (first + number * _DAY for number in range(days)):
        if (jump := offset(day + _DAY) - offset(day)) > timedelta():
            minutes = [day + number * _MINUTE for number in range(_DAY // _MINUTE + 1)]
            change = minutes[bisect_left(minutes, offset(day + _DAY), key=offset)]
            landing = change.astimezone(zone).replace(tzinfo=None)
            yield [landing - jump + number * _MINUTE for number in range(jump // _MINUTE)], landing
