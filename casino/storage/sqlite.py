"""SQLite: one file, one writer at a time."""

import sqlite3
import time
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from threading import Event
from typing import Any

from sqlalchemy import URL, Connection, Engine, bindparam, event, func, insert, select
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import OperationalError

from casino.storage.backend import PATIENCE, Backend
from casino.storage.bell import Bell
from casino.storage.models import Model, RingRow
from casino.storage.shared_commit import SharedCommit

_RETRY_SECONDS = 0.002
_WATCH_SECONDS = 0.02

_RING = insert(RingRow).inline()
_RUNG = select(RingRow.id, RingRow.topic).where(RingRow.id > bindparam("seen")).order_by(RingRow.id)


class SQLite(Backend):
    begin_snapshot = "BEGIN"
    locks_rows = False
    # Rings commit with the change that they announce, so none is lost.
    recheck_seconds = 60.0

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self._writers = SharedCommit(self._whole_transaction)
        event.listen(engine, "connect", _configure)

    @classmethod
    def engine_options(cls, url: URL) -> dict[str, Any]:
        return super().engine_options(url) | {
            "pool_size": 4,
            "max_overflow": 28,
            # The connection that wrote last has the warm page cache.
            "pool_use_lifo": True,
        }

    def is_lasting(self, fault: BaseException) -> bool:
        # An error without a code is Python's own.
        return _code(fault) in (None, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_MISUSE)

    def insert(self, model: type[Model]) -> Any:
        return sqlite.insert(model)

    def transaction(self) -> AbstractContextManager[Connection]:
        return self._writers.write()

    @contextmanager
    def _whole_transaction(self) -> Iterator[Connection]:
        with self.engine.connect() as connection:
            _begin(connection, time.monotonic() + PATIENCE)
            yield connection
            self.commit(connection)

    def lock(self, connection: Connection, name: str) -> None:
        """A writer already holds the whole database."""

    def before_commit(self, connection: Connection, topics: Collection[str]) -> None:
        connection.execute(_RING, [{"topic": topic} for topic in topics])

    def after_commit(self, topics: Collection[str]) -> None:
        """The rings were committed with the change."""

    def relay(self, bell: Bell, stopping: Event) -> None:
        with self.engine.connect() as connection:
            seen = connection.execute(select(func.max(RingRow.id))).scalar() or 0
            version = None
            bell.ring_all()
            while not stopping.wait(_WATCH_SECONDS):
                latest = connection.exec_driver_sql("PRAGMA data_version").scalar()
                if latest != version:
                    version = latest
                    rows = connection.execute(_RUNG, {"seen": seen}).all()
                    seen = rows[-1].id if rows else seen
                    bell.ring({row.topic for row in rows})


def make_durable(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS, fsync leaves the data in the drive's cache. Elsewhere these change nothing.
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA checkpoint_fullfsync = ON")


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    give_up = time.monotonic() + PATIENCE
    # Damaged text must fail its checksum, not the whole query.
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")
    # SQLite's own waiting would freeze every request in a gevent worker.
    connection.execute("PRAGMA busy_timeout = 0")
    while True:
        try:
            make_durable(connection)
            connection.execute("PRAGMA foreign_keys = ON")
            # A play writes a dozen pages, so the default of 1,000 would checkpoint all the time.
            connection.execute("PRAGMA wal_autocheckpoint = 4000")
            return
        except sqlite3.OperationalError as fault:
            pause_if_busy(fault, give_up)


def _begin(connection: Connection, give_up: float) -> None:
    while True:
        try:
            # A deferred transaction would fail midway whenever another process wrote first.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            return
        except OperationalError as fault:
            pause_if_busy(fault, give_up)


def pause_if_busy(fault: Exception, give_up: float) -> None:
    """Let other requests run before a retry, or raise `fault` if a retry is pointless."""
    if _code(getattr(fault, "orig", fault)) != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
        raise fault
    time.sleep(_RETRY_SECONDS)


def _code(fault: BaseException) -> int | None:
    extended: int | None = getattr(fault, "sqlite_errorcode", None)
    return extended and extended & 0xFF
