"""Closing all of a game's rooms acts once for each key, and logs no name (T8, A6)."""

import json

import pytest

from casino.admin import rooms
from casino.core.problems import Problem
from tests.support.client import refused
from tests.support.logs import assert_sound
from tests.support.tables import Room

SWITCH = "/v1/operator/games/holdem"
CLOSE_ALL = f"{SWITCH}/close-rooms"
WHY = {"reason": "Maintenance."}


def switch(operator, *, on):
    operator.patch(SWITCH, {"enabled": on, **WHY})


def test_a_repeated_key_closes_no_later_room(world):
    operator = world.staff("operator")
    Room(world.player())
    switch(operator, on=False)
    assert operator.post(CLOSE_ALL, WHY, key="k") == {"closed": 1}
    switch(operator, on=True)
    later = Room(world.player())
    assert operator.post(CLOSE_ALL, WHY, key="k") == {"closed": 1}
    switch(operator, on=False)
    assert operator.post(CLOSE_ALL, WHY, key="k") == {"closed": 1}
    with refused("idempotency_key_reused"):
        operator.post(CLOSE_ALL, {"reason": "Another."}, key="k")
    assert later.get()["status"] == "lobby"


def test_after_a_failure_midway_the_same_key_closes_the_rest(world, monkeypatch):
    operator, close = world.staff("operator"), rooms.close_room
    Room(world.player()), Room(world.player())
    switch(operator, on=False)

    def fail(*_):
        raise Problem("unavailable", "Not now.")

    def close_one(*asked):
        monkeypatch.setattr(rooms, "close_room", fail)
        return close(*asked)

    monkeypatch.setattr(rooms, "close_room", close_one)
    with refused("unavailable"):
        operator.post(CLOSE_ALL, WHY, key="k")
    monkeypatch.setattr(rooms, "close_room", close)
    assert operator.post(CLOSE_ALL, WHY, key="k") == {"closed": 1}
    assert operator.get("/v1/operator/rooms")["items"] == []


@pytest.mark.parametrize("joins", ["", "/watch"])
def test_no_rooms_record_names_someone_from_another(world, joins):
    operator = world.staff("operator")
    world.room(2).start()
    theirs = Room(world.player(), seats=2, terms={"watchers": True})
    world.player(name="Zebedee").post(theirs.invite + joins)
    switch(operator, on=False)
    operator.post(CLOSE_ALL, {"reason": "Zebedee found a bug."})
    log = json.dumps(assert_sound(world))
    assert "[a player] found a bug." in log and "Zebedee" not in log
