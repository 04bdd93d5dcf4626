"""A connection that runs statements on the driver itself.

SQLAlchemy still declares the tables, writes the SQL and pools the connections. Its own way of
running a statement cost more than the database took to answer one.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from sqlalchemy import Executable
from sqlalchemy.exc import MultipleResultsFound, NoResultFound

from casino.storage.models import AnyRow
from casino.storage.statements import Values

if TYPE_CHECKING:
    from casino.storage.backend import Backend

_NO_VALUES: Values = {}


class Result:
    """On PostgreSQL its statement may not be sent until this is first read."""

    __slots__ = ("_count", "_fetch", "_rows")

    def __init__(
        self,
        rows: list[AnyRow],
        count: int,
        fetch: Callable[[], tuple[list[AnyRow], int]] | None = None,
    ) -> None:
        self._rows, self._count, self._fetch = rows, count, fetch

    def all(self) -> list[AnyRow]:
        if self._fetch:
            (self._rows, self._count), self._fetch = self._fetch(), None
        return self._rows

    @property
    def rowcount(self) -> int:
        """How many rows a write changed."""
        self.all()
        return self._count

    def __iter__(self) -> Iterator[AnyRow]:
        return iter(self.all())

    def first(self) -> AnyRow | None:
        rows = self.all()
        return rows[0] if rows else None

    def one(self) -> AnyRow:
        if len(rows := self.all()) != 1:
            raise MultipleResultsFound if rows else NoResultFound
        return rows[0]

    def scalar(self) -> Any | None:
        rows = self.all()
        return rows[0][0] if rows else None

    def scalar_one(self) -> Any:
        return self.one()[0]

    def scalars(self) -> list[Any]:
        return [row[0] for row in self.all()]


class Link(ABC):
    """Errors are SQLAlchemy's. One may be raised by a later statement, but never after a commit."""

    __slots__ = ("database", "driver", "is_released")

    def __init__(self, database: "Backend", driver: Any) -> None:
        self.database = database
        self.driver = driver
        self.is_released = False

    def execute(
        self, statement: Executable, values: Values | Sequence[Values] = _NO_VALUES, /
    ) -> Result:
        """A list of values runs it once for each. They must all have the same names."""
        if self.is_released:  # Another request may have the connection, and a transaction on it.
            raise RuntimeError("A statement came after its connection went back to the pool.")
        rows: Sequence[Values] = values if isinstance(values, list) else (values,)  # type: ignore[assignment]
        compiled = self.database.compiler.compile(statement, rows[0])
        bound = list(map(compiled.bind, rows))
        if on_statement := self.database.on_statement:
            on_statement(compiled.sql, bound[0])
        return self._run(compiled.sql, bound, compiled.rows)

    def command(self, sql: str) -> None:
        """Plain SQL with no values and no result, such as a SAVEPOINT."""
        if on_statement := self.database.on_statement:
            on_statement(sql, [])
        self._run(sql, [[]], _no_rows)

    def hold_statements(self) -> None:  # noqa: B027
        """From now on a statement may wait until its result, or a later one's, is read."""

    @abstractmethod
    def commit(self) -> None: ...

    @abstractmethod
    def _run(self, sql: str, bound: list[list[Any]], as_rows: "AsRows") -> Result: ...


AsRows = Callable[[Iterable[str], Sequence[Sequence[Any]]], list[AnyRow]]
"""Takes the columns' names, which it may leave unread, and the driver's rows."""


def _no_rows(_names: object, _raw: object) -> list[AnyRow]:
    return []
