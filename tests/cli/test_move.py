"""`casino move`."""

import sqlite3
import stat
from contextlib import closing
from functools import partial

import psycopg
import pytest

from casino.server.housekeeping import run_housekeeping
from casino.storage import copying
from tests.support.checker import text_at
from tests.support.client import Client
from tests.support.commands import (
    assert_refused,
    command,
    connected,
    contents,
    files_in,
    killed_at,
    kind_of,
    path_of,
    shut,
)
from tests.support.evening import Evening
from tests.support.logs import assert_sound, bodies
from tests.support.server import run_casino
from tests.support.tables import Room, act_stud, play_stud
from tests.support.world import World

OTHER = {"sqlite": "postgres", "postgres": "sqlite"}


@pytest.fixture
def target(database_url, new_url):
    return new_url(OTHER[kind_of(database_url)])


@pytest.fixture
def stopped(world, database_url):
    play_stud(world.player())
    shut(world)
    return database_url


def test_every_row_moves_and_play_goes_on(database_url, target, monkeypatch):
    monkeypatch.setattr(copying, "_BATCH", 7)
    evening = Evening(partial(World, database_url))
    old = evening.world
    run_housekeeping(old.casino)
    signed = text_at(old, "key"), text_at(old, "checkpoint")
    shut(old)
    before = contents(database_url)
    code, output = command(database_url, "move", target)
    assert (code, "The books balance." in output, "100%" in output) == (0, True, True), output
    assert contents(target) == before == contents(database_url)
    with closing(World(target, games=old.games, seed=1)) as new:
        new.clock.now = old.clock.now
        assert (text_at(new, "key"), text_at(new, "checkpoint")) == signed
        assert act_stud(evening.cy.on(new), evening.open)["status"] == "settled"
        [(room_id,)] = new.sql("SELECT id FROM rooms")
        room = Room.at(
            f"/v1/games/holdem/rooms/{room_id}", evening.ada.on(new), evening.bob.on(new)
        )
        assert room.play_out(lambda: new.clock.advance(1))["match"]["id"] == evening.running
        newcomer = new.player()
        assert len(bodies(assert_sound(new), "grant", player_id=newcomer.id)) == 1
        with pytest.raises(Exception, match="append-only"):
            new.sql("DELETE FROM audit_log")


def test_an_id_that_was_given_out_is_not_given_again(world, database_url, target, new_url):
    insert = "INSERT INTO rings (topic) VALUES ('a') RETURNING id"
    [(last,)] = [world.sql(insert) for _ in range(3)][-1]
    world.sql("DELETE FROM rings")
    shut(world)
    assert command(database_url, "move", target)[0] == 0
    with connected(target) as connection:
        assert connection.execute(insert).fetchall() == [(last + 1,)]


def test_a_sandbox_stays_one(sandbox, blank_url, new_url):
    sandbox.player().post("/v1/sandbox/clock", {"advance_seconds": 3600})
    now, target = sandbox.casino.clock(), new_url(OTHER[kind_of(blank_url)])
    shut(sandbox)
    sandbox.casino.clock._disconnect()
    assert command(blank_url, "move", target)[0] == 0
    with closing(World(target, sandbox="on")) as new:
        assert new.casino.clock() == now


def test_a_first_release_file_is_upgraded_on_the_way_and_keeps_its_rows(
    first_release, new_url, tmp_path
):
    (source, told), target = first_release("sqlite"), new_url("postgres")
    before = contents(source)
    assert command(source, "move", target)[0] == 0
    assert contents(source) == before
    assert list(tmp_path.iterdir()) == [path_of(source)]
    assert_refused(source, "was moved away")
    with closing(World(target)) as new:
        new.clock.now = told["now"]
        assert told["head"]["hash"] in [record["hash"] for record in assert_sound(new)]
        for player in told["players"]:
            assert Client(new, player["token"]).get("/v1/me")["id"] == player["id"]


def test_a_first_release_on_postgresql_is_upgraded_only_by_a_move_that_succeeds(
    first_release, new_url, postgres_url
):
    (source, told), target = first_release("postgres"), new_url("sqlite")
    before = contents(source)
    assert (command(source, "move", postgres_url)[0], contents(source)) == (1, before)
    assert command(source, "move", target)[0] == 0
    assert_refused(source, "was moved away")
    with closing(World(target)) as new:
        assert told["head"]["hash"] in [record["hash"] for record in assert_sound(new)]


def test_an_idle_server_is_refused_and_a_killed_one_loses_nothing(
    serve, database_url, target, tmp_path
):
    server = serve(database_url)
    player = server.player()
    refusal = run_casino("move", target, database_url=database_url)
    assert (refusal.returncode, "is in use" in refusal.stderr) == (1, True)
    assert contents(target) == {}
    server.kill()
    assert kind_of(database_url) == "postgres" or files_in(tmp_path)["casino.db-wal"]
    assert command(database_url, "move", target)[0] == 0
    assert [row[0] for row in contents(target)["players"]] == [player.id]


def test_a_killed_move_leaves_the_target_empty_and_can_be_run_again(stopped, target, tmp_path):
    killed_at("casino.admin.maintenance.Job.check_books", stopped, "move", target)
    assert contents(target) == {}
    assert command(stopped, "move", target)[0] == 0
    assert contents(target) == contents(stopped)
    [database] = tmp_path.iterdir()
    assert stat.S_IMODE(database.stat().st_mode) == 0o600


def test_a_casino_that_was_moved_away_is_not_served_or_moved_again(stopped, target, new_url):
    assert command(stopped, "move", target)[0] == 0
    assert_refused(stopped, "was moved away")
    code, output = command(stopped, "move", another := new_url("sqlite"))
    assert (code, "was moved away" in output, contents(another)) == (1, True, {})


@pytest.mark.parametrize("arrived", [False, True])
def test_a_move_killed_between_its_commits_goes_on_only_to_its_target(stopped, new_url, arrived):
    target, another = new_url("sqlite"), new_url("sqlite")
    step = (
        "casino.admin.move._mark_moved" if arrived else "casino.storage.sqlite_files.put_in_place"
    )
    killed_at(step, stopped, "move", target)
    assert bool(contents(target)) == arrived
    assert_refused(stopped, "run the same `casino move` again")
    assert (command(stopped, "move", another)[0], contents(another)) == (1, {})
    if not arrived:  # A server that came too soon has not got the casino.
        World(target).close()
        assert "is not empty" in command(stopped, "move", target)[1]
        path_of(target).unlink()
    assert command(stopped, "move", target)[0] == 0
    assert contents(target) == contents(stopped)
    assert_refused(stopped, "was moved away")
    with closing(World(target, seed=1)) as new:
        assert play_stud(new.player())["status"] == "settled"


def test_no_server_can_start_on_the_source_meanwhile(postgres_url, new_url, monkeypatch):
    def try_to_start(*_, **__):
        with connected(postgres_url) as other:
            other.execute("SET lock_timeout = 10")
            for statement in ("SELECT * FROM alembic_version", "DELETE FROM tokens"):
                with pytest.raises(psycopg.errors.LockNotAvailable):
                    other.execute(statement)
        return "Tried."

    monkeypatch.setattr("casino.admin.maintenance.Job.check_books", try_to_start)
    assert "Tried." in command(postgres_url, "move", new_url("sqlite"))[1]


def test_a_target_that_is_not_empty_is_left_alone(stopped, target):
    with connected(target) as connection:
        connection.execute("CREATE TABLE recipes (name text)")
    for url, told in ((target, "is not empty"), (stopped, "the casino itself")):
        code, output = command(stopped, "move", url)
        assert (code, told in output) == (1, True)
    assert contents(target) == {"recipes": []}


def test_books_that_do_not_balance_move_only_on_request(stopped, target):
    with connected(stopped) as connection:
        connection.execute("UPDATE wallets SET balance = balance + 1")
        connection.execute("CREATE TABLE recipes (name text)")
    code, output = command(stopped, "move", target)
    assert (code, "--unbalanced" in output, contents(target)) == (1, True, {})
    code, output = command(stopped, "move", target, "--unbalanced")
    assert (code, "do NOT balance" in output, "not copied: recipes" in output) == (0, True, True)


@pytest.mark.parametrize("value", ["used_at = 'soon'", "holder_id = 'a' || char(0) || 'b'"])
def test_a_value_that_postgresql_cannot_hold_names_its_table(sqlite_url, new_url, value):
    with closing(World(sqlite_url)) as world:
        world.player()
    with closing(sqlite3.connect(path_of(sqlite_url))) as connection, connection:
        connection.execute(f"UPDATE tokens SET {value}")
    code, output = command(sqlite_url, "move", target := new_url("postgres"))
    assert (code, "tokens cannot be copied" in output, contents(target)) == (1, True, {})


def test_no_message_has_a_password(sqlite_url, postgres_url):
    full = postgres_url.replace("casino@", "casino:sesame@")
    for url, *arguments in (
        (sqlite_url, "move", full),
        (sqlite_url, "move", f"{full}_absent"),
        (sqlite_url, "move", f"{postgres_url}_absent?password=sesame"),
        (sqlite_url, "move", full.replace("sesame", "open@sesame")),
        (sqlite_url, "move", full.replace("postgresql", "mysql")),
        (sqlite_url, "move", sqlite_url, full),
        (f"{full}_absent", "move", sqlite_url),
        (sqlite_url, "restore", full),
        (full, "restore", "--replaces", full, "--replaces", full),
        (full, "restore", "--replaces", f"{full}_absent"),
    ):
        code, output = command(url, *arguments)
        assert code and "Error" in output and "sesame" not in output, output
