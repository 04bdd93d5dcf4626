from math import sqrt

import pytest

from casino.audit.reports import precompute, returns, selection
from casino.server.housekeeping import run_housekeeping
from games.caribbean_stud.odds import ODDS
from tests.support.client import refused
from tests.support.logs import AUDIT, void
from tests.support.tables import deal_stud, play_stud


def test_returns_count_settled_hands_that_still_stand(world, monkeypatch):
    monkeypatch.setattr(precompute, "BATCH", 2)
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

    monkeypatch.setattr(precompute, "sealed_record", None)  # Nothing is read a second time.
    assert operator.every(f"{AUDIT}/returns") == [stud]


def test_a_game_that_never_pays_falls_outside_the_interval(quick_world):
    world = quick_world()
    player = world.player()
    for _ in range(30):
        play_stud(player, 5, "fold")
    (stud,) = world.staff().every(f"{AUDIT}/returns")
    assert (stud["observed_return"], stud["within_interval"]) == (0, False)


def test_returns_by_period_and_by_player(world, monkeypatch):
    monkeypatch.setattr(selection, "STRETCH", 2)
    ada, bob, operator = world.player(name="Ada"), world.player(), world.staff("operator")
    for player, ante, hours in ((ada, 10, 6.25), (bob, 20, 0.5), (ada, 40, 24), (bob, 80, 0)):
        play_stud(player, ante, "fold")  # At 12:00, 18:15 and 18:45, then twice a day later.
        world.clock.advance(hours * 3600)
    void(operator, play_stud(ada, 500)["id"])

    def report(**query):
        (stud,) = operator.every(f"{AUDIT}/returns", **query)
        return stud

    def series(**query):
        found = report(**query)["periods"]
        return [(each["start"][:16], each["wagered"], each["so_far"]["wagered"]) for each in found]

    assert series(by="day") == [("2030-01-01T00:00", 70, 70), ("2030-01-02T00:00", 80, 150)]
    assert series(by="day", tz="Asia/Kolkata", player="ada") == [
        ("2029-12-31T18:30", 10, 10),
        ("2030-01-01T18:30", 40, 50),
    ]
    assert report(day="2030-01-01", tz="Asia/Kolkata")["wagered"] == 30
    assert report(status="settled") == report()
    assert report(by="hour")["periods"][-1]["so_far"].items() <= report().items()
    players = report(top_players=2)["players"]
    assert [(each["player"], each["wagered"]) for each in players] == [(bob.id, 100), (ada.id, 50)]
    assert report(top_players=1)["players"] == players[:1]
    assert report(top_players=2, player="Ada")["players"] == players[1:]
    assert players[1]["interval"] == report(player="Ada")["interval"]

    monkeypatch.setattr(returns, "MOST_PERIODS", 2)
    assert report(by="hour") == report(by="day")


def test_returns_warn_of_filters_that_match_nothing(quick_world):
    world = quick_world()
    play_stud(world.player())
    auditor, url = world.staff(), f"{AUDIT}/returns"
    match = world.room(2).start()["match"]["id"]
    for nothing in ({"status": "voided"}, {"game": "holdem"}, {"match": match}):
        page = auditor.get(url, **nothing)
        assert page["warnings"] and not any(each["hands"] for each in page["items"])
    with refused("invalid"):
        auditor.get(url, by="fortnight")


def test_housekeeping_fills_in_a_little_at_a_time(world, monkeypatch):
    player, auditor = world.player(), world.staff()
    for ante in (10, 20, 40):
        play_stud(player, ante, "fold")
    before = auditor.every(f"{AUDIT}/returns", by="day")
    world.sql("DELETE FROM audit_wagers")
    world.sql("DELETE FROM audit_tallies")

    monkeypatch.setattr(precompute, "BATCH", 1)
    monkeypatch.setattr(precompute, "BATCHES_A_CHORE", 2)
    run_housekeeping(world.casino)
    assert world.sql("SELECT stake FROM audit_wagers ORDER BY stake") == [(10,), (20,)]
    assert auditor.every(f"{AUDIT}/returns", by="day") == before
    assert auditor.every(f"{AUDIT}/returns")[0]["wagered"] == 70
    assert auditor.get(f"{AUDIT}/shuffles")["tests"][-1]["statistic"] == 0
