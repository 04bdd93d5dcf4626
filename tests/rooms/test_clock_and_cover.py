"""The turn clock, cover, leaving and resuming (M7-M9, W3), and actions that come too late."""

from itertools import pairwise

import pytest

from tests.support.client import Client, refused
from tests.support.scenes import (
    QUICK_MATCH,
    WEEK,
    active,
    bust_the_third,
    by_seat,
    on_both_databases,
    seconds,
    started,
    stored,
)
from tests.support.tables import Room, deal_stud


def choosers(room):
    return [move["by"] for move in room["hand"]["moves"]]


def test_m7_a_turn_lasts_45_seconds_from_when_it_begins(world, two):
    ada, bo = two.players
    world.clock.advance(44.999)
    room = two.act_as(ada, "call")
    assert (seconds(world, room["server_time"]), seconds(world, room["deadline"])) == (0, 45)
    world.clock.advance(10)
    turn = two.get(bo)["hand"]["turn"]
    world.clock.advance(35)
    with refused("stale_turn"):
        two.post(bo, "actions", {"turn": turn, "type": "check"})
    room = two.get(bo)
    assert (by_seat(room, "cover_reason"), choosers(room)) == (
        [None, "timeout"],
        ["person", "cover"],
    )


def test_m7_nothing_extends_a_turn(world, two):
    ada, _ = two.players
    deadline = two.get()["deadline"]
    world.clock.advance(20)
    world.restart()
    for command in ("away", "reclaim"):
        assert two.post(ada, command)["deadline"] == deadline
    world.clock.advance(24.9)
    assert choosers(two.post(ada, "away")) == []
    world.clock.advance(0.1)
    assert choosers(two.get()) == ["cover"]


def test_m8_cover_lasts_until_reclaim_and_looking_does_not_end_it(world, two):
    ada, _ = two.players
    room = two.post(ada, "away")
    assert (by_seat(room, "cover_reason"), room["hand"]["legal_actions"]) == (["away", None], [])
    assert (
        by_seat(ada.post(two.invite), "covered") == by_seat(two.get(), "covered") == [True, False]
    )
    room = two.post(ada, "reclaim")
    assert by_seat(room, "covered") == [False, False]
    assert room["hand"]["legal_actions"]
    world.clock.advance(2)
    assert choosers(two.act("call")) == ["person"]


def test_m8_cover_plays_properly_after_a_pause(world, two):
    ada, bo = two.players
    two.act("all_in")
    two.post(bo, "away")
    world.clock.advance(0.999)
    assert choosers(two.get()) == ["person"]
    world.clock.advance(0.001)
    assert two.events(ada, "player_acted")[-1]["action"] == "call"  # With kings.
    assert by_seat(two.get(), "covered") == [False, False]  # The match is over.


def test_m8_a_silent_player_is_covered_only_as_their_turn_comes(world, three):
    ada, bo, _ = three.players
    world.clock.advance(44)
    three.act_as(ada, "call")
    world.clock.advance(16)
    assert by_seat(three.get(ada), "covered") == [False] * 3
    assert by_seat(three.act_as(bo, "call"), "cover_reason") == [None, None, "disconnected"]


def test_m8_a_refused_request_shows_that_its_player_is_there(world, three):
    ada, bo, cy = three.players
    world.clock.advance(44)
    with refused("not_in_review"):
        three.post(cy, "next-hand")
    three.act_as(ada, "call")
    world.clock.advance(16)
    assert by_seat(three.act_as(bo, "call"), "covered") == [False] * 3


def test_m8_cover_finishes_the_match_at_a_pace_that_a_person_can_watch(world):
    table = started(world, 1, seats=3)
    (ada,) = table.players
    table.post(ada, "away")
    world.clock.advance(3600)
    times = [seconds(world, event["at"]) for event in table.events(ada, "player_acted")]
    assert min(later - earlier for earlier, later in pairwise(times)) == 1
    assert (table.get()["status"], ada.coins[1]) == ("lobby", 0)
    with refused("not_in_match"):
        table.post(ada, "away")


def test_m8_w3_a_leaver_with_chips_stays_seated_unrefunded_and_may_resume(world, three):
    ada, bo, _ = three.players
    three.post(ada, "leave")
    world.restart()
    assert (ada.coins, active(ada)) == ((15_000, 5000), [("room", three.id)])
    room = three.get(bo)
    assert (by_seat(room, "cover_reason"), room["creator"]) == (["left", None, None], 1)
    three.post(ada, "reclaim")
    with refused("already_seated"):
        Room(ada)
    assert three.play_out()["seats"][0]["player"]["id"] == ada.id


@on_both_databases
def test_m8_a_leaver_is_paid_and_freed_as_the_match_settles(world, two):
    ada, bo = two.players
    two.act("all_in")
    two.post(ada, "leave")  # All-in is not out of chips.
    assert active(ada) == [("room", two.id)]
    room = two.act_as(bo, "call")
    assert (by_seat(room, "kind"), room["creator"]) == (["empty", "human"], 1)
    assert (ada.coins, active(ada)) == ((25_000, 0), [])
    assert ada.every("/v1/me/matches")[0]["net"] == 5000
    with refused("not_found"):
        two.get(ada)


def test_m8_a_leaver_without_chips_is_free_at_once(world, three):
    ada, bo, cy = three.players
    bust_the_third(three)
    three.post(cy, "leave")
    assert active(cy) == []
    with refused("room_unavailable"):
        cy.post(three.invite)
    Room(cy)
    for player in (ada, bo):
        three.post(player, "leave")
    world.clock.advance(WEEK)
    assert three.get(ada)["status"] == "closed"
    assert cy.coins == (15_000, 0)


def test_m8_the_end_of_an_old_match_leaves_a_new_seat_alone(three):
    cy = three.players[2]
    bust_the_third(three)
    three.post(three.players.pop(), "leave")
    other = Room(cy)
    three.play_out()
    assert active(cy) == [("room", other.id)]


@on_both_databases
@pytest.mark.parametrize("elsewhere", ["own room", "invite", "ticket"])
def test_m8_a_leaver_may_sit_elsewhere_at_once_and_is_still_paid(world, two, elsewhere):
    ada, bo = two.players
    two.act("all_in")
    two.post(ada, "leave")
    if elsewhere == "ticket":
        ada.patch("/v1/me", {"adult": True})
        place = ("ticket", ada.post(QUICK_MATCH)["id"])
    else:
        place = ("room", (Room(ada) if elsewhere == "own room" else Room(world.player(), ada)).id)
    assert (active(ada), ada.coins) == ([place], (15_000, 5000))
    for attempt in (lambda: two.get(ada), lambda: two.post(ada, "reclaim")):
        with refused("not_found"):
            attempt()
    with refused("room_unavailable"):
        ada.post(two.invite)
    assert by_seat(two.get(bo), "cover_reason") == ["left", None]

    two.act_as(bo, "call")
    assert (active(ada), ada.coins) == ([place], (25_000, 0))
    assert world.staff().get("/v1/audit/reconciliation")["balanced"]


def test_m8_m10_a_seat_given_up_stays_given_up_and_its_match_still_moves_with_the_wallet(world):
    table = started(world, 1, seats=2)
    (ada,) = table.players
    table.post(ada, "leave")
    other = Room(ada)
    other.post(ada, "leave")
    with refused("not_found"):
        table.post(ada, "reclaim")
    assert (active(ada), ada.coins[1]) == ([], 5000)
    world.clock.advance(3600)
    assert ada.coins[1] == 0


def test_m8_a_refused_seat_elsewhere_gives_nothing_up(world, two):
    ada, _ = two.players
    full = world.room(2)
    two.post(ada, "leave")
    world.staff("operator").patch("/v1/operator/games/holdem", {"enabled": False, "reason": "A"})
    ada.patch("/v1/me", {"adult": True})
    for path in (full.invite, QUICK_MATCH):
        assert ada.call("POST", path).status == 409
    assert by_seat(two.post(ada, "reclaim"), "covered") == [False, False]


@on_both_databases
def test_m9_a_player_finds_their_room_on_another_device_after_a_restart(world):
    ada = world.player(password="a long enough password")
    table = Room(ada, world.player())
    before, stud = table.start(), deal_stud(ada)
    world.restart()
    session = world.visitor.post(
        "/v1/tokens", {"name": ada.name, "password": "a long enough password"}
    )
    phone = Client(world, session["token"], session["player"])
    resumed = {each["kind"]: phone.get(each["url"]) for each in phone.get("/v1/me")["active"]}
    assert resumed == {"room": before, "hand": stud}


def test_an_action_is_refused_for_the_first_reason_and_changes_nothing(world, two):
    ada, bo = two.players
    old = two.get()["hand"]["turn"]
    turn = two.act("call")["hand"]["turn"]

    def expect(code, player, turn):
        before = stored(world)
        with refused(code):
            two.post(player, "actions", {"turn": turn, "type": "raise", "to": 51})
        assert stored(world) == before

    two.post(ada, "away")
    expect("stale_turn", ada, old)
    expect("seat_covered", ada, turn)
    two.post(ada, "reclaim")
    expect("not_your_turn", ada, turn)
    expect("illegal_action", bo, turn)
    two.act("fold")
    expect("stale_turn", bo, turn)


def test_a_retry_with_its_key_gets_the_first_answer_and_changes_nothing(world, two):
    ada, bo = two.players
    action = {"turn": two.get()["hand"]["turn"], "type": "call"}
    first = two.post(ada, "actions", action, key="k")
    two.act_as(bo, "check")
    before = stored(world)
    assert two.post(ada, "actions", action, key="k") == first
    assert stored(world) == before
