"""Opens the database that the settings name."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from flask import Flask
from sqlalchemy import URL, Connection
from sqlalchemy.exc import ArgumentError

from casino.core.problems import SetupError
from casino.storage.backend import Backend
from casino.storage.models import db
from casino.storage.postgres import Postgres
from casino.storage.sqlite import SQLite

_OLDEST_SQLITE = (3, 35)
"""The first with RETURNING."""
_OLDEST_PSYCOPG = (3, 2, 4)
"""Earlier ones can lose a NOTIFY, which would leave a waiting player uninformed."""


def connect(app: Flask, url: URL) -> Backend:
    backend = SQLite if url.drivername == "sqlite" else Postgres
    if backend is SQLite and sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise SetupError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and the casino needs 3.35 or later."
            " Use a Python with a newer one, or set CASINO_DATABASE_URL to a PostgreSQL database."
        )
    if backend is Postgres and _psycopg_version() < _OLDEST_PSYCOPG:
        raise SetupError(
            "PostgreSQL needs psycopg 3.2.4 or later, from the `postgres` extra:"
            " pip install '.[postgres]'"
        )
    app.config["SQLALCHEMY_DATABASE_URI"] = url
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = backend.engine_options(url)
    try:
        db.init_app(app)
    except ArgumentError:
        raise SetupError("CASINO_DATABASE_URL has a host or a port that cannot be read.") from None
    with app.app_context():
        return backend(db.engine)


@contextmanager
def open_database(url: URL) -> Iterator[Backend]:
    """The database as it is: nothing is checked, migrated or created."""
    database = connect(Flask("casino"), url)
    try:
        yield database
    finally:
        database.engine.dispose()


@contextmanager
def open_immutable(path: Path) -> Iterator[Connection]:
    """Reads a SQLite file that nobody else can write. It takes no lock, and sees no journal."""
    url = URL.create("sqlite", database=path.as_uri(), query={"uri": "true", "immutable": "1"})
    with open_database(url) as database, database.engine.connect() as connection:
        yield connection


def _psycopg_version() -> tuple[int, ...]:
    """Empty if it is not installed. pip does not enforce an extra that nobody asked it for."""
    return tuple(map(int, re.findall(r"\d+", version("psycopg")))) if find_spec("psycopg") else ()
