"""A damaged room pays only what the records support, and locks nobody out (V1)."""

import json

import pytest

from casino.server.housekeeping import run_housekeeping
from casino.storage.checksums import checksum
from tests.support.client import refused
from tests.support.logs import assert_sound, bodies, void
from tests.support.scenes import active, by_seat, fairly_started, on_both_databases
from tests.support.tables import Room, play_stud


def after_one_hand(world, status):
    """Seat 0 has won 900 from seat 1. With "playing", there are bets in the second hand."""
    table = fairly_started(world, 2)
    table.act("raise", to=300), table.act("raise", to=900), table.act("raise", to=1500)
    table.act("fold")
    if status == "playing":
        table.step()
        table.act("raise", to=1000)
    return table


def rewrite(world, table, change, *, seal=False):
    (row,) = world.sql("SELECT state, checksum FROM rooms WHERE id = :id", id=table.id)
    state = json.loads(row.state)
    change(state)
    text = json.dumps(state)
    world.sql(
        "UPDATE rooms SET state = :state, checksum = :checksum WHERE id = :id",
        id=table.id,
        state=text,
        checksum=checksum(text) if seal else row.checksum,
    )


def add_chips(state):
    state["match"]["players"][1]["stack"] += 90_000


def move_chips(state):
    state["match"]["players"][0]["stack"] -= 1000
    state["match"]["players"][1]["stack"] += 1000


def assert_ended_on_the_first_hand(table):
    assert [player.coins for player in table.players] == [(20_900, 0), (19_100, 0)]
    for player, net in zip(table.players, (900, -900), strict=True):
        (match,) = player.every("/v1/me/matches")
        assert (match["net"], match["hands_dealt"], match["voided_hands"]) == (net, 2, 1)
        last, _ = player.every("/v1/me/hands", game="holdem")
        assert "fault on our side" in last["void_reason"]


@on_both_databases
@pytest.mark.parametrize("status", ["playing", "review"])
def test_chips_added_or_moved_in_a_stored_room_are_never_paid(world, status):
    tables = []
    for change in (add_chips, move_chips):
        tables.append(table := after_one_hand(world, status))
        rewrite(world, table, change)
        room = table.get(after=0)
        assert (room["status"], by_seat(room, "kind")) == ("lobby", ["human", "human"])
        assert [event["type"] for event in room["events"]][-2:] == ["hand_voided", "match_ended"]
        assert_ended_on_the_first_hand(table)
    voided = bodies(assert_sound(world), status="voided")
    assert [hand["void"]["cause"] for hand in voided] == ["damaged"] * 2
    assert tables[0].players[1].post(tables[0].invite)["you"] == 1
    assert tables[0].start()["status"] == "playing"


@on_both_databases
def test_stacks_that_do_not_add_up_to_the_escrow_are_caught_without_the_checksum(world):
    table = after_one_hand(world, "review")
    rewrite(world, table, add_chips, seal=True)
    world.clock.advance(3600)
    assert_ended_on_the_first_hand(table)
    assert_sound(world)


ROOM, ITS_HAND = "id = :id", "id = (SELECT hand_id FROM rooms WHERE id = :id)"
DAMAGE = [
    *(f"UPDATE rooms SET state = '{text}' WHERE {ROOM}" for text in ("{", "[]", "null", "")),
    f"UPDATE rooms SET checksum = NULL WHERE {ROOM}",
    f"UPDATE rooms SET version = 1, checksum = NULL, state = '{{}}' WHERE {ROOM}",
    f"UPDATE rooms SET hand_id = 'x' WHERE {ROOM}",
    f"UPDATE rooms SET state = 'x', hand_id = NULL, game = 'x', status = 'x' WHERE {ROOM}",
    f"DELETE FROM rooms WHERE {ROOM}",
    *(
        f"UPDATE hands SET {change} WHERE {ITS_HAND}"
        for change in ("owner_id = 'x'", "match_id = NULL", "number = 9", "game = 'x'")
    ),
]
ON_SQLITE = [
    f"UPDATE rooms SET state = {value} WHERE {ROOM}"
    for value in ("x'ff'", "CAST(x'ff' AS TEXT)", "7")
]


@on_both_databases
@pytest.mark.parametrize("status", ["playing", "review"])
@pytest.mark.slow
def test_whatever_the_damage_an_overdue_room_keeps_nobody_from_anything(world, status):
    on_sqlite = "sqlite" in world.environ["CASINO_DATABASE_URL"]
    damages = DAMAGE + ON_SQLITE if on_sqlite else DAMAGE[::4]
    for damage in damages:
        table = after_one_hand(world, status)
        ada, bo = table.players
        world.sql(damage, id=table.id)
        world.clock.advance(3600)
        assert active(ada) == [("room", table.id)], damage
        assert [player.coins for player in table.players] == [(20_900, 0), (19_100, 0)], damage
        assert play_stud(bo)["status"] == "settled"
        assert table.get(bo)["hand"]["status"] == "voided"
    assert len(bodies(assert_sound(world), status="voided")) == len(damages)


@on_both_databases
@pytest.mark.parametrize("damage", [DAMAGE[0], *DAMAGE[-5:-2]])
def test_an_operator_can_void_the_hands_of_a_damaged_room(world, damage):
    table, operator = after_one_hand(world, "playing"), world.staff("operator")
    open_hand, (settled,) = table.get()["hand"], table.players[0].every("/v1/me/hands")
    world.sql(damage, id=table.id)
    world.clock.advance(3600)
    assert [hand["id"] for hand in operator.every("/v1/operator/hands")] == [open_hand["id"]]
    for hand in (open_hand, settled):
        assert void(operator, hand["id"])["status"] == "voided"
    assert [player.coins for player in table.players] == [(20_000, 0)] * 2
    assert_sound(world)


def test_housekeeping_pays_those_who_left_a_room_that_is_then_damaged(world):
    table = after_one_hand(world, "review")
    ada, bo = table.players
    table.post(ada, "leave"), table.post(bo, "leave")
    elsewhere = Room(ada)
    world.sql(DAMAGE[0], id=table.id)
    world.clock.advance(60)
    run_housekeeping(world.casino)
    assert world.sql("SELECT sum(committed) FROM wallets") == [(0,)]
    assert_ended_on_the_first_hand(table)
    assert (active(ada), active(bo)) == ([("room", elsewhere.id)], [])


@on_both_databases
def test_a_damaged_lobby_closes_and_frees_its_members(world):
    table = world.room(2)
    cursor = table.get()["cursor"]
    world.sql(DAMAGE[0], id=table.id)
    room = table.get(after=cursor)
    assert [event["type"] for event in room["events"]] == ["room_closed"]
    with refused("not_found"):
        table.get(world.player())
    assert Room(*table.players).start()["status"] == "playing"


def test_a_room_that_cannot_move_at_all_keeps_nobody_from_their_wallet(
    world, two, caplog, monkeypatch
):
    ada, _ = two.players
    monkeypatch.delattr("wallet.empty_escrow")  # So the settlement fails.
    world.clock.advance(3600)
    assert ada.coins == (15_000, 5000)
    assert play_stud(ada)["status"] == "settled"
    assert "catching up failed" in caplog.text


def test_damaged_events_presence_and_standings_cost_nothing(world):
    table = world.room(2)
    table.start()
    standings = table.play_out()["match"]["standings"]
    world.sql("UPDATE room_events SET events = '['")
    world.sql("UPDATE presence SET heard_at = 'x y'")
    world.sql("UPDATE matches SET standings = '[1]'")
    assert table.get(after=0)["resync"]
    assert table.players[0].every("/v1/me/matches")[0]["standings"] == standings
    assert table.start()["status"] == "playing"
