"""The commands that look after the database: its backups, restores, moves, upgrades and key."""

import os
import signal
import sqlite3
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import partial
from pathlib import Path

import click
from sqlalchemy import URL
from sqlalchemy.exc import SQLAlchemyError

from casino import app  # noqa: F401  It declares every table, which a move and a restore need.
from casino.admin.backup import back_up
from casino.admin.maintenance import Job
from casino.admin.move import move_casino
from casino.admin.restore import RestoreJob, restore_backup
from casino.cli.opening import open_casino
from casino.core.clock import parse_timestamp, system_clock
from casino.core.database_url import describe_url, read_url, sqlite_path
from casino.core.problems import Problem, SetupError
from casino.core.settings import Settings
from casino.journal.keys import change_key
from casino.server.daily_dumps import dump_and_prune
from casino.storage.backend import error_message
from casino.storage.connect import open_database
from casino.storage.migrate import Purpose, prepare

# `_explaining_failures` refuses extra arguments. click would print them, passwords and all.
_command = partial(click.command, context_settings={"allow_extra_args": True})
_unbalanced_option = click.option(
    "--unbalanced", is_flag=True, help="Go ahead even if the books do not balance."
)
_say = partial(click.echo, err=True)


@contextmanager
def _explaining_failures() -> Iterator[None]:
    """Gives each failure in words, and tidies up after SIGTERM as after Ctrl-C."""
    context = click.get_current_context()
    if context.args:
        raise click.UsageError("Too many arguments. CASINO_DATABASE_URL names the casino.")
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    except SetupError as fault:
        raise click.ClickException(str(fault)) from None
    except Problem as refusal:
        raise click.ClickException(f"{refusal.title}. {refusal.detail}") from None
    except (SQLAlchemyError, sqlite3.Error) as fault:
        raise click.ClickException(f"A database failed: {error_message(fault)}") from None
    except BrokenPipeError:
        raise  # The output's reader has gone, and click ends quietly.
    except OSError as fault:
        place = f": {fault.filename}" if fault.filename else ""
        raise click.ClickException(f"{fault.strerror or fault}{place}.") from None
    finally:
        signal.signal(signal.SIGTERM, before)


@_command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@_explaining_failures()
def backup(file: Path, force: bool) -> None:
    """Copy the database to FILE, as of one moment, while play goes on.

    Only its owner can read FILE, and `casino restore FILE` goes back to it. On PostgreSQL it is
    written by pg_dump.
    """
    url = Settings.read().database_url
    back_up(url, file, overwrite=force)
    click.echo(f"Copied {describe_url(url)} to {file} ({file.stat().st_size:,} bytes).")


@_command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@_explaining_failures()
def daily_backup(folder: Path) -> None:
    """Back PostgreSQL up into FOLDER, check the backup, and delete those that are a week old.

    Run it from a timer. The check loads the backup into a database of its own and reconciles it,
    so the casino's role needs CREATEDB. If anything fails, nothing is deleted.
    """
    url = Settings.read().database_url
    if live := sqlite_path(url):
        raise SetupError(f"This is for PostgreSQL. A server backs {live} up daily by itself.")
    for line in dump_and_prune(url, folder, system_clock()):
        click.echo(line)


def _parse_time(_context: click.Context, _option: click.Parameter, text: str | None) -> int | None:
    if text is None:
        return None
    with suppress(ValueError):
        if datetime.fromisoformat(text.upper()).tzinfo:
            return parse_timestamp(text)
    raise click.BadParameter("Give a time with its offset, such as 2026-01-31T18:00Z.")


@_command()
@click.argument("file", required=False)
@click.option(
    "--replaces",
    metavar="URL",
    help="The old database, whose decisions about people carry over. On SQLite that is usually"
    " the file that the backup replaces, which needs no option.",
)
@click.option(
    "--decisions-until",
    metavar="TIME",
    callback=_parse_time,
    help="Leave out the decisions made after this time, as after a stolen token.",
)
@click.option(
    "--change-log-key",
    "new_key",
    is_flag=True,
    help="Go on with CASINO_LOG_KEY, or else with a new key.",
)
@_unbalanced_option
@_explaining_failures()
def restore(
    file: str | None,
    replaces: str | None,
    decisions_until: int | None,
    new_key: bool,
    unbalanced: bool,
) -> None:
    """Put the backup FILE in place of the stopped casino.

    On PostgreSQL, CASINO_DATABASE_URL names a new, empty database, and --replaces the old one.
    With no FILE, the database there is itself the backup.

    Play since the backup is undone: its open hands are voided, every waiting deck is drawn again,
    and the log goes on under a new origin. Decisions about people, such as erasures, new passwords
    and revoked staff, carry over. Without the old database they cannot, so every staff token is
    revoked.
    """
    settings = Settings.read()
    old = _parse_url(replaces, "--replaces") if replaces else None
    if old == settings.database_url:
        raise SetupError("--replaces names the old database, and CASINO_DATABASE_URL the new one.")
    if file and "://" in file:
        raise click.UsageError("FILE is the path of a backup. The old database is --replaces.")
    path = Path(os.path.realpath(file)) if file else None
    if path and not path.is_file():
        raise SetupError(f"There is no backup at {path}.")
    if live := sqlite_path(settings.database_url):
        if not (path or live.exists()):
            raise click.UsageError(f"Give the path of the backup to put in place of {live}.")
        if old and path and live.exists() and not path.samefile(live):
            raise click.UsageError(f"The backup replaces {live}, so leave --replaces out.")
    job = RestoreJob(
        settings, system_clock, unbalanced, _say, _progress, old, decisions_until, new_key
    )
    click.echo("\n".join(restore_backup(job, path)))


@_command()
@click.argument("url")
@_unbalanced_option
@_explaining_failures()
def move(url: str, unbalanced: bool) -> None:
    """Copy the stopped casino into the empty database at URL, and reconcile the copy.

    URL is in the form of CASINO_DATABASE_URL, which names the casino. That keeps its rows, but
    refuses to be served from then on. If the move is interrupted, run it again.
    """
    job = Job(Settings.read(), system_clock, unbalanced, _say, _progress)
    click.echo("\n".join(move_casino(job, _parse_url(url, "URL"))))
    click.echo("Set CASINO_DATABASE_URL to the new database. The old one refuses to be served.")


@_command()
@_explaining_failures()
def upgrade() -> None:
    """Migrate the stopped casino to this release. A SQLite file is backed up first."""
    settings = Settings.read()
    with open_database(settings.database_url) as database:
        before = prepare(database, Purpose.UPGRADE, settings.sandbox)
        database.close()
    place = describe_url(settings.database_url)
    click.echo(f"{place} is up to date already." if before.is_up_to_date else f"Upgraded {place}.")
    if before.backup:
        click.echo(f"It was backed up first, as {before.backup}.")


@click.command()
def change_log_key() -> None:
    """Sign the log from here on with the key in CASINO_LOG_KEY.

    If that is not set, a new key is made and kept in the database. The log and its tree stay as
    they are. Afterwards, restart every server with the same setting.
    """
    with open_casino(Purpose.WRITE) as casino, casino.write() as tx:
        key = change_key(tx)
    click.echo(f"The log's public key is now {key.public}")


def _parse_url(text: str, name: str) -> URL:
    try:
        return read_url(text.strip())
    except ValueError as fault:
        raise click.UsageError(f"{name} {fault}.") from None


@contextmanager
def _progress(label: str) -> Iterator[Callable[[float], None]]:
    """Takes the share that is done. Off a terminal, it prints a line for each tenth."""
    if sys.stderr.isatty():
        with click.progressbar(length=100, label=label, file=sys.stderr) as bar:
            yield lambda share: bar.update(int(share * 100) - bar.pos)
            bar.update(100 - bar.pos)
        return
    shown = 0

    def show(share: float) -> None:
        nonlocal shown
        if (tenths := int(share * 10)) > shown:
            shown = tenths
            _say(f"{label}: {tenths * 10}%")

    _say(label)
    yield show
