"""Opens the casino for a command that needs its database."""

from collections.abc import Iterator
from contextlib import contextmanager

import click
from flask import Flask
from sqlalchemy.exc import DBAPIError

from casino.app import create_casino
from casino.core.problems import SetupError
from casino.storage.backend import TRANSIENT_DB_ERRORS, error_message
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
    except TRANSIENT_DB_ERRORS as fault:
        raise click.ClickException(
            f"The database is busy or out of reach: {error_message(fault)}"
        ) from None
    except DBAPIError as fault:
        raise click.ClickException(
            f"The database refused a statement: {error_message(fault)}"
        ) from None
    finally:
        casino.database.close()
