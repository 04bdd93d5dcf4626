"""Fixtures. A test that takes `world`, `make_world` or `database_url` runs on both databases."""

import json
import math
import shutil
import sqlite3
from contextlib import ExitStack, closing
from copy import deepcopy
from functools import partial
from inspect import unwrap
from itertools import count

import psycopg
import pytest

from tests.releases.frozen import ROOT, folder_of
from tests.releases.generated import Generated, generate
from tests.support.evening import Evening
from tests.support.games import all_games
from tests.support.installed import Installed
from tests.support.logs import export
from tests.support.needs import missing
from tests.support.postgres import Cluster, find_programs
from tests.support.scenes import started
from tests.support.server import Server
from tests.support.shortcuts import take_shortcuts
from tests.support.sleeps import stand_in
from tests.support.tournament_logs import play_eventful_night
from tests.support.world import World

SLOW_FIXTURES = {"serve", "installed", "cluster"}
SLOW_NAMES = {"Server", "serving", "killed_at"}
"""What a test or one of its fixtures calls to start a server, or to kill a process."""
SLOW_FILES = (
    *("tests/simulation/", "tests/api/test_fuzz", "tests/games/test_trainer"),
    *("tests/kit/test_python_client", "tests/releases/test_released_program"),
)
QUICK_ON_POSTGRES = ("tests/house/", "tests/storage/test_migrations")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """`make test` leaves the tests marked `slow` to `make test-slow`. Plain pytest runs both."""
    for item in filter(_is_slow, items):
        item.add_marker("slow")


def _is_slow(item):
    fixtures = [each[-1].func for each in item._fixtureinfo.name2fixturedefs.values()]
    names = {name for each in (item.function, *fixtures) for name in unwrap(each).__code__.co_names}
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
    on_postgres = any(isinstance(each, str) and each == "postgres" for each in parameters)
    return bool(
        SLOW_FIXTURES.intersection(item.fixturenames)
        or SLOW_NAMES & names
        or item.nodeid.startswith(SLOW_FILES)
        or (on_postgres and not item.nodeid.startswith(QUICK_ON_POSTGRES))
    )


@pytest.fixture(scope="session", autouse=True)
def _shortcuts():
    with pytest.MonkeyPatch.context() as patch:
        take_shortcuts(patch)
        yield


@pytest.fixture(scope="session")
def cluster():
    cluster = Cluster(find_programs() or missing("PostgreSQL"))
    yield cluster
    cluster.destroy()


@pytest.fixture(scope="session")
def postgres_template(cluster):
    name = cluster.create_database()
    World(cluster.url(name)).close()
    return name


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "casino.db"
    World(f"sqlite:///{path}").close()
    return path


@pytest.fixture
def sqlite_url(sqlite_template, tmp_path):
    return f"sqlite:///{shutil.copy(sqlite_template, tmp_path / 'casino.db')}"


@pytest.fixture
def postgres_url(cluster, postgres_template):
    name = cluster.create_database(postgres_template)
    yield cluster.url(name)
    cluster.drop_database(name)


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """A migrated, empty database."""
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
def make_world(database_url):
    with ExitStack() as stack:

        def make(**options):
            world = World(database_url, **options)
            stack.callback(world.close)
            return world

        yield make


@pytest.fixture
def world(make_world):
    return make_world()


@pytest.fixture(params=["sqlite", "postgres"])
def blank_url(request, tmp_path):
    """A database that has no tables yet, and so is neither real nor a sandbox."""
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path}/blank.db"
        return
    cluster = request.getfixturevalue("cluster")
    name = cluster.create_database()
    yield cluster.url(name)
    cluster.drop_database(name)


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


@pytest.fixture(scope="session")
def generated(tmp_path_factory):
    """The Python client of openapi.yaml."""
    folder = tmp_path_factory.mktemp("client") / "committed_client"
    generate(ROOT / "openapi.yaml", folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder.parent)
        return Generated(folder)


@pytest.fixture
def sandbox(blank_url):
    world = World(blank_url, sandbox="on", games=all_games())
    yield world
    world.close()


@pytest.fixture
def quick_sandbox(tmp_path):
    world = World(f"sqlite:///{tmp_path}/sandbox.db", sandbox="on")
    yield world
    world.close()


@pytest.fixture
def serve():
    """Starts real servers, as `serve(url, workers=2, turn_seconds=1)`, and stops them after."""
    with ExitStack() as stack:

        def start(database_url, **options):
            server = Server(database_url, **options)
            stack.callback(server.stop)
            return server

        yield start


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """The built wheel and the example plugin, in a virtual environment of their own."""
    return Installed(tmp_path_factory.mktemp("installed"))


@pytest.fixture
def two(world):
    """A match of two people. Seat 0 has the button and the aces, and is to act."""
    return started(world, 2)


@pytest.fixture
def three(world):
    """A match of three people. Seat 0 has the button and the aces, and is to act."""
    return started(world, 3)


@pytest.fixture(scope="session")
def evening(tmp_path_factory):
    """On SQLite, and shared: only read from it."""
    evening = Evening(partial(World, f"sqlite:///{tmp_path_factory.mktemp('evening')}/casino.db"))
    yield evening
    evening.world.close()


@pytest.fixture(scope="session")
def whole_log(evening):
    return export(evening.operator)


@pytest.fixture
def log(whole_log):
    """A copy to tamper with."""
    return deepcopy(whole_log)


@pytest.fixture(scope="session")
def eventful_night(sqlite_template, tmp_path_factory):
    """A scheduled tournament that has been played out. Only read it."""
    with ExitStack() as stack:

        def new_world(seed):
            path = shutil.copy(sqlite_template, tmp_path_factory.mktemp("night") / "casino.db")
            stack.callback((world := World(f"sqlite:///{path}", seed=seed)).close)
            return world

        yield play_eventful_night(new_world)


@pytest.fixture(scope="session")
def tournament_log(eventful_night):
    """Copy it before tampering with it."""
    return export(eventful_night.world.staff())


@pytest.fixture
def quick_world(sqlite_url):
    """As `make_world`, where the database is beside the point."""
    worlds = []

    def make(**options):
        worlds.append(World(sqlite_url, **options))
        return worlds[-1]

    yield make
    for world in worlds:
        world.close()


@pytest.fixture
def sleeps(world, monkeypatch):
    return stand_in(world, monkeypatch)


@pytest.fixture
def reconcile_in_this_process(monkeypatch):
    """Another would report its progress by the real clock, and so be taken for dead."""
    monkeypatch.setattr("casino.audit.reconcile_runs.FEW_RECORDS", math.inf)
