"""Who posts the big blind (M4) and who shows first (H13), through the API and into the log."""

import tomllib
from dataclasses import replace

import pytest

from games.holdem import Holdem
from tests.support.logs import assert_sound, bodies, download
from tests.support.tables import Room


class FirstHoldem(Holdem):
    """As it was when its rules had one version."""

    spec = replace(Holdem.spec, rulebook={1: Holdem.spec.rulebook[1]}, earlier_rooms={})


def big_blinds(table):
    posted = table.events(table.players[0], "blind_posted")
    return [event["seat"] for event in posted if event["blind"] == "big"]


def with_the_button_bust(world):
    """A match of three after one hand, with the seats that had its small and its big blind.

    A stacked deck would not verify, so this tries honest ones until the button loses.
    """
    while True:
        table = world.room(3)
        table.start()
        for kind in ("all_in", "fold", "call"):
            seen = table.act(kind)["hand"]["table"]
        if seen["seats"][seen["button"]]["stack"] == 0:
            return table, seen["small_blind_seat"], seen["big_blind_seat"]


def test_m4_when_three_fall_to_two_the_last_big_blind_takes_the_button(world):
    table, small, big = with_the_button_bust(world)
    hand = table.step()["hand"]
    assert (hand["table"]["button"], hand["table"]["small_blind_seat"]) == (big, big)
    table.play_out()
    assert big_blinds(table) == [big, small, big, small, big]
    (second,) = bodies(assert_sound(world), id=hand["id"])
    assert (second["rules_version"], second["carried_in"]["big_blind_seat"]) == (2, big)


def test_m4_a_match_begun_under_version_1_keeps_it_and_the_next_has_version_2(make_world):
    begun, small, big = with_the_button_bust(make_world(games=[FirstHoldem()]))
    world = make_world(seed=2)
    table = Room.at(begun.url, *(player.on(world) for player in begun.players))
    table.play_out()
    assert big_blinds(table) == [big, big, small, big, small]
    table.start()
    log = assert_sound(world)
    assert [list(hand["carried_in"]) for hand in bodies(log, hand_number=5)] == [["button"]]
    assert [match["rules_version"] for match in bodies(log, "match_started")][-2:] == [1, 2]


@pytest.mark.parametrize(
    ("river", "order"),
    [
        (["check", "check", "check"], [1, 2, 0]),
        (["check", "all_in", "call", "call"], [2, 0, 1]),
        (["check", "check", "all_in", "fold", "call"], [0, 2]),
    ],
)
def test_h13_the_last_to_bet_on_the_river_shows_first(world, three, river, order):
    for kind in ["call", "call", *["check"] * 7, *river]:
        three.act(kind)
    for player in three.players:
        assert [event["seat"] for event in three.events(player, "cards_shown")] == order
    (hand,) = tomllib.loads(download(world.staff(), format="phhs")).values()
    shows = [int(entry[1]) for entry in hand["actions"] if " sm " in entry]
    assert [hand["seats"][player - 1] - 1 for player in shows] == order
