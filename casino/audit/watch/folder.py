"""The watch's files, as docs/reference/watch.md lists them. A kill at any moment loses none.

An update is made in `incoming`, and counts from when that is renamed to `verified`. Applying it
from there can be repeated, so the next run finishes whatever was interrupted.
"""

import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from casino.audit.watch.faults import Cause, Fault, FolderUnusable
from casino.audit.watch.signed import CHECKPOINT, KEY, Signed, read_key
from casino.core.signed_note import PublicKey
from casino.core.words import escaped
from casino.storage.sqlite_files import sync

FAULT_REPORT, NOTICE = "fault.txt", "notice.txt"
_RECORDS, _FOLLOWS = "records.ndjson", "follows"


class Folder:
    """Its user holds the lock on it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.log, self.state = path / "log.ndjson", path / "state.db"
        self.fault, self.ended = path / "fault", path / "ended"
        self.incoming, self._verified = path / "incoming", path / "verified"
        self.new_records = self.incoming / _RECORDS

    def pinned_key(self) -> PublicKey | None:
        try:
            return read_key(self.path)
        except FileNotFoundError:
            return None
        except ValueError as fault:
            raise Fault(Cause.CHANGED_COPY, f"{KEY} {fault}.") from None

    def pin(self, key: PublicKey) -> None:
        _write(self.path / KEY, [f"{key}\n".encode()])

    def held(self) -> Signed | None:
        """The checkpoint of the copy. None before the first."""
        try:
            return Signed.read(self.path)
        except FileNotFoundError as missing:
            if (self.path / CHECKPOINT).exists() or (self.log.exists() and self.log.stat().st_size):
                raise FolderUnusable(
                    f"{missing.filename} is missing, so nothing vouches for {self.log.name}. Put"
                    " it back, or use an empty folder."
                ) from None
            return None
        except ValueError as fault:
            raise Fault(Cause.CHANGED_COPY, f"{CHECKPOINT} {fault}.") from None

    def ended_keys(self) -> Iterator[PublicKey]:
        for each in self.ended.glob(f"*/{KEY}"):
            with suppress(ValueError):
                yield read_key(each.parent)

    def goal(self) -> Signed | None:
        """A checkpoint that was seen, and has yet to be checked."""
        with suppress(ValueError, FileNotFoundError):
            return Signed.read(self.incoming)
        return None

    def aim_for(self, goal: Signed) -> None:
        self.drop_incoming()
        _fill(self.incoming, goal.files())

    def drop_incoming(self) -> None:
        _remove(self.incoming)

    def resume_download(self, after: int) -> int:
        """How many whole records of those after `after` have come already."""
        count = length = 0
        follows = self.incoming / _FOLLOWS
        with self.new_records.open("a+b") as file:
            if follows.exists() and follows.read_bytes().split()[:1] == [b"%d" % after]:
                file.seek(0)
                for line in file:
                    if line.endswith(b"\n"):
                        count, length = count + 1, length + len(line)
            file.truncate(length)
        _write(follows, [b"%d" % after])
        return count

    def end_origin(self, held: Signed, why: str, kept_bytes: int, notice: Iterable[str]) -> None:
        """Has the update keep the last checkpoint of a key or origin, and any lost records."""
        number = 1 + sum(1 for _ in self.ended.glob("*"))
        while (self.ended / (name := f"{number:03}-{why}")).exists():
            number += 1
        _remove(drafts := self.incoming / self.ended.name)
        drafts.mkdir(0o700)
        _fill(drafts / name, held.files() | {NOTICE: as_text(notice)})
        with self.log.open("rb") as log:
            if log.seek(kept_bytes) < self.log.stat().st_size:
                _write(drafts / name / "lost.ndjson", log)
        sync(drafts)

    def accept(self, kept: int, kept_bytes: int) -> None:
        """From here on the update will be applied, by this run or the next."""
        sync(self.new_records)
        _write(self.incoming / _FOLLOWS, [b"%d %d" % (kept, kept_bytes)])
        self.incoming.rename(self._verified)
        sync(self.path)

    def apply(self) -> Iterator[str]:
        """Gives the update's notice, if it has one."""
        if not self._verified.exists():
            return
        for ended in (self._verified / self.ended.name).glob("*"):
            yield from (ended / NOTICE).read_text().splitlines()
            yield f"The old checkpoint and any lost records are in {self.ended / ended.name}."
            self.ended.mkdir(0o700, exist_ok=True)
            ended.rename(self.ended / ended.name)
            sync(self.ended)
        self._append(int((self._verified / _FOLLOWS).read_bytes().split()[1]))
        for name in (KEY, CHECKPOINT):
            _write(self.path / name, [(self._verified / name).read_bytes()])
        _remove(self._verified)

    def _append(self, kept_bytes: int) -> None:
        self.log.touch(0o600)
        with (self._verified / _RECORDS).open("rb") as records:
            try:
                os.truncate(self.log, kept_bytes)
                with self.log.open("ab") as log:
                    shutil.copyfileobj(records, log)
            except BaseException:
                os.truncate(self.log, kept_bytes)  # So that it still verifies.
                raise
        sync(self.log)

    def keep_fault(self, report: Iterable[str], evidence: Mapping[str, bytes | Path]) -> None:
        _fill(self.fault, {FAULT_REPORT: as_text(report), **evidence})
        self.drop_incoming()

    def drop_fault(self) -> None:
        _remove(self.fault)


def as_text(lines: Iterable[str]) -> bytes:
    return "".join(f"{escaped(line)}\n" for line in lines).encode()


def _write(path: Path, parts: Iterable[bytes]) -> None:
    draft = path.with_name(f".{path.name}.draft")
    with draft.open("wb") as file:
        file.writelines(parts)
    sync(draft)
    draft.replace(path)
    sync(path.parent)


def _fill(folder: Path, files: Mapping[str, bytes | Path]) -> None:
    """A new folder, which appears whole or not at all."""
    _remove(draft := folder.with_name(f".{folder.name}.draft"))
    draft.mkdir(0o700)
    for name, content in files.items():
        if isinstance(content, Path):
            sync(content.rename(draft / name))
        else:
            _write(draft / name, [content])
    sync(draft)
    draft.rename(folder)
    sync(folder.parent)


def _remove(folder: Path) -> None:
    """It is renamed first, so that half of it is never taken for the whole."""
    shutil.rmtree(gone := folder.with_name(".removed"), ignore_errors=True)
    if folder.exists():
        folder.rename(gone)
        sync(folder.parent)
        shutil.rmtree(gone)
