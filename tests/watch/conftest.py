from contextlib import closing

import pytest

from tests.support.watching import Auditor, Forger, Front


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr("casino.cli.watch.RETRY", 0)


@pytest.fixture
def forger(whole_log):
    return Forger(whole_log)


@pytest.fixture
def front(forger):
    with closing(Front(forger)) as front:
        yield front


@pytest.fixture
def newcomer(front, tmp_path):
    return Auditor(front.url, tmp_path / "copy")


@pytest.fixture
def auditor(newcomer, forger):
    """Has copied the forger's first ten records, of which there are now more."""
    records, forger.records = forger.records, forger.records[:10]
    newcomer.catches_up()
    forger.records = records
    return newcomer


@pytest.fixture
def watching(tmp_path):
    """Gives an auditor of a `World`, who follows it through restarts."""
    fronts = []

    def start(world):
        fronts.append(Front(lambda *call: world.app(*call)))
        return Auditor(fronts[-1].url, tmp_path / "copy", world.staff().token)

    yield start
    for each in fronts:
        each.close()
