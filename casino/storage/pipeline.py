"""Fewer, cheaper round trips to PostgreSQL, where each costs more than most statements do.

In a transaction, statements are held until somebody reads a result, and then travel together.
psycopg's own pipeline sends each as it comes, so this uses libpq's, through `psycopg.pq`.
`python -m benchmarks.pipeline` compares the two. Values are always bound, never written into SQL.
"""

import re
import select
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import count
from typing import Any
from weakref import WeakKeyDictionary

import orjson
from gevent.socket import wait_read
from psycopg import Error, errors
from psycopg.adapt import PyFormat, Transformer
from psycopg.pq import DiagnosticField, ExecStatus, TransactionStatus
from psycopg.pq.abc import PGconn, PGresult
from sqlalchemy.exc import InvalidRequestError

from casino.core.cooperation import under_gevent
from casino.storage.backend import Backend
from casino.storage.link import AsRows, Link, Result
from casino.storage.models import AnyRow

_MAX_PREPARED = 250
_numbers = count()
# How a prepared statement fails once a column's type has changed, or a pooler has dropped it.
_STALE = (b"0A000", b"42804", b"42883", b"26000")
_PLAIN_INSERT = re.compile(r"INSERT INTO (\w+) \(([^()]+)\) VALUES \((?:\$\d+(?:::\w+)?(?:, )?)+\)")


class StaleStatement(errors.OperationalError):
    """The transaction is lost, but would succeed if it were tried again."""


@dataclass
class _Schema:
    """Shared by a pool's connections, so that only one of them has to meet a change."""

    changes: int = 0


class _Pipeline:
    """One connection's way to its server, and the statements that it has prepared there."""

    def __init__(self, pgconn: PGconn, schema: _Schema) -> None:
        self._pgconn = pgconn
        self._schema = schema
        self._changes_seen = schema.changes
        self._prepared: dict[str, bytes] = {}
        self.transformer = Transformer()

    def send(self, held: list[tuple[str, Any]]) -> list[PGresult]:
        """In one round trip. Gives each statement's result, or raises the first error."""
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

    def _run(self, held: list[tuple[str, Any]]) -> list[PGresult]:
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
        return [each for n, each in enumerate(results) if n not in preparing]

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
                name = b"s%d" % next(_numbers)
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
        if events == select.POLLIN and under_gevent():
            wait_read(self._pgconn.socket)  # gevent's `poll` would do the same, more slowly
        else:
            poller = select.poll()
            poller.register(self._pgconn.socket, events)
            poller.poll()
        self._pgconn.consume_input()


class _Link(Link):
    __slots__ = ("_held", "_holds", "_pipeline", "_results")

    def __init__(self, database: Backend, driver: Any, pipeline: _Pipeline) -> None:
        super().__init__(database, driver)
        self._pipeline = pipeline
        self._holds = False
        self._held: list[tuple[str, Any]] = []
        self._results: list[PGresult] = []
        """Filled when what is held now has been sent."""

    def hold_statements(self) -> None:
        self._holds = True

    def commit(self) -> None:
        # After an error that someone caught, COMMIT would roll back and report success.
        if self.driver.pgconn.transaction_status == TransactionStatus.INERROR:
            raise InvalidRequestError("A statement in this transaction failed.")
        self.command("COMMIT")
        self._send()

    def _run(self, sql: str, bound: list[list[Any]], as_rows: AsRows) -> Result:
        if len(bound) > 1 and (at_once := _insert_from_json(sql)):
            sql, columns = at_once
            rows = [dict(zip(columns, values, strict=True)) for values in bound]
            bound = [[orjson.dumps(rows, default=_in_hex).decode()]]
        dump, formats = self._pipeline.transformer.dump_sequence, [PyFormat.TEXT] * len(bound[0])
        try:
            self._held += [(sql, dump(_bytes_in_hex(values), formats)) for values in bound]
        except Error as fault:
            raise self.database.translate_error(fault, sql) from fault
        fetch = partial(self._fetch, self._results, len(self._held) - 1, as_rows)
        return Result([], 0, fetch) if self._holds else Result(*fetch())

    def _send(self) -> None:
        held, results = self._held, self._results
        self._held, self._results = [], []
        try:
            results += self._pipeline.send(held) if held else ()
        except Error as fault:
            raise self.database.translate_error(fault, "; ".join(sql for sql, _ in held)) from fault

    def _fetch(
        self, results: list[PGresult], place: int, as_rows: AsRows
    ) -> tuple[list[AnyRow], int]:
        if results is self._results:
            self._send()
        result, transformer = results[place], self._pipeline.transformer
        if not result.ntuples:
            return [], result.command_tuples or 0
        names = ((result.fname(n) or b"").decode() for n in range(result.nfields))
        transformer.set_pgresult(result)
        return as_rows(names, transformer.load_rows(0, result.ntuples, tuple)), result.ntuples


class Pipelines:
    def __init__(self, database: Backend) -> None:
        self._database = database
        self._schema = _Schema()
        self._by_driver: WeakKeyDictionary[Any, _Pipeline] = WeakKeyDictionary()

    def new_link(self, driver: Any) -> Link:
        if (pipeline := self._by_driver.get(driver)) is None:
            pipeline = self._by_driver[driver] = _Pipeline(driver.pgconn, self._schema)
        return _Link(self._database, driver, pipeline)


@lru_cache(maxsize=64)
def _insert_from_json(sql: str) -> tuple[str, list[str]] | None:
    """A plain INSERT as one that takes all its rows at once, and the names that each must have."""
    if (plain := _PLAIN_INSERT.fullmatch(sql)) is None:
        return None
    table, columns = plain.groups()
    rows = f"json_populate_recordset(NULL::{table}, $1)"
    names = columns.replace('"', "").split(", ")
    return f"INSERT INTO {table} ({columns}) SELECT {columns} FROM {rows}", names


def _bytes_in_hex(values: Sequence[Any]) -> Sequence[Any]:
    """With no connection to ask, psycopg would escape them as for a literal in SQL."""
    if bytes not in map(type, values):
        return values
    return [_in_hex(each) if type(each) is bytes else each for each in values]


def _in_hex(value: bytes) -> str:
    return f"\\x{value.hex()}"
