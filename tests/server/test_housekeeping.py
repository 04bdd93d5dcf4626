"""Chores remove only what has expired, finish what was abandoned, and survive each other."""

import pytest

from casino.server import background, housekeeping
from casino.server.housekeeping import run_housekeeping
from tests.support.client import HOLDEM, STUD
from tests.support.server import eventually, together
from tests.support.tables import Room

DAY = 86_400


@pytest.fixture(autouse=True)
def no_chore_fails_unseen(caplog):
    yield
    assert not [r.fields for r in caplog.get_records("call") if r.name == housekeeping.__name__]


def rows(world, table):
    return world.sql(f"SELECT count(*) FROM {table}")[0][0]


@pytest.mark.parametrize(("table", "life"), [("attempts", 900), ("idempotency_keys", DAY)])
def test_rows_go_when_their_time_is_up_and_no_sooner(make_world, monkeypatch, table, life):
    monkeypatch.setattr(housekeeping, "_BATCH", 2)
    world = make_world(rate_limits="on")
    for player in world.players(5):
        player.post(f"{STUD}/hands", {"ante": 1}, key="deal")
    before = rows(world, table)
    world.clock.advance(life - 1)
    run_housekeeping(world.casino)
    assert rows(world, table) == before > 0
    world.clock.advance(1)
    run_housekeeping(world.casino)
    assert rows(world, table) == 0
    assert rows(world, "hands") == 5


def test_an_operators_invite_goes_thirty_days_after_it_expires(world):
    world.staff("operator").post("/v1/operator/invites", {"reason": "For Ada.", "days": 1})
    world.clock.advance(31 * DAY - 1)
    run_housekeeping(world.casino)
    assert rows(world, "operator_invites") == 1
    world.clock.advance(1)
    run_housekeeping(world.casino)
    assert rows(world, "operator_invites") == 0


def test_a_cursor_whose_events_have_expired_is_told_to_resync(world):
    table = world.room(2)
    world.clock.advance(DAY - 60)
    table.post(table.players[0], "ready")
    assert not table.get(after=0)["resync"]
    world.clock.advance(60)
    run_housekeeping(world.casino)
    assert table.get(after=0)["resync"]


def test_only_the_latest_rings_are_kept(world, monkeypatch):
    monkeypatch.setattr(housekeeping, "_NOTIFICATIONS_KEPT", 2)
    for topic in "abcde":
        world.sql("INSERT INTO rings (topic) VALUES (:topic)", topic=topic)
    run_housekeeping(world.casino)
    assert world.sql("SELECT topic FROM rings ORDER BY id") == [("d",), ("e",)]


def test_several_workers_settle_an_abandoned_match_once(make_world):
    world, *others = workers = [make_world() for _ in range(3)]
    table = world.room(2)
    table.start()
    for worker in workers:
        worker.clock.advance(3600)
    together(*[lambda worker=worker: run_housekeeping(worker.casino) for worker in workers])
    # Read past the API, since any request would have advanced the room by itself.
    assert not world.sql("SELECT id FROM hands WHERE status != 'settled'")
    assert world.sql("SELECT sum(balance), sum(committed) FROM wallets") == [(40_000, 0)]
    assert table.get(table.players[0].on(others[0]))["status"] == "lobby"


def test_a_ticket_that_nobody_asks_about_is_dropped(make_world):
    world = make_world(quick_match_seconds=60)
    world.player(adult=True).post(f"{HOLDEM}/quick-match")
    world.clock.advance(61)
    run_housekeeping(world.casino)
    assert world.sql("SELECT status FROM tickets") == [("dropped",)]


def test_a_failing_chore_does_not_stop_the_next(world, monkeypatch, caplog):
    def advance_queues(_casino):
        raise ZeroDivisionError

    monkeypatch.setattr(housekeeping, "advance_queues", advance_queues)
    world.player().post("/v1/wallet/gifts", key="gift")
    world.clock.advance(DAY)
    run_housekeeping(world.casino)
    assert rows(world, "idempotency_keys") == 0
    assert [record.fields for record in caplog.records] == [{"chore": "advance_queues"}]
    caplog.clear()


def test_a_lobby_that_is_still_watched_is_looked_in_on_once(world):
    table = Room(world.player())
    world.clock.advance(DAY - 1)
    table.get()
    world.clock.advance(60)
    run_housekeeping(world.casino)
    ((status, due_at),) = world.sql("SELECT status, due_at FROM rooms")
    assert (status, due_at) == ("lobby", world.clock.now + (DAY - 60) * 1000)


def test_a_worker_beats_writes_batches_and_keeps_house(world, monkeypatch):
    for name in ("_CHORE_SECONDS", "_BATCH_SECONDS", "_HEARTBEAT_SECONDS"):
        monkeypatch.setattr(background, name, 0.01)
    monkeypatch.setattr(background.Background, "_collect_garbage", lambda _: None)
    table = Room(world.player())
    world.clock.advance(10)
    worker = background.Background(world.casino)
    worker.start()
    try:
        eventually(lambda: world.casino.batch.is_open and not world.casino.heartbeat.is_missed)
        world.clock.advance(2)
        table.get()
        eventually(lambda: world.sql("SELECT heard_at FROM presence") == [(world.clock.now,)])
        eventually(lambda: world.sql("SELECT at FROM heartbeat") == [(world.clock.now,)])
        eventually(lambda: rows(world, "audit_log") == 1)
    finally:
        worker.stop()
        for thread in worker._threads:
            thread.join()
    assert not world.casino.batch.is_open
