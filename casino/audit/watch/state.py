"""`casino verify`'s checker, with what it knows of the copy saved between runs.

The saved state is only a shortcut. Whenever it is in doubt, it is made again from the copy.
"""

import mmap
import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing
from hashlib import sha256
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from casino.audit.temp_store import Stores
from casino.audit.verify.log import Findings, LogChecker, require_expected_kind
from casino.audit.verify.reader import CannotJudge, VerificationFailure
from casino.audit.verify.workers import examine_file
from casino.audit.watch.faults import Cause, Fault, against
from casino.audit.watch.folder import Folder
from casino.audit.watch.signed import Signed
from casino.core.cpus import usable_cores
from casino.journal.chain import Head
from casino.journal.records import RestoredBody

DAMAGE = (sqlite3.Error, msgspec.MsgspecError)
"""What a damaged state raises, unless `is_disk_trouble`."""
_DISK_TROUBLE = (
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN),
    *(sqlite3.SQLITE_READONLY, sqlite3.SQLITE_BUSY),
)
_BLOCK = 2**20


def is_disk_trouble(fault: Exception) -> bool:
    return getattr(fault, "sqlite_errorcode", 0) & 0xFF in _DISK_TROUBLE


class Altered(VerificationFailure):
    """The records are not those of the chain, or not those that were signed."""


class OtherHistory(Altered):
    """They may be sound in themselves, but do not go on from the copy."""


class Extent(Struct):
    """Of the copy's bytes."""

    lines: int = 0
    length: int = 0
    checksum: int = 0

    def with_file(self, path: Path, most: int | None = None) -> "Extent":
        lines, length, checksum = self.lines, self.length, self.checksum
        left = path.stat().st_size if most is None else most
        with path.open("rb") as file:
            while block := file.read(min(left, _BLOCK)):
                lines, length = lines + block.count(b"\n"), length + len(block)
                checksum, left = zlib.crc32(block, checksum), left - len(block)
        return Extent(lines, length, checksum)


class Position(NamedTuple):
    """In the copy, between two records."""

    records: int = 0
    offset: int = 0


class _Progress(Struct):
    checker: str = ""
    extent: Extent = msgspec.field(default_factory=Extent)
    stamp: list[int] = []
    """While the file system says the same of the copy, nobody has written to it."""
    compared: Position = Position()


class State:
    """Nothing is kept but by `save`."""

    def __init__(self, folder: Folder, *, sandbox: bool) -> None:
        self._folder, self._sandbox = folder, sandbox
        self._file: sqlite3.Connection | None = None

    def close(self) -> None:
        if self._file:
            self._file.close()

    @property
    def last(self) -> Head:
        return self._checker.last

    @property
    def end(self) -> Position:
        return Position(self._progress.extent.lines, self._progress.extent.length)

    @property
    def compared(self) -> int:
        """The records whose turn to be compared with the casino's has passed."""
        return self._progress.compared.records

    def take_up(self, held: Signed) -> bool:
        """False if what was saved is not of this checker, this checkpoint and this copy."""
        self._load()
        progress, log = self._progress, self._folder.log
        saved = progress.checker, self._tree.size, self._tree.root
        if saved != (self._identity, held.size, held.root) or not log.exists():
            return False
        if self.findings().sandbox and not self._sandbox:
            raise CannotJudge("This is a copy of a sandbox's log. Watch it with --sandbox.")
        if not self.copy_is_untouched():
            if Extent().with_file(log) != progress.extent:
                return False
            self.save(stamp=True)
        return True

    def rebuild(self, held: Signed, compared: int) -> None:
        """Raises `Fault` unless the copy is just what `held` signs. `compared` sets the turn."""
        log = self._folder.log
        proof = [f"casino verify {log.name} {against('held')}"]
        if not log.exists():
            raise Fault(Cause.CHANGED_COPY, f"{log.name} is gone.", proof=proof)
        try:
            self.start_again(Position(held.size, log.stat().st_size))
            self.require_signed(held)
            if self.end.records != held.size or not _can_be_added_to(log):
                raise Altered(f"It must hold {held.size:,} lines of UTF-8, and nothing else.")
        except CannotJudge:
            raise
        except VerificationFailure as failure:
            detail = f"{log.name} is not what was verified, through no act of the casino's."
            raise Fault(Cause.CHANGED_COPY, f"{detail} {failure}", proof=proof) from None
        if compared < held.size:
            with log.open("rb") as file:
                self._progress.compared = Position(compared, sum(map(len, islice(file, compared))))
        self.save(stamp=True)

    def start_again(self, until: Position) -> None:
        """With the copy's first records only."""
        self.close()
        for end in ("-journal", ""):
            Path(f"{self._folder.state}{end}").unlink(missing_ok=True)
        self._load()
        if until.offset:
            self._check(self._folder.log, until.records)
            self._progress.extent = Extent().with_file(self._folder.log, until.offset)

    def add(self, records: Path) -> dict[int, RestoredBody]:
        """Gives the restores among them, by sequence. Raises `VerificationFailure`."""
        restores = self._check(records, None)
        self._progress.extent = self._progress.extent.with_file(records)
        return restores

    def require_signed(self, signed: Signed) -> None:
        if self._tree.size < signed.size:
            raise Altered(f"It ends at record {self._tree.size}, but {signed.size:,} were signed.")
        if (self._tree.size, self._tree.root) != (signed.size, signed.root):
            raise OtherHistory(f"The first {signed.size:,} records are not those that were signed.")
        self.findings()

    def findings(self) -> Findings:
        return self._checker.finish()

    def copy_is_untouched(self) -> bool:
        return self._folder.log.exists() and self._progress.stamp == _stamp_of(self._folder.log)

    def save(self, *, stamp: bool = False) -> None:
        """With `stamp`, the copy as it is now is what was checked."""
        if stamp:
            # File times are coarse, and an edit just after our own must still change this one.
            written = self._folder.log.stat().st_mtime_ns - 10**9
            os.utime(self._folder.log, ns=(written, written))
            self._progress.stamp = _stamp_of(self._folder.log)
        self._progress.checker = self._identity
        self._stores.save()

    def next_to_compare(self, count: int) -> Iterator[tuple[int, list[bytes]]]:
        """Stretches of the copy, each after so many records: the next in turn, and its last record.

        The turn moves on once both have been taken.
        """
        start = self._progress.compared
        with self._folder.log.open("rb") as log:
            log.seek(start.offset)
            lines = list(islice(log, count))
            yield start.records, lines
            reached = Position(start.records + len(lines), log.tell())
            if is_short := reached.records < self.end.records:
                with mmap.mmap(log.fileno(), 0, access=mmap.ACCESS_READ) as whole:
                    last = whole[whole.rfind(b"\n", 0, -1) + 1 :]
                yield self.end.records - 1, [last]
        self._progress.compared = reached if is_short else Position()
        self.save()

    def _load(self) -> None:
        self._folder.state.touch(0o600)
        self._file = sqlite3.connect(self._folder.state)
        self._file.execute("PRAGMA cache_size = -12000")
        self._file.execute("BEGIN")  # Or each new table would wait for the disk.
        self._stores = Stores(self._file)
        self._checker = LogChecker(self._stores, (), "casino watch")
        self._progress = self._stores.value("watch", _Progress)
        self._tree = self._checker.tree
        self._identity = _identity_of(self._stores)

    def _check(self, path: Path, most: int | None) -> dict[int, RestoredBody]:
        restores, first = {}, self.last.sequence + 1
        with path.open("rb") as file, closing(examine_file(file, usable_cores())) as records:
            for each in islice(records, most):
                if each.raw.sequence != (due := self.last.sequence + 1):
                    raise Altered(f"Record {due} is missing: {each.label} is in its place.")
                if each.fault and each.fault[0] == "hash":
                    raise Altered(f"{each.label}: {each.fault[1]}")
                if each.raw.previous != self.last.hash:
                    kind = OtherHistory if due == first else Altered
                    raise kind(f"{each.label}: It does not follow from record {due - 1}.")
                require_expected_kind(each, sandbox=self._sandbox)
                if each.needs_more_installed and each.fault:
                    raise CannotJudge(f"{each.label}: {each.fault[1]}")
                self._checker.check(each)
                if isinstance(each.record, RestoredBody):
                    restores[due] = each.record
        return restores


def _identity_of(stores: Stores) -> str:
    """It changes with the release, and with what any checker keeps."""
    kinds = stores.types.values()
    shapes = msgspec.json.schema_components(kinds, schema_hook=lambda kind: {"title": str(kind)})
    described = version("casino-tables"), list(stores.types), shapes
    return sha256(msgspec.json.encode(described, order="sorted")).hexdigest()


def _stamp_of(path: Path) -> list[int]:
    status = path.stat()
    return [status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns]


def _can_be_added_to(path: Path) -> bool:
    """`casino verify` also reads gzip and UTF-16, and a last line that has no end."""
    with path.open("rb") as file:
        if not (first := file.read(1)):
            return True
        file.seek(-1, os.SEEK_END)
        return first + file.read() == b"{\n"
