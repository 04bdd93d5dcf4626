"""A creator who has gone quiet holds nobody up (M2)."""

import pytest

from tests.support.client import refused
from tests.support.scenes import active, by_seat, lose_a_coin, on_both_databases
from tests.support.tables import Room


def quiet_for(world, table, seconds, *present):
    world.clock.advance(seconds)
    for player in present:
        table.post(player, "ready")


def test_members_see_who_is_silent_whether_or_not_they_are_ready(world):
    ada, bo, cy = world.players(3)
    table = Room(ada, bo, cy, seats=4)
    world.clock.advance(30)
    table.get(bo)
    world.clock.advance(29.999)
    assert by_seat(table.get(cy), "silent") == [False] * 4
    world.clock.advance(0.001)
    assert by_seat(table.get(cy), "silent") == [True, False, False, False]
    assert by_seat(table.get(ada), "silent") == [False] * 4


@on_both_databases
def test_any_member_may_start_which_unseats_the_creator_and_keeps_the_invite(world):
    ada, bo, cy = world.players(3)
    table = Room(ada, bo, cy)
    code = table.get()["invite_code"]
    quiet_for(world, table, 59.999, bo, cy)
    with refused("creator_only"):
        table.post(cy, "start")
    world.clock.advance(0.001)
    assert table.get(cy)["start_blockers"] == []

    room = table.post(cy, "start")
    assert by_seat(room, "kind") == ["computer", "human", "human"]
    assert (room["status"], room["creator"], room["invite_code"]) == ("playing", 1, code)
    assert (ada.coins, active(ada), cy.coins) == ((20_000, 0), [], (15_000, 5000))


@pytest.mark.parametrize("refusal", ["not_ready", "insufficient_coins"])
def test_a_start_that_is_refused_unseats_nobody(make_world, refusal):
    world = make_world(welcome_coins=5000)
    ada, bo, cy = world.players(3)
    table = Room(ada, bo, cy)
    lose_a_coin(ada), lose_a_coin(cy)
    quiet_for(world, table, 60, bo, *([cy] if refusal == "insufficient_coins" else []))
    with refused(refusal) as problem:
        table.post(bo, "start")
    room = table.get(bo)
    assert problem["seats"] == room["start_blockers"][0]["seats"] == [2]
    assert (room["creator"], active(ada)) == (0, [("room", table.id)])


@on_both_databases
def test_any_member_may_remove_only_the_silent_who_can_then_come_back(world):
    ada, bo, cy, di = world.players(4)
    table = Room(ada, bo, cy, di)
    quiet_for(world, table, 60, bo, cy)
    for present in (bo, cy):
        with refused("creator_only"):
            cy.delete(f"{table.url}/members/{present.id}")
    for silent in (di, ada):
        cy.delete(f"{table.url}/members/{silent.id}")
    room = table.get(cy)
    assert (by_seat(room, "kind"), room["creator"]) == (["empty", "human", "human", "empty"], 1)
    assert table.events(cy, "invite_changed") == []
    assert ada.post(table.invite)["creator"] == 1


def test_a_creator_who_comes_back_is_in_charge_again(world):
    ada, bo, cy = world.players(3)
    table = Room(ada, bo, cy)
    quiet_for(world, table, 60, bo)
    table.get(ada)
    with refused("creator_only"):
        bo.delete(f"{table.url}/members/{cy.id}")
    with refused("creator_only"):
        table.post(bo, "start")
