"""SQLite's write-ahead log, the `-wal` file. Every checkpoint of the casino's is made here.

Up to 3.51.2, SQLite can lose commits if one connection starts the log afresh just as another begins
a checkpoint (its "WAL-reset bug"). Only a writer starts the log afresh. So automatic checkpoints
are off, and ours run while a second connection holds the write lock and writes nothing. A FULL or
TRUNCATE checkpoint would not do: when it cannot get that lock, it goes ahead without it.

SQLite's own checkpoint, as the last connection closes, holds the whole file.
"""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

LIMIT = 16 << 20
"""Bytes. The log is cut back to this when it starts afresh, so a larger file needs a checkpoint."""

_LOCK_SECONDS = 1.0
_APPLICATION_ID = int.from_bytes(b"CSNO")
_HEADERS = 32 + 24
"""Bytes: the log's, and one frame's."""


def configure(connection: sqlite3.Connection) -> None:
    """For every connection to a casino's file."""
    connection.execute("PRAGMA wal_autocheckpoint = 0")
    connection.execute(f"PRAGMA journal_size_limit = {LIMIT}")
    connection.execute("PRAGMA secure_delete = ON")  # Builds differ.
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS, fsync leaves the data in the drive's cache. Elsewhere these change nothing.
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA checkpoint_fullfsync = ON")


def open_file(path: Path, timeout: float = _LOCK_SECONDS) -> closing[sqlite3.Connection]:
    """A connection outside the pool, to a file that exists. It blocks its thread while it waits."""
    uri = f"{path.absolute().as_uri()}?mode=rw"
    connection = sqlite3.connect(uri, timeout, uri=True, isolation_level=None)
    try:
        configure(connection)
    except BaseException:
        connection.close()
        raise
    return closing(connection)


def size_of(path: Path) -> int:
    try:
        return os.stat(f"{path}-wal").st_size
    except FileNotFoundError:
        return 0


def checkpoint(path: Path, *, truncate: bool = False) -> bool:
    """Copies the log into the main file. False if a reader or a writer kept some of it back.

    With `truncate`, no old page is left in the log's file either.
    """
    try:
        with open_file(path) as writer, open_file(path) as copier:
            writer.execute("BEGIN IMMEDIATE")
            [(busy, frames, copied)] = copier.execute("PRAGMA wal_checkpoint(PASSIVE)")
            writer.execute("ROLLBACK")
            if busy or frames != copied:
                return False
            return _truncate(path, writer) if truncate else True
    except sqlite3.OperationalError as fault:
        if not is_busy(fault):
            raise
        return False


def _truncate(path: Path, writer: sqlite3.Connection) -> bool:
    """The first commit after a whole checkpoint restarts the log, and cuts its file."""
    writer.execute("PRAGMA journal_size_limit = 0")
    writer.execute(f"PRAGMA application_id = {_APPLICATION_ID}")  # It writes one page.
    [(page,)] = writer.execute("PRAGMA page_size")
    return size_of(path) <= _HEADERS + int(page)


def try_checkpoint(path: Path) -> None:
    """Checkpoints as much as it can. On a full disk, the rest stays safe in the log."""
    with suppress(sqlite3.DatabaseError):
        checkpoint(path)


def error_code(fault: BaseException) -> int | None:
    extended: int | None = getattr(fault, "sqlite_errorcode", None)
    return extended and extended & 0xFF


def is_busy(fault: BaseException) -> bool:
    return error_code(getattr(fault, "orig", fault)) == sqlite3.SQLITE_BUSY
