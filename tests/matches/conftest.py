import shutil

import pytest

from tests.support.logs import assert_sound
from tests.support.world import World


@pytest.fixture(scope="session")
def sandbox_template(tmp_path_factory):
    path = tmp_path_factory.mktemp("sandbox") / "sandbox.db"
    World(f"sqlite:///{path}", sandbox="on").close()
    return path


@pytest.fixture
def club(sandbox_template, tmp_path):
    """A sandbox whose log must verify, and whose books must balance, after every test."""
    world = World(f"sqlite:///{shutil.copy(sandbox_template, tmp_path)}", sandbox="on")
    yield world
    assert_sound(world)
    world.close()
