from copy import deepcopy
from functools import partial

import pytest

from tests.audit.evening import Evening
from tests.audit.logs import export
from tests.support.world import World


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
