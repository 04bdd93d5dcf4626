"""Hours, days, months and years as a zone's clocks have them, which are not all of one length."""

import re
from collections.abc import Iterator
from datetime import date, datetime, tzinfo
from functools import cache
from typing import Literal, NamedTuple, Self, get_args
from zoneinfo import ZoneInfo, available_timezones

from casino.core.clock import DAY, MINUTE, SECOND

Unit = Literal["hour", "day", "month", "year"]
UNITS: tuple[Unit, ...] = get_args(Unit)
QUARTER_HOUR = 15 * MINUTE
"""Every zone's hours begin on one, so sums by the quarter can be shared out among any periods."""
MONTH_PATTERN = "^(19[7-9][0-9]|[2-8][0-9]{3})-(0[1-9]|1[0-2])$"

_zone_names = cache(available_timezones)
_INTO_THE_NEXT = {"hour": 90 * MINUTE, "day": 3 * DAY // 2, "month": 45 * DAY, "year": 400 * DAY}


class Period(NamedTuple):
    since: int
    until: int
    """The first moment after it."""


class Month(NamedTuple):
    year: int
    number: int

    @classmethod
    def read(cls, text: str) -> Self:
        """Raises `ValueError`."""
        if not (found := re.fullmatch(MONTH_PATTERN, text)):
            raise ValueError("Must be a month such as 2026-01.")
        return cls(int(found[1]), int(found[2]))

    def __str__(self) -> str:
        return f"{self.year}-{self.number:02}"

    def period(self, zone: tzinfo) -> Period:
        since = _instant(datetime(self.year, self.number, 1, tzinfo=zone))
        return Period(since, _next_start(since, "month", zone))

    @property
    def in_words(self) -> str:
        return f"{date(self.year, self.number, 1):%B %Y}"


def zone_named(name: str) -> ZoneInfo:
    """Raises `ValueError`."""
    if name not in _zone_names():
        raise ValueError("Must be an IANA time zone, such as Europe/London.")
    return ZoneInfo(name)


def start_of(at: int, unit: Unit, zone: tzinfo) -> int:
    local = datetime.fromtimestamp(at // SECOND, zone).replace(minute=0, second=0)
    if unit != "hour":
        local = local.replace(hour=0, fold=0)
    if unit in ("month", "year"):
        local = local.replace(day=1, month=1 if unit == "year" else local.month)
    return _instant(local)


def starts_within(period: Period, unit: Unit, zone: tzinfo) -> Iterator[int]:
    """Of each such unit that begins after the period does, and before it ends."""
    start = start_of(period.since, unit, zone)
    while (start := _next_start(start, unit, zone)) < period.until:
        if start > period.since:
            yield start


def _next_start(start: int, unit: Unit, zone: tzinfo) -> int:
    return start_of(start + _INTO_THE_NEXT[unit], unit, zone)


def _instant(local: datetime) -> int:
    return round(local.timestamp()) * SECOND
