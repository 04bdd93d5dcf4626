"""Checks a database before it is used, and migrates it for those who may (D2, D3).

Safe when several servers start together.
"""

import os
import time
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
from casino.storage import backups, files, marks, wal
from casino.storage.alone import LEAVING_SECONDS, keep_others_out
from casino.storage.backend import Backend, reason
from casino.storage.models import SandboxRow
from casino.storage.sqlite import SQLite, pause_if_busy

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


class Found(NamedTuple):
    """A database as it was before any migration."""

    revision: str | None
    is_sandbox: bool
    is_live: bool = True
    backup: Path | None = None
    """Made before a SQLite file was migrated."""

    @property
    def is_up_to_date(self) -> bool:
        return self.revision == known_revisions()[0]


_Look = Callable[[Connection], Found]


class Unreachable(SetupError):
    """The database failed, as opposed to being the wrong one."""


def known_revisions() -> list[str]:
    """Newest first. Each file is named for its revision, as `v0001_first_tables.py` is."""
    found = Path(__file__).with_name("migrations").glob("versions/v*.py")
    return sorted((file.name[1:].partition("_")[0] for file in found), reverse=True)


def prepare(database: Backend, purpose: Purpose, sandbox: bool) -> Found:
    """What will not do for `purpose` is refused untouched.

    A command takes a sandbox as it finds it. A server has to be told to expect one (X2).
    """
    place = describe_url(database.engine.url)
    look = partial(_look, place, purpose, sandbox)
    try:
        if isinstance(database, SQLite):
            found = _prepare_sqlite(database, purpose, look)
        else:
            found = _prepare_postgres(database, look)
    except BaseException as fault:
        database.engine.dispose()
        if not isinstance(fault, DBAPIError | SQLiteError | OSError):
            raise
        raise Unreachable(f"Cannot use the database at {place}: {reason(fault)}") from None
    if not found.is_live:
        database.refuse_writes()
    return found


def _look(place: str, purpose: Purpose, sandbox: bool, connection: Connection) -> Found:
    if (revision := revision_of(connection, known_revisions())) is None:
        _require_maker(purpose, f"{place} holds no casino.")
        return Found(None, sandbox)
    mark = marks.mark_of(connection)
    found = Found(revision, sandbox_lead(connection) is not None, mark.kind is marks.Kind.LIVE)
    if not (purpose is Purpose.READ and found.is_up_to_date):
        marks.require_live(mark, place)
    if found.is_sandbox != sandbox and (sandbox or purpose is Purpose.SERVE):
        raise SetupError(
            f"The database at {place} is a sandbox, and can never be a real casino. Start it with"
            " --sandbox or CASINO_SANDBOX=on, or set CASINO_DATABASE_URL to another."
            if found.is_sandbox
            else f"The database at {place} is a real casino's, and can never be a sandbox. It was"
            " left untouched. Unset CASINO_DATABASE_URL to use sandbox.db, or set it to a new"
            " database."
        )
    if not found.is_up_to_date and purpose not in (Purpose.SERVE, Purpose.UPGRADE):
        raise SetupError(
            f"{place} is from an earlier release, and was left untouched. Stop every server, then"
            " run `casino upgrade`."
        )
    return found


def _require_maker(purpose: Purpose, lack: str) -> None:
    """Or running in the wrong folder would give a new casino, whose books balance."""
    if purpose not in (Purpose.SERVE, Purpose.CREATE):
        raise SetupError(f"{lack} Set CASINO_DATABASE_URL.")


def _migrate(connection: Connection, found: Found) -> None:
    from casino.storage.upgrading import upgrade_in  # Alembic takes 11 MB.

    upgrade_in(connection)
    if found.revision is None and found.is_sandbox:
        connection.execute(insert(SandboxRow), {"id": 1, "clock_ahead": 0})
    marks.make_live(connection)


def _prepare_postgres(database: Backend, look: _Look) -> Found:
    with database.upkeep() as connection:
        require_utf8(connection)
        # Whoever starts during a migration, a move or a restore waits here for its end.
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        database.lock(database.link_of(connection), "migrations")
        found = look(connection)
        if not found.is_up_to_date:
            if found.revision:
                keep_others_out(connection)
                # A server of an earlier release that starts meanwhile reads this from a snapshot,
                # and would find its own revision there. TRUNCATE takes that from snapshots too.
                connection.exec_driver_sql("TRUNCATE alembic_version")
                connection.execute(_PUT_REVISION, {"revision": found.revision})
            _migrate(connection, found)
    return found


def _prepare_sqlite(database: SQLite, purpose: Purpose, look: _Look) -> Found:
    path = database.path
    if purpose is Purpose.SERVE:
        files.require_local_disk(path)
    if not path.exists():
        _require_maker(purpose, f"There is no database at {path}.")
        # It will hold decks and password hashes. SQLite gives its side files the same permissions.
        with suppress(FileExistsError):
            os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o600))
    give_up = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            found = _look_in_file(database, look)
            if not found.is_up_to_date:
                database.engine.dispose()  # Or a server whose turn came first would find us there.
                with files.locked_folder(path.parent):
                    found = _migrate_file(database, _look_in_file(database, look))
            if purpose is Purpose.SERVE:
                files.make_private(path)
            return found
        except OperationalError as fault:
            database.engine.dispose()
            pause_if_busy(fault, give_up)


def _look_in_file(database: SQLite, look: _Look) -> Found:
    path, inode = database.path, database.path.stat().st_ino
    if Path(f"{path}-wal").exists():
        # Closing an ordinary connection would fold that log into a file that may be refused.
        url = database.engine.url.set(database=path.as_uri(), query={"uri": "true", "mode": "ro"})
        with create_engine(url, poolclass=NullPool).connect() as connection:
            look(connection)
    with database.engine.connect() as connection:
        found = look(connection)
        if path.stat().st_ino == inode:
            if found.is_live:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return found
    database.engine.dispose()  # It waited for a restore, and has the file that was replaced.
    return _look_in_file(database, look)


def _migrate_file(database: SQLite, found: Found) -> Found:
    if found.is_up_to_date:
        return found
    if found.revision:
        # The pool has only this connection, so the migration gets it, and the hold with it.
        with database.connect() as link:
            _hold_file(link.driver, database.path)
            backup = backups.back_up_automatically(
                link.driver, database.path, "upgrade", system_clock()
            )
        found = found._replace(backup=backup)
    try:
        with database.connect() as link:
            link.command("VACUUM")  # An earlier release may have left erased names in free space.
        with database.upkeep() as connection:
            _migrate(connection, found)
    except Exception:
        # Nothing has changed, and a server that keeps failing would fill the disk.
        if found.backup:
            found.backup.unlink()
        raise
    database.engine.dispose()
    return found


def _hold_file(driver: Any, path: Path) -> None:
    """Until the connection closes. Even an idle server of any release stands in its way."""
    driver.execute("PRAGMA locking_mode = EXCLUSIVE")
    give_up = time.monotonic() + LEAVING_SECONDS
    while True:
        try:
            driver.executescript("BEGIN EXCLUSIVE; COMMIT")
            return
        except SQLiteError as fault:
            if wal.is_busy(fault) and time.monotonic() > give_up:
                raise files.in_use(path) from None
            pause_if_busy(fault, give_up + LEAVING_SECONDS)


def require_utf8(connection: Connection) -> None:
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise SetupError(f"The database is in {encoding}. Names need one created in UTF8.")


def sandbox_lead(connection: Connection) -> int | None:
    """How far ahead a sandbox's clock is. None in a real casino, of any release."""
    if not inspect(connection).has_table(SandboxRow.__tablename__):
        return None
    return connection.execute(select(SandboxRow.clock_ahead)).scalar()


def revision_of(connection: Connection, known: list[str]) -> str | None:
    """The database's revision, which must be one that this release knows."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision = connection.exec_driver_sql("SELECT max(version_num) FROM alembic_version").scalar()
    if revision is not None and revision not in known:
        raise SetupError(
            f"The database is from a newer release (schema {revision}; this one knows {known[0]})."
            " It was left untouched. Upgrade the casino, or restore a backup."
        )
    return revision
