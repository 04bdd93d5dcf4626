"""Time in which no server could write counts against nobody (D5)."""

import sqlite3
from contextlib import closing, suppress

import pytest
from sqlalchemy.exc import TimeoutError as DatabaseTimeout

from casino.rooms.session import RoomSession
from casino.server.housekeeping import run_housekeeping
from casino.storage.backend import TRANSIENT_DB_ERRORS
from casino.storage.heartbeat import Stalled
from tests.support.client import STUD, refused
from tests.support.commands import command
from tests.support.connections import listen_to_pool
from tests.support.logs import assert_sound
from tests.support.nights import CASH, TOURNAMENT
from tests.support.rows import watching
from tests.support.scenes import QUICK_MATCH, by_seat, fairly_started, on_both_databases, seconds
from tests.support.serving import restart_after, run_for, serve
from tests.support.tables import Room, play_stud
from tests.support.world import World

HOUR, DAY = 3600, 86_400


@pytest.fixture
def world(world):
    run_for(0, serve(world))
    return world


def playing(world, terms=None, people=2):
    world.shuffler.button_first = True
    table = Room(*world.players(people), terms=terms)
    table.start()
    return table


def time_left(world, table):
    """In a turn that nobody has been covered for, since a later one may have as long to run."""
    room = table.get()
    assert not any(by_seat(room, "covered"))
    return seconds(world, room["deadline"])


def failing_for(world, length):
    for _ in range(length):
        world.clock.advance(1)
        with suppress(*TRANSIENT_DB_ERRORS):
            world.casino.heartbeat.beat()


@on_both_databases
@pytest.mark.parametrize("terms", [None, CASH, TOURNAMENT], ids=["match", "cash", "tournament"])
def test_a_turn_goes_on_from_where_it_was_and_then_runs_out(world, terms):
    table = playing(world, terms)
    cursor = table.get()["cursor"]
    run_for(10, world)
    restart_after(world, 600)
    room = table.get(table.players[1], after=cursor)
    assert seconds(world, room["deadline"]) == 35
    assert [(e["type"], e["deadline"]) for e in room["events"]] == [
        ("deadline_moved", room["deadline"])
    ]
    assert (room["hand"]["moves"], by_seat(room, "silent")) == ([], [False, False])
    run_for(34, world)
    assert table.events(table.players[0], "seat_covered", "sat_out") == []
    run_for(1, world)
    (timed_out,) = table.events(table.players[0], "seat_covered", "sat_out")
    assert (timed_out["seat"], timed_out["reason"]) == (0, "timeout")
    assert_sound(world)


@on_both_databases
@pytest.mark.parametrize("first", ["play", "wallet", "housekeeping", "operator"])
def test_whoever_comes_first_finds_the_hand_as_it_was(world, first):
    table, operator = playing(world), world.staff("operator")
    ada, hand = table.players[0], table.get()["hand"]
    restart_after(world, HOUR)
    if first == "operator":
        operator.post(f"/v1/operator/hands/{hand['id']}/void", {"reason": "A test."})
        assert [each["status"] for each in ada.every("/v1/me/hands")] == ["voided"]
        return
    if first == "wallet":
        assert ada.coins == (15_000, 5000)
    if first == "housekeeping":
        run_housekeeping(world.casino)
    room = table.post(ada, "actions", {"turn": hand["turn"], "type": "call"})
    assert [move["by"] for move in room["hand"]["moves"]] == ["person"]


def test_a_bank_and_a_review_keep_what_was_left(world):
    table = playing(world, TOURNAMENT | {"turn_seconds": 10, "time_bank_seconds": 30})
    run_for(14, world)
    restart_after(world, HOUR)
    assert by_seat(table.act("fold"), "time_bank_seconds") == [26, 30]
    run_for(2, world)
    restart_after(world, HOUR)
    room = table.get()
    assert (room["status"], seconds(world, room["deadline"])) == ("review", 6)


def test_silence_goes_on_through_several_outages_and_a_lobby_outlives_them(world):
    table = world.room(2)
    ada, bo = table.players
    table.post(bo, "ready")
    for _ in range(2):
        run_for(20, world)
        restart_after(world, 2 * DAY)
    run_for(19, world)
    assert by_seat(table.get(ada), "ready") == [False, True]
    run_for(1, world)
    assert by_seat(table.get(ada), "silent") == [False, True]


def test_a_cash_seat_is_kept_for_ten_minutes_of_running(world):
    table = playing(world, CASH)
    ada, bo = table.players
    table.post(ada, "away")
    for _ in range(2):
        for _ in range(10):
            assert by_seat(table.get(bo), "kind") == ["human", "human"]
            run_for(30, world)
        restart_after(world, HOUR)
    assert by_seat(table.get(bo), "kind") == ["empty", "human"]


def test_a_tournament_is_abandoned_after_ten_minutes_of_running(world):
    terms = TOURNAMENT | {"chips": 1_000_000, "turn_seconds": 300, "time_bank_seconds": 300}
    table = playing(world, terms)
    ada, bo = table.players
    run_for(20, world)
    table.post(bo, "leave")
    for _ in range(2):
        run_for(290, world)
        restart_after(world, HOUR)
        assert ada.coins == (19_500, 500)
    run_for(200, world)
    assert ada.coins[1] == 0


@on_both_databases
def test_a_watcher_stays_and_one_who_had_dropped_out_stays_out(world):
    table, (gone, there) = Room(world.player(), terms={"watchers": True}), world.players(2)
    for watcher in (gone, there):
        watcher.post(f"{table.invite}/watch")
        run_for(30, world)
    restart_after(world, 600)
    assert table.get(there)["watchers"] == 1
    with refused("not_found"):
        table.get(gone)


@on_both_databases
def test_a_ticket_keeps_its_place_and_its_group_its_wait(world):
    ada, bo = world.players(2, adult=True)
    ada.post(QUICK_MATCH)
    run_for(8, world)
    restart_after(world, 600)
    ticket = bo.post(QUICK_MATCH)
    assert (ticket["players"], seconds(world, ticket["deadline"])) == (2, 12)
    run_for(12, world)
    assert ada.get(QUICK_MATCH)["status"] == "matched"


def test_those_who_are_away_get_the_same_outcome_with_outages_as_without(tmp_path):
    def abandoned(name, outage):
        with closing(World(f"sqlite:///{tmp_path}/{name}.db")) as world:
            run_for(0, serve(world))
            table = fairly_started(world, 2, seats=3)
            for _ in range(3):
                run_for(45, world)  # Steps fall due, and nobody plays them.
                restart_after(world, outage)
            room = table.get()
            moves = [{**move, "at": None} for move in room["hand"]["moves"]]
            return room["match"]["hand_number"], by_seat(room, "stack"), moves

    without = abandoned("without", 0)
    assert without[0] > 1
    assert abandoned("with", HOUR) == without


def test_a_play_after_the_last_beat_gets_its_turn_and_no_more(world):
    table = playing(world)
    world.clock.advance(1.5)
    table.act("call")
    restart_after(world, 600)
    assert time_left(world, table) == 45


@on_both_databases
@pytest.mark.parametrize("skew", [0, 20])
def test_while_another_server_runs_there_is_no_outage(world, make_world, skew):
    other = serve(make_world(seed=1))
    other.clock.advance(skew)
    run_for(2, other, world)
    table = playing(world)
    deadline = table.get()["deadline"]
    run_for(10, world, other)
    if not skew:
        run_for(20, other)
        restart_after(world, 20)
    assert table.get()["deadline"] == deadline


@on_both_databases
def test_two_servers_give_one_outage_back_once(world, make_world):
    table, other = playing(world), serve(make_world(seed=1))
    run_for(10, world, other)
    world.clock.advance(600), other.clock.advance(600)
    for server in (other, world):
        assert seconds(world, table.get(table.players[0].on(server))["deadline"]) == 35


@on_both_databases
def test_commands_do_not_pass_for_a_server(world, database_url):
    table = playing(world)
    run_for(10, world)
    beat = world.sql("SELECT at FROM heartbeat")
    world.clock.advance(600)
    for arguments in (["reconcile"], ["staff", "add", "Ada", "--role", "auditor"]):
        assert command(database_url, *arguments, clock=world.clock)[0] == 0
    world.restart()
    assert world.sql("SELECT at FROM heartbeat") == beat
    serve(world)
    assert time_left(world, table) == 35


@on_both_databases
def test_a_machine_that_sleeps_in_the_middle_of_a_request_plays_nothing(world, monkeypatch):
    table, read, naps = playing(world), RoomSession.read, [600]
    turn = table.get()["hand"]["turn"]

    def read_and_sleep(tx, room_id):
        world.clock.advance(naps.pop() if naps else 0)
        return read(tx, room_id)

    monkeypatch.setattr(RoomSession, "read", read_and_sleep)
    room = table.post(table.players[0], "actions", {"turn": turn, "type": "call"})
    assert [move["by"] for move in room["hand"]["moves"]] == ["person"]
    naps.append(600)
    with pytest.raises(Stalled), world.casino.write() as tx:
        RoomSession.lock(tx, table.id)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_file_that_another_process_holds_is_an_outage(world, tmp_path, monkeypatch):
    monkeypatch.setattr("casino.storage.sqlite.BUSY_TIMEOUT", 0)
    table, elsewhere = playing(world), world.player()
    with closing(sqlite3.connect(tmp_path / "casino.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        failing_for(world, 100)
        with refused("unavailable"):
            table.get()
        assert elsewhere.coins == (20_000, 0)
    assert time_left(world, table) == 45


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
def test_a_database_that_is_down_is_an_outage(world, cluster):
    table = playing(world)
    with cluster.down():
        failing_for(world, 50)
    assert time_left(world, table) == 45


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_full_disk_is_an_outage_though_it_has_room_for_a_beat(world, make_world):
    table, ada, other = playing(world), world.player(), serve(make_world(seed=1))
    pages = 1  # SQLite raises this to the file's present size.
    for server in (world, other):
        listen_to_pool(
            server.casino,
            "checkout",
            lambda connection, *_: connection.execute(f"PRAGMA max_page_count = {pages}"),
        )
    while (dealt := ada.call("POST", f"{STUD}/hands", {"ante": 1})).status == 201:
        fold = {"turn": dealt.json["turn"], "type": "fold"}
        if ada.call("POST", f"{STUD}/hands/{dealt.json['id']}/actions", fold).status != 200:
            break
    for _ in range(100):
        failing_for(world, 1), failing_for(other, 1)  # The other has seen no write fail.
    pages = 100_000
    assert time_left(world, table) == 45
    assert world.sql("SELECT ballast FROM heartbeat") == [(None,)]


def test_a_damaged_room_or_heartbeat_holds_nobody_up(world):
    sound, damaged = playing(world), playing(world)
    world.sql("UPDATE rooms SET state = '{' WHERE id = :id", id=damaged.id)
    restart_after(world, 600)
    assert time_left(world, sound) == 45
    assert damaged.get()["hand"]["status"] == "voided"
    for damage in ("DELETE FROM heartbeat", "UPDATE heartbeat SET at = -9223372036854775807"):
        world.sql(damage)
        restart_after(world, 0)
        run_for(5, world)
    run_for(1, world)
    restart_after(world, 600)
    assert time_left(world, sound) == 34


def test_nothing_is_deleted_until_ten_minutes_after_an_outage(world):
    world.player().post("/v1/wallet/gifts", key="gift")
    run_for(600, world)
    world.clock.advance(2 * DAY)
    kept = []
    for running in (0, 598, 2, 0):
        run_housekeeping(world.casino)
        kept.append(len(world.sql("SELECT * FROM idempotency_keys")))
        run_for(running, world)
    assert kept == [1, 1, 1, 0]


@on_both_databases
def test_idle_servers_share_one_small_write_every_two_seconds_and_play_adds_none(world, make_world):
    table, other, seen = playing(world), serve(make_world(seed=1)), []
    for server in (world, other):
        watching(server)(lambda statement, _: seen.append(statement))
    table.act("call")
    assert not [each for each in seen if "heartbeat" in each]
    seen.clear()
    run_for(10, world, other)
    writes = [each.split()[:2] for each in seen if each.startswith(("UPDATE", "INSERT"))]
    assert writes == [["UPDATE", "heartbeat"]] * 5


def test_a_sandboxs_moved_clock_counts_and_its_outage_does_not(sandbox):
    run_for(0, serve(sandbox))
    table = playing(sandbox)
    sandbox.visitor.post("/v1/sandbox/clock", {"advance_seconds": 30})
    run_for(2, sandbox)
    restart_after(sandbox, 600)
    sandbox.visitor.post("/v1/sandbox/clock", {"advance_seconds": 12})
    assert by_seat(table.get(), "cover_reason") == [None, None]
    sandbox.visitor.post("/v1/sandbox/clock", {"advance_seconds": 1})
    assert by_seat(table.get(), "cover_reason") == ["timeout", None]


@on_both_databases
def test_a_crowd_that_holds_the_beat_back_is_no_outage_while_plays_get_through(world):
    table, ada = playing(world), world.player()
    cursor = table.get()["cursor"]
    for _ in range(4):
        with pytest.raises(DatabaseTimeout), world.casino.write():
            raise DatabaseTimeout  # It lost patience in the queue.
        world.clock.advance(3)
        play_stud(ada, kind="fold")
    run_for(0, world)
    assert (time_left(world, table), table.get()["cursor"]) == (45 - 12, cursor)
    restart_after(world, 600)
    assert time_left(world, table) == 45 - 12


def test_giving_time_back_does_not_wait_for_the_crowd_after_each_room(world, monkeypatch):
    tables, turns = [playing(world) for _ in range(3)], []
    monkeypatch.setattr("casino.core.cooperation.TURN", -1)
    monkeypatch.setattr("casino.core.cooperation.yield_to_others", lambda: turns.append(1))
    world.clock.advance(600)
    world.casino.heartbeat.beat()
    assert len(turns) == 1
    assert [time_left(world, table) for table in tables] == [45] * 3
