"""How a worker takes new clients from a socket that it shares with other workers."""

import os
from contextlib import suppress
from typing import Any

from gevent.server import StreamServer

LONGEST_WAIT = 0.05
"""Seconds that clients are left for another worker to take."""


class SharedEntrance(StreamServer):
    """Takes one on each of gevent's rounds, so that the workers share a burst, and then the rest.

    In a crowd a round is long. Clients left in the kernel's queue could not even be refused.
    """

    max_accept = 1
    _later: Any = None

    def do_handle(self, *client: Any) -> None:
        super().do_handle(*client)
        os.sched_yield()  # With every core busy, the other workers would not get to run.
        if self._later is None:
            self._later = self.loop.timer(LONGEST_WAIT)
            self._later.start(self._take_the_rest)

    def _take_the_rest(self) -> None:
        self._later.close()
        self._later = None
        with suppress(OSError):  # The next round meets the same error, and reports it.
            while self.started and not self.full() and (client := self.do_read()):
                super().do_handle(*client)
