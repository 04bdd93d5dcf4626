"""SQLite files as files: holding one that nobody has open, and putting another in its place."""

import errno
import fcntl
import os
import shutil
import sqlite3
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from casino.core.problems import SetupError
from casino.storage import wal
from casino.storage.alone import LEAVING_SECONDS
from casino.storage.marks import Mark

HEADER = b"SQLite format 3\0"
_JOURNALS = ("-wal", "-journal")
"""Beside a database whose process was killed, these hold part of it."""
SIDE_FILES = (*_JOURNALS, "-shm")
# SQLite's lock bytes. In WAL mode even an idle connection keeps a shared lock on them.
_LOCK_START, _LOCK_LENGTH = 1 << 30, 512


class HeldFile:
    def __init__(self, path: Path, file: BinaryIO) -> None:
        self.path = path
        self._file = file

    def copy_to(self, target: Path) -> None:
        """Byte for byte, with its journals. SQLite would fold those into the original."""
        self._file.seek(0)
        _write(self._file, target)
        for end in journals_of(self.path):
            with open(f"{self.path}{end}", "rb") as journal:
                _write(journal, Path(f"{target}{end}"))

    @property
    def is_a_database(self) -> bool:
        return os.pread(self._file.fileno(), len(HEADER), 0) == HEADER


@contextmanager
def held(path: Path) -> Iterator[HeldFile]:
    """Refuses a file that is open, and makes anyone who opens it wait.

    The hold ends if this process closes any other descriptor of the file, as POSIX has it.
    """
    can_write = os.access(path, os.W_OK)
    with open(path, "r+b" if can_write else "rb") as file:
        give_up = time.monotonic() + LEAVING_SECONDS
        while not _lock(file, fcntl.LOCK_EX if can_write else fcntl.LOCK_SH):
            if time.monotonic() > give_up:
                raise SetupError(
                    f"{path} is in use. Stop the server, and anything else that has it open."
                )
            time.sleep(0.1)
        if not can_write and os.path.exists(f"{path}-shm"):  # A shared lock shows no readers.
            raise SetupError(f"{path} may be in use. Run this as a user who can write to it.")
        yield HeldFile(path, file)


def _lock(file: BinaryIO, kind: int) -> bool:
    try:
        fcntl.lockf(file, kind | fcntl.LOCK_NB, _LOCK_LENGTH, _LOCK_START)
    except OSError as fault:
        if fault.errno not in (errno.EACCES, errno.EAGAIN):
            raise
        return False
    return True


def journals_of(path: Path) -> list[str]:
    return [end for end in _JOURNALS if os.path.exists(f"{path}{end}")]


def fold_journals(path: Path) -> None:
    """Make the one file hold the whole database, unless it is too damaged to open."""
    with suppress(sqlite3.DatabaseError):
        wal.checkpoint(path)


def mark_file(path: Path, mark: Mark) -> None:
    """Durably, and in the main file. It fails if another process has that open."""
    with wal.open_file(path) as connection:
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        connection.execute(f"PRAGMA user_version = {mark.number}")


def compact(path: Path) -> None:
    """Write a draft afresh, without what deleted rows have left in its free space."""
    with wal.open_file(path) as connection:
        connection.execute("VACUUM")


@contextmanager
def workshop(beside: Path) -> Iterator[Path]:
    """A private folder for drafts. Its name is fixed, so a run clears what a killed one left."""
    folder = beside.with_name(f".{beside.name}.drafts")
    folder.mkdir(0o700, exist_ok=True)
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise SetupError(f"Another move or restore is at work on {beside}.") from None
        try:
            for left in folder.iterdir():
                left.unlink()
            yield folder
        finally:
            shutil.rmtree(folder)
    finally:
        os.close(descriptor)


def put_in_place(draft: Path, target: Path, *, replacing: bool) -> None:
    """In one step. The caller holds what it replaces, and has kept any journal that matters."""
    if journals_of(draft):
        raise OSError(errno.EIO, "The draft could not be written out")
    if replacing:
        was = target.stat()
        draft.chmod(stat.S_IMODE(was.st_mode))
        with suppress(PermissionError):  # root may do this for the server's user
            os.chown(draft, was.st_uid, was.st_gid)
    sync(draft)
    if not replacing and os.path.lexists(target):
        raise SetupError(f"Something else made {target} meanwhile. Stop it, and run this again.")
    for end in SIDE_FILES:  # SQLite would take them for the new file's.
        Path(f"{target}{end}").unlink(missing_ok=True)
    sync(target.parent)
    draft.replace(target)
    sync(target.parent)


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
        # On macOS that leaves the data in the drive's cache. Some file systems can do no better.
        if full_sync := getattr(fcntl, "F_FULLFSYNC", None):
            with suppress(OSError):
                fcntl.fcntl(descriptor, full_sync)
    finally:
        os.close(descriptor)


def _write(source: BinaryIO, target: Path) -> None:
    target.touch(0o600, exist_ok=False)
    with target.open("wb") as copy:
        shutil.copyfileobj(source, copy)
