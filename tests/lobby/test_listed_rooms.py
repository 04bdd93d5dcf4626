"""A room that its host has listed in the lobby is public (O2)."""

import pytest

from tests.support.client import HOLDEM, refused
from tests.support.house import between_hands, play_until, url_of
from tests.support.logs import assert_sound, bodies
from tests.support.nights import CASH
from tests.support.notices import notices_of
from tests.support.scenes import active, cards_in, on_both_databases
from tests.support.tables import Room


def listed(host, seats=3, **terms):
    return host.post(f"{HOLDEM}/rooms", {"seats": seats, "listed": True, "terms": terms})


def ways_in(room, command="join"):
    invite = f"{HOLDEM}/invites/{room['invite_code']}"
    return [f"{url_of(room)}/{command}", invite if command == "join" else f"{invite}/watch"]


@on_both_databases
@pytest.mark.parametrize("terms", [{}, {"hands": 1}], ids=["usual", "with terms"])
def test_strangers_play_a_match_and_stay_for_another(world, terms):
    ada, ben = world.players(2, adult=True)
    room = listed(ada, 2, **terms)
    assert (room["visibility"], room["listed"], room["you_are_host"]) == ("public", True, True)
    joined = ben.post(f"{url_of(room)}/join")
    assert (joined["you"], joined["you_are_host"], joined["you_may_start"]) == (1, False, False)
    table = Room.at(url_of(room), ada, ben)
    table.start()
    assert table.play_out()["status"] == "lobby"
    assert bodies(assert_sound(world), "match_started")[0]["visibility"] == "public"
    assert [(e["listed"], e["house_table"]) for e in ben.every("/v1/me/matches")] == [(True, None)]
    with refused("no_reactions"):
        table.post(ada, "reactions", {"reaction": "hello"})


def test_it_is_for_adults_by_every_way_in(world):
    ada, child = world.player(adult=True), world.player()
    with refused("adults_only"):
        listed(child)
    room = listed(ada, watchers=True)
    assert child.get(ways_in(room)[1])["listed"]
    for way in (*ways_in(room), *ways_in(room, "watch")):
        with refused("adults_only"):
            child.post(way)
    assert active(child) == []


def test_whoever_stops_saying_that_they_are_an_adult_leaves_its_lobby(world):
    ada, ben = world.players(2, adult=True)
    room = listed(ada)
    ben.post(f"{url_of(room)}/join")
    ada.patch("/v1/me", {"adult": False})
    assert active(ada) == [] and len(notices_of(ada, "unseated")) == 1
    assert ben.get(url_of(room))["you_are_host"]


def test_a_block_looks_like_a_full_room(world):
    ada, ben, cy, di = world.players(4, adult=True)
    room = listed(ada, 2)
    ada.put(f"/v1/me/blocks/{ben.id}")
    blocked = ben.call("POST", f"{url_of(room)}/join")
    cy.post(f"{url_of(room)}/join")
    full = di.call("POST", f"{url_of(room)}/join")
    assert {**blocked.json, "request_id": ""} == {**full.json, "request_id": ""}
    assert full.json["reason"] == "full"


def test_someone_removed_from_its_lobby_cannot_come_back(world):
    ada, ben = world.players(2, adult=True)
    url = url_of(listed(ada, watchers=True))
    ben.post(f"{url}/join")
    ada.delete(f"{url}/members/{ben.id}")
    room = ada.get(url)
    for way in (*ways_in(room), *ways_in(room, "watch")):
        with refused("room_unavailable") as problem:
            ben.post(way)
        assert problem["reason"] == "removed"


def test_someone_who_is_playing_out_their_last_hand_is_not_shown_the_new_invite(world):
    ada, ben = world.players(2)
    table = Room(ada, ben, terms=CASH)
    table.start()
    ada.delete(f"{table.url}/members/{ben.id}")
    assert table.get(ada)["invite_code"] and table.get(ben)["invite_code"] is None


def test_a_running_cash_game_is_joined_and_watched_with_no_invite(world):
    ada, ben, cy = world.players(3, adult=True)
    room = listed(ada, format="cash", watchers=True)
    own = Room.at(url_of(room), ada).start()
    watched = cy.post(f"{url_of(room)}/watch")
    assert cards_in(own) and not cards_in(watched) and watched["invite_code"] is None
    ben.post(f"{url_of(room)}/join")
    ben.post(f"{url_of(room)}/buy-in", {"amount": 1000})
    play_until(world, room, [ada, ben], between_hands)
    assert ben.coins == (19_000, 1000)
    assert_sound(world)


def test_a_private_room_answers_as_if_it_did_not_exist(world):
    ada, ben = world.players(2, adult=True)
    private = Room(ada, terms={"watchers": True})
    for command in ("join", "watch"):
        real, unreal = (
            ben.call("POST", f"{HOLDEM}/rooms/{e}/{command}") for e in (private.id, "x")
        )
        assert (real.status, real.json["detail"]) == (404, unreal.json["detail"])


def test_a_damaged_one_is_still_listed_once_it_is_rebuilt(world):
    ada, ben = world.players(2, adult=True)
    room = listed(ada, format="cash")
    Room.at(url_of(room), ada).start()
    world.sql("UPDATE rooms SET state = '{'")
    joined = ben.post(f"{url_of(room)}/join")
    assert (joined["status"], joined["listed"], joined["creator"]) == ("lobby", True, 0)
    assert ada.coins == (20_000, 0)


@pytest.mark.parametrize(
    ("asked", "field"), [({"listed": True, "club_id": "c"}, "listed"), ({"sit": False}, "sit")]
)
def test_a_room_has_one_audience(world, asked, field):
    with refused("invalid") as problem:
        world.player(adult=True).post(f"{HOLDEM}/rooms", {"seats": 2, **asked})
    assert list(problem["errors"]) == [field]
