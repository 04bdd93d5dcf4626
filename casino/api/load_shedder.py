"""Answers 503 at once while requests queue for too long, so that the worker can catch up."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import BoundedSemaphore, Lock
from typing import NamedTuple

from casino.api.endpoints import Endpoint
from casino.api.stream_queue import StreamQueue
from casino.core.pacer import Pacer
from casino.core.problems import Problem
from casino.live.hangups import current_connection
from casino.storage.backend import BUSY_TIMEOUT

MAX_QUEUE_SECONDS = 0.5
GRACE_SECONDS = 1.0
"""An overload begins once the queue has been too long for this long. One slow write is not one."""
CALM_SHARE = 0.25
"""An overload is over after a second in which less than this share of requests was refused."""
RETRIES_PER_SECOND = 100
"""Retry-After spreads each priority at this rate, or refusing them again would fill the worker."""
MAX_LISTS = 4
"""How many of players' lists are read at once, since each holds a database connection for long."""


class Priority(NamedTuple):
    """How a request fares in an overload."""

    queue_seconds: float
    """The most. It is short, since a refusal has to queue too."""
    max_retry_after: int


LOW = Priority(0.01, 10)
HIGH = Priority(0.05, 5)
"""A table waits for it, and a player who stays away long would miss a turn."""


def _busy(retry_after: int = 1) -> Problem:
    detail = "The casino is very busy. Try again in a moment."
    return Problem("unavailable", detail, retry_after=retry_after)


@dataclass
class _Second:
    """Of an overload."""

    began: float
    requests: int = 0
    refused: int = 0


class LoadShedder:
    """The queue is the requests that have arrived and are not yet authenticated."""

    def __init__(self) -> None:
        self._arrivals: dict[object, float] = {}
        self._slow_since = self._last_slow = -2 * GRACE_SECONDS
        self._overload: _Second | None = None
        self._retries = {
            each: Pacer(RETRIES_PER_SECOND, each.max_retry_after) for each in (LOW, HIGH)
        }
        self.streams = StreamQueue(lambda: self._refusal(LOW, time.monotonic()))
        self._list_slots = BoundedSemaphore(MAX_LISTS)
        self.download_lock = Lock()
        """Players' downloads take turns, so any number of them slow play only as one does."""

    def enter(self, endpoint: Endpoint) -> object:
        """Join the queue, or raise a 503. Pass the result to `leave`."""
        if endpoint.streams:
            arrived = time.monotonic()  # It has been through `streams`.
        else:
            arrived = self._admit(LOW if endpoint.method == "GET" or endpoint.adds_load else HIGH)
        self._arrivals[request_key := object()] = arrived
        return request_key

    def _admit(self, priority: Priority) -> float:
        """Gives the time from which the request counts as queuing."""
        now, client = time.monotonic(), current_connection.get()
        if priority is LOW and self.streams.is_long:
            raise self._refusal(LOW, now)
        arrived = client.arrived if client else now
        queue = now - next(iter(self._arrivals.values()), arrived)
        if client and (overload := self._overload_at(now, queue)):
            overload.requests += 1
            if queue > priority.queue_seconds:
                overload.refused += 1
                raise self._refusal(priority, now)
        return arrived

    def _refusal(self, priority: Priority, now: float) -> Problem:
        return _busy(max(math.ceil(self._retries[priority].delay(now)), 1))

    def _overload_at(self, now: float, queue: float) -> _Second | None:
        if (latest := self._overload) and now - latest.began >= 1:
            goes_on = now - latest.began < 2 and latest.refused >= CALM_SHARE * latest.requests
            self._overload = _Second(now) if goes_on else None
        if queue > MAX_QUEUE_SECONDS:
            if now - self._last_slow > 2 * GRACE_SECONDS:
                self._slow_since = now
            self._last_slow = now
            if now - self._slow_since > GRACE_SECONDS and not self._overload:
                self._overload = _Second(now)
        return self._overload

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
