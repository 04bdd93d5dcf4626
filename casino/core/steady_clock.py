"""The machine's clock, except that a sudden leap is believed only once it has lasted."""

import logging
import time

from casino.core.clock import MINUTE, SECOND, Clock, system_clock

log = logging.getLogger(__name__)

LEAP = 2 * MINUTE
"""A smaller step costs a turn or two at most, and is followed at once."""
DOUBT = 10 * MINUTE
"""For a leap forward, which plays matches out and closes lobbies. That cannot be undone."""
DOUBT_BACKWARD = 10 * SECOND
"""Rooms just go on from the earlier time, unless the clock then leaps forward again."""

# Both count the time that the machine is asleep: the first on Linux, the second on macOS.
_NEVER_SET = getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC)


def time_since_boot() -> int:
    return time.clock_gettime_ns(_NEVER_SET) // 1_000_000


class SteadyClock:
    def __init__(self, wall: Clock = system_clock, uptime: Clock = time_since_boot) -> None:
        self._wall = wall
        self._uptime = uptime
        self._booted_at = wall() - uptime()
        self._doubted_since: int | None = None

    def __call__(self) -> int:
        uptime, wall = self._uptime(), self._wall()
        leap = wall - uptime - self._booted_at
        if abs(leap) > LEAP:
            if self._doubted_since is None:
                self._doubted_since = uptime
                log.warning("the clock leapt", extra={"fields": {"seconds": leap // SECOND}})
            if uptime - self._doubted_since < (DOUBT if leap > 0 else DOUBT_BACKWARD):
                return self._booted_at + uptime
        self._booted_at, self._doubted_since = wall - uptime, None
        return wall
