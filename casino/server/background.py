"""What a serving process does between requests: its heartbeat, wake-ups, batches and chores."""

import logging
import random
from collections.abc import Callable
from functools import partial
from threading import Event, Thread

from casino.core.logs import describe, flush_logs
from casino.lobby.outages import watch_for_outages
from casino.server.daily_backups import DailyBackups
from casino.server.garbage import Collector
from casino.server.housekeeping import run_housekeeping, step_tournaments
from casino.storage.context import Casino
from casino.storage.sqlite import SQLite

log = logging.getLogger(__name__)

_CHORE_SECONDS = 2.0
_BATCH_SECONDS = 1.0
_HEARTBEAT_SECONDS = 1.0
_GARBAGE_SECONDS = 0.2
_RECONNECT_SECONDS = 0.5


class Background:
    def __init__(self, casino: Casino, *, chores: bool = True) -> None:
        self._casino = casino
        self._stopping = Event()
        jobs: list[Callable[[], None]] = [self._relay]
        if chores:
            watch_for_outages(casino)
            jobs += [self._beat, self._write_batches, self._do_chores, self._collect_garbage]
            jobs.append(self._step_tournaments)
            if isinstance(casino.database, SQLite):
                jobs.append(partial(DailyBackups(casino, casino.database.path).run, self._stopping))
        self._threads = [Thread(target=job, daemon=True) for job in jobs]

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        """Answer the waiting requests, and wind down."""
        self._stopping.set()
        self._casino.notifier.close()

    def _relay(self) -> None:
        relay = partial(self._casino.database.relay_notifications, self._casino.notifier)
        while not self._stopping.is_set():
            if not _attempt(partial(relay, self._stopping), "wake-ups interrupted"):
                self._stopping.wait(_RECONNECT_SECONDS)

    def _beat(self) -> None:
        while not self._stopping.is_set():
            _attempt(self._casino.heartbeat.beat, "heartbeat not written")
            self._stopping.wait(_HEARTBEAT_SECONDS)

    def _write_batches(self) -> None:
        batch = self._casino.batch
        batch.is_open = True
        while batch.is_open:
            batch.is_open = not self._stopping.wait(_BATCH_SECONDS)
            _attempt(self._casino.write_batch, "batch not written")

    def _do_chores(self) -> None:
        # Uneven, so that workers which started together do not keep meeting.
        while not self._stopping.wait(_CHORE_SECONDS * random.uniform(0.75, 1.25)):
            flush_logs()
            run_housekeeping(self._casino)

    def _step_tournaments(self) -> None:
        """Apart from the other chores, which may take seconds."""
        wait = _HEARTBEAT_SECONDS

        def look() -> None:
            nonlocal wait
            wait = step_tournaments(self._casino)

        while not self._stopping.wait(wait):
            if not _attempt(look, "tournaments not stepped"):
                wait = _CHORE_SECONDS

    def _collect_garbage(self) -> None:
        collector = Collector()
        while not self._stopping.wait(_GARBAGE_SECONDS):
            collector.collect()


def _attempt(job: Callable[[], None], warning: str) -> bool:
    try:
        job()
    except Exception as fault:
        log.warning(warning, extra={"fields": describe(fault)})
        return False
    return True
