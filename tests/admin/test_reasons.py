"""A typed reason goes into the log without the names of the players concerned (A6)."""

import json

import pytest

from casino.accounts.names import without_names
from tests.support.client import STUD
from tests.support.logs import assert_sound
from tests.support.rows import tables_holding
from tests.support.scenes import QUICK_MATCH
from tests.support.tables import Room, deal_stud, play_stud

OPERATOR = "/v1/operator"


def assert_logged_as(world, reason):
    log = json.dumps(assert_sound(world))
    assert reason in log and "zebedee" not in log.lower()
    assert set(tables_holding(world, "Zebedee")) == {"players"}


@pytest.mark.parametrize("play", [deal_stud, play_stud])
def test_the_void_of_a_house_hand(world, play):
    hand = play(world.player(name="Zebedee"))
    world.player(name="asked")
    reason = {"reason": "ZEBEDEE asked."}
    voided = world.staff("operator").post(f"{OPERATOR}/hands/{hand['id']}/void", reason)
    assert voided["void_reason"].endswith("[seat 1] asked.")
    assert_logged_as(world, "[seat 1] asked.")


@pytest.mark.parametrize("deed", ["void", "close"])
@pytest.mark.parametrize("terms", [{}, {"format": "tournament"}])
def test_a_void_or_a_closing_in_a_room(world, deed, terms):
    table = Room(world.player(), world.player(name="Zebedee"), terms={**terms, "watchers": True})
    world.player(name="Zebedee Two").post(f"{table.invite}/watch")
    hand = table.start()["hand"]
    path = f"hands/{hand['id']}/void" if deed == "void" else f"rooms/{table.id}/close"
    world.staff("operator").post(f"{OPERATOR}/{path}", {"reason": "Zebedee Two helped Zebedee."})
    assert_logged_as(world, "[a player] helped [seat 2].")


def test_the_void_of_a_hand_whose_player_has_left_the_room(world):
    table = Room(world.player(), leaver := world.player(name="Zebedee"))
    hand = table.start()["hand"]
    table.play_out()
    table.post(leaver, "leave")
    world.staff("operator").post(f"{OPERATOR}/hands/{hand['id']}/void", {"reason": "For Zebedee."})
    assert_logged_as(world, "For [seat 2].")


@pytest.mark.parametrize(
    ("game", "play"),
    [
        ("caribbean-stud", deal_stud),
        ("caribbean-stud", play_stud),
        ("holdem", Room),
        ("holdem", lambda player: player.post(QUICK_MATCH)),
    ],
)
def test_a_switch(world, game, play):
    play(world.player(name="Zebedee", adult=True))
    world.player(name="bug").get(f"{STUD}/next-deal")
    switch = {"enabled": False, "reason": "Zebedee found a bug."}
    shown = world.staff("operator").patch(f"{OPERATOR}/games/{game}", switch)
    assert shown["reason"] == "[a player] found a bug."
    assert_logged_as(world, shown["reason"])


def test_what_stands_in_for_one_name_is_not_taken_for_another():
    instead = {"Ada Lee": "[seat 1]", "seat": "[seat 2]", "Ada": "[seat 3]"}
    assert without_names("ada  lee, Ada, Canada", instead) == "[seat 1], [seat 3], Canada"
    assert without_names("Ada's seat", instead) == "[seat 3]'s [seat 2]"
