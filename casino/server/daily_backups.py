"""A SQLite casino backs itself up daily, and deletes its old copies (D6)."""

import logging
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Event

from casino.core.clock import DAY
from casino.core.cooperation import Threads
from casino.core.database_url import sqlite_url
from casino.core.logs import describe
from casino.server import backup_rules
from casino.storage import backups, sqlite_files, wal
from casino.storage.context import Casino

log = logging.getLogger(__name__)

_CHECK_SECONDS = 5.0
_RETRY_SECONDS = 3600.0


class DailyBackups:
    def __init__(self, casino: Casino, database: Path) -> None:
        self._casino = casino
        self._database = database
        self._copier = Threads(1)
        self._unbalanced: set[Path] = set()

    def run(self, stopping: Event) -> None:
        pause = _CHECK_SECONDS
        while not stopping.wait(pause):
            pause = _CHECK_SECONDS
            try:
                self.catch_up(sure_of_time=self._casino.heartbeat.is_settled)
            except Exception as fault:
                why = {"reason": fault.strerror} if isinstance(fault, OSError) else {}
                log.error("daily backup failed", extra={"fields": describe(fault) | why})
                pause = _RETRY_SECONDS

    def catch_up(self, *, sure_of_time: bool = True) -> None:
        """Does nothing while another worker is at it. Deletes nothing if the clock may be wrong."""
        folder = backups.make_folder(self._database).resolve()
        with suppress(BlockingIOError), sqlite_files.locked_folder(folder, wait=False):
            now = self._casino.clock()
            try:
                if all(abs(now - b.at) >= DAY for b in backups.automatic_backups(self._database)):
                    self._back_up(folder, now)
            finally:  # Even on a full disk, where it helps most.
                if sure_of_time:
                    self._delete_old(now)

    def _back_up(self, folder: Path, now: int) -> None:
        size = self._database.stat().st_size + wal.size_of(self._database)
        backup_rules.require_room(folder, size)
        made = self._copier.run(partial(self._copy, now))
        log.info("backed up", extra={"fields": {"file": str(made)}})

    def _copy(self, now: int) -> Path:
        with wal.open_file(self._database) as live:
            return backups.back_up_automatically(live, self._database, "daily", now)

    def _delete_old(self, now: int) -> None:
        sound: set[Path] = set()
        for old, newer_ones in backup_rules.expired(backups.automatic_backups(self._database), now):
            for newer in newer_ones:
                if newer in self._unbalanced or not backups.is_same_casino(old, newer):
                    continue
                if newer in sound or backup_rules.reconciles(sqlite_url(newer)):
                    sound.add(newer)
                    old.unlink()
                    break
                self._unbalanced.add(newer)
                log.error("backup does not reconcile", extra={"fields": {"file": str(newer)}})
