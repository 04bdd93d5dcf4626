"""What `casino move` and `casino restore` share. Each works on a stopped casino, all or nothing."""

import signal
import sqlite3
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import click
from flask import Flask
from sqlalchemy import URL, Connection
from sqlalchemy.exc import SQLAlchemyError

import casino.app  # noqa: F401  It declares every table.
from casino.audit.reconcile import reconcile_in
from casino.core.clock import system_clock
from casino.core.database_url import describe_url, read_url
from casino.core.problems import Problem, SetupError
from casino.core.registry import installed_games, register
from casino.core.settings import Settings
from casino.core.shuffle import Shuffler
from casino.live.notifier import Notifier
from casino.storage.backend import Backend, error_message
from casino.storage.connect import connect
from casino.storage.context import Casino, Tx
from casino.storage.exclusive import exclusive_transaction
from casino.storage.heartbeat import Heartbeat
from casino.storage.migrate import known_revisions, revision_of, sandbox_clock_offset

ONE_ARGUMENT = {"allow_extra_args": True}
"""For `explained` to refuse any others. click would print them, passwords and all."""

unbalanced_option = click.option(
    "--unbalanced", is_flag=True, help="Go ahead even if the books do not balance."
)


@contextmanager
def explained() -> Iterator[None]:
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
    except OSError as fault:
        place = f": {fault.filename}" if fault.filename else ""
        raise click.ClickException(f"{fault.strerror or fault}{place}.") from None
    finally:
        signal.signal(signal.SIGTERM, before)


def url_in(text: str, name: str) -> URL:
    try:
        return read_url(text.strip())
    except ValueError as fault:
        raise click.UsageError(f"{name} {fault}.") from None


def file_of(url: URL) -> Path | None:
    return Path(str(url.database)) if url.drivername == "sqlite" else None


def url_of(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


@contextmanager
def opened(url: URL) -> Iterator[Backend]:
    """As it is: nothing is migrated or made."""
    database = connect(Flask("casino"), url)
    try:
        yield database
    finally:
        database.engine.dispose()


@contextmanager
def unchanging(path: Path) -> Iterator[Connection]:
    """Reads a file that nobody else can write. It takes no lock, and sees no journal."""
    url = URL.create("sqlite", database=path.as_uri(), query={"uri": "true", "immutable": "1"})
    with opened(url) as database, database.engine.connect() as connection:
        yield connection


@contextmanager
def taken(url: URL) -> Iterator[tuple[Backend, Connection]]:
    """One transaction, on a draft or on a PostgreSQL database that nobody else is using."""
    with opened(url) as database:
        if not file_of(url):
            try:
                database.engine.connect().close()
            except SQLAlchemyError as fault:
                place = describe_url(url)
                raise SetupError(
                    f"Cannot use the database at {place}: {error_message(fault)}"
                ) from None
        with database.upkeep() if file_of(url) else exclusive_transaction(database) as connection:
            yield database, connection


def is_up_to_date(connection: Connection, place: str) -> bool:
    """Refuses what is not a casino, or is a newer release's."""
    known = known_revisions()
    try:
        revision = revision_of(connection, known)
    except SetupError:
        raise SetupError(f"{place} is from a newer release. Upgrade this one first.") from None
    if revision is None:
        raise SetupError(f"{place} holds no casino.")
    return revision == known[0]


def working_in(database: Backend, connection: Connection, settings: Settings) -> Tx:
    lead = sandbox_clock_offset(connection)
    stopped = Casino(
        replace(settings, database_url=database.engine.url),
        register(installed_games()),
        lambda: system_clock() + (lead or 0),
        Shuffler(),
        database,
        Notifier(system_clock, database.recheck_seconds),
        is_sandbox=lead is not None,
        heartbeat=Heartbeat(system_clock),
    )
    return Tx(stopped, database.link_of(connection))


@contextmanager
def progress(label: str) -> Iterator[Callable[[float], None]]:
    """Takes the share that is done. Off a terminal, it prints a line for each tenth."""
    if sys.stderr.isatty():
        with click.progressbar(length=100, label=label, file=sys.stderr) as bar:
            yield lambda share: bar.update(int(share * 100) - bar.pos)
            bar.update(100 - bar.pos)
        return
    told = 0

    def tell(share: float) -> None:
        nonlocal told
        if (tenths := int(share * 10)) > told:
            told = tenths
            click.echo(f"{label}: {tenths * 10}%", err=True)

    click.echo(label, err=True)
    yield tell


def check_books(tx: Tx, *, unbalanced: bool) -> str:
    """Gives the verdict in words."""
    with progress("Reconciling") as tell:
        report = reconcile_in(tx, tell)
    if report["balanced"]:
        return "The books balance."
    for each in report["discrepancies"]:
        click.echo(f"{each['check']}: {each['detail']}", err=True)
    verdict = f"The books do NOT balance (discrepancies: {report['discrepancy_count']:,})."
    if not unbalanced:
        raise SetupError(f"{verdict} Nothing was changed. To go ahead anyway, pass --unbalanced.")
    return verdict
