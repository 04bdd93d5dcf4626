"""Limits on each caller's requests. They guard one worker's time, so each worker counts its own."""

from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from threading import Lock

from casino.core.clock import SECOND, Clock
from casino.core.problems import slow_down

REQUESTS_PER_WINDOW = 300
WINDOW = 10 * SECOND
MAX_WAITING = 16
MAX_DOWNLOADS = 2
MAX_REVIEWS = 3


class RateLimiter:
    def __init__(self, clock: Clock, *, enabled: bool) -> None:
        self._clock = clock
        self._enabled = enabled
        self._window = 0
        self._requests: Counter[str] = Counter()
        self._in_progress: Counter[tuple[str, str]] = Counter()
        self._lock = Lock()

    def count_request(self, caller_id: str) -> None:
        if not self._enabled:
            return
        window, elapsed = divmod(self._clock(), WINDOW)
        with self._lock:
            if window != self._window:
                self._window = window
                self._requests.clear()
            self._requests[caller_id] += 1
            if self._requests[caller_id] > REQUESTS_PER_WINDOW:
                raise slow_down("requests", WINDOW - elapsed)

    def wait_slot(self, caller_id: str) -> AbstractContextManager[None]:
        return self._concurrency_slot(caller_id, "streams and waiting requests", MAX_WAITING)

    def download_slot(self, caller_id: str) -> AbstractContextManager[None]:
        return self._concurrency_slot(caller_id, "downloads at once", MAX_DOWNLOADS)

    def review_slot(self, caller_id: str) -> AbstractContextManager[None]:
        return self._concurrency_slot(caller_id, "reviews at once", MAX_REVIEWS)

    @contextmanager
    def _concurrency_slot(self, caller_id: str, what: str, limit: int) -> Iterator[None]:
        key = caller_id, what
        with self._lock:
            if self._enabled and self._in_progress[key] >= limit:
                raise slow_down(what, SECOND)
            self._in_progress[key] += 1
        try:
            yield
        finally:
            with self._lock:
                self._in_progress[key] -= 1
                if not self._in_progress[key]:
                    del self._in_progress[key]
