"""A real server runs a scheduled tournament, whether or not anyone asks."""

import time

import pytest

from casino.core.clock import SECOND
from tests.support.client import HOLDEM
from tests.support.logs import assert_sound, bodies
from tests.support.server import eventually
from tests.support.streams import Stream
from tests.support.tournaments import Night, in_seconds

pytestmark = pytest.mark.slow

STAKES = {"small_blind": 20, "big_blind": 20, "ante": 20}
ALL_IN_AT_ONCE = {"buy_in": 100, "chips": 40, "stakes": STAKES}


def test_it_starts_on_time_and_plays_to_its_end_with_nobody_looking(serve, quick_world, sqlite_url):
    world = quick_world()  # Its clock stands still, so nobody is too late to enter.
    world.clock.now = round(time.time() * SECOND)
    starts_at = in_seconds(world, 5)
    night = Night(world, 3, starts_at=starts_at, table_size=2, terms=ALL_IN_AT_ONCE)
    for player in night.players:  # At another table they are absent, so no hand waits for them.
        player.post(f"{HOLDEM}/rooms", {"seats": 2})

    serve(sqlite_url)
    eventually(lambda: world.sql("SELECT id FROM tournaments WHERE finished_at > 0"), 300)

    world.clock.now = round(time.time() * SECOND)
    shown = night.get()
    assert (shown["status"], shown["ended_early"], shown["players_left"]) == ("finished", False, 1)
    assert sum(each["prize"] for each in shown["standings"]) == 300
    assert [each["at"] for each in bodies(assert_sound(world), "tournament_started")] == [starts_at]


def test_each_follower_gets_their_own_part_with_the_shared_lists(shared_server):
    night = Night(shared_server, 3)
    for player, gzip in zip(night.players, (True, True, False), strict=True):
        with Stream(player, f"tournament:{night.id}", "wallet", gzip=gzip) as stream:
            streamed, wallet = next(stream).data, next(stream).data
        assert streamed == night.get(player) | {"server_time": streamed["server_time"]}
        assert wallet["committed"] == streamed["terms"]["buy_in"]
