"""Brings the database up to this release. Safe when several servers start together."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, NullPool, create_engine, inspect
from sqlalchemy.exc import DBAPIError, OperationalError

from casino.core.database_url import whereabouts
from casino.core.problems import SetupError
from casino.storage.backend import Backend, reason
from casino.storage.sqlite import SQLite, pause_if_busy

_WAIT_SECONDS = 600
"""For a SQLite file that another server is migrating."""


class Unreachable(SetupError):
    """The database failed, as opposed to being the wrong one."""


def alembic_config() -> Config:
    config = Config()
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config


def migrate(database: Backend) -> None:
    config = alembic_config()
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    prepare = _prepare_sqlite if isinstance(database, SQLite) else _prepare_postgres
    try:
        _patiently(lambda: prepare(database, known))
        _patiently(lambda: _upgrade(database, config, known))
    except (DBAPIError, OSError) as fault:
        place = whereabouts(database.engine.url)
        raise Unreachable(f"Cannot use the database at {place}: {reason(fault)}") from None
    finally:
        database.engine.dispose()


def _patiently(step: Callable[[], None]) -> None:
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
            _revision(connection, known)
    with database.engine.connect() as connection:
        _revision(connection, known)
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")


def _prepare_postgres(database: Backend, _known: list[str]) -> None:
    with database.engine.connect() as connection:
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise SetupError(f"The database is in {encoding}. Names need one created in UTF8.")


def _upgrade(database: Backend, config: Config, known: list[str]) -> None:
    with database.snapshot() as connection:
        if _revision(connection, known) == known[0]:
            return
    with database.transaction() as connection:
        if not isinstance(database, SQLite):
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        database.lock(connection, "migrations")
        _revision(connection, known)
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def _revision(connection: Connection, known: list[str]) -> str | None:
    """The database's revision, which must be one that this release knows."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is not None and revision not in known:
        raise SetupError(
            f"The database is from a newer release (schema {revision}; this one knows {known[0]})."
            " It was left untouched. Upgrade the casino, or restore a backup."
        )
    return revision
