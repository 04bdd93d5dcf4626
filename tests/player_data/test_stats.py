"""A player's results agree with their wallet and their hands."""

import pytest

import wallet
from casino.core.clock import DAY
from casino.player_data import stats
from tests.support.client import refused
from tests.support.logs import void
from tests.support.results import assert_results_add_up
from tests.support.rows import watching
from tests.support.scenes import lose_a_coin
from tests.support.tables import Room, all_in_match, deal_stud, play_stud

STATS = "/v1/me/stats"
HOUR = 3600


@pytest.fixture(autouse=True)
def every_history_is_long(monkeypatch):
    monkeypatch.setattr(stats, "BATCH", 2)


def results(player, game):
    [found] = (each for each in player.get(STATS)["games"] if each["game"] == game)
    return tuple(found[key] for key in ("hands", "voided_hands", "net", "best_win", "best_hand_id"))


def days(player, **query):
    return [tuple(day.values()) for day in player.get(STATS, **query)["days"]]


def test_results_add_up_after_a_little_of_everything(evening):
    for player in (evening.ada, evening.bob, evening.cy) * 2:
        assert_results_add_up(player)


def test_a_second_look_reads_no_more_of_a_long_history_than_of_a_short_one(world):
    ada, statements, costs, played = world.player(), [], [], []
    watching(world)(lambda sql, _: "pg_notify" in sql or statements.append(sql))
    for _ in range(2):
        played += [play_stud(ada)["id"] for _ in range(6)]
        assert_results_add_up(ada)
        statements.clear()
        ada.get(STATS)
        costs.append(len(statements))
    assert costs[0] == costs[1]
    void(world.staff("operator"), played[0])
    assert_results_add_up(ada)


def test_coins_in_play_are_neither_won_nor_lost(world):
    ada, ben = world.players(2)
    deal_stud(ada)
    Room(ada, ben).start()
    assert ada.get(STATS)["games"] == []
    assert days(ada) == [("2030-01-01", 14_700, 5300)]


def test_a_void_takes_back_the_hand_its_net_and_its_best_win(world):
    ada, ben = world.players(2)
    operator = world.staff("operator")
    first, second = (all_in_match(world, ben, ada)["hand"]["id"] for _ in range(2))
    assert results(ada, "holdem") == (2, 0, 10_000, 5000, first)
    void(operator, first)
    assert results(ada, "holdem") == (1, 1, 5000, 5000, second)
    assert results(ben, "holdem") == (1, 1, -5000, 0, None)
    void(operator, second)
    assert results(ada, "holdem") == (0, 2, 0, 0, None)
    void(operator, deal_stud(ada)["id"])
    assert results(ada, "caribbean-stud") == (0, 1, 0, 0, None)


def test_a_void_counts_for_what_the_wallet_could_repay(quick_world):
    world = quick_world()
    ada, ben = world.players(2)
    won = all_in_match(world, ben, ada)["hand"]["id"]
    for _ in range(5):
        all_in_match(world, ada, world.player())
    void(world.staff("operator"), won)
    assert ada.coins == (0, 0)
    assert results(ada, "holdem")[:3] == (5, 1, -20_000)


def test_a_net_follows_the_coins_however_often_a_match_takes_them(quick_world):
    """With a top-up, and a void that is paid while the match runs, and counts once it pays."""
    world = quick_world()
    ada = world.player()

    def post(step, reason, coins, hand_id=None):
        with world.casino.write() as tx:
            memo = wallet.Memo(f"m:{step}", reason, tx.now, "holdem", hand_id, "m")
            wallet.adjust(tx.connection, memo, ada.id, coins)

    post(1, "buy_in", -1000)
    post(2, "buy_in", -400)
    post(3, "void", 30, "h")
    assert (ada.get("/v1/me/stats")["games"], days(ada)) == ([], [("2030-01-01", 18_630, 1400)])
    post(4, "cash_out", 2000)
    post(5, "buy_in", -500)
    assert (results(ada, "holdem")[2], days(ada)) == (630, [("2030-01-01", 20_130, 500)])


def test_days_are_those_of_the_zone(quick_world):
    world = quick_world()
    ada = world.player()
    for hours in (2.999, 0.001, 9, 72):
        world.clock.advance(hours * HOUR)
        lose_a_coin(ada)
    assert days(ada) == [
        ("2030-01-01", 19_998, 0),
        ("2030-01-02", 19_997, 0),
        ("2030-01-05", 19_996, 0),
    ]
    tokyo = [("2030-01-01", 19_999, 0), ("2030-01-02", 19_997, 0), ("2030-01-05", 19_996, 0)]
    assert days(ada, tz="Asia/Tokyo") == tokyo
    with refused("invalid"):
        ada.get(STATS, tz="Mars/Olympus")


def test_a_wrong_clock_puts_no_day_out_of_order(quick_world):
    world = quick_world()
    ada = world.player()
    for jump in (30, -32, 3):
        world.clock.now += jump * DAY
        lose_a_coin(ada)
    assert days(ada) == [("2030-01-01", 19_998, 0), ("2030-01-02", 19_997, 0)]
    world.clock.now += 30 * DAY
    assert days(ada) == [("2030-01-01", 20_000, 0), ("2030-01-31", 19_997, 0)]
