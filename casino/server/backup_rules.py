"""What the daily backups of SQLite and PostgreSQL share: when one is made, and when it goes (D6).

A copy goes once it is a week old and a newer one of the same casino reconciles.
"""

import errno
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from sqlalchemy import URL

from casino.core.clock import DAY
from casino.storage import backups, sqlite_files, wal

KEPT_FOR = 7 * DAY
_SPARE_BYTES = 4 * wal.LIMIT
_NICENESS = 10


def require_room(folder: Path, size: int) -> None:
    with sqlite_files.draft_folder(folder / backups.AUTOMATIC):
        pass  # What a killed copy left takes up room too.
    if shutil.disk_usage(folder).free < size + _SPARE_BYTES:
        raise OSError(errno.ENOSPC, "A backup would leave no room for play")


def expired(found: list[backups.AutomaticBackup], now: int) -> Iterator[tuple[Path, list[Path]]]:
    """Each copy that is due to go, oldest first, with the newer ones that could take its place."""
    due = [each for each in reversed(found) if now - each.at >= KEPT_FOR]
    if due:  # A copy that a wrong clock dated far ahead has no known age, so it is due too.
        due += [each._replace(at=due[-1].at) for each in found if each.at - now >= KEPT_FOR]
    for old in due:
        yield old.path, [each.path for each in found if old.at < each.at <= now]


def reconciles(copy: URL) -> bool:
    """In a process of its own, which yields the CPU to the workers."""
    with subprocess.Popen(
        [sys.executable, "-P", "-m", "casino.cli", "reconcile"],
        env={**os.environ, "CASINO_DATABASE_URL": copy.render_as_string(hide_password=False)},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ) as process:
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, _NICENESS)
        return process.wait() == 0
