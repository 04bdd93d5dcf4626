"""When a server last wrote. A gap since then is an outage, and counts against nobody (D5)."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import RLock

from sqlalchemy import text
from sqlalchemy.exc import TimeoutError as DatabaseTimeout
from sqlalchemy.orm import Mapped, mapped_column

from casino.core.clock import MINUTE, SECOND, Clock, system_clock
from casino.storage.backend import BUSY_TIMEOUT, TRANSIENT_DB_ERRORS, Backend
from casino.storage.models import Model, Serial
from casino.storage.sqlite import SQLite

BEAT_EVERY = 2 * SECOND
LONGEST_GAP = 5 * SECOND
"""Between two beats of a casino that is running."""
_SETTLES_IN = 10 * MINUTE


class HeartbeatRow(Model):
    """One row for all servers, from the first time that one runs."""

    __tablename__ = "heartbeat"

    id: Mapped[Serial] = mapped_column(autoincrement=False)
    at: Mapped[int]
    """The true time, even in a sandbox."""
    doubted: Mapped[bool]
    """A write has failed since. A full disk may still take a beat, so the next must need space."""
    ballast: Mapped[bytes | None]
    """That space. It is given back in the same transaction."""


class Stalled(DatabaseTimeout):
    """An outage began during this transaction, and its time has not been given back yet."""


class Heartbeat:
    """What this process knows of the heartbeat. Until `start`, no gap counts as an outage."""

    def __init__(self, clock: Clock = system_clock) -> None:
        self.clock = clock
        self.known_at = 0
        """The latest beat that it has seen, or its own latest commit."""
        self.write_failed = False
        self._commits_count = False
        self._unbroken_since = 0
        self._renew: Callable[[], int] | None = None
        self._lock = RLock()
        self._renewing = False

    def start(self, renew: Callable[[], int]) -> None:
        """`renew` makes up for any outage, and gives the time of a fresh beat."""
        self._renew = renew

    @property
    def is_missed(self) -> bool:
        return self._renew is not None and self.clock() - self.known_at > LONGEST_GAP

    @property
    def is_settled(self) -> bool:
        """Whether the last outage, or the start, was ten minutes ago."""
        lasted = abs(self.known_at - self._unbroken_since)
        return self._renew is None or (lasted >= _SETTLES_IN and not self.is_missed)

    def beat(self, *, only_if_missed: bool = False) -> None:
        if not self._lock.acquire(timeout=BUSY_TIMEOUT):
            raise DatabaseTimeout("The heartbeat is waiting for the database.")
        try:
            is_wanted = self.is_missed or not only_if_missed
            if self._renew and is_wanted and not self._renewing:  # Its own write comes here too.
                self._renew_with(self._renew)
        finally:
            self._lock.release()

    def _renew_with(self, renew: Callable[[], int]) -> None:
        self._renewing = True
        try:
            at = renew()
        finally:
            self._renewing = False
        if at - self.known_at > LONGEST_GAP:
            self._unbroken_since = at
        self.known_at = max(at, min(self.known_at, self.clock()))
        self._commits_count = not self.write_failed

    @contextmanager
    def watching_write(self) -> Iterator[None]:
        """After an outage, the first write waits until its time has been given back.

        A crowd may hold the beat back, so any commit shows that there is no outage. But once a
        write has failed only a beat does, since a full disk may still take a small one.
        """
        if self.is_missed:
            self.beat(only_if_missed=True)
        try:
            yield
        except DatabaseTimeout:
            raise  # It only waited too long for its turn.
        except TRANSIENT_DB_ERRORS:
            self.write_failed, self._commits_count = True, False
            raise
        if self._commits_count and not self.is_missed:
            self.known_at = max(self.known_at, self.clock())

    def require_no_outage(self) -> None:
        """Call this with the locks held, before acting on a deadline."""
        if self.is_missed:
            raise Stalled


_NOW = text("SELECT CAST(floor(extract(epoch FROM clock_timestamp()) * 1000) AS bigint)")


class SharedClock:
    """Servers on several machines go by their database's clock, so their own need not agree."""

    def __init__(self, own: Clock = system_clock) -> None:
        self._own = own
        self._correction = 0

    def __call__(self) -> int:
        return self._own() + self._correction

    def set_by(self, database: Backend) -> None:
        """By no more than it is provably wrong, so that a slow answer moves nothing."""
        if isinstance(database, SQLite):
            return  # It has no clock but this machine's.
        with database.connect() as link:
            asked, theirs, answered = self(), link.execute(_NOW).scalar_one(), self()
        self._correction += max(0, theirs - answered) + min(0, theirs - asked)
