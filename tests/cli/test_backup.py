"""`casino backup`."""

import fcntl
import os
import sqlite3
import stat
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest
from click.testing import CliRunner

from casino.cli import main
from tests.support.commands import command, contents
from tests.support.tables import deal_stud, play_stud
from tests.support.world import World


def backup(url, *arguments):
    return CliRunner().invoke(
        main,
        ["backup", *map(str, arguments)],
        env={"CASINO_DATABASE_URL": url},
        catch_exceptions=False,
    )


def test_copies_taken_during_play_are_private_and_add_up(sqlite_url, tmp_path):
    stop, copies = Event(), [tmp_path / f"copy {number}.db" for number in range(5)]
    with closing(World(sqlite_url)) as live, ThreadPoolExecutor(1) as pool:
        busy, idle = live.players(2)
        hand = deal_stud(idle)

        def play():
            while not stop.is_set():
                play_stud(busy, 1)

        playing = pool.submit(play)
        try:
            assert [backup(sqlite_url, copy).exit_code for copy in copies] == [0] * len(copies)
        finally:
            stop.set()
        playing.result()
    assert sorted(tmp_path.iterdir()) == [tmp_path / "casino.db", *copies]
    for copy in copies:
        assert stat.S_IMODE(copy.stat().st_mode) == 0o600
        code, output = command(f"sqlite:///{copy}", "reconcile")
        assert (code, "the books balance" in output) == (0, True), output
        assert hand["id"] in [row[0] for row in contents(f"sqlite:///{copy}")["hands"]]


def test_a_file_is_replaced_only_on_request(sqlite_url, tmp_path):
    target = tmp_path / "copy.db"
    target.write_text("last night's")
    result = backup(sqlite_url, target)
    assert result.exit_code == 1 and "--force" in result.output
    assert target.read_text() == "last night's"
    assert backup(sqlite_url, target, "--force").exit_code == 0
    assert target.read_bytes().startswith(b"SQLite format 3")
    assert stat.S_IMODE(target.stat().st_mode) == 0o600


@pytest.mark.parametrize("name", ["casino.db", "casino.db-wal", "link"])
def test_the_live_database_is_never_the_target(sqlite_url, tmp_path, name):
    (tmp_path / "link").symlink_to(tmp_path / "casino.db")
    result = backup(sqlite_url, tmp_path / name, "--force")
    assert result.exit_code == 1 and "live database" in result.output


def test_a_database_of_any_release_is_copied_as_it_is(tmp_path):
    source, target = tmp_path / "old.db", tmp_path / "copy.db"
    with closing(sqlite3.connect(source)) as old:
        old.execute("CREATE TABLE ancient (id)")
    before = source.read_bytes()
    assert backup(f"sqlite:///{source}", target).exit_code == 0
    assert source.read_bytes() == before
    with closing(sqlite3.connect(target)) as copy:
        assert copy.execute("SELECT name FROM sqlite_master").fetchall() == [("ancient",)]


def test_a_failed_backup_leaves_the_last_good_one(sqlite_url, tmp_path):
    source, target = tmp_path / "casino.db", tmp_path / "copy.db"
    assert backup(sqlite_url, target).exit_code == 0
    good = target.read_bytes()
    with closing(sqlite3.connect(source)) as live:
        [(page,)] = live.execute("SELECT rootpage FROM sqlite_master WHERE name = 'players'")
    with source.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    result = backup(sqlite_url, target, "--force")
    assert result.exit_code == 1 and "Cannot copy" in result.output
    assert target.read_bytes() == good
    assert sorted(tmp_path.iterdir()) == [source, target]


@pytest.mark.parametrize(
    ("url", "target", "told"),
    [
        ("sqlite:///{folder}/absent.db", "copy.db", "There is no database"),
        ("sqlite:///{folder}/casino.db", "absent/copy.db", "No such file or directory"),
        ("nonsense", "copy.db", "CASINO_DATABASE_URL"),
    ],
)
def test_what_cannot_be_done_is_explained_and_creates_nothing(
    sqlite_url, tmp_path, url, target, told
):
    result = backup(url.format(folder=tmp_path), tmp_path / target)
    assert result.exit_code == 1 and told in result.output
    assert list(tmp_path.iterdir()) == [tmp_path / "casino.db"]


def test_on_macos_the_drive_is_flushed_before_the_copy_is_named_and_after(
    sqlite_url, tmp_path, monkeypatch
):
    target, flushed = tmp_path / "copy.db", []

    def note(descriptor, command):
        flushed.append((command, os.fstat(descriptor).st_ino, target.exists()))

    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", note)
    assert backup(sqlite_url, target).exit_code == 0
    assert flushed == [(51, target.stat().st_ino, False), (51, tmp_path.stat().st_ino, True)]


def test_an_empty_database_does_not_replace_a_backup(blank_url, tmp_path):
    (tmp_path / "blank.db").touch()
    (target := tmp_path / "copy").write_text("last night's")
    result = backup(blank_url, target, "--force")
    assert result.exit_code == 1 and "holds no casino" in result.output
    assert target.read_text() == "last night's"


@pytest.mark.parametrize("form", ["{user}:sesame@{rest}", "{user}@{rest}?password=sesame"])
def test_a_postgres_dump_is_private_and_no_argument_has_the_password(
    postgres_url, tmp_path, monkeypatch, form
):
    user, rest = postgres_url.split("@")
    calls, run = [], subprocess.run

    def noted(line, **options):
        calls.append((" ".join(line), options["env"]["PGPASSWORD"]))
        return run(line, **options)

    monkeypatch.setattr(subprocess, "run", noted)
    result = backup(form.format(user=user, rest=rest), target := tmp_path / "casino.dump")
    assert result.exit_code == 0, result.output
    [(line, password)] = calls
    assert "sesame" not in line + result.output and password == "sesame"
    assert target.read_bytes().startswith(b"PGDMP")
    assert stat.S_IMODE(target.stat().st_mode) == 0o600
    assert list(tmp_path.iterdir()) == [target]


def test_a_dump_that_cannot_be_made_is_explained_and_leaves_nothing(
    postgres_url, tmp_path, monkeypatch
):
    target = tmp_path / "casino.dump"
    assert "does not exist" in backup(f"{postgres_url}_absent", target).output
    assert "service file" in backup(f"{postgres_url}?sslpassword=sesame", target).output
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "pg_dump on the PATH" in backup(postgres_url, target).output
    assert not list(tmp_path.iterdir())
