"""The terms on which the house pays for computers (T7)."""

import pytest

from benchmarks import farming
from benchmarks.farming import CHEAP, EDGE, STAYING, Case, measure
from casino.audit.verify.reader import VerificationFailure
from casino.core.registry import HostedGame
from casino.matches.terms import complete_terms
from tests.matches.test_any_game import LastInAtAnyStakes
from tests.support.client import HOLDEM, refused
from tests.support.logs import assert_sound, bodies, check, rechain
from tests.support.nights import CASH, Night, dealt_in, ledger, stacks
from tests.support.older import as_release_1_1
from tests.support.tables import Room

TOURNAMENT = {"format": "tournament"}


def blinds(small, big, ante=0):
    return {"stakes": {"small_blind": small, "big_blind": big, "ante": ante}}


def create(player, seats, terms):
    return player.post(f"{HOLDEM}/rooms", {"seats": seats, "terms": terms})["terms"]


@pytest.mark.parametrize(
    ("seats", "terms", "term", "edge", "beyond"),
    [
        (6, blinds(50, 100), "buy_in", {"buy_in": 20_000}, {"buy_in": 20_001}),
        (6, {}, "buy_in", {"buy_in": 1000}, {"buy_in": 999}),
        (6, {}, "buy_in", {"buy_in": 12_500}, {"buy_in": 12_501}),
        (6, {}, "stakes.small_blind", blinds(33, 50), blinds(34, 50)),
        (6, {}, "stakes.ante", blinds(25, 54, 10), blinds(25, 54, 11)),
        (6, {"format": "cash"}, "buy_in", {"buy_in": 1000}, {"buy_in": 999}),
        (6, {"format": "cash"}, "buy_in", {"buy_in": 12_500}, {"buy_in": 12_501}),
        (6, {"format": "cash"}, "min_buy_in", {"min_buy_in": 1000}, {"min_buy_in": 999}),
        (6, {"format": "cash"}, "stakes.ante", blinds(25, 50, 10), blinds(25, 50, 11)),
        (3, TOURNAMENT, "buy_in", {"buy_in": 20_000}, {"buy_in": 20_001}),
        (3, TOURNAMENT, "chips", {"chips": 1000}, {"chips": 999}),
        (3, TOURNAMENT, "chips", {"chips": 12_500}, {"chips": 12_501}),
        (3, TOURNAMENT, "stakes.ante", blinds(25, 50, 10), blinds(25, 50, 11)),
        (3, TOURNAMENT, "hands_per_level", {"hands_per_level": 5}, {"hands_per_level": 4}),
        (3, TOURNAMENT, "levels", blinds(15, 30), {"levels": [blinds(15, 30)["stakes"]]}),
        (3, TOURNAMENT, "payouts", {}, {"payouts": [65, 35]}),
        (6, TOURNAMENT, "payouts", {"payouts": [65, 35]}, {"payouts": [64, 36]}),
        (6, TOURNAMENT, "payouts", {"chips": 5000}, {"chips": 4999}),
        (6, TOURNAMENT, "payouts", {"chips": 5000}, {"chips": 5001}),
        (6, TOURNAMENT, "payouts", {"hands_per_level": 8}, {"hands_per_level": 9}),
        (6, TOURNAMENT, "payouts", blinds(25, 50), blinds(24, 50)),
        *((seats, TOURNAMENT, "payouts", {"payouts": [100]}, {}) for seats in (4, 5, 7, 8, 9)),
    ],
)
def test_computers_play_up_to_each_limit_and_not_beyond(club, seats, terms, term, edge, beyond):
    ada, ben = club.players(2)
    assert create(ada, seats, terms | edge)["computers"]
    with refused("invalid") as problem:
        create(ben, seats, terms | beyond | {"computers": True})
    assert list(problem["errors"]) == [f"terms.{term}"]
    assert not create(ben, seats, terms | beyond)["computers"]


@pytest.mark.parametrize(("computers", "least"), [(True, 1000), (False, 400)])
def test_the_least_buy_in_is_one_that_computers_can_meet(club, computers, least):
    terms = {"format": "cash", "buy_in": 2000, "computers": computers}
    assert create(club.player(), 6, terms)["min_buy_in"] == least


def test_a_plugin_keeps_computers_on_its_own_depth_and_ante():
    """It plays for ten antes, and has no blinds."""
    game = HostedGame(LastInAtAnyStakes())
    asked = [{}, {"format": "cash"}, {"buy_in": 99}, {"buy_in": 2501}]
    assert [complete_terms(game, 4, each).computers for each in asked] == [True, True, False, False]


def test_an_older_room_on_other_terms_finishes_its_game_and_seats_no_more_computers(club):
    with as_release_1_1():
        night = Night(club, 1, {"buy_in": 100, "hands": 1}, seats=3)
    (ada,) = night.players
    assert (dealt_in(room := night.get()), room["terms"]["computers"]) == ([0, 1, 2], True)
    room = night.fold_round()
    assert (room["status"], room["terms"]["computers"], room["people_needed"]) == (
        "lobby",
        False,
        1,
    )
    with refused("too_few_players"):
        night.start()
    ben = club.player()
    assert not ben.get(night.invite)["terms"]["computers"]
    ben.post(night.invite)
    assert dealt_in(Room.at(night.url, ada, ben).start()) == [0, 1]


def computer_wins_all(club):
    """A computer with aces takes three people's buy-ins of 1,000."""
    night = Night(club, 3, CASH | {"computers": True}, seats=4, first_won_by=[3])
    return night, night.all_in()


def test_a_computers_chips_above_twice_the_buy_in_go_back_to_the_house(club):
    night, room = computer_wins_all(club)
    assert stacks(room) == [0, 0, 0, 2000]
    assert list(ledger(room).values()) == [(1000, 0, 0, -1000)] * 3
    night.post(night.players[0], "buy-in", {"amount": 1000})
    assert dealt_in(night.deal()) == [0, 3]
    night.fold_round()
    log = assert_sound(club)
    taken = bodies(log, "chips_taken")[0]
    assert (taken["seat"], taken["amount"], taken["stack"]) == (3, 2000, 2000)
    assert {"account": "house", "amount": 2000} in taken["transactions"][0]["entries"]


def test_a_person_keeps_any_stack(club):
    assert stacks(Night(club, 3, CASH, first_won_by=[2]).all_in()) == [0, 0, 3000]


def test_at_an_older_table_a_computer_keeps_its_stack_and_at_a_new_one_that_is_found(club):
    with as_release_1_1():
        night, _ = computer_wins_all(club)
    night.post(night.players[0], "buy-in", {"amount": 1000})
    night.deal(), night.fold_round()
    log = assert_sound(club)
    assert bodies(log)[1]["players"][1]["stack_before"] == 4000
    started = next(record for record in log if record["type"] == "match_started")
    started["version"], started["body"]["house_rules"] = 3, 2
    with pytest.raises(VerificationFailure, match="more than the 2,000 chips"):
        check(rechain(log), sandbox=True)


@pytest.mark.parametrize(
    ("case", "plan", "decisions"),
    [
        (Case(9, farming.match(20, CHEAP, 1)), "fold", 1000),
        (Case(6, farming.match(20, EDGE, 1)), "nuts", 2000),
        (Case(9, farming.match(20, EDGE, 1)), "all-in", 6000),
        (Case(3, farming.tournament(20, CHEAP, 5, [100])), "fold", 0),
    ],
    ids=str,
)
def test_mindless_play_loses_at_the_edges(case, plan, decisions):
    assert complete_terms(farming.HOSTED, case.seats, case.terms).computers
    mean, margin = measure(case, STAYING[plan], decisions)
    assert mean + margin < 0


def test_going_all_in_wins_on_terms_that_are_refused():
    case = Case(9, farming.cash(250, farming.RICH), brings=2)
    assert not complete_terms(farming.HOSTED, case.seats, case.terms).computers
    mean, margin = measure(case, STAYING["all-in"], 12_000)
    assert mean - margin > 0
