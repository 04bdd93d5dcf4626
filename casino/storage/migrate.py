"""Checks a database before it is used, and migrates it for those who may (D2, D3).

Safe when several servers start together.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from pathlib import Path
from sqlite3 import Error as SQLiteError
from typing import Any, NamedTuple

from sqlalchemy import Connection, NullPool, create_engine, insert, inspect, select, text
from sqlalchemy.exc import DBAPIError, OperationalError

from casino.core.clock import system_clock
from casino.core.database_url import describe_url
from casino.core.problems import SetupError
from casino.storage import backups, copy_marks, sqlite_files, wal
from casino.storage.backend import Backend, error_message
from casino.storage.exclusive import DISCONNECT_SECONDS, require_exclusive_access
from casino.storage.models import SandboxRow
from casino.storage.sqlite import SQLite, retry_while_busy

_WAIT_SECONDS = 600
"""For a SQLite file that another server is migrating."""
_PUT_REVISION = text("INSERT INTO alembic_version VALUES (:revision)")


class Purpose(Enum):
    SERVE = auto()
    """Makes a casino where there is none, and migrates an old one."""
    UPGRADE = auto()
    CREATE = auto()
    """As WRITE, but makes a casino where there is none."""
    WRITE = auto()
    READ = auto()
    """A backup or another copy will do too, and then refuses every write."""


class DatabaseState(NamedTuple):
    """A database as it was before any migration."""

    revision: str | None
    is_sandbox: bool
    is_live: bool = True
    backup: Path | None = None
    """Made before a SQLite file was migrated."""

    @property
    def is_up_to_date(self) -> bool:
        return self.revision == known_revisions()[0]


_Check = Callable[[Connection], DatabaseState]


class DatabaseUnreachable(SetupError):
    """The database failed, as opposed to being the wrong one."""


def known_revisions() -> list[str]:
    """Newest first. Each file is named for its revision, as `v0001_first_tables.py` is."""
    state = Path(__file__).with_name("migrations").glob("versions/v*.py")
    return sorted((file.name[1:].partition("_")[0] for file in state), reverse=True)


def prepare(database: Backend, purpose: Purpose, sandbox: bool) -> DatabaseState:
    """Refuses, untouched, a database that does not suit `purpose`. Migrates it if that allows.

    A command takes a sandbox as it finds it. A server has to be told to expect one (X2).
    """
    place = describe_url(database.engine.url)
    check = partial(_check, place, purpose, sandbox)
    try:
        if isinstance(database, SQLite):
            state = _prepare_sqlite(database, purpose, check)
        else:
            state = _prepare_postgres(database, check)
    except BaseException as fault:
        database.engine.dispose()
        if not isinstance(fault, DBAPIError | SQLiteError | OSError):
            raise
        raise DatabaseUnreachable(
            f"Cannot use the database at {place}: {error_message(fault)}"
        ) from None
    if not state.is_live:
        database.refuse_writes()
    return state


def _check(place: str, purpose: Purpose, sandbox: bool, connection: Connection) -> DatabaseState:
    if (revision := revision_of(connection)) is None:
        _require_may_create(purpose, f"{place} holds no casino.")
        return DatabaseState(None, sandbox)
    mark = copy_marks.read_mark(connection)
    state = DatabaseState(
        revision,
        sandbox_clock_offset(connection) is not None,
        mark.kind is copy_marks.MarkKind.LIVE,
    )
    if not (purpose is Purpose.READ and state.is_up_to_date):
        copy_marks.require_live(mark, place)
    if state.is_sandbox != sandbox and (sandbox or purpose is Purpose.SERVE):
        raise SetupError(
            f"The database at {place} is a sandbox, and can never be a real casino. Start it with"
            " --sandbox or CASINO_SANDBOX=on, or set CASINO_DATABASE_URL to another."
            if state.is_sandbox
            else f"The database at {place} is a real casino's, and can never be a sandbox. It was"
            " left untouched. Unset CASINO_DATABASE_URL to use sandbox.db, or set it to a new"
            " database."
        )
    if not state.is_up_to_date and purpose not in (Purpose.SERVE, Purpose.UPGRADE):
        raise SetupError(
            f"{place} is from an earlier release, and was left untouched. Stop every server, then"
            " run `casino upgrade`."
        )
    return state


def _require_may_create(purpose: Purpose, problem: str) -> None:
    """Otherwise a command run in the wrong folder would report on a new, empty casino."""
    if purpose not in (Purpose.SERVE, Purpose.CREATE):
        raise SetupError(f"{problem} Set CASINO_DATABASE_URL.")


def _migrate(connection: Connection, state: DatabaseState) -> None:
    from casino.storage.upgrading import upgrade_schema  # Alembic takes 11 MB.

    upgrade_schema(connection)
    if state.revision is None and state.is_sandbox:
        connection.execute(insert(SandboxRow), {"id": 1, "clock_ahead": 0})
    copy_marks.mark_live(connection)


def _prepare_postgres(database: Backend, check: _Check) -> DatabaseState:
    with database.sqlalchemy_transaction() as connection:
        require_utf8(connection)
        # Whoever starts during a migration, a move or a restore waits here for its end.
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        database.lock(database.link_of(connection), "migrations")
        state = check(connection)
        if not state.is_up_to_date:
            if state.revision:
                require_exclusive_access(connection)
                # A server of an earlier release that starts meanwhile reads this from a snapshot,
                # and would find its own revision there. TRUNCATE takes that from snapshots too.
                connection.exec_driver_sql("TRUNCATE alembic_version")
                connection.execute(_PUT_REVISION, {"revision": state.revision})
            _migrate(connection, state)
    return state


def _prepare_sqlite(database: SQLite, purpose: Purpose, check: _Check) -> DatabaseState:
    path = database.path
    if purpose is Purpose.SERVE:
        sqlite_files.require_local_disk(path)
    if not path.exists():
        _require_may_create(purpose, f"There is no database at {path}.")
        # It will hold decks and password hashes. SQLite gives its side files the same permissions.
        with suppress(FileExistsError):
            os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o600))
    state = retry_while_busy(partial(_check_and_migrate_file, database, check), _WAIT_SECONDS)
    if purpose is Purpose.SERVE:
        sqlite_files.make_private(path)
    return state


def _check_and_migrate_file(database: SQLite, check: _Check) -> DatabaseState:
    try:
        if (state := _check_file(database, check)).is_up_to_date:
            return state
        database.engine.dispose()  # Our connection would block a server that migrates it first.
        with sqlite_files.locked_folder(database.path.parent):
            return _migrate_file(database, _check_file(database, check))
    except OperationalError:
        database.engine.dispose()
        raise


def _check_file(database: SQLite, check: _Check) -> DatabaseState:
    path, inode = database.path, database.path.stat().st_ino
    if Path(f"{path}-wal").exists():
        # Closing an ordinary connection would checkpoint that log into a file that may be refused.
        url = database.engine.url.set(database=path.as_uri(), query={"uri": "true", "mode": "ro"})
        with create_engine(url, poolclass=NullPool).connect() as connection:
            check(connection)
    with database.engine.connect() as connection:
        state = check(connection)
        if path.stat().st_ino == inode:
            if state.is_live:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return state
    database.engine.dispose()  # It waited for a restore, and has the file that was replaced.
    return _check_file(database, check)


def _migrate_file(database: SQLite, state: DatabaseState) -> DatabaseState:
    if state.is_up_to_date:
        return state
    if state.revision:
        # The pool has only this connection, so the migration gets it, and the lock with it.
        with database.connect() as link:
            _lock_exclusively(link.driver, database.path)
            backup = backups.back_up_automatically(
                link.driver, database.path, "upgrade", system_clock()
            )
        state = state._replace(backup=backup)
    try:
        with database.connect() as link:
            link.command("VACUUM")  # An earlier release may have left erased names in free space.
        with database.sqlalchemy_transaction() as connection:
            _migrate(connection, state)
    except Exception:
        # Nothing has changed, and a server that keeps failing would fill the disk.
        if state.backup:
            state.backup.unlink()
        raise
    database.engine.dispose()
    return state


def _lock_exclusively(driver: Any, path: Path) -> None:
    """Until the connection closes. Even an idle server, of any release, makes this fail."""
    driver.execute("PRAGMA locking_mode = EXCLUSIVE")
    try:
        retry_while_busy(
            partial(driver.executescript, "BEGIN EXCLUSIVE; COMMIT"), DISCONNECT_SECONDS
        )
    except SQLiteError as fault:
        raise sqlite_files.in_use(path) if wal.is_busy(fault) else fault from None


def require_utf8(connection: Connection) -> None:
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise SetupError(f"The database is in {encoding}. Names need one created in UTF8.")


def sandbox_clock_offset(connection: Connection) -> int | None:
    """How far ahead a sandbox's clock is. None in a real casino, of any release."""
    if not inspect(connection).has_table(SandboxRow.__tablename__):
        return None
    return connection.execute(select(SandboxRow.clock_ahead)).scalar()


def revision_of(connection: Connection) -> str | None:
    """The database's revision, which must be one that this release knows."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision = connection.exec_driver_sql("SELECT max(version_num) FROM alembic_version").scalar()
    if revision is not None and revision not in (known := known_revisions()):
        raise SetupError(
            f"The database is from a newer release (schema {revision}; this one knows {known[0]})."
            " It was left untouched. Upgrade the casino, or restore a backup."
        )
    return revision
