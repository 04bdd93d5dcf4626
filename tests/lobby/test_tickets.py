"""Quick Match and its public rooms (M12-M14)."""

import pytest

from tests.support.client import HOLDEM, refused
from tests.support.notices import notices_of
from tests.support.scenes import (
    QUICK_MATCH,
    WEEK,
    active,
    by_seat,
    lose_a_coin,
    on_both_databases,
    seconds,
    wait_in_queue,
)
from tests.support.tables import Room


def queued(world, count):
    players = world.players(count, adult=True)
    for player in players:
        player.post(QUICK_MATCH)
    return players


def room_url(player):
    return f"{HOLDEM}/rooms/{player.get(QUICK_MATCH)['room_id']}"


def fate(player):
    ticket = player.get(QUICK_MATCH)
    return ticket["status"], ticket["reason"]


def test_m13_only_confirmed_adults_are_queued_or_seated(world):
    ada = world.player()
    with refused("adults_only"):
        ada.post(QUICK_MATCH)
    with refused("not_found"):
        ada.get(QUICK_MATCH)
    ada.patch("/v1/me", {"adult": True})
    ticket = ada.post(QUICK_MATCH)
    assert active(ada) == [("ticket", ticket["id"])]
    for attempt in (lambda: ada.post(QUICK_MATCH), lambda: Room(ada)):
        with refused("already_seated"):
            attempt()
    ada.patch("/v1/me", {"adult": False})
    world.clock.advance(20)
    assert (fate(ada), ada.coins) == (("dropped", "adults_only"), (20_000, 0))


@on_both_databases
def test_m13_six_start_at_once_and_a_seventh_begins_a_new_group(world):
    *six, seventh = queued(world, 7)
    assert len({room_url(player) for player in six}) == 1
    room = six[0].get(room_url(six[0]))
    assert (room["visibility"], room["status"], room["invite_code"]) == ("public", "playing", None)
    assert [each["id"] for each in by_seat(room, "player")] == [player.id for player in six]
    assert {player.coins for player in six} == {(15_000, 5000)}
    assert (fate(seventh), seventh.coins) == (("searching", None), (20_000, 0))


def test_m13_a_group_starts_twenty_seconds_after_it_formed_with_computers(world):
    (ada,) = queued(world, 1)
    world.clock.advance(15)
    bo, cy = queued(world, 2)
    ada.delete(QUICK_MATCH)
    world.clock.advance(4.999)
    ticket = bo.get(QUICK_MATCH)
    assert (ticket["players"], seconds(world, ticket["deadline"])) == (2, 0.001)
    world.clock.advance(0.001)
    assert by_seat(cy.get(room_url(bo)), "kind") == ["human"] * 2 + ["computer"] * 4


def test_m13_a_group_that_starts_late_is_not_backdated(world):
    (ada,) = queued(world, 1)
    world.clock.advance(29.999)
    room = ada.get(room_url(ada), after=0)
    assert {seconds(world, event["at"]) for event in room["events"]} == {0}
    assert room["hand"]["moves"] == []


def test_m13_cancelling_wins_until_the_buy_in_is_charged(world):
    ada, bo = queued(world, 2)
    world.clock.advance(25)
    ada.delete(QUICK_MATCH)
    assert fate(bo) == ("matched", None)
    assert (fate(ada), ada.coins, active(ada)) == (("cancelled", None), (20_000, 0), [])
    assert notices_of(ada) == []
    with refused("match_started") as problem:
        bo.delete(QUICK_MATCH)
    assert (active(bo), bo.coins) == ([("room", problem["room_id"])], (15_000, 5000))


def test_m13_a_ticket_not_asked_about_for_thirty_seconds_is_dropped(make_world):
    world = make_world(quick_match_seconds=50)
    ada, bo = queued(world, 2)
    world.clock.advance(29.999)
    assert ada.get(QUICK_MATCH)["players"] == 2
    world.clock.advance(0.001)
    assert fate(bo) == ("dropped", "silent")  # Asking too late does not save it.
    world.clock.advance(20)
    assert (fate(ada), bo.coins, active(bo)) == (("matched", None), (20_000, 0), [])


@on_both_databases
@pytest.mark.parametrize(("silence", "status"), [(10, "matched"), (10.001, "dropped")])
def test_m13_whoever_was_silent_for_most_of_the_search_is_not_charged(world, silence, status):
    ada, sleeper = queued(world, 2)
    world.clock.advance(20 - silence)
    sleeper.get(QUICK_MATCH)
    world.clock.advance(silence)
    assert (fate(ada)[0], fate(sleeper)[0]) == ("matched", status)
    if status == "dropped":
        assert (sleeper.coins, active(sleeper)) == ((20_000, 0), [])
        assert [(each["text"], each["game"]) for each in notices_of(sleeper)] == [
            (
                "Your Quick Match search ended, as your device had gone silent. You paid nothing.",
                "holdem",
            )
        ]


def test_m13_a_group_in_which_all_are_silent_charges_nobody_and_delays_nobody(world):
    sleeper, waker = queued(world, 2)
    world.clock.advance(25)
    assert sleeper.coins == waker.coins == (20_000, 0)
    newcomer = world.player(adult=True).post(QUICK_MATCH)
    assert (newcomer["players"], seconds(world, newcomer["deadline"])) == (1, 20)
    assert (fate(waker), fate(sleeper)) == (("matched", None), ("dropped", "silent"))


def test_m13_a_silent_ticket_does_not_fill_a_group(world):
    (sleeper,) = queued(world, 1)
    world.clock.advance(11)
    others = queued(world, 5)
    assert fate(sleeper) == ("dropped", "silent")
    assert {fate(player) for player in others} == {("searching", None)}


@on_both_databases
def test_m13_one_long_poll_is_enough_even_if_another_request_starts_the_group(world, sleeps):
    ada, bo = queued(world, 2)
    sleeps.meanwhile = [lambda: (world.clock.advance(20), bo.get(QUICK_MATCH))]
    ticket = ada.get(QUICK_MATCH, wait=25)
    assert (ticket["status"], ticket["room_id"]) == ("matched", bo.get(QUICK_MATCH)["room_id"])


def test_m13_a_long_poll_that_is_cut_short_counts_only_until_then(world, sleeps):
    ada, bo = queued(world, 2)
    sleeps.meanwhile = [lambda: world.casino.notifier.notify(["*"])]
    assert ada.get(QUICK_MATCH, wait=25)["status"] == "searching"
    world.clock.advance(20)
    assert (fate(bo), fate(ada)) == (("matched", None), ("dropped", "silent"))


@on_both_databases
def test_m13_someone_who_can_no_longer_afford_it_is_dropped_and_the_rest_wait_on(make_world):
    world = make_world(welcome_coins=5000)
    (ada,) = queued(world, 1)
    lose_a_coin(ada)
    others = queued(world, 5)
    assert (fate(ada), ada.coins) == (("dropped", "insufficient_coins"), (4999, 0))
    assert "could no longer afford" in notices_of(ada)[0]["text"]
    with refused("insufficient_coins"):
        ada.post(QUICK_MATCH)
    assert {fate(player) for player in others} == {("searching", None)}
    wait_in_queue(world, others, 20)
    assert {player.coins for player in others} == {(0, 5000)}


def test_m13_tickets_are_dropped_when_the_game_is_switched_off(world):
    (ada,) = queued(world, 1)
    world.staff("operator").patch(
        "/v1/operator/games/holdem", {"enabled": False, "reason": "Fault"}
    )
    world.clock.advance(20)
    assert (fate(ada), ada.coins) == (("dropped", "game_disabled"), (20_000, 0))
    assert [(each["by"], each["reason"]) for each in notices_of(ada)] == [("operator", "Fault")]


def test_m12_a_public_room_has_no_reactions(world):
    ada, *_ = queued(world, 6)
    with refused("no_reactions"):
        ada.post(f"{room_url(ada)}/reactions", {"reaction": "hello"})


def test_m14_a_public_room_closes_after_its_match_and_nobody_is_queued_again(world):
    ada, bo = queued(world, 2)
    wait_in_queue(world, [ada, bo], 20)
    url = room_url(ada)
    bo.post(f"{url}/leave")
    world.clock.advance(3600)
    assert ada.get(url)["status"] == bo.get(url)["status"] == "closed"
    with refused("not_in_lobby"):
        ada.post(f"{url}/ready")
    with refused("not_found"):
        world.player().get(url)
    world.clock.advance(WEEK)
    for player in (ada, bo):
        reasons = [entry["reason"] for entry in player.every("/v1/wallet/entries")]
        assert (active(player), player.coins[1], reasons.count("buy_in")) == ([], 0, 1)
    assert ada.post(QUICK_MATCH)["status"] == "searching"
