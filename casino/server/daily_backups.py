"""A SQLite casino backs itself up daily, and deletes its old copies (D6).

A copy goes once it is a week old and a newer one of the same casino reconciles.
"""

import errno
import logging
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Event

from casino.core.clock import DAY
from casino.core.cooperation import Threads
from casino.core.database_url import sqlite_url
from casino.core.logs import describe
from casino.storage import backups, sqlite_files, wal
from casino.storage.context import Casino

log = logging.getLogger(__name__)

KEPT_FOR = 7 * DAY
_CHECK_SECONDS = 5.0
_RETRY_SECONDS = 3600.0
_SPARE_BYTES = 4 * wal.LIMIT
_NICENESS = 10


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
        with sqlite_files.draft_folder(folder / backups.AUTOMATIC):
            pass  # What a killed copy left takes up room too.
        size = self._database.stat().st_size + wal.size_of(self._database)
        if shutil.disk_usage(folder).free < size + _SPARE_BYTES:
            raise OSError(errno.ENOSPC, "A backup would leave no room for play")
        made = self._copier.run(partial(self._copy, now))
        log.info("backed up", extra={"fields": {"file": str(made)}})

    def _copy(self, now: int) -> Path:
        with wal.open_file(self._database) as live:
            return backups.back_up_automatically(live, self._database, "daily", now)

    def _delete_old(self, now: int) -> None:
        found = backups.automatic_backups(self._database)
        due = [each for each in reversed(found) if now - each.at >= KEPT_FOR]
        if due:  # A copy that a wrong clock dated far ahead has no known age, so it is due too.
            due += [each._replace(at=due[-1].at) for each in found if each.at - now >= KEPT_FOR]
        sound: set[Path] = set()
        for old in due:
            for newer in (each.path for each in found if old.at < each.at <= now):
                if newer in self._unbalanced or not backups.is_same_casino(old.path, newer):
                    continue
                if newer in sound or _reconciles(newer):
                    sound.add(newer)
                    old.path.unlink()
                    break
                self._unbalanced.add(newer)
                log.error("backup does not reconcile", extra={"fields": {"file": str(newer)}})


def _reconciles(backup: Path) -> bool:
    """In a process of its own, which yields the CPU to the workers."""
    url = sqlite_url(backup).render_as_string()
    with subprocess.Popen(
        [sys.executable, "-P", "-m", "casino.cli", "reconcile"],
        env={**os.environ, "CASINO_DATABASE_URL": url},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ) as process:
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, _NICENESS)
        return process.wait() == 0
