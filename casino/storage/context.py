"""What every use case works with: the running casino, and a transaction on its database."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from threading import Lock
from typing import Any

from sqlalchemy import Executable, literal_column

from casino.core.clock import Clock
from casino.core.problems import Problem
from casino.core.registry import Registry
from casino.core.settings import Settings
from casino.core.shuffle import Shuffler
from casino.live.notifier import Notifier
from casino.storage.backend import Backend
from casino.storage.heartbeat import Heartbeat
from casino.storage.link import Link, Result
from casino.storage.models import AnyRow, Model

Writes = dict[Executable, dict[Hashable, dict[str, Any]]]


class Batch:
    """Small writes that can wait a moment, and then share one commit. A crash loses them."""

    def __init__(self) -> None:
        self.is_open = False
        """Whether a background task in this process is writing the batches."""
        self._writes: Writes = {}
        self._lock = Lock()

    def add(self, statement: Executable, key: Hashable, /, **values: Any) -> bool:
        """Replaces an earlier write with that key. If this is false, the caller must write now."""
        if self.is_open:
            with self._lock:
                self._writes.setdefault(statement, {})[key] = values
        return self.is_open

    @contextmanager
    def taken(self) -> Iterator[Writes]:
        """All that waits. If writing it fails, it waits again."""
        with self._lock:
            taken, self._writes = self._writes, {}
        try:
            yield taken
        except BaseException:
            with self._lock:
                for statement, rows in taken.items():
                    self._writes[statement] = rows | self._writes.get(statement, {})
            raise


@dataclass(frozen=True)
class Casino:
    settings: Settings
    games: Registry
    clock: Clock
    shuffler: Shuffler
    database: Backend
    notifier: Notifier
    is_sandbox: bool = False
    batch: Batch = field(default_factory=Batch)
    heartbeat: Heartbeat = field(default_factory=Heartbeat)

    @contextmanager
    def read(self) -> Iterator["Tx"]:
        """Reads without locks. Each statement sees what was committed when it began."""
        with self.database.connect() as connection:
            yield Tx(self, connection)

    @contextmanager
    def snapshot(self) -> Iterator["Tx"]:
        """Reads that all see the same moment, while play goes on."""
        with self.database.connect() as connection:
            connection.command(self.database.begin_snapshot_sql)
            yield Tx(self, connection)

    @contextmanager
    def write(self) -> Iterator["Tx"]:
        """One durable transaction. Never nest two.

        Any exception rolls it back, except that a refusal spares what came before `Tx.keep`.
        """
        refusal = None
        with self.heartbeat.watching_write(), self.database.transaction() as connection:
            tx = Tx(self, connection)
            try:
                yield tx
            except Problem as problem:
                if not tx.undo_unkept():
                    raise
                refusal = problem
            if tx.topics:
                self.database.before_commit(tx.topics)
        if tx.topics:
            self.notifier.notify(tx.topics)
            self.database.after_commit(tx.topics)
        if refusal:
            raise refusal
        for effect in tx.on_commit:
            effect()

    def write_batch(self) -> None:
        with self.batch.taken() as writes:
            if writes:
                with self.write() as tx:
                    for statement, rows in writes.items():
                        tx.connection.execute(statement, list(rows.values()))


class Tx:
    """A connection, with the time at which its work is taken to happen."""

    def __init__(self, casino: Casino, connection: Link) -> None:
        self.casino = casino
        self.connection = connection
        self.now = casino.clock()
        self.topics: set[str] = set()
        self.names: dict[str, str] = {}
        """Players' names that this transaction knows already, by id."""
        self.avatars: dict[str, str | None] = {}
        """Likewise the avatars that they have chosen."""
        self.on_commit: list[Callable[[], object]] = []
        """What to do outside the database, once all of this transaction has committed."""
        self._kept = False

    def run(self, statement: Executable, /, **values: Any) -> Result:
        """In a write, a statement whose result nobody reads travels with the next one."""
        return self.connection.execute(statement, values)

    def first(self, statement: Executable, /, **values: Any) -> AnyRow | None:
        return self.connection.execute(statement, values).first()

    def all(self, statement: Executable, /, **values: Any) -> Sequence[AnyRow]:
        return self.connection.execute(statement, values).all()

    def insert_new(self, model: type[Model], /, **values: Any) -> bool:
        """Insert a row unless a unique constraint already holds one, and say whether it did."""
        return self.first(_insert_if_new(self.database.insert, model), **values) is not None

    def lock(self, name: str) -> None:
        """Hold `name` against every other writer, from the next statement until the commit."""
        self.database.lock(self.connection, name)

    def lock_rows(self, query: Executable, /, **values: Any) -> None:
        """Run a `SELECT … FOR UPDATE` only for its locks, where the database has any use for it."""
        if self.database.locks_rows:
            self.connection.execute(query, values)

    def keep(self) -> None:
        """Commit what has been written so far even if the request is then refused.

        A refusal may quote it, as it does the next deck's commitment, and must not quote what
        never happened.
        """
        self.connection.command("SAVEPOINT kept")
        self._kept = True

    def undo_unkept(self) -> bool:
        """Go back to the latest `keep`, and say whether there was one."""
        if self._kept:
            self.connection.command("ROLLBACK TO kept")
        return self._kept

    def notify(self, topic: str) -> None:
        """Once this commits, wake whoever waits on `topic`, on any server."""
        self.topics.add(topic)

    @property
    def database(self) -> Backend:
        return self.casino.database


@cache
def _insert_if_new(insert: Callable[[type[Model]], Any], model: type[Model]) -> Any:
    return insert(model).on_conflict_do_nothing().returning(literal_column("1"))
