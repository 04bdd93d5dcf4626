"""Writers that arrive together share one SQLite commit, and so one wait for the disk.

The first opens a transaction and commits it. Those who join it each run alone, in a savepoint.
Nobody is answered, or refused, before that commit is durable; if it fails, they all fail.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, field
from threading import Event, Lock

from sqlalchemy.exc import OperationalError
from sqlalchemy.exc import TimeoutError as DatabaseTimeout

from casino.core.cooperation import yield_to_others
from casino.storage.backend import BUSY_TIMEOUT
from casino.storage.link import Link


@dataclass
class _Group:
    link: Link
    finished: Event = field(default_factory=Event)
    broken: bool = False
    committed: bool = False


class SharedCommit:
    def __init__(self, transaction: Callable[[], AbstractContextManager[Link]]) -> None:
        self._transaction = transaction
        self._lock = Lock()
        self._open: _Group | None = None
        self.joined = False
        """Whether anyone has joined the transaction that is open."""

    @contextmanager
    def write(self) -> Iterator[Link]:
        if not self._lock.acquire(timeout=BUSY_TIMEOUT):
            raise DatabaseTimeout("Other writers held the database for too long.")
        yield from self._join(self._open) if self._open else self._lead()

    def _lead(self) -> Iterator[Link]:
        with ExitStack() as after:
            after.callback(self._lock.release)
            self.joined = False
            with self._transaction() as link:
                yield link
                group = self._open = _Group(link)
                after.callback(group.finished.set)
                self._lock.release()
                try:
                    yield_to_others()
                finally:
                    self._lock.acquire()
                    self._open = None
                if group.broken:
                    raise _lost()
            group.committed = True

    def _join(self, group: _Group) -> Iterator[Link]:
        self.joined = True
        try:
            if not group.broken:
                with _savepoint(group):
                    yield group.link
        finally:
            self._lock.release()
            # A refusal waits too: it may rest on another's write that is yet to be committed.
            group.finished.wait()
            if not group.committed:
                raise _lost()


@contextmanager
def _savepoint(group: _Group) -> Iterator[None]:
    # Until it ends cleanly. A full disk can undo the whole transaction, savepoint and all.
    group.broken = True
    run = group.link.command
    run("SAVEPOINT writer")
    try:
        yield
    except BaseException:
        run("ROLLBACK TO writer")
        group.broken = False
        raise
    run("RELEASE writer")
    group.broken = False


def _lost() -> OperationalError:
    return OperationalError("COMMIT", None, OSError("A shared commit was lost."))
