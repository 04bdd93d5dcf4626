"""`casino move`."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import click
from sqlalchemy import URL, Connection, inspect

from casino.cli import stopped
from casino.core.database_url import whereabouts
from casino.core.problems import SetupError
from casino.core.settings import Settings
from casino.journal.sealer import read_head
from casino.storage import files
from casino.storage.backend import Backend
from casino.storage.copying import copy_tables, count_rows, other_tables
from casino.storage.migrate import require_utf8
from casino.storage.upgrading import upgrade_in


@click.command("move", context_settings=stopped.ONE_ARGUMENT)
@click.argument("url")
@stopped.unbalanced_option
def command(url: str, unbalanced: bool) -> None:
    """Copy the stopped casino into the empty database at URL, and reconcile the copy.

    URL is in the form of CASINO_DATABASE_URL, which names the casino. That is left as it is. If
    the move is interrupted, URL stays empty: run it again.
    """
    with stopped.explained():
        settings, to = Settings.read(), stopped.url_in(url, "URL")
        here, there = whereabouts(settings.database_url), whereabouts(to)
        if here == there and (stopped.file_of(to) or settings.database_url.query == to.query):
            raise SetupError(f"{there} is the casino itself. Give an empty database.")
        # The target innermost, so that the source is held until the copy is committed.
        with _source(settings.database_url) as source, _target(to) as (database, target):
            rows = _copy(source, target)
            tx = stopped.working_in(database, target, settings)
            verdict = stopped.check_books(tx, unbalanced=unbalanced)
            head, left = read_head(tx), other_tables(source)
    click.echo(f"Copied {rows:,} rows from {here} to {there}. {verdict}")
    click.echo(f"The log's head is record {head.sequence:,}, hash {head.hash}.")
    if left:
        click.echo(f"These tables are not the casino's, and were not copied: {', '.join(left)}.")
    click.echo(
        "Set CASINO_DATABASE_URL to the new database. Never serve the old one again: the two would"
        " sign different histories with one key."
    )


def _copy(source: Connection, target: Connection) -> int:
    total, done = count_rows(source), 0
    upgrade_in(target)
    with stopped.progress(f"Copying {total:,} rows") as tell:

        def on_rows(count: int) -> None:
            nonlocal done
            done += count
            tell(done / total)

        copy_tables(source, target, on_rows)
    return total


@contextmanager
def _source(url: URL) -> Iterator[Connection]:
    if path := stopped.file_of(url):
        with _source_file(path) as connection:
            yield connection
        return
    with stopped.taken(url) as (_, connection):
        if not stopped.is_up_to_date(connection, whereabouts(url)):
            raise SetupError(
                f"{whereabouts(url)} is from an earlier release, and a move changes nothing in it."
                " Take a backup, upgrade it by running `casino reconcile`, then move it."
            )
        quote = connection.dialect.identifier_preparer.quote
        ours = set(inspect(connection).get_table_names()) - set(other_tables(connection))
        connection.exec_driver_sql(f"LOCK TABLE {', '.join(map(quote, ours))} IN SHARE MODE")
        yield connection


@contextmanager
def _source_file(path: Path) -> Iterator[Connection]:
    """One that needs upgrading, or whose server was killed, is read through a copy."""
    if not path.exists():
        raise SetupError(f"There is no database at {path}. Set CASINO_DATABASE_URL.")
    with ExitStack() as stack:
        original = stack.enter_context(files.held(path))
        if not original.is_a_database:
            raise SetupError(f"{path} holds no casino.")
        if not files.journals_of(path):
            connection = stack.enter_context(stopped.unchanging(path))
            if stopped.is_up_to_date(connection, str(path)):
                yield connection
                return
        beside = path if os.access(path.parent, os.W_OK) else Path(tempfile.gettempdir(), path.name)
        copy = stack.enter_context(files.workshop(beside)) / "source.db"
        original.copy_to(copy)
        _, connection = stack.enter_context(stopped.taken(stopped.url_of(copy)))
        if not stopped.is_up_to_date(connection, str(path)):
            click.echo("Upgrading a copy of it", err=True)
            upgrade_in(connection)
        yield connection


@contextmanager
def _target(url: URL) -> Iterator[tuple[Backend, Connection]]:
    """Nobody sees any of it until all of it is there."""
    path = stopped.file_of(url)
    if path is None:
        with stopped.taken(url) as (database, connection):
            _require_empty(connection, whereabouts(url))
            require_utf8(connection)
            yield database, connection
        return
    with ExitStack() as stack:
        if path.exists() and path.stat().st_size:
            raise SetupError(f"{path} is not empty. Give the name of a new file.")
        if journals := files.journals_of(path):
            raise SetupError(f"{path}{journals[0]} is part of another database. Give a new name.")
        if exists := path.exists():
            stack.enter_context(files.held(path))
            path.chmod(0o600)
        draft = stack.enter_context(files.workshop(path)) / "target.db"
        draft.touch(0o600)
        with stopped.taken(stopped.url_of(draft)) as taken:
            yield taken
        files.put_in_place(draft, path, replacing=exists)


def _require_empty(connection: Connection, place: str) -> None:
    if tables := sorted(inspect(connection).get_table_names()):
        raise SetupError(
            f"{place} is not empty: it has tables, such as {tables[0]}. Give a new database, on"
            " which no server or command has been run."
        )
