"""Coming back to a cash game (C8), and sitting out from the next hand (C3)."""

import pytest

from casino.audit.verify.reader import VerificationFailure
from tests.support.client import refused
from tests.support.logs import assert_sound, check, rechain
from tests.support.nights import CASH, TOURNAMENT, Night, dealt_in
from tests.support.older import as_release_1_1

USUAL = {"least": 200, "most": 1000}


def winner_leaves(club, terms=CASH):
    """Seat 1 takes seat 0's chips and the big blind, and cashes out 2,010."""
    night = Night(club, 3, terms, first_won_by=[1])
    night.act("all_in"), night.act("call"), night.act("fold")
    return night, night.leave(1)


def test_a_winner_brings_back_exactly_what_they_left_with(club):
    night, ben = winner_leaves(club)
    night.join(player=ben)
    assert night.get(ben)["you_may_buy"] == {"least": 2010, "most": 2010}
    for amount in (200, 2009, 2011):
        with refused("buy_in_out_of_range") as problem:
            night.post(ben, "buy-in", {"amount": amount})
        assert "You left with 2,010" in problem["detail"]
    room = night.post(ben, "buy-in", {"amount": 2010})
    assert (room["seats"][1]["stack"], room["you_may_buy"]) == (2010, None)


@pytest.mark.parametrize(("seat", "allowed"), [(2, {"least": 990, "most": 1000}), (0, USUAL)])
def test_a_loser_brings_at_least_that_or_the_least_buy_in(club, seat, allowed):
    night = Night(club, 3, CASH, first_won_by=[1])
    night.act("all_in"), night.act("call"), night.act("fold")
    player = night.join(player=night.leave(seat))
    assert night.get(player)["you_may_buy"] == allowed


def test_coming_and_going_without_chips_does_not_clear_it(club):
    night, ben = winner_leaves(club)
    night.join(player=ben), night.leave(1), night.join(player=ben)
    assert night.get(ben)["you_may_buy"]["least"] == 2010


@pytest.mark.parametrize(("gone", "least", "bank"), [(3599, 1010, 25), (3600, 200, 30)])
def test_it_lasts_an_hour_and_so_does_their_used_time_bank(club, gone, least, bank):
    night = Night(club, 2, CASH | {"turn_seconds": 10, "time_bank_seconds": 30})
    night.act("call"), night.wait(15), night.act("raise", to=20), night.act("fold")
    ben = night.leave(1)
    night.wait(gone)
    room = night.get(night.join(player=ben))
    assert (room["you_may_buy"]["least"], room["seats"][1]["time_bank_seconds"]) == (least, bank)


def test_verify_finds_a_short_return_that_an_older_game_allowed(club):
    with as_release_1_1():
        night, ben = winner_leaves(club)
    night.join(200, ben)
    log = assert_sound(club)
    started = next(record for record in log if record["type"] == "match_started")
    started["version"], started["body"]["house_rules"] = 3, 3
    with pytest.raises(VerificationFailure, match="It buys 200 chips"):
        check(rechain(log), sandbox=True)


@pytest.mark.parametrize("terms", [CASH, TOURNAMENT], ids=["cash", "tournament"])
def test_sitting_out_from_the_next_hand_lets_them_finish_this_one(club, terms):
    night = Night(club, 3, terms)
    room = night.post(night.players[0], "away", {"after_hand": True})
    assert room["seats"][0]["sits_out_next"] and room["hand"]["legal_actions"]
    room = night.finish("check", "call")
    assert {move["by"] for move in room["hand"]["moves"]} == {"person"}
    seat = room["seats"][0]
    assert (seat["sitting_out"] or seat["covered"], seat["sits_out_next"]) == (True, False)
    assert dealt_in(night.deal()) == ([1, 2] if terms is CASH else [0, 1, 2])


def test_it_can_be_taken_back_and_between_hands_it_is_at_once(club):
    night = Night(club, 3, CASH)
    ada = night.players[0]
    night.post(ada, "away", {"after_hand": True})
    assert not night.post(ada, "reclaim")["seats"][0]["sits_out_next"]
    assert not night.fold_round()["seats"][0]["sitting_out"]
    assert night.post(ada, "away", {"after_hand": True})["seats"][0]["sitting_out"]
