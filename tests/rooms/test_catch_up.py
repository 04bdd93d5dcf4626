"""A room moves on by the clock alone, whoever looks and whenever (M10)."""

import shutil
from contextlib import closing

import pytest

from casino.server.housekeeping import run_housekeeping
from tests.support.client import STUD, refused
from tests.support.scenes import WEEK, on_both_databases, seconds, started
from tests.support.tables import Room
from tests.support.world import World


def stored_status(world):
    return world.sql("SELECT status FROM rooms")[0].status


def same_choices(world):
    """Two people and three computers. One steps away; the other calls once, then does nothing."""
    ada, bo = world.player(name="Ada"), world.player(name="Bo")
    table = Room(ada, bo, seats=5)
    table.start()
    table.post(bo, "away")
    while not (offers := table.get(ada)["hand"]["legal_actions"]):
        world.clock.advance(1)
    table.act_as(ada, offers[1]["type"])
    return table


def outcome(table, *, timed):
    """Every card and chip that each player saw."""
    kept = ["table", "result", "net", "moves", "commitment"]
    kept += ["opened_at", "finished_at"] if timed else []
    return [
        (
            player.coins,
            [{name: hand[name] for name in kept} for hand in player.every("/v1/me/hands")],
        )
        for player in table.players
    ]


@pytest.mark.parametrize(
    ("database_url", "path"), [("sqlite", None), ("postgres", "/v1/me")], indirect=["database_url"]
)
def test_m10_a_match_ends_the_same_looked_at_every_second_or_once(
    world, path, sqlite_template, tmp_path
):
    copy = shutil.copy(sqlite_template, tmp_path / "watched.db")
    with closing(World(f"sqlite:///{copy}")) as other:
        watched = same_choices(other)
        while stored_status(other) != "lobby":
            other.clock.advance(1)
            watched.players[0].get(path or watched.url)
        # Someone looking at the room is waited for, so then only the times may differ.
        expected = outcome(watched, timed=bool(path))

    abandoned = same_choices(world)
    for _ in range(2):
        world.restart()
        world.clock.advance(WEEK / 2)
    assert stored_status(world) in ("playing", "review")
    assert outcome(abandoned, timed=bool(path)) == expected
    assert len(expected[0][1]) > 1


def test_m10_overdue_steps_are_played_when_they_fell_due_before_the_asker_is_heard(world, two):
    _, bo = two.players
    world.clock.advance(100)
    covers = two.events(bo, "seat_covered")
    assert [(each["seat"], seconds(world, each["at"])) for each in covers] == [(0, -55), (1, -10)]


def test_m10_whether_a_read_is_noted_does_not_depend_on_who_looked_first(world):
    def lapse(someone_looks_first):
        ada, bo = world.players(2)
        table = Room(ada, bo)
        table.post(bo, "ready")
        world.clock.advance(58)
        table.post(ada, "ready")
        world.clock.advance(3)  # Bo's Ready lapses meanwhile.
        if someone_looks_first:
            bo.get("/v1/me")
        table.get(ada)
        world.clock.advance(100)
        return seconds(world, table.events(ada, "ready_changed")[-1]["at"])

    assert lapse(True) == lapse(False) == -43


def test_m10_any_look_at_ones_own_affairs_advances_ones_room(make_world):
    world = make_world(turn_seconds=1)
    for method, path, body in [
        ("GET", "/v1/wallet", None),
        ("GET", "/v1/me", None),
        ("GET", "/v1/me/matches", None),
        ("POST", f"{STUD}/hands", {"ante": 1}),
    ]:
        table = started(world, 2)
        table.act("all_in")
        world.clock.advance(1)
        table.players[0].call(method, path, body)
        assert world.sql("SELECT id FROM matches WHERE room_id = :room", room=table.id), path


@pytest.mark.parametrize("refusal", ["stale_turn", "room_unavailable"])
@on_both_databases
def test_m10_catching_up_survives_a_refused_request(world, two, refusal):
    turn, stranger = two.get()["hand"]["turn"], world.player()
    world.clock.advance(WEEK)
    with refused(refusal):
        if refusal == "stale_turn":
            two.post(two.players[0], "actions", {"turn": turn, "type": "call"})
        else:
            stranger.post(two.invite)
    assert stored_status(world) == "closed"


def test_m10_a_refusal_quotes_the_commitment_that_really_is_next(world, two):
    ada, _ = two.players
    seed = {"commitment": two.get()["next_commitment"], "client_seed": "0" * 32}
    two.act("fold")  # or cover may play the aces for all the chips, and deal no second hand
    world.clock.advance(3600)
    with refused("stale_commitment") as problem:
        two.post(ada, "ready", seed)
    assert problem["next_commitment"] == two.get()["next_commitment"]


def test_housekeeping_finishes_a_room_that_nobody_asks_about(world, two):
    world.clock.advance(3600)
    run_housekeeping(world.casino)
    assert stored_status(world) == "lobby"
    assert [row.committed for row in world.sql("SELECT committed FROM wallets")] == [0, 0]
