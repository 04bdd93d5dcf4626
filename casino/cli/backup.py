"""`casino backup`."""

import os
import sqlite3
from pathlib import Path

import click
from sqlalchemy import URL, inspect
from sqlalchemy.exc import DBAPIError

from casino.cli import stopped
from casino.core.database_url import describe_url
from casino.core.problems import SetupError
from casino.core.settings import Settings
from casino.storage import backups, wal
from casino.storage.backend import error_message
from casino.storage.backups import write_dump
from casino.storage.marks import Mark, MarkKind
from casino.storage.sqlite_files import SIDE_FILES

_LOCK_SECONDS = 30


@click.command("backup", context_settings=stopped.ONE_ARGUMENT)
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def command(file: Path, force: bool) -> None:
    """Copy the database to FILE, as of one moment, while play goes on.

    Only its owner can read FILE, and `casino restore FILE` goes back to it. On PostgreSQL it is
    written by pg_dump.
    """
    with stopped.explained():
        url = Settings.read().database_url
        place, live = describe_url(url), stopped.file_of(url)
        if live and not live.exists():
            raise SetupError(f"There is no database at {live}. Set CASINO_DATABASE_URL.")
        if live and str(file.resolve()) in [f"{live}{end}" for end in ("", *SIDE_FILES)]:
            raise SetupError(f"{file} is the live database. Choose another name.")
        if os.path.lexists(file) and not force:
            raise SetupError(f"{file} exists. Choose another name, or pass --force.")
        if os.path.lexists(f"{file}-wal"):
            raise SetupError(f"{file}-wal would spoil the copy. Choose another name.")
        try:
            with backups.atomic_file(file, file.name) as draft:
                if live:
                    _copy(live, draft)
                else:
                    _dump(url, draft)
        except (OSError, sqlite3.Error, DBAPIError) as fault:
            why = getattr(fault, "strerror", None) or error_message(fault)
            raise SetupError(f"Cannot copy {place} to {file}: {why}.") from None
    click.echo(f"Copied {place} to {file} ({file.stat().st_size:,} bytes).")


def _copy(path: Path, draft: Path) -> None:
    with wal.open_file(path, _LOCK_SECONDS) as live:
        if not any(live.execute("SELECT 1 FROM sqlite_master").fetchall()):
            raise _no_casino(str(path))
        backups.write_copy(live, draft, Mark(MarkKind.BACKUP))
    wal.try_checkpoint(path)  # A server that stopped meanwhile had to leave that to us.


def _dump(url: URL, draft: Path) -> None:
    with stopped.opened(url) as database:
        if not inspect(database.engine).has_table("alembic_version"):
            raise _no_casino(describe_url(url))
    write_dump(url, draft)


def _no_casino(place: str) -> SetupError:
    return SetupError(f"{place} holds no casino. Set CASINO_DATABASE_URL.")
