"""Situations that many tests start from, and ways to read the answers."""

import re

import pytest

from casino.core.clock import parse_timestamp
from tests.support.client import HOLDEM
from tests.support.tables import Room, holdem_deck, play_stud

on_both_databases = pytest.mark.parametrize("database_url", ["sqlite", "postgres"], indirect=True)

QUICK_MATCH = f"{HOLDEM}/quick-match"
WEEK = 7 * 24 * 3600
HOLES = ["Ah Ad", "Kh Kd", "Qh Qd", "6h 2s", "Th 3s", "6s 3h"]
"""By seat. The first three finish in that order on `BOARD`."""
BOARD = "9s 7c 4d Js 8h"


def started(world, people, seats=None):
    """A match whose first hand deals `HOLES`, with the button at seat 0."""
    holes = HOLES[: seats or people]
    world.shuffler.stack(holdem_deck(*holes[1:], holes[0], board=BOARD))
    table = Room(*world.players(people), seats=seats)
    table.start()
    return table


def fairly_started(world, people, seats=None):
    """As `started`, but with an honest deck, so that the log verifies."""
    world.shuffler.button_first = True
    table = Room(*world.players(people), seats=seats)
    table.start()
    return table


def bust_the_third(three):
    """Seat 2 loses everything to seat 0, and the table goes to review."""
    three.act("all_in")
    three.act("fold")
    return three.act("call")


def lose_a_coin(player):
    play_stud(player, ante=1, kind="fold")


def wait_in_queue(world, players, seconds):
    """Each asks for their ticket once more, just before the time is up."""
    world.clock.advance(seconds - 1)
    for player in players:
        player.get(QUICK_MATCH)
    world.clock.advance(1)


def seconds(world, moment):
    """From now until `moment`; negative for the past."""
    return (parse_timestamp(moment) - world.clock.now) / 1000


def by_seat(room, field):
    return [seat[field] for seat in room["seats"]]


def active(player):
    return [(each["kind"], each["id"]) for each in player.get("/v1/me")["active"]]


def cards_in(answer):
    return set(re.findall(r"'([2-9TJQKA][cdhs])'", repr(answer)))


def stored(world):
    """All that a request to a room or the queue could change."""
    tables = ["rooms", "room_events", "hands", "places", "tickets", "wallets", "ledger_entries"]
    return {table: sorted(map(repr, world.sql(f"SELECT * FROM {table}"))) for table in tables}
