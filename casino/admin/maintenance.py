"""What a move and a restore share. Each works on a stopped casino, and is all or nothing."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace

from sqlalchemy import URL, Connection
from sqlalchemy.exc import SQLAlchemyError

from casino.audit.reconcile import reconcile_in
from casino.core.clock import Clock
from casino.core.database_url import describe_url, sqlite_path
from casino.core.problems import SetupError
from casino.core.registry import installed_games, register
from casino.core.settings import Settings
from casino.core.shuffle import Shuffler
from casino.live.notifier import Notifier
from casino.storage.backend import Backend, error_message
from casino.storage.connect import open_database
from casino.storage.context import Casino, Tx
from casino.storage.exclusive import require_exclusive_access
from casino.storage.heartbeat import Heartbeat
from casino.storage.migrate import known_revisions, revision_of, sandbox_clock_offset


@dataclass(frozen=True)
class Job:
    """One run of a command."""

    settings: Settings
    clock: Clock
    allow_unbalanced: bool
    say: Callable[[str], None]
    """Tells the operator what is happening."""
    progress: Callable[[str], AbstractContextManager[Callable[[float], None]]]
    """Given a label, opens a progress bar that takes the share that is done."""

    def tx_on(self, database: Backend, connection: Connection) -> Tx:
        """Lets the casino's ordinary code work in the transaction that `connection` has open."""
        offset = sandbox_clock_offset(connection)
        casino = Casino(
            replace(self.settings, database_url=database.engine.url),
            register(installed_games()),
            lambda: self.clock() + (offset or 0),
            Shuffler(),
            database,
            Notifier(self.clock, database.recheck_seconds),
            is_sandbox=offset is not None,
            heartbeat=Heartbeat(self.clock),
        )
        return Tx(casino, database.link_of(connection))

    def check_books(self, tx: Tx) -> str:
        """Reconciles, and gives the result in words."""
        with self.progress("Reconciling") as on_progress:
            report = reconcile_in(tx, on_progress)
        if report.balanced:
            return "The books balance."
        for each in report.discrepancies:
            self.say(f"{each.check}: {each.detail}")
        result = f"The books do NOT balance (discrepancies: {report.discrepancy_count:,})."
        if self.allow_unbalanced:
            return result
        raise SetupError(f"{result} Nothing was changed. To go ahead anyway, pass --unbalanced.")


@contextmanager
def open_exclusively(url: URL) -> Iterator[tuple[Backend, Connection]]:
    """One transaction, on a private SQLite draft or a PostgreSQL database that nobody else uses.

    No server can start on that database until the transaction ends.
    """
    is_postgres = sqlite_path(url) is None
    with open_database(url) as database:
        if is_postgres:
            try:
                database.engine.connect().close()
            except SQLAlchemyError as fault:
                place, why = describe_url(url), error_message(fault)
                raise SetupError(f"Cannot use the database at {place}: {why}") from None
        with database.sqlalchemy_transaction() as connection:
            if is_postgres:
                database.lock(database.link_of(connection), "migrations")
                require_exclusive_access(connection)
            yield database, connection


def require_casino(connection: Connection, place: str) -> bool:
    """Refuses what is no casino, or a newer release's. Says whether its schema is up to date."""
    try:
        revision = revision_of(connection)
    except SetupError:
        raise SetupError(f"{place} is from a newer release. Upgrade this one first.") from None
    if revision is None:
        raise SetupError(f"{place} holds no casino.")
    return revision == known_revisions()[0]
