import pytest

from tests.rooms.scenes import started


@pytest.fixture
def database_url(request):
    """SQLite, unless a test asks for `on_both_databases`: the rules share one write path."""
    return request.getfixturevalue(f"{getattr(request, 'param', 'sqlite')}_url")


@pytest.fixture
def two(world):
    """A match of two people. Seat 0 has the button and the aces, and is to act."""
    return started(world, 2)


@pytest.fixture
def three(world):
    """A match of three people. Seat 0 has the button and the aces, and is to act."""
    return started(world, 3)
