"""SQLite files as files: locking one that nobody has open, and putting another in its place."""

import errno
import fcntl
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from casino.core.cooperation import wait_until
from casino.core.problems import SetupError
from casino.storage import wal
from casino.storage.copy_marks import Mark
from casino.storage.exclusive import DISCONNECT_SECONDS

HEADER = b"SQLite format 3\0"
MARK_AT = 60
"""The four bytes of the header that are `user_version`."""
_JOURNALS = ("-wal", "-journal")
"""Beside a database whose process was killed, these hold part of it."""
SIDE_FILES = (*_JOURNALS, "-shm")
# SQLite's lock bytes. In WAL mode even an idle connection keeps a shared lock on them.
_LOCK_START, _LOCK_LENGTH = 1 << 30, 512
MOUNTS = Path("/proc/self/mountinfo")
"""Linux's list."""
_REMOTE = ("nfs", "nfs4", "cifs", "smb3", "afs", "ceph", "fuse.glusterfs", "fuse.sshfs")


class LockedFile:
    def __init__(self, path: Path, file: BinaryIO) -> None:
        self.path = path
        self._file = file

    def copy_to(self, target: Path) -> None:
        """Byte for byte, with its journals. SQLite would merge those into the original."""
        self._file.seek(0)
        _write(self._file, target)
        for end in journals_of(self.path):
            with open(f"{self.path}{end}", "rb") as journal:
                _write(journal, Path(f"{target}{end}"))

    def mark(self, mark: Mark) -> None:
        """Only for a file with no journal. Going through SQLite would release the lock."""
        os.pwrite(self._file.fileno(), mark.number.to_bytes(4), MARK_AT)
        sync(self.path)

    @property
    def is_a_database(self) -> bool:
        return os.pread(self._file.fileno(), len(HEADER), 0) == HEADER


@contextmanager
def locked_file(path: Path) -> Iterator[LockedFile]:
    """Refuses a file that is open, and makes anyone who opens it wait.

    The lock ends if this process closes any other descriptor of the file, as POSIX has it.
    """
    can_write = os.access(path, os.W_OK)
    with open(path, "r+b" if can_write else "rb") as file:
        kind = fcntl.LOCK_EX if can_write else fcntl.LOCK_SH
        if not wait_until(lambda: _try_lock(file, kind), DISCONNECT_SECONDS):
            raise in_use(path)
        if not can_write and os.path.exists(f"{path}-shm"):  # A shared lock shows no readers.
            raise SetupError(f"{path} may be in use. Run this as a user who can write to it.")
        yield LockedFile(path, file)


def in_use(path: Path) -> SetupError:
    return SetupError(f"{path} is in use. Stop the server, and anything else that has it open.")


def _try_lock(file: BinaryIO, kind: int) -> bool:
    try:
        fcntl.lockf(file, kind | fcntl.LOCK_NB, _LOCK_LENGTH, _LOCK_START)
    except (BlockingIOError, PermissionError):  # Systems differ in which one means "locked".
        return False
    return True


def journals_of(path: Path) -> list[str]:
    return [end for end in _JOURNALS if os.path.exists(f"{path}{end}")]


def merge_journals(path: Path) -> None:
    """Checkpoint what a killed server left, unless the file is too damaged to open."""
    with locked_file(path) as file:  # Only the last to close it removes them.
        can_merge = file.is_a_database and journals_of(path)
    if can_merge:
        wal.try_checkpoint(path)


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
def draft_folder(beside: Path) -> Iterator[Path]:
    """A private folder for drafts. Its name is fixed, so a run clears what a killed one left."""
    folder = beside.with_name(f".{beside.name}.drafts")
    folder.mkdir(0o700, exist_ok=True)
    with ExitStack() as stack:
        try:
            stack.enter_context(locked_folder(folder, wait=False))
        except BlockingIOError:
            raise SetupError(f"Another command is at work on {beside}.") from None
        stack.callback(shutil.rmtree, folder)
        for left in folder.iterdir():
            left.unlink()
        yield folder


def put_in_place(draft: Path, target: Path, *, replacing: bool) -> None:
    """In one step. The caller has locked what it replaces, and kept any journal that matters."""
    if journals_of(draft):
        raise OSError(errno.EIO, "The draft could not be written out")
    if replacing:
        draft.chmod(stat.S_IMODE(target.stat().st_mode))
        copy_owner(target, draft)
    sync(draft)
    if not replacing and os.path.lexists(target):
        raise SetupError(f"Something else made {target} meanwhile. Stop it, and run this again.")
    for end in SIDE_FILES:  # SQLite would take them for the new file's.
        Path(f"{target}{end}").unlink(missing_ok=True)
    sync(target.parent)
    draft.replace(target)
    sync(target.parent)


def copy_owner(model: Path, path: Path) -> None:
    """Root may be running a command on behalf of the server's user."""
    owned = model.stat()
    with suppress(PermissionError):
        os.chown(path, owned.st_uid, owned.st_gid)


def make_private(path: Path) -> None:
    """Undoes what a umask left open to everyone. Access for a group alone was meant, and stays."""
    for part in (Path(f"{path}{end}") for end in ("", *SIDE_FILES)):
        with suppress(FileNotFoundError, PermissionError):
            if (mode := part.stat().st_mode) & stat.S_IRWXO:
                part.chmod(mode & stat.S_IRWXU)


def require_local_disk(path: Path) -> None:
    """SQLite's processes share the log through memory, and its locks fail over a network."""
    if not MOUNTS.exists():
        return
    device = path.parent.stat().st_dev
    for line in MOUNTS.read_text(errors="replace").splitlines():
        kind = line.partition(" - ")[2].partition(" ")[0]
        if line.split()[2] == f"{os.major(device)}:{os.minor(device)}" and kind in _REMOTE:
            raise SetupError(
                f"{path} is on a network disk ({kind}), where SQLite can lose data. Put it on a"
                " local disk, or use PostgreSQL."
            )


@contextmanager
def locked_folder(folder: Path, *, wait: bool = True) -> Iterator[None]:
    """One holder at a time. It ends with its process, and leaves no file."""
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        yield
    finally:
        os.close(descriptor)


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
