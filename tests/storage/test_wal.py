"""SQLite's write-ahead log: safe checkpoints, a bounded size, and a whole file after a stop."""

import os
import shutil
import signal
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from casino.storage import wal
from tests.support.commands import command, connected, contents, path_of
from tests.support.server import eventually
from tests.support.tables import play_stud
from tests.support.world import World

GUNICORN = [sys.executable, "-m", "gunicorn", "-b", "127.0.0.1:0", "wsgi:app"]


def plain_copy(url, folder):
    return f"sqlite:///{shutil.copy(path_of(url), folder / 'copy.db')}"


def test_nobody_can_write_during_a_checkpoint_and_none_is_automatic(
    sqlite_url, tmp_path, monkeypatch
):
    """The WAL-reset bug needs a commit just as a checkpoint begins."""
    path, connect = path_of(sqlite_url), sqlite3.connect
    could_write, automatic = [], []

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            with closing(connect(path, timeout=0)) as rival:
                try:
                    rival.execute("BEGIN IMMEDIATE")
                    could_write.append(True)
                except sqlite3.OperationalError:
                    could_write.append(False)

    class Watched(sqlite3.Connection):
        def close(self):
            if self.has_written:
                automatic.append(self.execute("PRAGMA wal_autocheckpoint").fetchone()[0])
            super().close()

    def watched(*arguments, **options):
        def trace(statement):
            connection.has_written |= statement.startswith(("BEGIN IMMEDIATE", "VACUUM"))
            try_to_write(statement)

        connection = connect(*arguments, **options, factory=Watched)
        connection.has_written = False
        connection.set_trace_callback(trace)
        return connection

    for module in (sqlite3, sqlite3.dbapi2):
        monkeypatch.setattr(module, "connect", watched)
    monkeypatch.setattr(wal, "LIMIT", 100_000)
    with closing(World(sqlite_url)) as world:
        player = world.player()
        for work in (
            lambda: [play_stud(player) for _ in range(5)],
            lambda: world.casino.database.scrub(["players"]),
            lambda: command(sqlite_url, "staff", "add", "ops", "--role", "operator"),
            lambda: command(sqlite_url, "reconcile"),
            lambda: command(sqlite_url, "backup", tmp_path / "copy.db"),
        ):
            could_write.clear()
            work()
            assert set(could_write) == {False}
    assert set(automatic) == {0}


def test_a_checkpoint_that_cannot_keep_writers_out_does_not_begin(quick_world, sqlite_url):
    path = path_of(sqlite_url)
    quick_world().player()
    with connected(sqlite_url) as writer:
        writer.execute("BEGIN IMMEDIATE")
        before = path.stat().st_mtime_ns
        assert not wal.checkpoint(path)
        assert path.stat().st_mtime_ns == before


def test_the_log_stays_short_and_shrinks_after_a_long_read(sqlite_url, quick_world, monkeypatch):
    monkeypatch.setattr(wal, "LIMIT", 200_000)
    monkeypatch.setattr("casino.storage.sqlite._CHECKPOINT_STEP", 50_000)
    world, path = quick_world(), path_of(sqlite_url)
    player = world.player()

    def sizes(hands):
        return [play_stud(player, 1) and wal.size_of(path) for _ in range(hands)]

    assert max(sizes(15)) < 2 * wal.LIMIT
    with world.casino.snapshot() as reader:
        reader.connection.command("SELECT 1 FROM players")
        assert sizes(15)[-1] > 4 * wal.LIMIT
    assert sizes(3)[-1] < 2 * wal.LIMIT


@pytest.mark.parametrize(
    ("options", "stop"),
    [
        ({}, signal.SIGTERM),
        ({"workers": 3}, signal.SIGINT),
        ({"command": GUNICORN}, signal.SIGTERM),
    ],
)
def test_after_a_clean_stop_the_file_alone_is_the_casino(serve, tmp_path, options, stop):
    url = f"sqlite:///{tmp_path}/casino.db"
    server = serve(url, **options)
    player = server.player()
    for _ in range(5):
        play_stud(player)
    coins = player.coins
    (os.killpg if stop == signal.SIGINT else os.kill)(server.process.pid, stop)
    assert server.process.wait(60) == 0
    assert not Path(f"{path_of(url)}-wal").exists()
    with closing(World(plain_copy(url, tmp_path))) as copy:
        copy.clock.now = max(at for (at,) in copy.sql("SELECT created_at FROM players"))
        assert player.on(copy).coins == coins
        assert len(player.on(copy).every("/v1/me/hands")) == 5


def test_a_stop_waits_for_a_reader_that_holds_part_of_the_log_back(serve, sqlite_url, tmp_path):
    server = serve(sqlite_url)
    with connected(sqlite_url) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM players").fetchall()
        player = server.player()
        server.process.terminate()
        eventually(lambda: not server.workers)
        reader.execute("ROLLBACK")
        assert server.process.wait(60) == 0
        assert [row[0] for row in contents(plain_copy(sqlite_url, tmp_path))["players"]] == [
            player.id
        ]


def test_a_command_leaves_the_file_whole_though_it_is_open_elsewhere(sqlite_url, tmp_path):
    with connected(sqlite_url) as idle:
        idle.execute("SELECT * FROM staff").fetchall()
        assert command(sqlite_url, "staff", "add", "ops", "--role", "operator")[0] == 0
        assert len(contents(plain_copy(sqlite_url, tmp_path))["staff"]) == 1
