"""Brings the database up to this release. Safe when several servers start together."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, NullPool, create_engine, insert, inspect, select
from sqlalchemy.exc import DBAPIError, OperationalError

from casino.core.database_url import whereabouts
from casino.core.problems import SetupError
from casino.storage.backend import Backend, reason
from casino.storage.models import SandboxRow
from casino.storage.sqlite import SQLite, pause_if_busy

_T = TypeVar("_T")

_WAIT_SECONDS = 600
"""For a SQLite file that another server is migrating."""


class Unreachable(SetupError):
    """The database failed, as opposed to being the wrong one."""


def known_revisions() -> list[str]:
    """Newest first. Each file is named for its revision, as `v0001_first_tables.py` is."""
    files = Path(__file__).with_name("migrations").glob("versions/v*.py")
    return sorted((file.name[1:].partition("_")[0] for file in files), reverse=True)


def migrate(database: Backend, sandbox: bool | None = None) -> bool:
    """Says whether it is a sandbox. If it is not the kind asked for, it is refused untouched.

    With None either kind will do, and a new one is real.
    """
    known = known_revisions()
    prepare = _prepare_sqlite if isinstance(database, SQLite) else _prepare_postgres
    try:
        _patiently(lambda: prepare(database, known))
        database.engine.dispose()  # If it waited for a restore, it has the file that was replaced.
        return _patiently(lambda: _upgrade(database, known, sandbox))
    except (DBAPIError, OSError) as fault:
        place = whereabouts(database.engine.url)
        raise Unreachable(f"Cannot use the database at {place}: {reason(fault)}") from None
    finally:
        database.engine.dispose()


def _patiently(step: Callable[[], _T]) -> _T:
    give_up = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            return step()
        except OperationalError as fault:
            pause_if_busy(fault, give_up)


def _prepare_sqlite(database: Backend, known: list[str]) -> None:
    url = database.engine.url
    path = Path(str(url.database))
    # It will hold decks and password hashes. SQLite gives its side files the same permissions.
    with suppress(FileExistsError):
        os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o600))
    if Path(f"{path}-wal").exists():
        # Closing an ordinary connection would fold that log into a file that may be refused.
        read_only = url.set(database=path.as_uri(), query={"uri": "true", "mode": "ro"})
        with create_engine(read_only, poolclass=NullPool).connect() as connection:
            revision_of(connection, known)
    with database.engine.connect() as connection:
        revision_of(connection, known)
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")


def _prepare_postgres(database: Backend, _known: list[str]) -> None:
    with database.engine.connect() as connection:
        require_utf8(connection)


def require_utf8(connection: Connection) -> None:
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise SetupError(f"The database is in {encoding}. Names need one created in UTF8.")


def _upgrade(database: Backend, known: list[str], sandbox: bool | None) -> bool:
    with database.upkeep(writing=False) as connection:
        if revision_of(connection, known) == known[0]:
            return _checked_kind(database, connection, sandbox)
    from casino.storage.upgrading import upgrade_in  # Alembic takes 11 MB.

    with database.upkeep() as connection:
        if not isinstance(database, SQLite):
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        database.lock(database.link_of(connection), "migrations")
        is_new = revision_of(connection, known) is None
        is_sandbox = bool(sandbox) if is_new else _checked_kind(database, connection, sandbox)
        upgrade_in(connection)
        if is_new and is_sandbox:
            connection.execute(insert(SandboxRow), {"id": 1, "clock_ahead": 0})
    return is_sandbox


def sandbox_lead(connection: Connection) -> int | None:
    """How far ahead a sandbox's clock is. None in a real casino, of any release."""
    if not inspect(connection).has_table(SandboxRow.__tablename__):
        return None
    return connection.execute(select(SandboxRow.clock_ahead)).scalar()


def _checked_kind(database: Backend, connection: Connection, wanted: bool | None) -> bool:
    is_sandbox = sandbox_lead(connection) is not None
    if wanted in (None, is_sandbox):
        return is_sandbox
    place = f"The database at {whereabouts(database.engine.url)}"
    raise SetupError(
        f"{place} is a sandbox, and can never be a real casino. Start it with --sandbox or"
        " CASINO_SANDBOX=on, or set CASINO_DATABASE_URL to another."
        if is_sandbox
        else f"{place} is a real casino's, and can never be a sandbox. It was left untouched."
        " Unset CASINO_DATABASE_URL to use sandbox.db, or set it to a new database."
    )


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
