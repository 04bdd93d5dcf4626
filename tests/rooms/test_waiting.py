"""Waiting requests, with each sleep played out on the injected clock."""

from tests.support.client import refused
from tests.support.scenes import QUICK_MATCH, by_seat, on_both_databases, started
from tests.support.tables import Room


def wait(table, player, seconds=25):
    return table.get(player, after=table.get(player)["cursor"], wait=seconds)


@on_both_databases
def test_a_wait_holds_no_connection_and_ends_with_the_first_event(two, sleeps):
    ada, bo = two.players
    sleeps.meanwhile = [lambda: two.act_as(ada, "call")]
    assert wait(two, bo)["events"][0]["type"] == "player_acted"
    assert sleeps.lengths == [0]


def test_a_wait_without_news_sleeps_once_and_answers_with_no_events(two, sleeps):
    assert wait(two, two.players[0])["events"] == []
    assert sleeps.lengths == [25]
    with refused("invalid"):
        wait(two, two.players[0], 25.1)


def test_a_wait_wakes_at_the_turns_deadline(world, two, sleeps):
    world.clock.advance(38)
    assert wait(two, two.players[1])["events"][0]["type"] == "seat_covered"
    assert sleeps.lengths == [7]


def test_a_wait_wakes_for_a_computers_move(world, sleeps):
    table = started(world, 1, seats=2)
    table.act("call")
    assert wait(table, table.players[0])["events"][0]["by"] == "computer"
    assert sleeps.lengths == [1]


def test_a_wait_sleeps_again_when_what_was_due_is_put_off(world, sleeps):
    ada, bo = world.players(2)
    table = Room(ada, bo)
    table.post(bo, "ready")
    world.clock.advance(50)
    sleeps.meanwhile = [lambda: table.get(bo)]
    assert wait(table, ada)["events"] == []
    assert sleeps.lengths == [10, 15]


def test_only_the_arrival_of_a_waiting_request_counts_as_being_heard(world, sleeps):
    ada, bo = world.players(2)
    table = Room(ada, bo)
    table.post(bo, "ready")
    wait(table, bo)
    world.clock.advance(35)
    assert by_seat(table.get(ada), "ready") == [False, False]


def test_a_wait_ends_when_its_player_is_removed_or_the_room_is_closed(world, sleeps):
    ada, bo = world.players(2)
    table = Room(ada, bo)
    sleeps.meanwhile = [lambda: ada.delete(f"{table.url}/members/{bo.id}")]
    with refused("not_found"):
        wait(table, bo)
    table.post(ada, "leave")
    assert wait(table, ada)["status"] == "closed"
    assert sleeps.lengths == [0]


def test_m2_a_wait_ends_when_a_member_falls_silent_or_comes_back(world, sleeps):
    ada, bo = world.players(2)
    table = Room(ada, bo)
    world.clock.advance(50)
    assert by_seat(wait(table, bo), "silent") == [True, False]
    sleeps.meanwhile = [lambda: table.get(ada)]
    assert by_seat(wait(table, bo), "silent") == [False, False]
    assert sleeps.lengths == [10, 0]


def test_a_wait_ends_when_the_server_stops(world, two, sleeps):
    sleeps.meanwhile = [world.casino.notifier.close]
    assert wait(two, two.players[0])["events"] == []
    assert sleeps.lengths == [0]


def test_a_waiting_ticket_wakes_at_its_deadline(world, sleeps):
    ada = world.player(adult=True)
    ada.post(QUICK_MATCH)
    assert ada.get(QUICK_MATCH, wait=25)["status"] == "matched"
    assert sleeps.lengths == [20]


def test_a_waiting_ticket_wakes_when_its_group_fills(world, sleeps):
    ada, *others = world.players(6, adult=True)
    ada.post(QUICK_MATCH)
    sleeps.meanwhile = [lambda: [other.post(QUICK_MATCH) for other in others]]
    assert ada.get(QUICK_MATCH, wait=25)["status"] == "matched"
    assert sleeps.lengths == [0]
