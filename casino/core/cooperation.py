"""Sharing a gevent worker, where nothing else runs until the running code waits."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from threading import Event
from typing import TypeVar, cast

from gevent import monkey
from gevent.event import Event as GeventEvent
from gevent.threadpool import ThreadPool
from gevent.util import wrap_errors

T = TypeVar("T")

TURN = 0.000_25
"""Seconds that a long task runs before it yields. A play waits out several such turns."""
MAX_BODY_SECONDS = 10
"""How long a worker waits for the rest of a request's body."""
_POLL_SECONDS = 0.01


@cache
def under_gevent() -> bool:
    """True in a server's worker. Never ask in the master, whose answer they would inherit."""
    return monkey.is_module_patched("socket")


def new_event() -> Event:
    """gevent's own is cheaper to sleep on, but a command has real threads."""
    return cast(Event, GeventEvent()) if under_gevent() else Event()


def yield_to_others() -> None:
    # Not 0: gevent then resumes its caller up to 50 times before it looks at any socket.
    time.sleep(1e-9)


def cooperatively(items: Iterable[T]) -> Iterator[T]:
    """Wraps a long loop, so that it yields to other requests after each `TURN`."""
    ends = time.perf_counter() + TURN
    for item in items:
        yield item
        if time.perf_counter() > ends:
            yield_to_others()
            ends = time.perf_counter() + TURN


def wait_until(condition: Callable[[], bool], seconds: float) -> bool:
    """Asks again and again. False if the time ran out first."""
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(_POLL_SECONDS)
    return True


class Threads:
    """For work that blocks in C, outside the interpreter's lock, such as a hash or an fsync."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._pool: ThreadPool | None = None

    def run(self, work: Callable[[], T]) -> T:
        """Other requests go on meanwhile."""
        if not under_gevent():
            return work()
        if self._pool is None:
            self._pool = ThreadPool(self._size)
            # Or a thread would wait 5 ms for the interpreter whenever the worker is busy.
            sys.setswitchinterval(TURN)
        # Handed back and raised here, or gevent would also log it as a stray failure.
        done: T | Exception = self._pool.apply(wrap_errors((Exception,), work))
        if isinstance(done, Exception):
            raise done
        return done
