"""Fewer, cheaper round trips to PostgreSQL, where each costs more than most statements do.

A statement with the execution option `batched` is held back, and travels with the next one. The
order is kept, so only two things change: it has no result or row count, and its error is raised
later, still before anything commits. SQLite ignores the option.

psycopg's own pipeline sends each statement as it comes, so this uses libpq's, through `psycopg.pq`.
Values are always bound, never written into the SQL.
"""

import select
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count, islice
from typing import Any
from weakref import WeakKeyDictionary

from gevent import monkey
from gevent.socket import wait_read
from psycopg import Binary, errors
from psycopg.adapt import PyFormat, Transformer
from psycopg.pq import DiagnosticField, ExecStatus, TransactionStatus
from psycopg.pq.abc import PGconn, PGresult
from sqlalchemy import Engine, event

_MAX_PREPARED = 250
# How a prepared statement fails once a column's type has changed, or a pooler has dropped it.
_STALE = (b"0A000", b"42804", b"42883", b"26000")


class StaleStatement(errors.OperationalError):
    """The transaction is lost, but would succeed if it were tried again."""


@dataclass
class _Schema:
    """Shared by a pool's connections, so that only one of them has to meet a change."""

    changes: int = 0


class _Pipeline:
    """One connection's held statements, and those that its server has prepared."""

    def __init__(self, pgconn: PGconn, schema: _Schema) -> None:
        self._pgconn = pgconn
        self._schema = schema
        self._changes_seen = schema.changes
        self._prepared: dict[str, bytes] = {}
        self._numbers = count()
        self.transformer = Transformer()
        self.held: list[tuple[str, Any]] = []

    def hold(self, statement: str, values: Sequence[Any]) -> None:
        # With no connection to ask, psycopg would escape bytes as for a literal in SQL.
        values = [f"\\x{each.obj.hex()}" if type(each) is Binary else each for each in values]
        dumped = self.transformer.dump_sequence(values, [PyFormat.TEXT] * len(values))
        self.held.append((statement, dumped))

    def send(self) -> PGresult:
        """Run all that is held in one round trip. Gives the last result, or the first error."""
        held, self.held = self.held, []
        if self._pgconn.transaction_status != TransactionStatus.IDLE:
            return self._run(held)
        self._forget_if_stale()
        try:
            return self._run(held)
        except StaleStatement:
            # Nothing was committed and nobody has seen a result, so it can start over.
            if self._pgconn.transaction_status != TransactionStatus.IDLE:
                self._run([("ROLLBACK", [])])
            self._forget_if_stale()
            return self._run(held)

    def _forget_if_stale(self) -> None:
        if self._changes_seen != self._schema.changes:
            self._changes_seen = self._schema.changes
            self._prepared.clear()
            self._run([("DEALLOCATE ALL", [])])

    def _run(self, held: list[tuple[str, Any]]) -> PGresult:
        try:
            preparing, reused = self._queue(held)
            results = self._exchange()
        except BaseException:
            self._pgconn.finish()  # Nobody can tell where it stopped.
            raise
        for place, result in enumerate(results):
            if result.status == ExecStatus.FATAL_ERROR:
                if place in reused and result.error_field(DiagnosticField.SQLSTATE) in _STALE:
                    self._schema.changes += 1
                    raise StaleStatement("The schema changed under a prepared statement.")
                raise errors.error_from_result(result)
            if place in preparing:
                self._prepared.update([preparing[place]])
        return results[-1]

    def _queue(self, held: list[tuple[str, Any]]) -> tuple[dict[int, tuple[str, bytes]], set[int]]:
        """Gives the steps that prepare a statement and those that reuse one, by their places."""
        pgconn, new, preparing, reused = self._pgconn, dict[str, bytes](), {}, set()
        pgconn.enter_pipeline_mode()
        for place, (statement, values) in enumerate(held):
            name = self._prepared.get(statement) or new.get(statement)
            if name is None:
                if not values or len(self._prepared) >= _MAX_PREPARED:
                    pgconn.send_query_params(statement.encode(), values)
                    continue
                name = b"s%d" % next(self._numbers)
                preparing[place + len(new)] = statement, name
                new[statement] = name
                pgconn.send_prepare(name, statement.encode())
            elif statement in self._prepared:
                reused.add(place + len(new))
            pgconn.send_query_prepared(name, values)
        pgconn.pipeline_sync()
        return preparing, reused

    def _exchange(self) -> list[PGresult]:
        pgconn, results = self._pgconn, list[PGresult]()
        while pgconn.flush():
            self._receive(select.POLLIN | select.POLLOUT)
        while True:
            while pgconn.is_busy():
                self._receive(select.POLLIN)
            result = pgconn.get_result()
            if result is None:
                if pgconn.status:  # anything but OK
                    raise errors.OperationalError("The connection was lost.")
            elif result.status == ExecStatus.PIPELINE_SYNC:
                pgconn.exit_pipeline_mode()
                return results
            else:
                results.append(result)

    def _receive(self, events: int) -> None:
        if events == select.POLLIN and monkey.is_module_patched("select"):
            wait_read(self._pgconn.socket)  # gevent's `poll` would do the same, more slowly
        else:
            poller = select.poll()
            poller.register(self._pgconn.socket, events)
            poller.poll()
        self._pgconn.consume_input()


class _Cursor:
    """As much of a DB-API cursor as SQLAlchemy uses."""

    description: list[tuple[Any, ...]] | None = None
    rowcount = -1

    def __init__(self, pipeline: _Pipeline, *, batched: bool) -> None:
        self._pipeline = pipeline
        self._batched = batched
        self._rows: Iterable[tuple[Any, ...]] = ()

    def execute(self, statement: str, values: Sequence[Any] = ()) -> None:
        self.executemany(statement, [values])

    def executemany(self, statement: str, rows: Sequence[Sequence[Any]]) -> None:
        for values in rows:
            self._pipeline.hold(statement, values)
        if self._batched:
            return
        result, transformer = self._pipeline.send(), self._pipeline.transformer
        if len(rows) == 1 and result.command_tuples is not None:
            self.rowcount = result.command_tuples
        if result.status == ExecStatus.TUPLES_OK:
            columns = range(result.nfields)
            self.description = [
                ((result.fname(n) or b"").decode(), result.ftype(n)) for n in columns
            ]
            transformer.set_pgresult(result)
            self._rows = iter(transformer.load_rows(0, result.ntuples, tuple))

    def fetchone(self) -> tuple[Any, ...] | None:
        return next(iter(self._rows), None)

    def fetchmany(self, size: int = 1) -> list[tuple[Any, ...]]:
        return list(islice(self._rows, size))

    def fetchall(self) -> list[tuple[Any, ...]]:
        return list(self._rows)

    def close(self) -> None:
        self._rows = ()


_pipelines: WeakKeyDictionary[Any, _Pipeline] = WeakKeyDictionary()


def use_pipelines(engine: Engine) -> None:
    """The engine's `paramstyle` must be `numeric_dollar`, which is PostgreSQL's own."""
    schema = _Schema()

    class Context(engine.dialect.execution_ctx_cls):  # type: ignore[name-defined, misc]
        def create_default_cursor(self) -> _Cursor:
            driver = self._dbapi_connection.dbapi_connection
            if driver not in _pipelines:
                _pipelines[driver] = _Pipeline(driver.pgconn, schema)
            return _Cursor(_pipelines[driver], batched=self.execution_options.get("batched", False))

    def drop_held(driver: Any, *_: object) -> None:
        if driver in _pipelines:
            _pipelines[driver].held.clear()

    engine.dialect.execution_ctx_cls = Context
    # What a transaction that was given up still holds must never reach the next one.
    event.listen(engine, "reset", drop_held)
