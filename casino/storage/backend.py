"""The little that differs between SQLite and PostgreSQL. All else is one path.

Engines run in autocommit, so a lone read is one round trip, and transactions are begun by hand.
"""

import secrets
import sqlite3
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from threading import Event
from typing import Any, ClassVar

from sqlalchemy import URL, Connection, Engine, event, exc
from sqlalchemy.engine import ExceptionContext

from casino.live.notifier import Notifier
from casino.storage.link import Link
from casino.storage.statements import Compiler

BUSY_TIMEOUT = 5.0
"""Seconds that a request waits for a lock or a connection before it answers 503."""
SCRUB = "scrub"
"""The topic of a commit that erased something."""
_SCRUB_GAP_SECONDS = 60.0

# Busy, unreachable, full or read-only: the request may succeed later just as it is.
# The drivers raise these for some of our own mistakes too, which `Backend` takes out.
TRANSIENT_DB_ERRORS = (
    exc.OperationalError,
    exc.InterfaceError,
    exc.InternalError,
    exc.TimeoutError,
    sqlite3.OperationalError,
)


def error_message(fault: Exception) -> str:
    """For the operator: the driver's words, for each host that it tried, but no row's details."""
    first, *rest = str(getattr(fault, "orig", fault)).split("\n")
    return "\n".join([first, *(line for line in rest if line.startswith("- host: "))])


class Backend(ABC):
    begin_snapshot_sql: ClassVar[str]
    compiler: ClassVar[Compiler]
    read_only_sql: ClassVar[str]
    insert: ClassVar[Any]
    """The dialect's own INSERT, which knows ON CONFLICT."""
    locks_rows: ClassVar[bool]
    recheck_seconds: ClassVar[float]
    """How long a waiting request trusts notifications before it looks for itself."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.instance_id = secrets.token_hex(8)
        """Unique to this process, so that it can skip its own notifications."""
        self.on_statement: Callable[[str, Sequence[Any]], object] | None = None
        """For tests and benchmarks: it is told of each statement, and its values."""
        self.driver_error: type[Exception] = engine.dialect.loaded_dbapi.Error
        self._next_scrub = 0.0
        self._queued_at: dict[object, float] = {}
        event.listen(engine, "handle_error", self._on_error)

    @classmethod
    def engine_options(cls, url: URL) -> dict[str, Any]:
        return {
            "isolation_level": "AUTOCOMMIT",
            "pool_timeout": BUSY_TIMEOUT,
            # Parameters hold cards and secrets, and errors end up in logs.
            "hide_parameters": True,
        }

    def translate_error(self, fault: Exception, sql: str | None = None) -> exc.StatementError:
        """A driver's error as SQLAlchemy's, which is the same on both databases."""
        error = exc.DBAPIError.instance(sql, None, fault, self.driver_error, hide_parameters=True)
        if isinstance(error, TRANSIENT_DB_ERRORS) and self.is_permanent(fault):
            return exc.ProgrammingError(sql, None, fault, hide_parameters=True)
        return error

    def _on_error(self, context: ExceptionContext) -> Exception | None:
        cause = context.original_exception
        is_the_drivers = isinstance(cause, self.driver_error)
        return self.translate_error(cause, context.statement) if is_the_drivers else None  # type: ignore[arg-type]

    @contextmanager
    def connect(self) -> Iterator[Link]:
        """A transaction that is still open at the end is rolled back."""
        self._queued_at[ticket := object()] = time.monotonic()
        try:
            pooled = self.engine.raw_connection()
        except self.driver_error as fault:
            raise self.translate_error(fault) from fault
        finally:
            del self._queued_at[ticket]
        link = self.new_link(pooled.driver_connection)
        try:
            yield link
        finally:
            link.is_released = True
            if getattr(link.driver, "closed", False):
                pooled.invalidate()
            else:
                pooled.close()

    @property
    def queue_seconds(self) -> float:
        """How long the first in the queue for a connection has waited."""
        now = time.monotonic()
        return now - min(self._queued_at.values(), default=now)

    @contextmanager
    def sqlalchemy_transaction(self) -> Iterator[Connection]:
        """A transaction on SQLAlchemy's own connection, which migrations and copies need."""
        with self.engine.connect() as connection:
            connection.begin()  # It sends nothing, but Alembic would otherwise commit by itself.
            link = self.link_of(connection)
            self.begin(link)
            yield connection
            link.commit()

    def link_of(self, connection: Connection) -> Link:
        """A link in the same transaction. It sends each statement at once, so both can be used."""
        return self.new_link(connection.connection.driver_connection)

    def refuse_writes(self) -> None:
        self.engine.dispose()
        event.listen(self.engine, "connect", lambda driver, _: driver.execute(self.read_only_sql))

    def pin_revision(self, revision: str) -> None:  # noqa: B027
        """From now on, refuse to connect unless it is the live casino, at that revision.

        SQLite needs no check, since nothing can replace a file that is open.
        """

    def close(self) -> None:
        self.engine.dispose()

    def scrub(self, tables: Collection[str]) -> bool:
        """Rewrite these tables without their deleted rows. False if it must be tried again.

        Play waits for it, so it is done once a minute at most, and for a thousandth of the time.
        """
        if time.monotonic() < self._next_scrub or not self._old_rows_can_go():
            return False
        quote, began = self.engine.dialect.identifier_preparer.quote, time.monotonic()
        self._next_scrub = began + _SCRUB_GAP_SECONDS
        if done := self._rewrite([quote(name) for name in sorted(tables)]):
            self._next_scrub = max(self._next_scrub, began + 1000 * (time.monotonic() - began))
        return done

    @abstractmethod
    def is_permanent(self, fault: BaseException) -> bool:
        """Whether the driver's error lies in the statement, the schema or the data."""

    @abstractmethod
    def new_link(self, driver: Any) -> Link: ...

    @abstractmethod
    def begin(self, link: Link) -> None: ...

    @abstractmethod
    def transaction(self) -> AbstractContextManager[Link]: ...

    @abstractmethod
    def lock(self, link: Link, name: str) -> None: ...

    @abstractmethod
    def before_commit(self, topics: Collection[str]) -> None: ...

    @abstractmethod
    def after_commit(self, topics: Collection[str]) -> None: ...

    @abstractmethod
    def _old_rows_can_go(self) -> bool:
        """False while a read that began before the erasure is still running."""

    @abstractmethod
    def _rewrite(self, tables: list[str]) -> bool:
        """Their names are quoted. False if something stood in the way."""

    @abstractmethod
    def relay_notifications(self, notifier: Notifier, stopping: Event) -> None:
        """Passes on other processes' commits, until `stopping` is set or it must reconnect."""
