"""Opens the casino for a command that needs its database."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click
from flask import Flask
from sqlalchemy.exc import DBAPIError

from casino.app import create_casino
from casino.core.database_url import whereabouts
from casino.core.problems import SetupError
from casino.storage.backend import DATABASE_TROUBLE, reason
from casino.storage.context import Casino
from casino.storage.migrate import Purpose


@contextmanager
def open_casino(purpose: Purpose) -> Iterator[Casino]:
    try:
        games = () if purpose is Purpose.SERVE else None
        casino = create_casino(Flask("casino"), games=games, purpose=purpose)
    except SetupError as fault:
        raise click.ClickException(str(fault)) from None
    try:
        yield casino
    except DATABASE_TROUBLE as fault:
        raise click.ClickException(
            f"The database is busy or out of reach: {reason(fault)}"
        ) from None
    except DBAPIError as fault:
        raise click.ClickException(f"The database refused a statement: {reason(fault)}") from None
    finally:
        casino.database.close()


if __name__ == "__main__":
    # A server's master runs this in a process of its own, to check the set-up and migrate.
    # Its workers load the games, and report on them. It reads the last line of the output.
    try:
        with open_casino(Purpose.SERVE) as opened:
            click.echo(whereabouts(opened.settings.database_url))
    except click.ClickException as failure:
        failure.show()
        sys.exit(1)
