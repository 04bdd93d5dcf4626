"""What a serving process does between requests: relay wake-ups, and keep house."""

import logging
import random
from threading import Event, Thread

from casino.core.logs import describe, write_held_lines
from casino.server.housekeeping import keep_house
from casino.storage.context import Casino

log = logging.getLogger(__name__)

_CHORE_SECONDS = 2.0
_RECONNECT_SECONDS = 0.5


class Background:
    def __init__(self, casino: Casino, *, chores: bool = True) -> None:
        self._casino = casino
        self._stopping = Event()
        jobs = [self._relay, self._keep_house] if chores else [self._relay]
        self._threads = [Thread(target=job, daemon=True) for job in jobs]

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        """Answer the waiting requests, and wind down."""
        self._stopping.set()
        self._casino.bell.close()

    def _relay(self) -> None:
        while not self._stopping.is_set():
            try:
                self._casino.database.relay(self._casino.bell, self._stopping)
            except Exception as fault:
                log.warning("wake-ups interrupted", extra={"fields": describe(fault)})
                self._stopping.wait(_RECONNECT_SECONDS)

    def _keep_house(self) -> None:
        # Uneven, so that workers which started together do not keep meeting.
        while not self._stopping.wait(_CHORE_SECONDS * random.uniform(0.75, 1.25)):
            write_held_lines()
            keep_house(self._casino)
