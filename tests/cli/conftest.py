import json
import sqlite3
from contextlib import ExitStack, closing
from itertools import count

import psycopg
import pytest

from tests.releases.frozen import folder_of


@pytest.fixture
def new_url(request, tmp_path):
    """Makes empty databases, as `new_url("sqlite")` or `new_url("postgres")`."""
    numbers = count()
    with ExitStack() as stack:

        def make(kind, **options):
            if kind == "sqlite":
                return f"sqlite:///{tmp_path}/new {next(numbers)}.db"
            cluster = request.getfixturevalue("cluster")
            name = cluster.create_database(**options)
            stack.callback(cluster.drop_database, name)
            return cluster.url(name)

        yield make


@pytest.fixture
def first_release(new_url):
    """Gives a database as a release left it, and what its clients had been told."""

    def make(kind, release="1.0.0"):
        folder, url = folder_of(release, kind), new_url(kind)
        dump = (folder / "casino.sql").read_text(encoding="utf-8")
        if kind == "sqlite":
            with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
                connection.executescript(dump)
        else:
            with psycopg.connect(url) as connection:
                connection.execute(dump)
        return url, json.loads((folder / "told.json").read_text(encoding="utf-8"))

    return make
