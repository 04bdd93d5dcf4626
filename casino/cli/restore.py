"""`casino restore`."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import count
from pathlib import Path

import click
from sqlalchemy import URL, Connection, inspect
from sqlalchemy.exc import SQLAlchemyError

from casino.backoffice.restoring import restore
from casino.cli import stopped
from casino.core.database_url import whereabouts
from casino.core.problems import SetupError
from casino.core.settings import Settings
from casino.journal.restores import Past, past_of_replaced
from casino.storage import files
from casino.storage.context import Tx
from casino.storage.migrate import sandbox_lead
from casino.storage.upgrading import missing_parts, upgrade_in

_UNKNOWN = "The old log's last checkpoint is not known, so the record has the backup's, if any."


@click.command("restore", context_settings=stopped.ONE_ARGUMENT)
@click.argument("file", required=False)
# Multiple only so that a repeat is refused below. The usual warning would print its password.
@click.option(
    "--replaces",
    metavar="URL",
    multiple=True,
    help="With no FILE: the old database, if it can still be read, for its last checkpoint.",
)
@stopped.unbalanced_option
def command(file: str | None, replaces: tuple[str, ...], unbalanced: bool) -> None:
    """Put the SQLite backup FILE in place of the stopped casino, which is kept beside it.

    On PostgreSQL, fill a new database with pg_restore, and run this with no FILE before any server.

    The backup's open hands are voided, every waiting deck is drawn again, and the log records the
    restore and goes on under a new origin.
    """
    with stopped.explained():
        settings = Settings.read()
        live = stopped.file_of(settings.database_url)
        if len(replaces) > 1 or (replaces and live):
            raise click.UsageError("--replaces takes one URL, and is for PostgreSQL only.")
        if file is not None and not live:
            raise click.UsageError(
                "FILE is for SQLite. On PostgreSQL, fill a new database, then give no FILE:\n"
                '  pg_restore --single-transaction --no-owner --dbname="$CASINO_DATABASE_URL" DUMP'
            )
        if live and (not file or "://" in file):
            raise click.UsageError(f"Give the path of the backup to put in place of {live}.")
        if live and file:
            lines = _restore_file(Path(os.path.realpath(file)), live, settings, unbalanced)
        else:
            old = stopped.url_in(replaces[0], "--replaces") if replaces else None
            lines = _restore_postgres(old, settings, unbalanced)
    click.echo("\n".join(lines))


def _restore_postgres(old: URL | None, settings: Settings, unbalanced: bool) -> list[str]:
    place = whereabouts(settings.database_url)
    if old == settings.database_url:
        raise SetupError("--replaces names the old database, and CASINO_DATABASE_URL the new one.")
    if old and stopped.file_of(old):
        raise SetupError("--replaces must name a PostgreSQL database.")
    with ExitStack() as stack:
        replaced = stack.enter_context(stopped.taken(old))[1] if old else None
        if old and replaced:
            stopped.is_up_to_date(replaced, whereabouts(old))
        lines = _restore(settings.database_url, place, replaced, settings, unbalanced)
    return [f"Restored {place}.", *lines]


def _restore_file(backup: Path, live: Path, settings: Settings, unbalanced: bool) -> list[str]:
    if not backup.is_file():
        raise SetupError(f"There is no backup at {backup}.")
    if live.exists() and backup.samefile(live):
        raise SetupError(f"{backup} is the live database. Move it aside, then restore from it.")
    with files.workshop(live) as folder, ExitStack() as stack:
        draft, old = folder / "backup.db", folder / "replaced.db"
        if exists := live.exists():
            with files.held(live) as current:
                can_fold = current.is_a_database and bool(files.journals_of(live))
        _checked_copy(backup, draft)
        replaced = None
        if exists:
            if can_fold:
                # Or there would be a moment with one database's file and the other's journal.
                files.fold_journals(live)
            stack.enter_context(files.held(live)).copy_to(old)
        with ExitStack() as reading:
            if exists:
                replaced = reading.enter_context(_readable(old))
            lines = _restore(stopped.url_of(draft), str(backup), replaced, settings, unbalanced)
        if kept := _keep(old if exists else live, live):
            lines.append(f"What it replaced is kept as {kept}.")
        files.put_in_place(draft, live, replacing=exists)
    return [f"Restored {live} from {backup}.", *lines]


def _checked_copy(backup: Path, draft: Path) -> None:
    click.echo(f"Checking {backup}", err=True)
    with files.held(backup) as original:
        if not original.is_a_database:
            raise SetupError(f"{backup} is not a SQLite database. Nothing was changed.")
        original.copy_to(draft)
    try:
        with closing(sqlite3.connect(draft)) as copy:
            is_sound = copy.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:
        is_sound = False
    if not is_sound:
        raise SetupError(f"{backup} is damaged. Nothing was changed. Try an older backup.")


@contextmanager
def _readable(copy: Path) -> Iterator[Connection | None]:
    """None if it is too damaged to open, which may be why it is being replaced."""
    with ExitStack() as stack:
        try:
            connection = stack.enter_context(stopped.unchanging(copy))
        except (SQLAlchemyError, sqlite3.Error):
            connection = None
        yield connection


def _restore(
    url: URL, place: str, replaced: Connection | None, settings: Settings, unbalanced: bool
) -> list[str]:
    """In one transaction. Gives what to tell the operator."""
    with stopped.taken(url) as (database, connection):
        if not stopped.is_up_to_date(connection, place):
            click.echo("Upgrading it", err=True)
            upgrade_in(connection)
        if missing := missing_parts(connection):
            raise SetupError(f"{place} is not whole: it lacks {missing[0]}. Nothing was changed.")
        tx = stopped.working_in(database, connection, settings)
        past, of_replaced = _past(tx, replaced) if replaced else (None, _UNKNOWN)
        record, voided, redrawn = restore(tx, past)
        verdict = stopped.check_books(tx, unbalanced=unbalanced)
    return [
        f"Open hands voided: {voided:,}. Waiting decks drawn again: {redrawn:,}. {verdict}",
        of_replaced,
        f"The log's origin is now {record['origin']}.",
    ]


def _past(tx: Tx, replaced: Connection) -> tuple[Past | None, str]:
    try:
        past = past_of_replaced(
            tx, Tx(tx.casino, tx.database.link_of(replaced)), inspect(replaced).has_table
        )
        was_sandbox = sandbox_lead(replaced) is not None
    except (SQLAlchemyError, sqlite3.Error, LookupError, TypeError, ValueError):
        return None, f"What it replaced cannot be read. {_UNKNOWN}"
    if was_sandbox != tx.casino.is_sandbox:
        raise SetupError(
            "A sandbox and a real casino never replace each other. Nothing was changed."
        )
    if past is None:
        return None, f"What it replaced was another casino. {_UNKNOWN}"
    return past, f"Of the old log's {past.records:,} records, the backup has {past.shared:,}."


def _keep(old: Path, live: Path) -> Path | None:
    """Also the journals of a database whose main file is lost."""
    parts = [end for end in ("", *files.journals_of(old)) if os.path.exists(f"{old}{end}")]
    stem = f"{live}.replaced-{time.strftime('%Y%m%dT%H%M%SZ', time.gmtime())}"
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    kept = next(n for n in names if not any(os.path.lexists(n + end) for end in ("", *parts)))
    for end in parts:
        files.sync(Path(f"{old}{end}"))
        os.rename(f"{old}{end}", kept + end)
    files.sync(live.parent)
    return Path(kept + parts[0]) if parts else None
