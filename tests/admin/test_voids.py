"""A void shows wherever the hand's result does (V4), and a refused one undoes nothing."""

import pytest

from tests.support.client import refused
from tests.support.logs import assert_sound, void
from tests.support.scenes import fairly_started
from tests.support.tables import holdem_deck


def fold_out(table):
    while (room := table.get())["status"] != "lobby":
        table.act("fold") if room["status"] == "playing" else table.step()
    return room


def results(standings):
    return [(each["seat"], each["stack"], each["net"], each["paid_out"]) for each in standings]


def voids_in_statement(player):
    entries = player.every("/v1/wallet/entries")
    return [(each["hand_id"], each["amount"]) for each in entries if each["reason"] == "void"]


@pytest.fixture
def operator(world):
    return world.staff("operator")


def test_a_reversed_hand_counts_for_nothing_in_the_room_and_the_match(world, two, operator):
    ada, bo = two.players
    two.act("raise", to=1000), two.act("raise", to=2000), two.act("raise", to=3000)
    first = two.act("fold")["hand"]
    room = fold_out(two)
    assert results(room["match"]["standings"]) == [(0, 7000, 2000, 7000), (1, 3000, -2000, 3000)]
    assert room["match"]["voided_hands"] == 0

    void(operator, first["id"])
    later = two.get(bo, after=room["cursor"])
    assert [(e["type"], e["hand_id"]) for e in later["events"]] == [("hand_voided", first["id"])]
    for player in two.players:
        (past,) = player.every("/v1/me/matches")
        for match in (past, later["match"]):
            assert results(match["standings"]) == [(0, 5000, 0, 7000), (1, 5000, 0, 3000)]
            assert match["voided_hands"] == 1
        hands = player.every("/v1/me/hands", match=past["id"], limit=2)
        assert [hand["hand_number"] for hand in hands] == [5, 4, 3, 2, 1]
        assert past["net"] == sum(hand["net"] for hand in hands) == player.coins[0] - 20_000 == 0
    assert voids_in_statement(ada) == [(first["id"], -2000)]
    assert world.player().every("/v1/me/hands", match=past["id"]) == []


def test_voided_winnings_that_were_lost_again_cost_more_than_the_buy_in(world, two, operator):
    ada, _ = two.players
    first = two.act("fold")["hand"]  # Seat 1 wins 25.
    for holes in (["As Ad", "2c 7d"], ["2c 7d", "As Ad"]):  # Seat 0 has the aces both times.
        world.shuffler.stack(holdem_deck(*holes, board="Kh Qs 9d 4c 3h"))
        for player in two.players:
            two.post(player, "next-hand")
        while (hand := two.get()["hand"])["status"] == "open":
            two.act("all_in" if hand["to_act"] and not hand["moves"] else "call")
    void(operator, first["id"])
    (match,) = ada.every("/v1/me/matches")
    assert results(match["standings"]) == [(0, 10_025, 5025, 10_000), (1, 0, -5025, 0)]
    assert [player.coins for player in two.players] == [(25_025, 0), (14_975, 0)]


@pytest.mark.parametrize("settled", [False, True])
def test_each_person_gets_a_statement_entry_even_of_nothing(world, operator, settled):
    table = fairly_started(world, 3)
    hand = table.act("fold")["hand"]
    if settled:
        fold_out(table)
    void(operator, hand["id"])
    amounts = [0, 25, -25] if settled else [0, 0, 0]
    assert [voids_in_statement(each) for each in table.players] == [
        [(hand["id"], amount)] for amount in amounts
    ]
    assert table.get()["match"]["voided_hands"] == 1
    for player in table.players:
        assert player.every("/v1/wallet/entries")[0]["balance"] == player.coins[0]
    assert_sound(world)


def test_a_refused_void_keeps_the_steps_that_it_played_and_does_not_use_its_key(
    world, two, operator
):
    first = two.act("fold")["hand"]
    world.clock.advance(46)
    url = f"/v1/operator/hands/{first['id']}/void"
    with refused("match_in_progress"):
        operator.post(url, {"reason": "A misdeal."}, key="void")
    assert world.sql("SELECT count(*) FROM hands") == [(2,)]
    world.clock.advance(3600)
    assert operator.post(url, {"reason": "A misdeal."}, key="void")["status"] == "voided"
