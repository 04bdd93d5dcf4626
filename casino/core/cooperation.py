"""Sharing a gevent worker, where nothing else runs until the running code waits."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from gevent import monkey
from gevent.threadpool import ThreadPool
from gevent.util import wrap_errors

T = TypeVar("T")

TURN = 0.000_25
"""Seconds. A play waits for each other task's turn several times over."""


def yield_to_others() -> None:
    # Not 0: gevent then resumes its caller up to 50 times before it looks at any socket.
    time.sleep(1e-9)


def cooperatively(items: Iterable[T]) -> Iterator[T]:
    """For a long loop. Its work on each item counts towards the turn."""
    ends = time.perf_counter() + TURN
    for item in items:
        yield item
        if time.perf_counter() > ends:
            yield_to_others()
            ends = time.perf_counter() + TURN


class Threads:
    """For work that blocks in C, outside the interpreter's lock, such as a hash or an fsync."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._pool: ThreadPool | None = None

    def run(self, work: Callable[[], T]) -> T:
        """Other requests go on meanwhile."""
        if not monkey.is_module_patched("socket"):
            return work()
        if self._pool is None:
            self._pool = ThreadPool(self._most)
            # Or a thread would wait 5 ms for the interpreter whenever the worker is busy.
            sys.setswitchinterval(TURN)
        # Handed back and raised here, or gevent would also log it as a stray failure.
        done: T | Exception = self._pool.apply(wrap_errors((Exception,), work))
        if isinstance(done, Exception):
            raise done
        return done
