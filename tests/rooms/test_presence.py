"""Who a room has heard from is kept apart from the room, and written in batches."""

from contextlib import closing

import pytest
from sqlalchemy.exc import OperationalError

from tests.support.rows import watching
from tests.support.scenes import by_seat, on_both_databases
from tests.support.tables import Room
from tests.support.world import World


@pytest.fixture
def writes(world):
    """The table of each write from now on, and "COMMIT" for each commit."""
    seen = []

    @watching(world)
    def note(statement, _values):
        words = statement.split()
        if words[0] in ("UPDATE", "INSERT", "DELETE"):
            seen.append(words[1 if words[0] == "UPDATE" else 2])
        elif statement == "COMMIT":
            seen.append(statement)

    return seen


def ready_lobby(world, size=2):
    table = Room(*world.players(size))
    for player in table.players:
        table.post(player, "ready")
    return table


def heard(world):
    """Seconds ago."""
    return [(world.clock.now - at) / 1000 for (at,) in world.sql("SELECT heard_at FROM presence")]


@on_both_databases
def test_a_read_writes_only_its_players_presence_and_only_every_five_seconds(world, two, writes):
    ada, _ = two.players
    for _ in range(4):
        world.clock.advance(1.2)
        two.get(ada, after=0), ada.get("/v1/wallet"), ada.get("/v1/me")
    assert writes == []
    world.clock.advance(0.2)
    two.get(ada)
    assert writes == ["presence", "COMMIT"]


@on_both_databases
def test_many_rooms_reads_share_one_commit_and_keep_ready_on_another_server(
    world, make_world, writes
):
    tables, other = [ready_lobby(world, 3) for _ in range(2)], make_world()
    world.casino.batch.is_open = True
    for _ in range(3):
        world.clock.advance(25)
        writes.clear()
        for table in tables:
            for player in table.players:
                table.get(player)
        assert writes == []
        world.casino.write_batch()
        assert writes == ["presence", "COMMIT"]
    other.clock.now = world.clock.now + 59_000
    assert by_seat(tables[0].get(tables[0].players[0].on(other)), "ready") == [True] * 3


def test_m10_a_read_that_a_step_could_soon_depend_on_is_written_at_once(world):
    table = ready_lobby(world)
    ada, bo = table.players
    world.casino.batch.is_open = True
    world.clock.advance(59)
    table.get(bo)
    world.clock.advance(2)
    assert by_seat(table.get(ada), "ready") == [False, True]


@on_both_databases
def test_a_batch_moves_nobody_back_and_brings_nobody_back(world):
    table = ready_lobby(world)
    ada, bo = table.players
    world.casino.batch.is_open = True
    world.clock.advance(10)
    table.get(ada), table.get(bo)
    world.clock.advance(1)
    table.post(ada, "ready"), table.post(bo, "leave")
    world.casino.write_batch()
    assert heard(world) == [0]
    table.post(ada, "leave")
    assert heard(world) == []


def test_a_batch_that_cannot_be_written_is_tried_again(world, make_world, monkeypatch):
    monkeypatch.setattr("casino.storage.sqlite.BUSY_TIMEOUT", 0.01)
    table = ready_lobby(world, 1)
    world.casino.batch.is_open = True
    world.clock.advance(10)
    table.get()
    with make_world().casino.write(), pytest.raises(OperationalError):
        world.casino.write_batch()
    assert heard(world) == [10]
    world.casino.write_batch()
    assert heard(world) == [0]


def test_watching_keeps_a_lobby_open_for_days(world):
    table = world.room(2)
    for _ in range(3):
        world.clock.advance(23 * 3600)
        assert table.get(table.players[1])["status"] == "lobby"


@pytest.mark.parametrize("watches", [False, True])
def test_a_read_between_two_moves_of_a_sandboxs_clock_counts_in_every_worker(sandbox, watches):
    table = sandbox.room(2, terms={"watchers": True})
    ada, reader = table.players
    if watches:
        (reader := sandbox.player()).post(f"{table.invite}/watch")
    sandbox.casino.batch.is_open = True
    with closing(World(sandbox.environ["CASINO_DATABASE_URL"], sandbox="on", seed=1)) as other:
        other.visitor.post("/v1/sandbox/clock", {"advance_seconds": 30})
        table.get(reader)
        other.visitor.post("/v1/sandbox/clock", {"advance_seconds": 30})
        room = table.get(ada.on(other))
    assert (by_seat(room, "silent")[1], room["watchers"]) == (watches, int(watches))
