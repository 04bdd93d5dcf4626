"""`casino watch` goes on in the middle of a scheduled tournament, and misses no forgery there."""

import pytest

from casino.audit.watch.state import State
from tests.support.tournament_logs import FORGERIES, forged, place_of
from tests.support.watching import Forger


@pytest.fixture
def forger(tournament_log):
    return Forger(tournament_log)


def test_it_goes_on_from_saved_state_at_any_point(newcomer, forger, tournament_log, monkeypatch):
    first = place_of(tournament_log, "tournament_opened") + 1
    forger.records = tournament_log[:first]
    newcomer.catches_up()
    monkeypatch.setattr(State, "start_again", lambda *_: pytest.fail("It replayed the copy."))
    for size in [*range(first, len(tournament_log), 5), len(tournament_log)]:
        forger.records = tournament_log[:size]
        code, output = newcomer.run()
        assert code == 0, output
    assert newcomer.records() == tournament_log


@pytest.mark.parametrize("name", FORGERIES)
def test_a_forgery_just_after_the_copy_is_named(newcomer, forger, tournament_log, name):
    records, words = forged(tournament_log, name)
    honest = zip(records, [*tournament_log, None], strict=False)
    forger.records = records[: next(place for place, (a, b) in enumerate(honest) if a != b)]
    assert newcomer.run()[0] == 0
    forger.records = records
    code, output = newcomer.run()
    assert code == 1 and words in output and (newcomer.folder / "fault").exists(), output
