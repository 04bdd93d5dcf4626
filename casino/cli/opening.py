"""Opens the casino for a command that needs its database."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from flask import Flask
from sqlalchemy.exc import DBAPIError

from casino.app import create_casino
from casino.core.database_url import whereabouts
from casino.core.problems import SetupError
from casino.core.settings import Settings
from casino.storage.backend import DATABASE_TROUBLE, reason
from casino.storage.context import Casino


@contextmanager
def open_casino(*, must_exist: bool = False, serving: bool = False) -> Iterator[Casino]:
    """With `must_exist`, running in the wrong folder is an error, not a new, empty casino."""
    try:
        url = Settings.read().database_url
        if must_exist and url.drivername == "sqlite" and not Path(str(url.database)).exists():
            raise SetupError(f"There is no database at {url.database}. Set CASINO_DATABASE_URL.")
        casino = create_casino(Flask("casino"), games=() if serving else None, serving=serving)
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
        casino.database.engine.dispose()


if __name__ == "__main__":
    # A server's master runs this in a process of its own, to check the set-up and migrate.
    # Its workers load the games, and report on them. It reads the last line of the output.
    try:
        with open_casino(serving=True) as opened:
            click.echo(whereabouts(opened.settings.database_url))
    except click.ClickException as failure:
        failure.show()
        sys.exit(1)
