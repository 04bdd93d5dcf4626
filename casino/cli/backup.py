"""`casino backup`."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import click

from casino.core.problems import SetupError
from casino.core.settings import Settings
from casino.storage.files import SIDE_FILES, sync
from casino.storage.sqlite import make_durable


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def command(file: Path, force: bool) -> None:
    """Copy the SQLite database to FILE, as of one moment, while play goes on."""
    source = _database()
    if str(file.resolve()) in [f"{source}{end}" for end in ("", *SIDE_FILES)]:
        raise click.ClickException(f"{file} is the live database. Choose another name.")
    if os.path.lexists(file) and not force:
        raise click.ClickException(f"{file} exists. Choose another name, or pass --force.")
    if os.path.lexists(f"{file}-wal"):
        raise click.ClickException(f"{file}-wal would spoil the copy. Choose another name.")
    try:
        _back_up(source, file)
    except (OSError, sqlite3.Error) as fault:
        reason = getattr(fault, "strerror", None) or fault
        raise click.ClickException(f"Cannot copy {source} to {file}: {reason}.") from None
    click.echo(f"Copied {source} to {file} ({file.stat().st_size:,} bytes).")


def _database() -> Path:
    try:
        url = Settings.read().database_url
    except SetupError as fault:
        raise click.ClickException(str(fault)) from None
    if url.drivername != "sqlite":
        raise click.ClickException(
            "This copies SQLite files only. For PostgreSQL, run:\n"
            '  pg_dump --format=custom --file=casino.dump "$CASINO_DATABASE_URL"'
        )
    path = Path(str(url.database))
    if not path.exists():
        raise click.ClickException(f"There is no database at {path}. Set CASINO_DATABASE_URL.")
    return path


def _back_up(source: Path, target: Path) -> None:
    # Private from the start, and under its real name only once it is whole.
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".casino-backup-") as folder:
        draft = Path(folder, "casino.db")
        draft.touch(0o600)
        with (
            closing(sqlite3.connect(source, timeout=30)) as live,
            closing(sqlite3.connect(draft)) as copy,
        ):
            make_durable(live)  # If it is the last to close, it checkpoints the live file.
            # In one step, which reads one snapshot: a stepwise copy restarts at every write.
            live.backup(copy)
            # One plain file, that can be read from read-only storage.
            copy.execute("PRAGMA journal_mode = DELETE")
            if copy.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("the database is damaged")
        sync(draft)  # first, or a power cut could leave neither this copy nor the last
        draft.replace(target)
    sync(target.parent)
