"""Answers 503 at once while requests queue for too long, so that the worker can catch up."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import BoundedSemaphore, Lock

from casino.core.problems import Problem
from casino.live.hangups import current_connection
from casino.storage.backend import BUSY_TIMEOUT

MAX_QUEUE_SECONDS = 0.5
"""Reads are refused beyond this. Writes may wait twice as long, since a table waits for them."""
GRACE_SECONDS = 1.0
"""Nothing is refused until the queue has lasted this long, so one slow write refuses nobody."""
RETRIES_PER_SECOND = 100
"""Retry-After spreads refused reads at this rate, or refusing them again would fill the worker."""
MAX_RETRY_AFTER = 10
"""Seconds. A player who stays away much longer would miss a turn."""
MAX_LISTS = 4
"""How many of players' lists are read at once, since each holds a database connection for long."""


def _busy(retry_after: int = 1) -> Problem:
    detail = "The casino is very busy. Try again in a moment."
    return Problem("unavailable", detail, retry_after=retry_after)


class LoadShedder:
    """The queue is the requests that have arrived and are not yet authenticated."""

    def __init__(self) -> None:
        self._arrivals: dict[object, float] = {}
        self._slow_since = self._last_slow = -2 * GRACE_SECONDS
        self._last_retry_at = 0.0
        self._list_slots = BoundedSemaphore(MAX_LISTS)
        self.download_lock = Lock()
        """Players' downloads take turns, so any number of them slow play only as one does."""

    def enter(self, *, is_read: bool) -> object:
        """Join the queue, or raise a 503. Pass the result to `leave`."""
        now, client = time.monotonic(), current_connection.get()
        arrived = client.arrived if client else now
        if (
            client
            and (queue := now - next(iter(self._arrivals.values()), arrived)) > MAX_QUEUE_SECONDS
        ):
            if now - self._last_slow > 2 * GRACE_SECONDS:
                self._slow_since = now
            self._last_slow = now
            if now - self._slow_since > GRACE_SECONDS and (
                is_read or queue > 2 * MAX_QUEUE_SECONDS
            ):
                raise _busy(self._schedule_retry(now) if is_read else 1)
        self._arrivals[request_key := object()] = arrived
        return request_key

    def _schedule_retry(self, now: float) -> int:
        delay = min(max(self._last_retry_at - now, 0) + 1 / RETRIES_PER_SECOND, MAX_RETRY_AFTER)
        self._last_retry_at = now + delay
        return math.ceil(delay)

    def leave(self, request_key: object) -> None:
        del self._arrivals[request_key]

    @contextmanager
    def list_slot(self) -> Iterator[None]:
        if not self._list_slots.acquire(timeout=BUSY_TIMEOUT):
            raise _busy()
        try:
            yield
        finally:
            self._list_slots.release()
