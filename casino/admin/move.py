"""Moves a stopped casino to another database, such as from SQLite to PostgreSQL.

The source is marked as moving before the target commits, so the two can never both be served.
"""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import accumulate
from pathlib import Path

from sqlalchemy import URL, Connection, func, inspect, select

from casino.accounts.models import PlayerRow
from casino.admin.maintenance import Job, open_exclusively, require_casino
from casino.core.database_url import describe_url, sqlite_path, sqlite_url
from casino.core.problems import SetupError
from casino.journal.sealer import read_head
from casino.storage import sqlite_files
from casino.storage.backend import Backend
from casino.storage.connect import open_database, open_immutable
from casino.storage.copy_marks import (
    Mark,
    MarkKind,
    mark_live,
    read_mark,
    require_live,
    tag_of,
    write_mark,
)
from casino.storage.copying import copy_tables, count_rows, other_tables
from casino.storage.migrate import require_utf8
from casino.storage.upgrading import upgrade_schema


def move_casino(job: Job, to: URL) -> list[str]:
    """Gives the lines to print. Import `casino.app` first, which declares every table."""
    url = job.settings.database_url
    here, there = describe_url(url), describe_url(to)
    if here == there and (sqlite_path(to) or url.query == to.query):
        raise SetupError(f"{there} is the casino itself. Give an empty database.")
    moving = Mark(MarkKind.MOVING, tag_of(there))
    with ExitStack() as holding_source:
        source = holding_source.enter_context(_source(job, url, moving))
        # Cut short after its last commit, a move has only the source's mark left to change.
        if read_mark(source) == moving and _has_arrived(source, to):
            lines = [f"The casino had already been copied from {here} to {there}."]
        else:
            with _target(to) as (database, target):
                rows = _copy(job, source, target)
                tx = job.tx_on(database, target)
                books, head = job.check_books(tx), read_head(tx)
                lines = [
                    f"Copied {rows:,} rows from {here} to {there}. {books}",
                    f"The log's head is record {head.sequence:,}, hash {head.hash}.",
                ]
                if left := ", ".join(other_tables(source)):
                    lines.append(f"These tables are not the casino's, and were not copied: {left}.")
                holding_source.close()  # It is marked before the target commits.
    _mark_moved(url)
    return lines


def _copy(job: Job, source: Connection, target: Connection) -> int:
    total = count_rows(source)
    upgrade_schema(target)
    with job.progress(f"Copying {total:,} rows") as on_progress:
        for copied in accumulate(copy_tables(source, target)):
            on_progress(copied / total)
    mark_live(target)
    return total


@contextmanager
def _source(job: Job, url: URL, moving: Mark) -> Iterator[Connection]:
    """Gives it at this release's schema. Unless the block fails, then marks it as `moving`."""
    if path := sqlite_path(url):
        with _source_file(job, path, moving) as connection:
            yield connection
        return
    with open_exclusively(url) as (_, connection):
        if not _require_movable(connection, describe_url(url), moving):
            job.say("Upgrading it")
            upgrade_schema(connection)
        quote = connection.dialect.identifier_preparer.quote
        ours = set(inspect(connection).get_table_names()) - set(other_tables(connection))
        connection.exec_driver_sql(f"LOCK TABLE {', '.join(map(quote, ours))} IN SHARE MODE")
        yield connection
        write_mark(connection, moving)


@contextmanager
def _source_file(job: Job, path: Path, moving: Mark) -> Iterator[Connection]:
    """A file from an earlier release is upgraded in a copy, and otherwise left as it is."""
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
        connection = stack.enter_context(open_immutable(path))
        if not require_casino(connection, str(path)):
            copy = stack.enter_context(sqlite_files.draft_folder(path)) / "source.db"
            original.copy_to(copy)
            _, connection = stack.enter_context(open_exclusively(sqlite_url(copy)))
        if not _require_movable(connection, str(path), moving):
            job.say("Upgrading a copy of it")
            upgrade_schema(connection)
        yield connection
        original.mark(moving)


def _require_movable(source: Connection, place: str, moving: Mark) -> bool:
    """As `require_casino`, but also refuses a copy, or a half-done move to another target."""
    is_up_to_date = require_casino(source, place)
    if (mark := read_mark(source)) != moving:
        require_live(mark, place)
    return is_up_to_date


def _has_arrived(source: Connection, url: URL) -> bool:
    """A server may have made a new casino there instead, which has none of these players."""
    if (path := sqlite_path(url)) and not path.exists():
        return False
    first = source.scalar(select(func.min(PlayerRow.id)))
    with open_database(url) as database, database.engine.connect() as target:
        return inspect(target).has_table(PlayerRow.__tablename__) and (
            first is None or bool(target.scalar(select(PlayerRow.id).filter_by(id=first)))
        )


def _mark_moved(url: URL) -> None:
    if path := sqlite_path(url):
        sqlite_files.mark_file(path, Mark(MarkKind.MOVED))
        return
    with open_database(url) as database, database.sqlalchemy_transaction() as connection:
        write_mark(connection, Mark(MarkKind.MOVED))


@contextmanager
def _target(url: URL) -> Iterator[tuple[Backend, Connection]]:
    """Nobody sees any of it until all of it is there."""
    path = sqlite_path(url)
    if path is None:
        with open_exclusively(url) as (database, connection):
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
        with open_exclusively(sqlite_url(draft)) as taken:
            yield taken
        sqlite_files.put_in_place(draft, path, replacing=exists)


def _require_empty(connection: Connection, place: str) -> None:
    if tables := sorted(inspect(connection).get_table_names()):
        raise SetupError(
            f"{place} is not empty: it has tables, such as {tables[0]}. Give a new database, on"
            " which no server or command has been run."
        )
