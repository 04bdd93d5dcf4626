"""A game that the host has never heard of gets rooms, cover and Quick Match."""

import pytest

from tests.support.client import HOLDEM, refused
from tests.support.games import all_games
from tests.support.scenes import active, by_seat, cards_in
from tests.support.tables import Room

LAST_IN = "/v1/games/last-in"


@pytest.fixture
def world(make_world):
    return make_world(games=all_games())


def test_it_gets_a_lobby_a_match_and_cover(world):
    ada, bo = world.players(2)
    with refused("invalid"):
        Room(ada, seats=5, game=LAST_IN)
    table = Room(ada, bo, seats=3, game=LAST_IN)
    assert by_seat(table.start(), "kind") == ["human", "human", "computer"]
    assert ada.coins == (19_900, 100)
    hers, his = (cards_in(table.get(player, after=0)) for player in (ada, bo))
    assert (len(hers), len(his), hers & his) == (1, 1, set())

    table.act("stay")
    world.clock.advance(45)
    room = table.get()
    assert by_seat(room, "cover_reason") == [None, "timeout", None]
    assert [move["by"] for move in room["hand"]["moves"]] == ["person", "cover"]

    world.clock.advance(3600)
    room = table.get()
    stacks = {each["seat"]: each["stack"] for each in room["match"]["standings"]}
    assert (room["status"], room["match"]["hand_number"], sum(stacks.values())) == ("lobby", 3, 300)
    assert (ada.coins, bo.coins) == ((19_900 + stacks[0], 0), (19_900 + stacks[1], 0))


def test_it_gets_its_own_quick_match(world):
    players = world.players(4, adult=True)
    players[0].post(f"{HOLDEM}/quick-match")
    tickets = [player.post(f"{LAST_IN}/quick-match") for player in players]
    assert [ticket["status"] for ticket in tickets] == ["searching"] * 3 + ["matched"]
    assert [kind for kind, _ in active(players[0])] == ["ticket", "room"]
    world.clock.advance(3600)
    assert players[0].get(f"{LAST_IN}/rooms/{tickets[-1]['room_id']}")["status"] == "closed"
    assert sum(player.coins[0] for player in players) == 80_000


def test_a_room_belongs_to_its_game_and_a_block_reaches_every_game(world):
    ada, bo = world.players(2)
    holdem, other = Room(ada, bo), Room(ada, bo, game=LAST_IN)
    for method, path in [
        ("GET", other.url),
        ("POST", f"{other.url}/ready"),
        ("POST", other.invite),
    ]:
        assert ada.call(method, path.replace(LAST_IN, HOLDEM)).status == 404
    ada.put(f"/v1/me/blocks/{bo.id}")
    assert (active(ada), active(bo)) == ([], [("room", holdem.id), ("room", other.id)])
