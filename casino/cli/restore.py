"""`casino restore`."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

import click
from sqlalchemy import URL, Connection, inspect
from sqlalchemy.exc import SQLAlchemyError

from casino.admin.carry_over.people import ignoring_damage
from casino.admin.replacing import replace_with_backup
from casino.cli import stopped
from casino.core.clock import parse_timestamp
from casino.core.database_url import describe_url
from casino.core.problems import SetupError
from casino.core.settings import Settings
from casino.storage import backups, marks, sqlite_files, wal
from casino.storage.marks import Mark, MarkKind
from casino.storage.upgrading import missing_schema_parts, upgrade_schema


@dataclass(frozen=True)
class _Asked:
    settings: Settings
    replaces: URL | None
    until: int | None
    new_key: bool
    unbalanced: bool


@dataclass
class _Old:
    """The database that is being replaced."""

    connection: Connection | None = None
    """None if there is none, or it is too damaged to open."""
    is_this_casino: bool = False


def _moment(_context: click.Context, _option: click.Parameter, text: str | None) -> int | None:
    if text is None:
        return None
    with suppress(ValueError):
        if datetime.fromisoformat(text.upper()).tzinfo:
            return parse_timestamp(text)
    raise click.BadParameter("Give a time with its offset, such as 2026-01-31T18:00Z.")


@click.command("restore", context_settings=stopped.ONE_ARGUMENT)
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
    callback=_moment,
    help="Leave out the decisions made after this time, as after a stolen token.",
)
@click.option(
    "--change-log-key", is_flag=True, help="Go on with CASINO_LOG_KEY, or else with a new key."
)
@stopped.unbalanced_option
def command(
    file: str | None,
    replaces: str | None,
    decisions_until: int | None,
    change_log_key: bool,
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
    with stopped.explained():
        settings = Settings.read()
        old = stopped.url_in(replaces, "--replaces") if replaces else None
        if old == settings.database_url:
            raise SetupError(
                "--replaces names the old database, and CASINO_DATABASE_URL the new one."
            )
        if file and "://" in file:
            raise click.UsageError("FILE is the path of a backup. The old database is --replaces.")
        backup = Path(os.path.realpath(file)) if file else None
        if backup and not backup.is_file():
            raise SetupError(f"There is no backup at {backup}.")
        asked = _Asked(settings, old, decisions_until, change_log_key, unbalanced)
        if live := stopped.file_of(settings.database_url):
            lines = _restore_file(backup, live, asked)
        else:
            lines = _restore_postgres(backup, asked)
    click.echo("\n".join(lines))


def _restore_postgres(dump: Path | None, asked: _Asked) -> list[str]:
    url = asked.settings.database_url
    place = describe_url(url)
    if dump:
        with dump.open("rb") as opened:
            if opened.read(len(backups.DUMP_HEADER)) != backups.DUMP_HEADER:
                raise SetupError(f"{dump} is not a PostgreSQL backup. Nothing was changed.")
        with stopped.taken(url) as (_, connection):
            if inspect(connection).get_table_names():
                raise SetupError(
                    f"{place} is not empty. Give a new database, and name the old one with"
                    " --replaces. If the backup is in it already, give no FILE."
                )
        click.echo(f"Loading {dump}", err=True)
        backups.load_dump(url, dump)
        with stopped.taken(url) as (_, connection):
            stopped.is_up_to_date(connection, place)
            marks.write_mark(connection, Mark(MarkKind.BACKUP))  # An earlier release's has no mark.
    return [f"Restored {place}.", *_restore(url, place, asked, _Old())]


def _restore_file(backup: Path | None, live: Path, asked: _Asked) -> list[str]:
    exists = live.exists()
    if not (backup or exists):
        raise click.UsageError(f"Give the path of the backup to put in place of {live}.")
    in_place = backup is None or (exists and backup.samefile(live))
    if asked.replaces and exists and not in_place:
        raise click.UsageError(f"The backup replaces {live}, so leave --replaces out.")
    with sqlite_files.draft_folder(live) as folder, ExitStack() as stack:
        draft, copy = folder / "backup.db", folder / "replaced.db"
        if exists:
            with sqlite_files.locked_file(live):
                pass  # A running server is refused before the long work.
        _checked_copy(backup or live, draft)
        if in_place and not asked.replaces:
            _refuse_if_live(draft, live)
        if exists:
            # Or there would be a moment with one database's file and the other's journal.
            sqlite_files.merge_journals(live)
            stack.enter_context(sqlite_files.locked_file(live)).copy_to(copy)
        with ExitStack() as reading:
            old = _Old(reading.enter_context(_readable(copy)) if exists and not in_place else None)
            lines = _restore(stopped.url_of(draft), str(backup or live), asked, old)
        sqlite_files.compact(
            draft
        )  # An earlier release's free pages may hold what has been erased.
        if in_place or old.is_this_casino:
            with suppress(sqlite3.DatabaseError):
                sqlite_files.mark_file(copy, Mark(MarkKind.REPLACED))
        if kept := _keep(copy if exists else live, live):
            lines.append(f"What it replaced is kept as {kept}.")
        sqlite_files.put_in_place(draft, live, replacing=exists)
    return [f"Restored {live} from {backup or 'itself'}.", *lines]


def _refuse_if_live(draft: Path, live: Path) -> None:
    with stopped.taken(stopped.url_of(draft)) as (_, connection):
        stopped.is_up_to_date(connection, str(live))
        if marks.read_mark(connection).kind is MarkKind.LIVE:
            raise SetupError(f"{live} is the live database. Give a backup to put in its place.")


def _checked_copy(backup: Path, draft: Path) -> None:
    click.echo(f"Checking {backup}", err=True)
    with sqlite_files.locked_file(backup) as original:
        if not original.is_a_database:
            raise SetupError(f"{backup} is not a SQLite database. Nothing was changed.")
        original.copy_to(draft)
    try:
        with wal.open_file(draft) as copy:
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


@contextmanager
def _elsewhere(url: URL) -> Iterator[_Old]:
    """The database that --replaces names. If it held this casino, it ends up refusing to serve."""
    if path := stopped.file_of(url):
        if not path.is_file():
            raise SetupError(f"There is no database at {path}. Nothing was changed.")
        with sqlite_files.draft_folder(path) as folder:
            with sqlite_files.locked_file(path) as original:
                original.copy_to(copy := folder / "replaced.db")
            sqlite_files.merge_journals(copy)
            with _readable(copy) as readable:
                yield (old := _Old(readable))
        if old.is_this_casino:
            with suppress(sqlite3.DatabaseError):
                sqlite_files.mark_file(path, Mark(MarkKind.REPLACED))
        return
    with stopped.taken(url) as (_, connection):
        stopped.is_up_to_date(connection, describe_url(url))
        yield (old := _Old(connection))
        if old.is_this_casino:
            with ignoring_damage(
                connection
            ):  # It may be read-only, and so cannot be served anyway.
                marks.write_mark(connection, Mark(MarkKind.REPLACED))


def _restore(url: URL, place: str, asked: _Asked, in_its_place: _Old) -> list[str]:
    """In one transaction, which commits after the old database's. Gives the lines to print."""
    with stopped.taken(url) as (database, connection), ExitStack() as stack:
        old = stack.enter_context(_elsewhere(asked.replaces)) if asked.replaces else in_its_place
        if not stopped.is_up_to_date(connection, place):
            click.echo("Upgrading it", err=True)
            upgrade_schema(connection)
        if missing := missing_schema_parts(connection):
            raise SetupError(f"{place} is not whole: it lacks {missing[0]}. Nothing was changed.")
        tx = stopped.working_in(database, connection, asked.settings)
        outcome = replace_with_backup(
            tx, connection, old.connection, asked.until, new_key=asked.new_key
        )
        verdict = stopped.check_books(tx, unbalanced=asked.unbalanced)
        marks.make_live(connection)
        old.is_this_casino = outcome.is_this_casino
    record, voided, redrawn = outcome.restored
    return [
        f"Open hands voided: {voided:,}. Waiting decks drawn again: {redrawn:,}. {verdict}",
        *outcome.messages,
        f"The log's origin is now {record['origin']}.",
    ]


def _keep(old: Path, live: Path) -> Path | None:
    """Also the journals of a database whose main file is lost."""
    parts = [end for end in ("", *sqlite_files.journals_of(old)) if os.path.exists(f"{old}{end}")]
    stem = f"{live}.replaced-{time.strftime('%Y%m%dT%H%M%SZ', time.gmtime())}"
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    kept = next(n for n in names if not any(os.path.lexists(n + end) for end in ("", *parts)))
    for end in parts:
        sqlite_files.sync(Path(f"{old}{end}"))
        os.rename(f"{old}{end}", kept + end)
    sqlite_files.sync(live.parent)
    return Path(kept + parts[0]) if parts else None
