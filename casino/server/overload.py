"""Lets an overloaded worker see its queues, so that the load shedder can refuse requests early.

Requests can queue in two places that the app cannot see: in the kernel, and in gevent.
"""

import os
import time
from contextlib import suppress
from typing import Any

import gevent
from gevent.server import StreamServer

MAX_ACCEPT_DELAY = 0.05
"""Seconds for which new clients are left for another worker to accept."""


class SharedAcceptor(StreamServer):
    """Accepts one client on each round of the event loop, so that the workers share a burst.

    Under load a round is long, and a client in the kernel's queue gets no answer, not even a 503.
    So after a short delay it accepts all that are waiting.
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
    """Times gevent's queue of tasks that are ready to run, by sending a marker through it.

    Each round reads every ready socket but resumes only about fifty such tasks. So under load new
    requests are read at once, while older work falls seconds behind.
    """

    def __init__(self) -> None:
        self._marked_at: float | None = None

    def since(self) -> float:
        """When the marker joined the queue. If it has come through, a new one joins now."""
        if self._marked_at is None:
            self._marked_at = time.monotonic()
            gevent.get_hub().loop.run_callback(self._clear)
        return self._marked_at

    def _clear(self) -> None:
        self._marked_at = None
