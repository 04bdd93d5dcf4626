from math import sqrt

import pytest

from casino.backoffice import returns
from games.caribbean_stud.odds import ODDS
from tests.support.logs import AUDIT, void
from tests.support.tables import deal_stud, play_stud


def test_returns_count_settled_hands_that_still_stand(world, monkeypatch):
    monkeypatch.setattr(returns, "BATCH", 2)
    player, operator = world.player(), world.staff("operator")
    (empty,) = operator.every(f"{AUDIT}/returns")
    assert (empty["hands"], empty["observed_return"], empty["interval"]) == (0, None, None)

    bets = [play_stud(player, ante) for ante in (1000, 30)]
    play_stud(player, 40, "fold")
    mistake = play_stud(player, 500)
    assert operator.every(f"{AUDIT}/returns")[0]["hands"] == 4
    void(operator, mistake["id"])
    void(operator, deal_stud(player)["id"])
    deal_stud(player)

    (stud,) = operator.every(f"{AUDIT}/returns")
    paid = 3090 + sum(hand["result"]["net"] for hand in bets)
    assert (stud["hands"], stud["wagered"], stud["paid"]) == (3, 3130, paid)
    assert stud["observed_return"] == pytest.approx(paid / 3130)
    assert stud["theoretical_return"] == pytest.approx(0.97478, abs=1e-5)
    margin = 1.96 * ODDS.deviation * sqrt(1000**2 + 30**2 + 40**2) / 3130
    assert stud["interval"]["high"] == pytest.approx(0.97478 + margin, rel=1e-4)
    assert stud["effective_hands"] == pytest.approx(1.142, abs=1e-3)
    assert "rough guide" in stud["note"]

    monkeypatch.setattr(returns, "body_of", None)  # Nothing is read a second time.
    assert operator.every(f"{AUDIT}/returns") == [stud]


def test_a_game_that_never_pays_falls_outside_the_interval(quick_world):
    world = quick_world()
    player = world.player()
    for _ in range(30):
        play_stud(player, 5, "fold")
    (stud,) = world.staff().every(f"{AUDIT}/returns")
    assert (stud["observed_return"], stud["within_interval"]) == (0, False)
