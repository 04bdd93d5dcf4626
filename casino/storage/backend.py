"""The little that differs between SQLite and PostgreSQL. All else is one path.

Engines run in autocommit, so a lone read is one round trip, and transactions are begun by hand.
"""

import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, contextmanager
from threading import Event
from typing import Any, ClassVar

from sqlalchemy import URL, Connection, Engine, Executable, event, exc, literal_column
from sqlalchemy.engine import ExceptionContext

from casino.storage.bell import Bell
from casino.storage.models import Model

PATIENCE = 5.0
"""Seconds that a request waits for a lock or a connection before it answers 503."""


# Busy, unreachable, full or read-only: the request may succeed later just as it is.
# The drivers raise these for some of our own mistakes too, which `Backend` takes out.
DATABASE_TROUBLE = (
    exc.OperationalError,
    exc.InterfaceError,
    exc.InternalError,
    exc.TimeoutError,
    sqlite3.OperationalError,
)


def reason(fault: Exception) -> str:
    """For the operator: the driver's words, for each host that it tried, but no row's details."""
    first, *rest = str(getattr(fault, "orig", fault)).split("\n")
    return "\n".join([first, *(line for line in rest if line.startswith("- host: "))])


class Backend(ABC):
    begin_snapshot: ClassVar[str]
    locks_rows: ClassVar[bool]
    recheck_seconds: ClassVar[float]
    """How long a waiting request trusts the bell before it looks for itself."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._inserts: dict[type[Model], Executable] = {}
        event.listen(engine, "handle_error", self._tell_mistakes_apart)

    @classmethod
    def engine_options(cls, url: URL) -> dict[str, Any]:
        return {
            "isolation_level": "AUTOCOMMIT",
            "pool_timeout": PATIENCE,
            # Parameters hold cards and secrets, and errors end up in logs.
            "hide_parameters": True,
        }

    def _tell_mistakes_apart(self, context: ExceptionContext) -> Exception | None:
        cause = context.original_exception
        if isinstance(context.sqlalchemy_exception, DATABASE_TROUBLE) and self.is_lasting(cause):
            return exc.ProgrammingError(context.statement, None, cause, hide_parameters=True)
        return None

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        with self.engine.connect() as connection:
            connection.exec_driver_sql(self.begin_snapshot)
            yield connection

    def commit(self, connection: Connection) -> None:
        try:
            connection.commit()
        except BaseException:
            # SQLAlchemy would pool it with no rollback, its transaction and locks still open.
            connection.invalidate()
            raise

    def insert_new(self, model: type[Model]) -> Executable:
        if model not in self._inserts:
            statement = self.insert(model).on_conflict_do_nothing()
            self._inserts[model] = statement.returning(literal_column("1"))
        return self._inserts[model]

    @abstractmethod
    def is_lasting(self, fault: BaseException) -> bool:
        """Whether the driver's error lies in the statement, the schema or the data."""

    @abstractmethod
    def insert(self, model: type[Model]) -> Any:
        """The dialect's own INSERT, which knows ON CONFLICT."""

    @abstractmethod
    def transaction(self) -> AbstractContextManager[Connection]: ...

    @abstractmethod
    def lock(self, connection: Connection, name: str) -> None: ...

    @abstractmethod
    def before_commit(self, connection: Connection, topics: Collection[str]) -> None: ...

    @abstractmethod
    def after_commit(self, topics: Collection[str]) -> None: ...

    @abstractmethod
    def relay(self, bell: Bell, stopping: Event) -> None:
        """Ring `bell` for other processes' commits, until `stopping` or it has to reconnect."""
