"""A wrong clock freezes play for one turn at most, and destroys nothing."""

from contextlib import closing

import pytest

from casino.core.clock import parse_timestamp, system_clock
from casino.server.housekeeping import run_housekeeping
from casino.storage.heartbeat import SharedClock
from tests.support.client import STUD, refused
from tests.support.logs import assert_sound
from tests.support.scenes import QUICK_MATCH, by_seat, fairly_started, seconds
from tests.support.serving import restart_after, run_for, serve
from tests.support.tables import Room
from tests.support.world import World

HOUR, DAY = 3600, 86_400


def test_a_match_begun_on_a_fast_clock_goes_on_when_it_is_corrected(world):
    table = fairly_started(world, 1, seats=2)
    table.act("call")
    world.clock.advance(-HOUR)
    assert seconds(world, table.get()["deadline"]) == 1
    world.clock.advance(1)
    assert table.get()["hand"]["moves"][1]["by"] == "computer"
    assert table.play_out(lambda: world.clock.advance(1))["status"] == "lobby"
    assert_sound(world)


def test_a_look_at_the_wallet_is_enough_and_the_turn_still_runs_out(world, two):
    ada, bo = two.players
    world.clock.advance(-HOUR)
    ada.get("/v1/wallet")
    world.clock.advance(45)
    assert by_seat(two.get(bo), "cover_reason") == ["timeout", None]


def test_servers_whose_clocks_differ_a_little_leave_the_deadline_alone(world, two):
    deadline = two.get()["deadline"]
    world.clock.advance(-45)
    assert two.get()["deadline"] == deadline


def test_silence_and_reactions_count_from_the_correction(make_world):
    world = make_world(rate_limits="on")
    ada, bo = world.players(2)
    table = Room(ada, bo)
    table.post(ada, "ready")
    for _ in range(5):
        table.post(bo, "reactions", {"reaction": "wow"})
    world.clock.advance(-HOUR)
    table.get(bo)
    world.clock.advance(60)
    room = table.post(bo, "reactions", {"reaction": "wow"})
    assert (by_seat(room, "silent"), by_seat(room, "ready")) == ([True, False], [False, False])


def test_a_quick_match_group_does_not_wait_for_the_old_clock(world):
    ada = world.player(adult=True)
    ada.post(QUICK_MATCH)
    world.clock.advance(-HOUR)
    assert ada.get(QUICK_MATCH)["status"] == "matched"


def test_a_gift_and_a_limit_from_a_fast_clock_last_no_longer_than_they_should(make_world):
    world = make_world(rate_limits="on")
    ada = world.player()
    ada.post("/v1/wallet/gifts")
    world.sql("UPDATE attempts SET attempts = 10000")
    with refused("rate_limited"):
        world.player()
    world.clock.advance(-91 * DAY)
    world.player()
    with refused("gift_not_due") as problem:
        ada.post("/v1/wallet/gifts")
    assert seconds(world, problem["next_gift_at"]) == DAY
    world.clock.advance(DAY)
    assert ada.post("/v1/wallet/gifts")["balance"] == 30_000


def test_no_token_is_lost_however_long_the_clock_is_ahead(world):
    player, auditor = world.player(password="a long password"), world.staff()
    world.clock.advance(91 * DAY)
    run_housekeeping(world.casino)
    with refused("unauthenticated"):
        player.get("/v1/me")
    world.clock.advance(-91 * DAY)
    assert player.coins == (20_000, 0)
    assert auditor.get("/v1/audit/head")["sequence"] == 1


def test_a_clock_that_leaps_ahead_and_back_under_a_server_plays_and_deletes_nothing(world, two):
    ada, _ = two.players
    lobby, hand = Room(world.player()), ada.post(f"{STUD}/hands", {"ante": 1}, key="deal")
    run_for(0, serve(world))
    for leap in (91 * DAY, -91 * DAY):
        world.clock.advance(leap)
        run_for(2, world)
        run_housekeeping(world.casino)
    room = two.get(after=0)
    assert (room["hand"]["moves"], room["resync"]) == ([], False)
    assert (seconds(world, room["deadline"]), lobby.get()["status"]) == (45, "lobby")
    assert ada.post(f"{STUD}/hands", {"ante": 1}, key="deal") == hand
    restart_after(world, HOUR)
    assert seconds(world, two.get()["deadline"]) == 45


@pytest.mark.parametrize("error", [HOUR, -HOUR])
def test_a_server_on_postgresql_goes_by_the_databases_clock(postgres_url, error):
    with closing(World(postgres_url)) as world:
        world.clock = SharedClock(lambda: system_clock() + error * 1000)
        world.restart()
        before = system_clock()
        room = Room(serve(world).player()).get()
        took = system_clock() - before
    assert before - took <= parse_timestamp(room["server_time"]) <= before + 2 * took
