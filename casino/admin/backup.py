"""Copies the database to a file, as of one moment, while play goes on."""

import os
import sqlite3
from pathlib import Path

from sqlalchemy import URL, inspect
from sqlalchemy.exc import DBAPIError

from casino.core.database_url import describe_url, sqlite_path
from casino.core.problems import SetupError
from casino.storage import backups, wal
from casino.storage.backend import error_message
from casino.storage.backups import write_dump
from casino.storage.connect import open_database
from casino.storage.copy_marks import Mark, MarkKind
from casino.storage.sqlite_files import SIDE_FILES

_LOCK_SECONDS = 30


def back_up(url: URL, file: Path, *, overwrite: bool) -> None:
    live = sqlite_path(url)
    if live and not live.exists():
        raise SetupError(f"There is no database at {live}. Set CASINO_DATABASE_URL.")
    if live and str(file.resolve()) in [f"{live}{end}" for end in ("", *SIDE_FILES)]:
        raise SetupError(f"{file} is the live database. Choose another name.")
    if os.path.lexists(file) and not overwrite:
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
        raise SetupError(f"Cannot copy {describe_url(url)} to {file}: {why}.") from None


def _copy(path: Path, draft: Path) -> None:
    with wal.open_file(path, _LOCK_SECONDS) as live:
        if not any(live.execute("SELECT 1 FROM sqlite_master").fetchall()):
            raise _no_casino(str(path))
        backups.write_copy(live, draft, Mark(MarkKind.BACKUP))
    wal.try_checkpoint(path)  # A server that stopped meanwhile could not checkpoint past our read.


def _dump(url: URL, draft: Path) -> None:
    with open_database(url) as database:
        if not inspect(database.engine).has_table("alembic_version"):
            raise _no_casino(describe_url(url))
    write_dump(url, draft)


def _no_casino(place: str) -> SetupError:
    return SetupError(f"{place} holds no casino. Set CASINO_DATABASE_URL.")
