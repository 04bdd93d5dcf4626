"""Limits on each caller's requests. They guard one worker's time, so each worker counts its own."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

from casino.core.clock import SECOND, Clock
from casino.core.problems import slow_down

REQUESTS_PER_WINDOW = 300
WINDOW = 10 * SECOND
MAX_WAITING = 16


class Pace:
    def __init__(self, clock: Clock, *, enabled: bool) -> None:
        self._clock = clock
        self._enabled = enabled
        self._window = 0
        self._requests: Counter[str] = Counter()
        self._waiting: Counter[str] = Counter()
        self._guard = Lock()

    def request(self, caller_id: str) -> None:
        if not self._enabled:
            return
        window, elapsed = divmod(self._clock(), WINDOW)
        with self._guard:
            if window != self._window:
                self._window = window
                self._requests.clear()
            self._requests[caller_id] += 1
            if self._requests[caller_id] > REQUESTS_PER_WINDOW:
                raise slow_down("requests", WINDOW - elapsed)

    @contextmanager
    def waiting(self, caller_id: str) -> Iterator[None]:
        with self._guard:
            if self._enabled and self._waiting[caller_id] >= MAX_WAITING:
                raise slow_down("waiting requests", SECOND)
            self._waiting[caller_id] += 1
        try:
            yield
        finally:
            with self._guard:
                self._waiting[caller_id] -= 1
                if not self._waiting[caller_id]:
                    del self._waiting[caller_id]
