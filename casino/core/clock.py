"""Time. Inside the casino it is whole milliseconds since 1970; outside, RFC 3339 in UTC."""

import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta, tzinfo
from functools import lru_cache

Clock = Callable[[], int]

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR
LAST_TIME = 253_402_300_800_000
"""The year 10000, which RFC 3339 cannot write."""

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def system_clock() -> int:
    return time.time_ns() // 1_000_000


@lru_cache(maxsize=256)  # One answer gives the same few times many times over.
def timestamp(at: int) -> str:
    seconds, milliseconds = divmod(at, SECOND)
    return f"{time.strftime('%Y-%m-%dT%H:%M:%S', time.gmtime(seconds))}.{milliseconds:03}Z"


def optional_timestamp(at: int | None) -> str | None:
    return None if at is None else timestamp(at)


def parse_timestamp(text: str, zone: tzinfo = UTC) -> int:
    """Read a date or a time; one without an offset is in `zone`. Raises `ValueError`.

    Where clocks change, a repeated time is its first, and a skipped one has the earlier offset.
    """
    moment = datetime.fromisoformat(text.upper())
    if moment.tzinfo is None:
        moment = moment.replace(tzinfo=zone)
    return (moment - _EPOCH) // timedelta(milliseconds=1)


def duration_in_words(wait: int) -> str:
    """Such as `15 minutes`. It rounds up, so that whoever waits that long is not too early."""
    units = (
        (3 * DAY, DAY, "day"),
        (2 * HOUR, HOUR, "hour"),
        (MINUTE, MINUTE, "minute"),
        (0, SECOND, "second"),
    )
    _, length, name = next(unit for unit in units if max(wait, 0) >= unit[0])
    count = max(1, -(-wait // length))
    return f"{count} {name}{'' if count == 1 else 's'}"
