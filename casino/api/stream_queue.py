"""Where streams wait to open, so that a crowd of them holds up no play.

They wait even in an overload, since one that is refused comes back, and that costs more.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import BoundedSemaphore

from casino.core.problems import Problem
from casino.live.hangups import has_hung_up
from casino.live.turnstile import Turnstile

MAX_OPENING = 8
"""At once, or they would fill the queue for the database, and every play would be refused."""
LEAST_RESUMED_PER_SECOND = 100
"""So many pass the turnstile however slow the event loop is, or players would fall silent."""
FEW = 100
"""A stall can catch this many, which is no queue."""
LONG_SECONDS, MAX_SECONDS = 1, 10


class StreamQueue:
    """Those that resume have a line of their own, since a table may be waiting for them."""

    def __init__(self, refusal: Callable[[], Problem]) -> None:
        self._refusal = refusal
        self._new, self._resuming = Turnstile(), Turnstile()
        self._slots = BoundedSemaphore(MAX_OPENING)

    @property
    def is_long(self) -> bool:
        return max(_delay_at(self._new), _delay_at(self._resuming)) > LONG_SECONDS

    @contextmanager
    def slot(self, *, resumes: bool) -> Iterator[None]:
        """Surrounds the opening of a stream."""
        began, line = time.monotonic(), self._resuming if resumes else self._new
        if _delay_at(line) > MAX_SECONDS:
            raise self._refusal()
        with line.turn(patience=(len(line) + 1) / LEAST_RESUMED_PER_SECOND if resumes else None):
            if not self._slots.acquire(timeout=MAX_SECONDS):
                raise self._refusal()
        try:
            # Or a long queue could be full of clients who gave up, and have joined it again.
            if time.monotonic() - began > LONG_SECONDS and has_hung_up():
                raise self._refusal()
            yield
        finally:
            self._slots.release()


def _delay_at(line: Turnstile) -> float:
    return line.longest_wait if len(line) > FEW else 0
