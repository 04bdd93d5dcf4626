"""The blinds and the button at a cash table or a tournament, hand by hand (T6, C2)."""

import pytest

from casino.audit.verify.reader import VerificationFailure
from games.holdem import Holdem
from tests.support.logs import assert_sound, bodies, check, rechain, void
from tests.support.nights import CASH, TOURNAMENT, Night, blinds, dealt_in
from tests.support.older import as_release_1_1
from tests.support.world import World


def next_hand(night):
    night.fold_round()
    return night.deal()


def bets(room):
    return {each["seat"]: each["bet"] for each in room["hand"]["table"]["seats"] if each["bet"]}


def waiting(room):
    return [each["seat"] for each in room["seats"] if each["waits_for_blind"]]


def test_leaving_before_the_big_blind_and_coming_back_means_waiting_for_it(club):
    night = Night(club, 4, CASH)
    night.fold_round()
    dan = night.leave(3)
    assert blinds(night.deal()) == (1, 2, 0)
    night.join(1000, dan)
    assert waiting(night.get()) == [3]
    hands = [next_hand(night) for _ in range(3)]
    assert [3 in dealt_in(room) for room in hands] == [False, False, True]
    assert (blinds(hands[-1])[2], waiting(hands[-1])) == (3, [])


def test_a_newcomer_cannot_take_the_button_even_by_posting(club):
    night = Night(club, 5, CASH)
    night.fold_round()
    night.leave(1)
    eve = night.join(1000, post_blind=True)
    room = night.get(eve)
    assert (room["you_may_post"], room["seats"][1]["posts_blind"]) == (False, True)
    room = night.deal()
    assert (blinds(room), dealt_in(room), room["hand"]["to_act"]) == ((1, 2, 3), [0, 2, 3, 4], 4)
    assert night.get(eve)["you_may_post"]
    room = next_hand(night)
    assert (blinds(room), bets(room)) == ((2, 3, 4), {1: 10, 3: 5, 4: 10})
    assert not room["seats"][1]["posts_blind"]


def test_a_posted_blind_is_live_and_is_paid_once(club):
    night = Night(club, 4, CASH, seats=5)
    eve = night.join()
    assert night.get(eve)["you_may_post"]
    night.post(eve, "buy-in", {"amount": 500, "post_blind": True})
    room = next_hand(night)
    assert (blinds(room), bets(room), room["hand"]["to_act"]) == (
        (1, 2, 3),
        {2: 5, 3: 10, 4: 10},
        4,
    )
    offered = {offer["type"] for offer in night.get(eve)["hand"]["legal_actions"]}
    assert {"check", "raise"} <= offered
    assert [bets(next_hand(night)) for _ in range(3)] == [
        {3: 5, 4: 10},
        {4: 5, 0: 10},
        {0: 5, 1: 10},
    ]


def test_the_choice_to_post_can_be_made_later_and_taken_back(club):
    night = Night(club, 4, CASH, seats=5)
    eve = night.join(500)
    assert night.post(eve, "reclaim", {"post_blind": True})["seats"][4]["posts_blind"]
    assert not night.post(eve, "reclaim", {"post_blind": False})["seats"][4]["posts_blind"]
    assert 4 not in dealt_in(next_hand(night))


def test_nobody_posts_who_owes_nothing(club):
    night = Night(club, 4, CASH)
    night.fold_round()
    assert not night.post(night.players[0], "reclaim", {"post_blind": True})["you_may_post"]
    assert bets(night.deal()) == {2: 5, 3: 10}


def test_nobody_posts_at_a_table_of_two(club):
    night = Night(club, 2, CASH, seats=3)
    next_hand(night)
    cy = night.join(500, post_blind=True)
    assert not night.get(cy)["you_may_post"]
    assert dealt_in(next_hand(night)) == [0, 1]
    room = next_hand(night)
    assert (blinds(room), bets(room)) == ((0, 1, 2), {1: 5, 2: 10})


def test_sitting_out_a_hand_leaves_the_small_blind_dead_and_is_a_missed_blind(club):
    night = Night(club, 5, CASH)
    night.fold_round()
    night.post(night.players[2], "away")
    room = night.deal()
    assert (blinds(room), bets(room), waiting(room)) == ((1, 2, 3), {3: 10}, [2])
    night.post(night.players[2], "reclaim")
    room = next_hand(night)
    assert (blinds(room), bets(room), dealt_in(room)) == ((2, 3, 4), {3: 5, 4: 10}, [0, 1, 3, 4])


def test_whoever_the_table_needs_is_dealt_in_on_the_big_blind(club):
    night = Night(club, 2, CASH)
    night.fold_round()
    night.leave(1)
    night.join(500)
    assert blinds(night.deal()) == (0, 0, 1)


def test_leaving_after_the_big_blind_and_coming_back_does_not_bring_it_again(club):
    night = Night(club, 2, CASH)
    night.fold_round()
    night.join(1005, night.leave(1))
    assert blinds(night.deal()) == (1, 1, 0)


@pytest.mark.parametrize("seats", [2, 3, 9])
def test_a_person_alone_with_computers_starts_in_the_big_blind(club, seats):
    room = Night(club, 1, CASH | {"computers": True}, seats=seats).get()
    assert blinds(room)[2] == room["you"]


def test_a_computer_that_takes_an_empty_seat_waits_too(club):
    night = Night(club, 4, CASH | {"computers": True})
    night.fold_round()
    night.leave(0)
    room = night.deal()
    assert (room["seats"][0]["kind"], waiting(room), dealt_in(room)) == ("computer", [0], [1, 2, 3])
    assert blinds(next_hand(night)) == (2, 3, 0)


def test_a_void_moves_no_blind_and_the_post_is_made_again(club):
    night = Night(club, 4, CASH, seats=5)
    night.join(500, post_blind=True)
    first = next_hand(night)
    void(club.staff("operator"), first["hand"]["id"])
    again = night.deal()
    assert (blinds(again), bets(again)) == (blinds(first), {2: 5, 3: 10, 4: 10})


@pytest.mark.parametrize(
    ("busts", "hands"),
    [
        ([2], [((1, 2, 3), {3: 50}), ((2, 3, 4), {3: 25, 4: 50})]),
        ([1], [((1, 2, 3), {2: 25, 3: 50}), ((2, 3, 4), {3: 25, 4: 50})]),
        ([1, 2], [((1, 2, 3), {3: 50}), ((2, 3, 4), {3: 25, 4: 50})]),
    ],
    ids=["the big blind", "the small blind", "both"],
)
def test_when_a_blind_busts_its_place_is_dead(club, busts, hands):
    night = Night(club, 5, TOURNAMENT, first_won_by=[0])
    night.act("fold"), night.act("fold"), night.act("all_in")
    for seat in (1, 2):
        night.act("call" if seat in busts else "fold")
    rooms = [night.deal(), next_hand(night)]
    assert [(blinds(room), bets(room)) for room in rooms] == hands


def test_a_game_that_began_under_the_released_rule_keeps_it_and_verifies(club):
    with as_release_1_1():
        night = Night(club, 5, CASH, seats=6)
    night.fold_round()
    night.post(night.players[2], "away")
    eve = night.join(500, post_blind=True)
    assert not night.get(eve)["you_may_post"]
    room = night.deal()
    assert (blinds(room), bets(room), 5 in dealt_in(room)) == ((0, 1, 3), {1: 5, 3: 10}, True)
    night.fold_round()
    assert bodies(assert_sound(club))[1]["options"].keys() == {
        *room["terms"]["stakes"],
        "big_blind_seat",
    }


def test_a_game_that_cannot_deal_a_dead_blind_keeps_the_released_rule(tmp_path):
    class Plain(Holdem):
        deals_dead_blinds = False

    world = World(f"sqlite:///{tmp_path}/plain.db", games=[Plain()], sandbox="on")
    night = Night(world, 4, CASH, seats=5)
    night.join(500)
    assert dealt_in(next_hand(night)) == [0, 1, 2, 3, 4]
    night.fold_round()
    assert "dead_blinds" not in bodies(assert_sound(world), "match_started")[0]
    world.close()


def test_verify_finds_a_newcomer_who_was_dealt_in_for_nothing(club):
    with as_release_1_1():
        night = Night(club, 4, CASH, seats=5)
    night.join(500)
    next_hand(night), night.fold_round()
    log = assert_sound(club)
    started = next(record for record in log if record["type"] == "match_started")
    started["version"] = 3
    started["body"] |= {"house_rules": 3, "dead_blinds": True}
    with pytest.raises(VerificationFailure, match=r"calls for .*'posting_seats': \[4\]"):
        check(rechain(log), sandbox=True)


def test_verify_finds_a_newcomer_on_the_button(club):
    with as_release_1_1():
        night = Night(club, 4, CASH)
    night.fold_round()
    night.leave(1), night.join(500)
    night.deal(), night.fold_round()
    log = assert_sound(club)
    started = next(record for record in log if record["type"] == "match_started")
    started["version"] = 3
    started["body"] |= {"house_rules": 3, "dead_blinds": True}
    with pytest.raises(VerificationFailure, match="seat 1, which had to wait"):
        check(rechain(log), sandbox=True)
