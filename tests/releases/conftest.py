import pytest

from tests.releases.frozen import VERSIONS


@pytest.fixture(scope="module", params=VERSIONS)
def version(request):
    """Each release in turn."""
    return request.param
