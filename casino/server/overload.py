"""How a worker takes new clients from a socket that it shares with other workers."""

import os
import time
from contextlib import suppress
from typing import Any

import gevent
from gevent.server import StreamServer

MAX_ACCEPT_DELAY = 0.05
"""Seconds that clients are left for another worker to take."""


class SharedAcceptor(StreamServer):
    """Takes one on each of gevent's rounds, so that the workers share a burst, and then the rest.

    In a crowd a round is long. Clients left in the kernel's queue could not even be refused.
    """

    max_accept = 1
    _timer: Any = None

    def do_handle(self, *client: Any) -> None:
        super().do_handle(*client)
        os.sched_yield()  # With every core busy, the other workers would not get to run.
        if self._timer is None:
            self._timer = self.loop.timer(MAX_ACCEPT_DELAY)
            self._timer.start(self._accept_all)

    def _accept_all(self) -> None:
        self._timer.close()
        self._timer = None
        with suppress(OSError):  # The next round meets the same error, and reports it.
            while self.started and not self.full() and (client := self.do_read()):
                super().do_handle(*client)


class Backlog:
    def __init__(self) -> None:
        self._marked_at: float | None = None

    def since(self) -> float:
        """When a mark that is still in that queue joined it, or else now."""
        if self._marked_at is None:
            self._marked_at = time.monotonic()
            gevent.get_hub().loop.run_callback(self._reached)
        return self._marked_at

    def _reached(self) -> None:
        self._marked_at = None
