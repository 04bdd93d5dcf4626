"""Tournaments (K1 to K4, T6)."""

import csv

import pytest
from msgspec import convert

from casino.matches.formats.tournament import Tournament
from casino.matches.state import Bust, MatchState, Seated
from casino.rooms import play
from tests.support.client import refused
from tests.support.factories import TournamentTerms
from tests.support.logs import AUDIT, download, void
from tests.support.nights import TOURNAMENT, Night, blinds, dealt_in, stacks, statement
from tests.support.world import World

LEVELS = [{"small_blind": 10, "big_blind": 20}, {"small_blind": 25, "big_blind": 50, "ante": 5}]


def places(room):
    return [(each["seat"], each["place"], each["prize"]) for each in room["match"]["standings"]]


def test_the_pool_is_paid_by_the_order_of_busting(club):
    night = Night(club, 4, TOURNAMENT, first_won_by=[3])
    assert (stacks(night.get())[3], night.players[3].coins) == (1500, (19_500, 500))
    assert night.get()["match"]["prizes"] == [1300, 700]
    night.act("all_in")
    night.act("call")
    room = night.fold_round()
    assert room["match"]["knocked_out"] == [{"seat": 0, "place": 4, "prize": 0}]
    night.stack([2, 3, 1], [3])
    assert (dealt_in(room := night.deal()), blinds(room)) == ([1, 2, 3], (1, 2, 3))
    room = night.all_in()
    # Seat 1 had posted the small blind and seat 2 the big, so seat 1 began with more.
    assert places(room) == [(3, 1, 1300), (1, 2, 700), (2, 3, 0), (0, 4, 0)]
    assert statement(night.players[1]) == [("buy_in", -500), ("prize", 700)]
    assert statement(night.players[2]) == [("buy_in", -500)]
    assert [player.coins[0] for player in night.players] == [19_500, 20_200, 19_500, 20_800]
    past = night.players[1].get("/v1/me/matches")["items"][0]
    assert (past["net"], past["standings"]) == (200, room["match"]["standings"])


def test_it_ends_when_no_person_has_chips_and_the_house_takes_the_computers_prizes(club):
    terms = TOURNAMENT | {"computers": True, "chips": 5000}
    night = Night(club, 1, terms, seats=6, first_won_by=[2, 1])
    assert night.get()["you"] not in (2, 1)
    room = night.all_in()
    assert room["status"] == "lobby"
    (own,) = [each for each in room["match"]["standings"] if each["player"]]
    assert night.host.coins == (19_500 + own["prize"], 0)
    assert sum(each["prize"] for each in room["match"]["standings"]) == 3000


def test_the_levels_rise_and_then_double_until_the_big_blind_is_every_chip(club):
    night = Night(club, 2, TOURNAMENT | {"levels": LEVELS, "hands_per_level": 2})
    levels = []
    for _ in range(5):
        room = night.get()
        levels.append((room["hand"]["table"]["big_blind"], room["match"]["level"]["hands_left"]))
        night.fold_round()
        night.deal()
    assert levels == [(20, 1), (20, 0), (50, 1), (50, 0), (100, 1)]
    assert room["match"]["level"]["next_stakes"] == {
        "small_blind": 100,
        "big_blind": 200,
        "ante": 20,
    }
    rules, table = convert(room["terms"], Tournament), state_of([1500, 1500])
    assert [rules.stakes_for(table, number)["big_blind"] for number in (13, 15, 10**9)] == [
        1600,
        3000,
        3000,
    ]


def state_of(stacks, busts=(), **more):
    players = [Seated.of((seat, str(seat)), stack) for seat, stack in enumerate(stacks)]
    busts = [Bust(*each) for each in busts]
    return MatchState(id="m", rules_version=1, players=players, busts=busts, **more)


def results(stacks, busts, payouts=None, buy_in=100, voids=0):
    terms = TournamentTerms(buy_in=buy_in, payouts=payouts)
    placings = terms.placings(state_of(stacks, busts, voids_running=voids))
    return [(each.place, each.prize) for each in placings]


@pytest.mark.parametrize(
    ("ending", "expected"),
    [
        (([9, 0, 0], [[1, 1, 3], [2, 1, 3]], [50, 30, 20]), [(1, 150), (2, 75), (2, 75)]),
        (([9, 0, 0], [[1, 1, 3], [2, 1, 3]], [50, 33, 17], 1), [(1, 3), (2, 0), (2, 0)]),
        (([9, 0, 0], [[1, 1, 8], [2, 2, 1]], [60, 40]), [(1, 180), (3, 0), (2, 120)]),
        (([0, 9], [[0, 1, 4]], [50, 30, 20]), [(2, 60), (1, 140)]),
        (([0, 4, 4, 1], [[0, 1, 4]], None, 101), [(4, 0), (1, 202), (1, 202), (3, 0)]),
        (([0, 3, 3], [[0, 1, 4]], None, 7), [(3, 0), (1, 11), (1, 10)]),
        (([1, 5, 0], [[2, 1, 2]], None, 33, 2), [(2, 16), (1, 83), (3, 0)]),
    ],
)
def test_ties_unfilled_places_and_odd_coins(ending, expected):
    assert results(*ending) == expected


def test_a_void_is_played_again_and_two_in_a_row_share_the_pool_by_chips(club):
    night, operator = Night(club, 3, TOURNAMENT), club.staff("operator")
    night.fold_round()
    first = night.deal()
    void(operator, first["hand"]["id"])
    again = night.deal()
    assert (blinds(again), stacks(again)) == (blinds(first), stacks(first))
    preview = operator.get(f"/v1/operator/hands/{again['hand']['id']}/void")
    assert [each["returned"] for each in preview["people"]] == [500, 491, 509]
    assert preview["hand"]["for_chips"]
    void(operator, again["hand"]["id"])
    assert places(night.get()) == [(2, 1, 509), (0, 2, 500), (1, 3, 491)]


def test_voiding_a_settled_hand_marks_it_and_moves_no_coins(club):
    night, operator = Night(club, 2, TOURNAMENT), club.staff("operator")
    ada = night.players[0]
    hand_id = night.fold_round()["hand"]["id"]
    with refused("match_in_progress"):
        void(operator, hand_id)
    night.stack([0, 1], [0])
    night.deal()
    night.all_in()
    night.stack([1, 0], [0])
    night.deal()
    before = places(night.all_in())
    void(operator, hand_id)
    room = night.get()
    assert (places(room), room["match"]["voided_hands"]) == (before, 1)
    assert (ada.coins, statement(ada)[-1]) == ((20_500, 0), ("void", 0))
    assert ada.get(f"/v1/me/hands/{hand_id}")["for_chips"]
    assert ada.get("/v1/me/matches")["items"][0]["net"] == 500
    (totals,) = ada.get("/v1/me/stats")["games"]
    assert (totals["net"], totals["best_win"]) == (500, 0)


def test_auditors_see_its_chips_as_their_share_of_the_pool(club):
    night = Night(club, 2, TOURNAMENT)
    for _ in range(3):
        night.fold_round(), night.deal()
    while night.get()["status"] != "lobby":
        night.all_in(), night.deal()
    loser, winner = sorted(night.players, key=lambda player: player.coins)
    auditor = club.staff()
    (moved,) = auditor.get(f"{AUDIT}/transfers")["items"]
    assert (moved["from_player"], moved["to_player"], moved["coins"]) == (loser.id, winner.id, 500)
    rows = list(csv.DictReader(download(auditor, format="csv").splitlines()))
    assert {(row["counted_in"], row["net_coins"]) for row in rows} == {("chips", "0")}
    assert any(row["net"] != "0" for row in rows)


def test_nobody_joins_or_buys_and_the_absent_keep_their_seats(club):
    night = Night(club, 2, TOURNAMENT, seats=3)
    with refused("room_unavailable"):
        night.join()
    with refused("no_cash_game"):
        night.post(night.players[0], "buy-in", {"amount": 100})
    assert night.post(night.players[0], "away")["seats"][0]["covered"]
    assert night.wait(1)["hand"]["moves"][0]["by"] == "cover"


def test_an_abandoned_one_ends_the_same_however_it_is_caught_up(tmp_path, monkeypatch):
    """In one request and many transactions, or a little at a time by someone's wallet (M10)."""
    monkeypatch.setattr(play, "STEPS_AT_ONCE", 10)
    endings = []
    for looks in (0, 20):
        world = World(f"sqlite:///{tmp_path}/{looks}.db", sandbox="on")
        night = Night(world, 2, TOURNAMENT | {"computers": True, "hands_per_level": 5}, seats=3)
        for _ in range(looks):
            world.clock.advance(17)
            night.host.get("/v1/wallet")
        world.clock.advance(7 * 24 * 3600 - 17 * looks)
        room = night.get()
        endings.append((room["status"], room["match"]["hand_number"], places(room)))
        world.close()
    assert endings[0] == endings[1]
    assert endings[0][0] == "closed"
