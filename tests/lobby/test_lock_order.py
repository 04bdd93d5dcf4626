"""Someone who has left a match may be in two rooms (M8). Requests to both must not deadlock."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psycopg
import pytest
from sqlalchemy import text

from casino.rooms.places import lock_seating
from tests.support.client import HOLDEM
from tests.support.logs import assert_sound, void
from tests.support.server import eventually
from tests.support.tables import Room, act_stud, deal_stud, play_stud
from tests.support.world import World


@pytest.fixture
def world(postgres_url):
    patient = f"{postgres_url}?options=-clock_timeout%3D120s"
    with closing(World(patient, quick_match_seconds=0)) as world:
        yield world


@contextmanager
def holding(url, lock):
    with psycopg.connect(url) as connection:
        connection.execute(lock)
        yield


def until_waiting(world, count, but_for=""):
    query = (
        "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
        " AND wait_event_type = 'Lock' AND query NOT LIKE :text"
    )
    eventually(lambda: len(world.sql(query, text=but_for)) == count)


def in_lock_order(world):
    return sorted(world.players(2, adult=True), key=lambda player: player.id)


def left_match(world):
    """Gives the room as its match began, and its player who has left."""
    leaver, stayer = in_lock_order(world)
    table = Room(stayer, leaver, seats=2)
    room = table.start()
    leaver.post(f"{table.url}/leave")
    return room, leaver


def test_a_ticket_that_starts_its_match_at_once(world, postgres_url):
    (room, leaver), operator = left_match(world), world.staff("operator")
    with ThreadPoolExecutor() as pool, holding(postgres_url, "SELECT FROM wallets FOR UPDATE"):
        settling = pool.submit(void, operator, room["hand"]["id"])
        until_waiting(world, 1)
        queueing = pool.submit(leaver.post, f"{HOLDEM}/quick-match")
        until_waiting(world, 2)
    assert settling.result()["status"] == "voided"
    assert queueing.result()["status"] == "matched"
    assert leaver.coins == (15_000, 5000)
    assert_sound(world)


def test_two_leavers_who_swap_rooms(world, postgres_url):
    (first, one), (second, other) = left_match(world), left_match(world)
    with ThreadPoolExecutor() as pool, holding(postgres_url, "LOCK blocks"):
        # Both matches fall due after each player has been caught up, and before either joins.
        with world.casino.write() as tx:
            for player in (one, other):
                lock_seating(tx, player.id)
            tx.first(text("SELECT 1"))  # It sends the locks.
            joins = [
                pool.submit(player.post, f"{HOLDEM}/invites/{room['invite_code']}")
                for player, room in ((one, second), (other, first))
            ]
            until_waiting(world, 2)
            world.clock.advance(3600)
        until_waiting(world, 2, but_for="%pg_advisory_xact_lock%")
    assert [each.result()["id"] for each in joins] == [second["id"], first["id"]]
    assert_sound(world)


def test_a_void_that_first_settles_a_later_match_of_its_room(world, postgres_url):
    (first, second), operator = in_lock_order(world), world.staff("operator")
    old = Room(second, first)
    old.start()
    hand_id = old.play_out()["hand"]["id"]
    old.post(first, "leave")
    old.players = [second]
    old.start()
    old.post(second, "leave")
    other_hand_id = Room(first, second).start()["hand"]["id"]
    world.clock.advance(3600)
    with ThreadPoolExecutor() as pool, holding(postgres_url, "SELECT FROM wallets FOR UPDATE"):
        settling = pool.submit(void, operator, other_hand_id)
        until_waiting(world, 1)
        reversing = pool.submit(void, operator, hand_id)
        until_waiting(world, 2)
    assert settling.result()["status"] == reversing.result()["status"] == "voided"
    assert_sound(world)


def test_a_deal_that_waited_for_its_wallet_counts_what_came_meanwhile(world, postgres_url):
    net = play_stud(player := world.player())["result"]["net"]
    with ThreadPoolExecutor() as pool, holding(postgres_url, "SELECT FROM wallets FOR UPDATE"):
        gift = pool.submit(player.post, "/v1/wallet/gifts")
        until_waiting(world, 1)
        deal = pool.submit(deal_stud, player, 100)
        until_waiting(world, 2)
    assert gift.result()
    act_stud(player, deal.result(), "fold")
    assert player.coins == (25_000 + net - 100, 0)
    assert world.sql("SELECT * FROM wallet_repairs") == []
    assert_sound(world)
