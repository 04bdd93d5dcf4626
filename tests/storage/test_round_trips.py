"""On PostgreSQL a round trip costs more than most statements, so play is held to a few."""

from contextlib import closing

import pytest

from casino.live import permits
from casino.storage import pipeline
from tests.support.client import STUD
from tests.support.tables import play_stud
from tests.support.world import World


@pytest.fixture
def world(postgres_url, monkeypatch):
    monkeypatch.setattr(permits, "TRUSTED_SECONDS", 3600)  # Or a slow machine would look again.
    with closing(World(postgres_url)) as world:
        yield world


@pytest.fixture
def statements_by_trip(monkeypatch):
    """Makes a request, and gives its answer and how many statements each round trip carried."""
    trips, send = [], pipeline._Pipeline.send

    def counting(self, held):
        if "pg_notify" not in held[0][0]:  # Nobody waits for that one.
            trips.append(len(held))
        return send(self, held)

    def ask(request, *arguments, **named):
        trips.clear()
        return request(*arguments, **named), [*trips]

    monkeypatch.setattr(pipeline._Pipeline, "send", counting)
    return ask


def test_a_house_hand(world, statements_by_trip):
    play_stud(player := world.player())
    hand, trips = statements_by_trip(player.post, f"{STUD}/hands", {"ante": 1}, key="deal")
    assert trips == [4, 1, 5]
    bet = {"turn": hand["turn"], "type": "bet"}
    _, trips = statements_by_trip(player.post, f"{STUD}/hands/{hand['id']}/actions", bet, key="bet")
    assert trips == [4, 2, 5]


def test_an_action_in_a_room(world, statements_by_trip):
    table = world.room(2)
    hand = table.start()["hand"]
    player, call = table.players[hand["to_act"]], {"turn": hand["turn"], "type": "call"}
    _, trips = statements_by_trip(player.post, f"{table.url}/actions", call, key="call")
    assert trips == [4, 5]
