"""`casino move`."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import click
from sqlalchemy import URL, Connection, func, inspect, select

from casino.accounts.models import PlayerRow
from casino.cli import stopped
from casino.core.database_url import describe_url
from casino.core.problems import SetupError
from casino.core.settings import Settings
from casino.journal.sealer import read_head
from casino.storage import sqlite_files
from casino.storage.backend import Backend
from casino.storage.context import Tx
from casino.storage.copying import copy_tables, count_rows, other_tables
from casino.storage.marks import (
    Mark,
    MarkKind,
    make_live,
    read_mark,
    require_live,
    tag_of,
    write_mark,
)
from casino.storage.migrate import require_utf8
from casino.storage.upgrading import upgrade_schema


@click.command("move", context_settings=stopped.ONE_ARGUMENT)
@click.argument("url")
@stopped.unbalanced_option
def command(url: str, unbalanced: bool) -> None:
    """Copy the stopped casino into the empty database at URL, and reconcile the copy.

    URL is in the form of CASINO_DATABASE_URL, which names the casino. That keeps its rows, but
    refuses to be served from then on. If the move is interrupted, run it again.
    """
    with stopped.explained():
        settings, to = Settings.read(), stopped.url_in(url, "URL")
        here, there = describe_url(settings.database_url), describe_url(to)
        if here == there and (stopped.file_of(to) or settings.database_url.query == to.query):
            raise SetupError(f"{there} is the casino itself. Give an empty database.")
        moving = Mark(MarkKind.MOVING, tag_of(there))
        with ExitStack() as holding:
            source = holding.enter_context(_source(settings.database_url, moving))
            # Cut short after its last commit, a move has only the source's mark left to change.
            if read_mark(source) == moving and _has_arrived(source, to):
                lines = [f"The casino had already been copied from {here} to {there}."]
            else:
                with _target(to) as (database, target):
                    rows = _copy(source, target)
                    tx = stopped.working_in(database, target, settings)
                    verdict = stopped.check_books(tx, unbalanced=unbalanced)
                    lines = [f"Copied {rows:,} rows from {here} to {there}. {verdict}"]
                    lines += _remarks(tx, source)
                    # The source stops being servable before the target starts.
                    holding.close()
        _mark_moved(settings.database_url)
    click.echo("\n".join(lines))
    click.echo("Set CASINO_DATABASE_URL to the new database. The old one refuses to be served.")


def _remarks(copy: Tx, source: Connection) -> Iterator[str]:
    head = read_head(copy)
    yield f"The log's head is record {head.sequence:,}, hash {head.hash}."
    if left := other_tables(source):
        yield f"These tables are not the casino's, and were not copied: {', '.join(left)}."


def _copy(source: Connection, target: Connection) -> int:
    total, done = count_rows(source), 0
    upgrade_schema(target)
    with stopped.progress(f"Copying {total:,} rows") as tell:

        def on_rows(count: int) -> None:
            nonlocal done
            done += count
            tell(done / total)

        copy_tables(source, target, on_rows)
    make_live(target)
    return total


@contextmanager
def _source(url: URL, moving: Mark) -> Iterator[Connection]:
    """At this release's schema. Unless the work fails, it is then marked as `moving`."""
    if path := stopped.file_of(url):
        with _source_file(path, moving) as connection:
            yield connection
        return
    with stopped.taken(url) as (_, connection):
        if not _is_up_to_date(connection, describe_url(url), moving):
            click.echo("Upgrading it", err=True)
            upgrade_schema(connection)
        quote = connection.dialect.identifier_preparer.quote
        ours = set(inspect(connection).get_table_names()) - set(other_tables(connection))
        connection.exec_driver_sql(f"LOCK TABLE {', '.join(map(quote, ours))} IN SHARE MODE")
        yield connection
        write_mark(connection, moving)


@contextmanager
def _source_file(path: Path, moving: Mark) -> Iterator[Connection]:
    """One that needs upgrading is read through a copy."""
    if not path.exists():
        raise SetupError(f"There is no database at {path}. Set CASINO_DATABASE_URL.")
    if not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
        raise SetupError(
            f"{path} cannot be marked as moved. Run this as a user who can write to it."
        )
    sqlite_files.merge_journals(path)
    with ExitStack() as stack:
        original = stack.enter_context(sqlite_files.locked_file(path))
        if not original.is_a_database:
            raise SetupError(f"{path} holds no casino.")
        if journals := sqlite_files.journals_of(path):
            raise SetupError(
                f"{path}{journals[0]} cannot be written into {path}. Is the disk full?"
            )
        connection = stack.enter_context(stopped.unchanging(path))
        if not stopped.is_up_to_date(connection, str(path)):
            copy = stack.enter_context(sqlite_files.draft_folder(path)) / "source.db"
            original.copy_to(copy)
            _, connection = stack.enter_context(stopped.taken(stopped.url_of(copy)))
        if not _is_up_to_date(connection, str(path), moving):
            click.echo("Upgrading a copy of it", err=True)
            upgrade_schema(connection)
        yield connection
        original.mark(moving)


def _is_up_to_date(source: Connection, place: str, moving: Mark) -> bool:
    """Refuses a backup or another copy. A move that was cut short goes on only to its target."""
    is_up_to_date = stopped.is_up_to_date(source, place)
    if (mark := read_mark(source)) != moving:
        require_live(mark, place)
    return is_up_to_date


def _has_arrived(source: Connection, url: URL) -> bool:
    """A server may have made a new casino there instead, which has none of these players."""
    if (path := stopped.file_of(url)) and not path.exists():
        return False
    first = source.scalar(select(func.min(PlayerRow.id)))
    with stopped.opened(url) as database, database.engine.connect() as target:
        return inspect(target).has_table(PlayerRow.__tablename__) and (
            first is None or bool(target.scalar(select(PlayerRow.id).filter_by(id=first)))
        )


def _mark_moved(url: URL) -> None:
    if path := stopped.file_of(url):
        sqlite_files.mark_file(path, Mark(MarkKind.MOVED))
        return
    with stopped.opened(url) as database, database.upkeep() as connection:
        write_mark(connection, Mark(MarkKind.MOVED))


@contextmanager
def _target(url: URL) -> Iterator[tuple[Backend, Connection]]:
    """Nobody sees any of it until all of it is there."""
    path = stopped.file_of(url)
    if path is None:
        with stopped.taken(url) as (database, connection):
            _require_empty(connection, describe_url(url))
            require_utf8(connection)
            yield database, connection
        return
    with ExitStack() as stack:
        if path.exists() and path.stat().st_size:
            raise SetupError(f"{path} is not empty. Give the name of a new file.")
        if journals := sqlite_files.journals_of(path):
            raise SetupError(f"{path}{journals[0]} is part of another database. Give a new name.")
        if exists := path.exists():
            stack.enter_context(sqlite_files.locked_file(path))
            path.chmod(0o600)
        draft = stack.enter_context(sqlite_files.draft_folder(path)) / "target.db"
        draft.touch(0o600)
        with stopped.taken(stopped.url_of(draft)) as taken:
            yield taken
        sqlite_files.put_in_place(draft, path, replacing=exists)


def _require_empty(connection: Connection, place: str) -> None:
    if tables := sorted(inspect(connection).get_table_names()):
        raise SetupError(
            f"{place} is not empty: it has tables, such as {tables[0]}. Give a new database, on"
            " which no server or command has been run."
        )
