"""PostgreSQL: any number of servers, row locks, and NOTIFY for wake-ups."""

import hashlib
import logging
import os
import socket
import time
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from select import POLLIN
from threading import Event, Lock, Thread, Timer
from typing import Any
from weakref import WeakSet

from gevent.monkey import get_original
from sqlalchemy import URL, BigInteger, Engine, bindparam, event, func, select
from sqlalchemy.dialects import postgresql
from sqlalchemy.dialects.postgresql.psycopg import PGDialect_psycopg
from sqlalchemy.exc import DBAPIError, DisconnectionError, SQLAlchemyError, StatementError

from casino.live.notifier import Notifier
from casino.storage.backend import BUSY_TIMEOUT, Backend
from casino.storage.copy_marks import POSTGRES_MARK, MarkKind, postgres_mark
from casino.storage.failover import READ_ONLY, WritableConnections, for_writing
from casino.storage.link import Link
from casino.storage.statements import Compiler

log = logging.getLogger(__name__)

POOL_SIZE = 10
"""Connections of a process. A worker has one more, to listen on."""

_BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED"
_CHANNEL = "casino"
_NOTIFY_GAP_SECONDS = 0.02
_TOPICS_PER_NOTIFY = 50  # a payload holds 8,000 bytes
_HEARTBEAT_SECONDS = 1.0
_SILENCE_SECONDS = 2 * BUSY_TIMEOUT
# SQLSTATE classes: misused cursors, transactions and routines, a program limit, damaged data.
_PERMANENT_STATES = ("24", "25", "27", "2B", "2D", "2F", "38", "39", "3B", "54", "XX")
_TRANSIENT_STATES = (READ_ONLY, "25P03", "25P04")  # and a transaction's two timeouts
_LOCK_TIMED_OUT = "55P03"
_REPLACED_MESSAGE = (
    "The database was replaced, moved or upgraded. A restored dump needs `casino restore`."
)
_poll = get_original("select", "poll")  # gevent's own would switch to other requests

_LOCK = select(func.pg_advisory_xact_lock(bindparam("key", type_=BigInteger)))
# A setting's source is the client when the URL's `options` gave it.
_SET_UNLESS_GIVEN = (
    "SELECT set_config(name, %s, false) FROM pg_settings WHERE name = %s AND source <> 'client'"
)
_WAIT_FOR_DISK = (
    "SELECT set_config('synchronous_commit', 'on', false)"
    " WHERE current_setting('synchronous_commit') = 'off'"
)
# PostgreSQL keeps an old row, even through a rewrite, while any transaction may still read it.
_OLD_ROWS_ARE_NEEDED = (
    "SELECT EXISTS (SELECT FROM pg_stat_activity, unscrubbed WHERE datname = current_database()"
    " AND greatest(age(backend_xmin), age(backend_xid)) >= age(unscrubbed.xmin))"
)
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("payload")))


class Postgres(Backend):
    begin_snapshot_sql = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
    compiler = Compiler(PGDialect_psycopg(paramstyle="numeric_dollar"))  # type: ignore[no-untyped-call]
    read_only_sql = "SET default_transaction_read_only = on"
    insert = staticmethod(postgresql.insert)
    locks_rows = True
    # A notification is only a hint: its sender may die between the commit and the NOTIFY.
    recheck_seconds = 15.0

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self._unsent: set[str] = set()
        self._sender = Lock()
        self._revision: str | None = None
        self._connections: WeakSet[Any] = WeakSet()
        event.listen(engine, "connect", lambda connection, _: self._connections.add(connection))
        event.listen(engine, "connect", _configure)
        event.listen(engine, "connect", self._require_same_casino)
        event.listen(engine, "checkout", _refuse_if_closed)
        self._writers = WritableConnections(engine)
        from casino.storage.pipeline import Pipelines  # It needs psycopg, an optional extra.

        self._pipelines = Pipelines(self)

    @classmethod
    def engine_options(cls, url: URL) -> dict[str, Any]:
        defaults = {
            "connect_timeout": os.environ.get("PGCONNECT_TIMEOUT") or int(BUSY_TIMEOUT),
            "tcp_user_timeout": int(BUSY_TIMEOUT * 2000),
            "keepalives_idle": int(BUSY_TIMEOUT),
        }
        return super().engine_options(url) | {
            "pool_size": POOL_SIZE,
            "max_overflow": 0,
            # Fewer server processes then do the work, with warmer caches.
            "pool_use_lifo": True,
            "connect_args": {
                **{name: value for name, value in defaults.items() if name not in url.query},
                # Whatever the URL says: the pipeline speaks nothing else.
                "client_encoding": "utf8",
                # The pipeline prepares statements, and psycopg would drop them along with its own.
                "prepare_threshold": None,
            },
        }

    def is_permanent(self, fault: BaseException) -> bool:
        state = getattr(fault, "sqlstate", None) or ""
        return state.startswith(_PERMANENT_STATES) and state not in _TRANSIENT_STATES

    def translate_error(self, fault: Exception, sql: str | None = None) -> StatementError:
        self._writers.on_error(fault)
        return super().translate_error(fault, sql)

    def new_link(self, driver: Any) -> Link:
        return self._pipelines.new_link(driver)

    def begin(self, link: Link) -> None:
        link.command(_BEGIN)

    @contextmanager
    def transaction(self) -> Iterator[Link]:
        with ExitStack() as stack:
            with for_writing():
                link = stack.enter_context(self.connect())
            link.hold_statements()
            self.begin(link)
            yield link
            link.commit()

    def lock(self, link: Link, name: str) -> None:
        key = int.from_bytes(hashlib.sha256(name.encode()).digest()[:8], signed=True)
        link.execute(_LOCK, {"key": key})

    def pin_revision(self, revision: str) -> None:
        self._revision = revision

    def _require_same_casino(self, driver: Any, _record: object = None) -> None:
        """A dump may be loaded under the same name while a server runs."""
        if self._revision is None:
            return
        dbapi, row = self.engine.dialect.loaded_dbapi, None
        with suppress(dbapi.errors.UndefinedTable):
            row = driver.execute(POSTGRES_MARK).fetchone()
        if not row or row[2] != self._revision or postgres_mark(*row).kind is not MarkKind.LIVE:
            log.error(_REPLACED_MESSAGE)
            driver.close()
            self._cut_connections()
            raise dbapi.OperationalError(_REPLACED_MESSAGE)

    def _old_rows_can_go(self) -> bool:
        with self.engine.connect() as connection:
            return not connection.exec_driver_sql(_OLD_ROWS_ARE_NEEDED).scalar()

    def _rewrite(self, tables: list[str]) -> bool:
        """A plain VACUUM would leave the bytes in free space."""
        with for_writing(), self.engine.connect() as connection:
            connection.exec_driver_sql("SET lock_timeout = '250ms'")
            try:
                connection.exec_driver_sql(f"VACUUM (FULL, ANALYZE) {', '.join(tables)}")
            except DBAPIError as fault:
                if getattr(fault.orig, "sqlstate", None) != _LOCK_TIMED_OUT:
                    raise
                return False
            finally:
                connection.invalidate()  # Its setting goes with it.
        return True

    def before_commit(self, topics: Collection[str]) -> None:
        """A NOTIFY inside a transaction would make all commits take turns."""

    def after_commit(self, topics: Collection[str]) -> None:
        self._unsent.update(topics)
        # On a thread, since on a busy server the sender may never run out of topics.
        if not self._sender.locked():
            Thread(target=self._send_notifications, daemon=True).start()

    def _send_notifications(self) -> None:
        # Whoever is already sending takes new topics along, so a busy server sends few NOTIFYs.
        while self._unsent and self._sender.acquire(blocking=False):
            try:
                count = min(len(self._unsent), _TOPICS_PER_NOTIFY)
                payload = " ".join([self.instance_id, *(self._unsent.pop() for _ in range(count))])
                with for_writing(), self.connect() as link:
                    link.execute(_NOTIFY, {"payload": payload})
                if len(self._unsent) < _TOPICS_PER_NOTIFY:
                    time.sleep(_NOTIFY_GAP_SECONDS)
            except SQLAlchemyError:
                self._unsent.clear()  # They are committed, and waiting requests recheck anyway.
            finally:
                self._sender.release()

    def relay_notifications(self, notifier: Notifier, stopping: Event) -> None:
        with for_writing(), self.engine.connect() as connection:
            driver: Any = connection.connection.driver_connection
            connection.detach()
            # Through psycopg, since the pipeline does not collect notifications.
            driver.execute(f"LISTEN {_CHANNEL}")
            notifier.notify_all()
            while not stopping.is_set():
                for notification in driver.notifies(timeout=_HEARTBEAT_SECONDS):
                    sender, *topics = notification.payload.split(" ")
                    if sender != self.instance_id:
                        notifier.notify(topics)
                with self._watchdog():
                    self._require_same_casino(driver)
                    if self._writers.is_demoted(driver):
                        return  # The caller reconnects, and so listens on the new primary.

    @contextmanager
    def _watchdog(self) -> Iterator[None]:
        """TCP cannot tell that a server has hung, and requests would wait on it for ever."""
        alarm = Timer(_SILENCE_SECONDS, self._cut_connections)
        alarm.daemon = True
        alarm.start()
        try:
            yield
        finally:
            alarm.cancel()

    def _cut_connections(self) -> None:
        for each in tuple(self._connections):
            if not each.closed:
                with suppress(OSError), socket.socket(fileno=os.dup(each.fileno())) as duplicate:
                    duplicate.shutdown(socket.SHUT_RDWR)


def _configure(connection: Any, _record: object) -> None:
    defaults = {
        "lock_timeout": f"{BUSY_TIMEOUT:.0f}s",
        # A server that hangs must not keep a room or a wallet locked.
        "idle_in_transaction_session_timeout": "60s",
    }
    for name, value in defaults.items():
        connection.execute(_SET_UNLESS_GIVEN, [value, name])
    connection.execute(_WAIT_FOR_DISK)
    connection.commit()


def _refuse_if_closed(connection: Any, _record: object, _proxy: object) -> None:
    """An idle connection has input only if its server hung up, and looking costs no round trip."""
    poller = _poll()
    poller.register(connection.fileno(), POLLIN)
    if poller.poll(0):
        raise DisconnectionError("The server closed this connection.")
