"""Brings the database up to this release. Safe when several servers start together."""

import time
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect
from sqlalchemy.exc import DBAPIError, OperationalError

from casino.database.backend import PATIENCE, Backend
from casino.database.sqlite import SQLite, pause_if_busy
from casino.settings import SetupError


def alembic_config() -> Config:
    config = Config()
    folder = str(Path(__file__).parents[1] / "migrations")
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config


def migrate(database: Backend) -> None:
    try:
        _migrate(database)
    except DBAPIError as fault:
        url = database.engine.url.difference_update_query(["password"])
        reason = str(fault.orig).splitlines()[0]
        raise SetupError(f"Cannot use the database at {url}: {reason}") from None


def _migrate(database: Backend) -> None:
    config = alembic_config()
    revisions = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    give_up = time.monotonic() + PATIENCE
    while True:
        try:
            with database.snapshot() as connection:
                current = _revision(connection, revisions)
            if isinstance(database, SQLite):
                # Only now: even this would change a file that has to be refused.
                with database.engine.connect() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            break
        except OperationalError as fault:
            pause_if_busy(fault, give_up)
    if current == revisions[0]:
        return
    with database.transaction() as connection:
        if not isinstance(database, SQLite):
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        database.lock(connection, "migrations")
        _revision(connection, revisions)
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
