"""SQLite: one file, one writer at a time."""

import sqlite3
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from pathlib import Path
from threading import Event
from typing import Any, TypeVar

from sqlalchemy import URL, Engine, bindparam, event, func, insert, select, text
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import OperationalError

from casino.core.cooperation import Threads, under_gevent, wait_until, yield_to_others
from casino.live.notifier import Notifier
from casino.storage import wal
from casino.storage.backend import BUSY_TIMEOUT, SCRUB, Backend
from casino.storage.link import AsRows, Link, Result
from casino.storage.models import NotificationRow
from casino.storage.shared_commit import SharedCommit
from casino.storage.statements import Compiler

T = TypeVar("T")

_RETRY_SECONDS = 0.002
_WATCH_SECONDS = 0.02
_SCRUB_SECONDS = 0.25
_CHECKPOINT_STEP = 1 << 20
"""Bytes that the log grows between tries, while a long read holds a checkpoint back."""
_STEPS_PER_YIELD = 20_000
"""Steps of SQLite's virtual machine. A play takes a few hundred."""

_ADD_NOTIFICATION = insert(NotificationRow)
_NEW_NOTIFICATIONS = (
    select(NotificationRow.id, NotificationRow.topic)
    .where(NotificationRow.id > bindparam("seen"))
    .order_by(NotificationRow.id)
)
_DATA_VERSION = text("PRAGMA data_version")


class _Link(Link):
    __slots__ = ()

    def commit(self) -> None:
        self.command("COMMIT")

    def _run(self, sql: str, bound: list[list[Any]], as_rows: AsRows) -> Result:
        try:
            if len(bound) > 1:
                return Result([], self.driver.executemany(sql, bound).rowcount)
            cursor = self.driver.execute(sql, bound[0])
            raw = cursor.fetchall()
        except sqlite3.Error as fault:
            raise self.database.translate_error(fault, sql) from fault
        rows = as_rows((each[0] for each in cursor.description), raw) if raw else []
        return Result(rows, cursor.rowcount)


class SQLite(Backend):
    begin_snapshot_sql = "BEGIN"
    compiler = Compiler(sqlite.dialect())
    read_only_sql = "PRAGMA query_only = ON"
    insert = staticmethod(sqlite.insert)
    locks_rows = False
    # Notifications commit with the change that they announce, so none is lost.
    recheck_seconds = 60.0

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self.path = Path(str(engine.url.database))
        self._writers = SharedCommit(self._whole_transaction)
        self._committer = Threads(1)
        self._checkpointer = Threads(1)
        self._tried_at_step: int | None = None
        self._pending_topics: set[str] = set()
        event.listen(engine, "connect", _configure)

    @classmethod
    def engine_options(cls, url: URL) -> dict[str, Any]:
        return super().engine_options(url) | {
            "pool_size": 4,
            "max_overflow": 28,
            # The connection that wrote last has the warm page cache.
            "pool_use_lifo": True,
            "connect_args": {"cached_statements": 256},
        }

    def is_permanent(self, fault: BaseException) -> bool:
        # An error without a code is Python's own.
        return wal.error_code(fault) in (None, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_MISUSE)

    def new_link(self, driver: Any) -> Link:
        return _Link(self, driver)

    def begin(self, link: Link) -> None:
        # A deferred transaction would fail midway whenever another process wrote first.
        retry_while_busy(partial(link.command, "BEGIN IMMEDIATE"), BUSY_TIMEOUT)

    def transaction(self) -> AbstractContextManager[Link]:
        return self._writers.write()

    @contextmanager
    def _whole_transaction(self) -> Iterator[Link]:
        self._keep_log_short()
        with self.connect() as link, _without_yielding(link.driver):
            self.begin(link)
            self._pending_topics.clear()
            yield link
            if self._pending_topics:
                link.execute(
                    _ADD_NOTIFICATION,
                    {"topic": " ".join([self.instance_id, *self._pending_topics])},
                )
            # A thread would only delay a lone writer. In a crowd there is work to do meanwhile.
            if self._writers.joined:
                self._committer.run(link.commit)
            else:
                link.commit()

    def _keep_log_short(self) -> None:
        size = wal.size_of(self.path)
        if size <= wal.LIMIT:
            self._tried_at_step = None
        elif (step := size // _CHECKPOINT_STEP) != self._tried_at_step:
            self._tried_at_step = step
            self._checkpointer.run(partial(wal.try_checkpoint, self.path))

    def close(self) -> None:
        """Leaves the main file whole even if it is open elsewhere, as far as readers allow (D1)."""
        wal.try_checkpoint(self.path)
        super().close()

    def lock(self, link: Link, name: str) -> None:
        """A writer already holds the whole database."""

    def before_commit(self, topics: Collection[str]) -> None:
        self._pending_topics.update(topics)

    def after_commit(self, topics: Collection[str]) -> None:
        """The notifications were committed with the change."""
        if SCRUB in topics:
            with suppress(sqlite3.Error):  # Housekeeping tries again.
                self._truncate_log()

    def _truncate_log(self) -> bool:
        """A deleted row is overwritten at once, but older versions of its page are in the log."""
        truncate = partial(
            self._checkpointer.run, partial(wal.checkpoint, self.path, truncate=True)
        )
        return wait_until(truncate, _SCRUB_SECONDS)

    def _old_rows_can_go(self) -> bool:
        return self._checkpointer.run(partial(wal.checkpoint, self.path))

    def _rewrite(self, tables: list[str]) -> bool:
        """`secure_delete` misses the odd copy that SQLite left in moving rows between pages."""
        self._checkpointer.run(partial(_rewrite_tables, self.path, tables))
        return self._truncate_log()

    def relay_notifications(self, notifier: Notifier, stopping: Event) -> None:
        with self.connect() as link:
            seen = link.execute(select(func.max(NotificationRow.id))).scalar() or 0
            version = None
            notifier.notify_all()
            while not stopping.wait(_WATCH_SECONDS):
                if (latest := link.execute(_DATA_VERSION).scalar()) != version:
                    version = latest
                    for row in link.execute(_NEW_NOTIFICATIONS, {"seen": seen}):
                        seen = row.id
                        if not row.topic.startswith(self.instance_id):
                            notifier.notify(row.topic.split(" "))


def _rewrite_tables(path: Path, tables: list[str]) -> None:
    # Outside the pool, since with foreign keys on, a table could not be emptied in one go.
    with wal.open_file(path, BUSY_TIMEOUT) as connection:
        connection.execute("PRAGMA foreign_keys = OFF")
        connection.execute("PRAGMA temp_store = MEMORY")
        connection.execute("PRAGMA cache_size = -131072")  # KiB, so that no page is written twice.
        for table in tables:
            connection.executescript(
                f"BEGIN IMMEDIATE; CREATE TEMP TABLE kept AS SELECT * FROM {table};"
                f" DELETE FROM {table}; INSERT INTO {table} SELECT * FROM kept;"
                " DROP TABLE kept; COMMIT"
            )


def _yield_during_statements(connection: sqlite3.Connection) -> None:
    """A long statement would freeze every request in a gevent worker."""
    if under_gevent():
        connection.set_progress_handler(yield_to_others, _STEPS_PER_YIELD)


@contextmanager
def _without_yielding(connection: sqlite3.Connection) -> Iterator[None]:
    """For a writer, since all the others wait while it does."""
    connection.set_progress_handler(None, 0)
    try:
        yield
    finally:
        _yield_during_statements(connection)


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    # Damaged text must fail its checksum, not the whole query.
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")
    # SQLite's own waiting would freeze every request in a gevent worker.
    connection.execute("PRAGMA busy_timeout = 0")
    _yield_during_statements(connection)
    retry_while_busy(partial(wal.configure, connection), BUSY_TIMEOUT)
    connection.execute("PRAGMA foreign_keys = ON")


def retry_while_busy(attempt: Callable[[], T], seconds: float) -> T:
    """In place of SQLite's own waiting, this lets other requests run between attempts."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            return attempt()
        except (OperationalError, sqlite3.OperationalError) as fault:
            if not wal.is_busy(fault) or time.monotonic() > deadline:
                raise
        time.sleep(_RETRY_SECONDS)
