"""Fewer round trips to PostgreSQL, where each costs more than most statements do.

A statement with the execution option `batched` is held back, and travels with the transaction's
next statement or its COMMIT. The order is kept, so only two things change: it has no result or row
count, and its error is raised later, still before anything commits. SQLite ignores the option.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, Engine, event
from sqlalchemy.engine.interfaces import ExecutionContext


class _Batch:
    def __init__(self, driver: Any, begin: str) -> None:
        from psycopg import ClientCursor  # an optional dependency

        self._quoter = ClientCursor(driver)
        self._held = [begin]

    def hold(self, statement: str, rows: Sequence[Any]) -> None:
        # Only a query without parameters may have several statements, so psycopg quotes them in.
        self._held += [self._quoter.mogrify(statement, values) for values in rows]

    def send(self, cursor: Any) -> None:
        """Leaves the cursor on the last statement's result."""
        held, self._held = self._held, []
        cursor.execute(";".join(held), prepare=False)
        cursor.set_result(-1)

    def __bool__(self) -> bool:
        return bool(self._held)


_batches: dict[object, _Batch] = {}
"""By the driver's connection, while it is in a transaction."""


@contextmanager
def batching(connection: Connection, begin: str) -> Iterator[None]:
    """The caller's last statement must be the COMMIT, or what is held back is never sent."""
    driver = connection.connection.driver_connection
    _batches[driver] = _Batch(driver, begin)
    try:
        yield
    finally:
        del _batches[driver]


def allow_batches(engine: Engine) -> None:
    @event.listens_for(engine, "do_execute")
    def one(cursor: Any, statement: str, values: Any, context: ExecutionContext) -> bool:
        return _taken(cursor, statement, [values], context)

    @event.listens_for(engine, "do_execute_no_params")
    def bare(cursor: Any, statement: str, context: ExecutionContext) -> bool:
        return _taken(cursor, statement, [None], context)

    event.listen(engine, "do_executemany", _taken)


def _taken(cursor: Any, statement: str, rows: Sequence[Any], context: ExecutionContext) -> bool:
    """False leaves the statement to SQLAlchemy, which runs it prepared."""
    batch = _batches.get(cursor.connection)
    if batch is None:
        return False
    if context.execution_options.get("batched"):
        batch.hold(statement, rows)
        return True
    if not batch:
        return False
    batch.hold(statement, rows)
    batch.send(cursor)
    return True
