"""Lets a crowd through one at a time, so that it holds up no play."""

import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Lock

from casino.core.cooperation import new_event, yield_to_others


class Turnstile:
    def __init__(self) -> None:
        self._joined_at: OrderedDict[Event, float] = OrderedDict()
        self._lock = Lock()

    def __len__(self) -> int:
        return len(self._joined_at)

    @property
    def longest_wait(self) -> float:
        """In seconds, of those who are still in the queue."""
        now = time.monotonic()
        with self._lock:
            return now - next(iter(self._joined_at.values()), now)

    @contextmanager
    def turn(self, patience: float | None = None, woken: Event | None = None) -> Iterator[None]:
        """Each turn comes on a new round of the event loop.

        One who has queued for `patience` seconds, or whose `woken` is set, goes out of turn.
        """
        woken = woken or new_event()
        with self._lock:
            is_behind = bool(self._joined_at)
            self._joined_at[woken] = time.monotonic()
        try:
            if is_behind:
                woken.wait(patience)
            yield_to_others()
            yield
        finally:
            with self._lock:
                del self._joined_at[woken]
                if self._joined_at:
                    next(iter(self._joined_at)).set()
