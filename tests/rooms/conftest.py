import pytest


@pytest.fixture
def database_url(request):
    """SQLite, unless a test asks for `on_both_databases`: the rules share one write path."""
    return request.getfixturevalue(f"{getattr(request, 'param', 'sqlite')}_url")
