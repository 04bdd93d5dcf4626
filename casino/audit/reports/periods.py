"""Sums by the hour, day, month or year of a time zone, in bounded space."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import datetime, tzinfo

from casino.core.clock import SECOND

UNITS = ("hour", "day", "month", "year")
MOST_PERIODS = 400
QUARTER_HOUR = 900 * SECOND
"""Every zone's hours begin on one, so sums by the quarter can be shared out among any periods."""


class Periods:
    """It moves on to the next longer unit whenever there are too many."""

    def __init__(self, unit: str, zone: tzinfo) -> None:
        self.unit, self._zone = unit, zone
        self.sums: defaultdict[int, Counter[str]] = defaultdict(Counter)
        """By each period's first moment."""

    def add(self, at: int, sums: Mapping[str, int]) -> None:
        self.sums[self._start(at)].update(sums)
        if len(self.sums) > MOST_PERIODS and self.unit != UNITS[-1]:
            shorter, self.sums = self.sums, defaultdict(Counter)
            self.unit = UNITS[UNITS.index(self.unit) + 1]
            for start, each in shorter.items():
                self.add(start, each)

    def _start(self, at: int) -> int:
        local = datetime.fromtimestamp(at // SECOND, self._zone).replace(minute=0, second=0)
        if self.unit != "hour":
            local = local.replace(hour=0, fold=0)
        if self.unit in ("month", "year"):
            local = local.replace(day=1, month=1 if self.unit == "year" else local.month)
        return round(local.timestamp()) * SECOND
