"""PostgreSQL's daily backup, which a timer runs, since several servers may share the database."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from sqlalchemy import URL

from casino.core.database_url import describe_url
from casino.core.problems import SetupError
from casino.server import backup_rules
from casino.storage import backups, sqlite_files
from casino.storage.connect import open_database
from casino.storage.migrate import revision_of

TRIAL_PREFIX = "casino_backup_trial_"
"""With the live database's number, it names the one in which a dump is tried."""
_ABOUT = "SELECT oid, pg_database_size(oid) FROM pg_database WHERE datname = current_database()"


def dump_and_prune(url: URL, folder: Path, now: int) -> Iterator[str]:
    """Gives the lines to print. It deletes nothing unless the new dump loads and reconciles."""
    folder.mkdir(0o700, exist_ok=True)
    with ExitStack() as stack:
        try:
            stack.enter_context(sqlite_files.locked_folder(folder.resolve(), wait=False))
        except BlockingIOError:
            raise SetupError(f"Another backup is at work in {folder}.") from None
        with open_database(url) as database, database.engine.connect() as connection:
            if revision_of(connection) is None:
                raise SetupError(f"{describe_url(url)} holds no casino. Set CASINO_DATABASE_URL.")
            number, size = connection.exec_driver_sql(_ABOUT).one()
        backup_rules.require_room(folder, 2 * size)  # The trial may be on this disk too.
        made = backups.automatic_name(folder, "daily", now, ".dump")
        with backups.atomic_file(made, backups.AUTOMATIC) as draft:
            backups.write_dump(url, draft)
        yield f"Wrote {made} ({made.stat().st_size:,} bytes)."
        with _empty_database(url, f"{TRIAL_PREFIX}{number}") as trial:
            backups.load_dump(trial, made)
            if not backup_rules.reconciles(trial):
                raise SetupError(
                    "It does not reconcile, so the older backups were kept."
                    " Run `casino reconcile` to see why."
                )
        yield "It loads, and its books balance."
        for old, _ in backup_rules.expired(backups.automatic_dumps(folder), now):
            if backups.is_same_casino_dumped(old, made):
                old.unlink()
                yield f"Deleted {old}."
            else:
                yield f"Kept {old}, which is damaged or another casino's. Delete it yourself."


@contextmanager
def _empty_database(live: URL, name: str) -> Iterator[URL]:
    def run(statement: str) -> None:
        with open_database(live) as database, database.engine.connect() as connection:
            connection.execution_options(isolation_level="AUTOCOMMIT").exec_driver_sql(statement)

    drop = f"DROP DATABASE IF EXISTS {name} WITH (FORCE)"
    run(drop)  # A killed run leaves it.
    run(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING UTF8")
    try:
        # A `dbname` parameter would win over the URL's path, and so name the live database.
        yield live.difference_update_query(["dbname"]).set(database=name)
    finally:
        run(drop)
