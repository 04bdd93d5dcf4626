"""Opening a database: an empty one, a newer one, and one that is not ours."""

import os
import shutil
import sqlite3
import stat
from contextlib import closing
from threading import Timer

import psycopg
import pytest

from casino.app import create_app
from casino.core.problems import SetupError
from tests.support.server import forked_together, run_casino
from tests.support.tables import play_stud
from tests.support.world import World


def start(url):
    create_app({"CASINO_DATABASE_URL": url})


@pytest.fixture(params=["sqlite", "postgres"])
def empty_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/new.db"
    cluster = request.getfixturevalue("cluster")
    return cluster.url(cluster.create_database())


def test_servers_that_start_together_all_find_the_tables(empty_url):
    forked_together(5, lambda _: start(empty_url), seconds=120)
    with closing(World(empty_url)) as world:
        assert len(world.sql("SELECT * FROM alembic_version")) == 1
        assert play_stud(world.player())["status"] == "settled"


def test_a_server_outwaits_a_migration_that_is_longer_than_a_request_would_wait(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("casino.storage.sqlite.BUSY_TIMEOUT", 0.02)
    path = tmp_path / "new.db"
    with closing(sqlite3.connect(path, isolation_level=None, check_same_thread=False)) as other:
        other.execute("PRAGMA journal_mode = WAL")
        other.execute("BEGIN IMMEDIATE")
        release = Timer(0.7, other.rollback)
        release.start()
        try:
            start(f"sqlite:///{path}")
        finally:
            release.join()
        assert other.execute("SELECT count(*) FROM players").fetchone() == (0,)


@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
def test_a_newer_sqlite_file_keeps_every_byte(sqlite_url, tmp_path, journal):
    path = tmp_path / "casino.db"
    with closing(sqlite3.connect(path, isolation_level=None)) as newer:
        newer.execute(f"PRAGMA journal_mode = {journal}")
        newer.execute("UPDATE alembic_version SET version_num = '9999'")
    before = path.read_bytes()
    with pytest.raises(SetupError, match=r"newer release \(schema 9999"):
        start(sqlite_url)
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


def test_a_newer_file_keeps_the_log_that_its_server_left_in_a_crash(sqlite_url, tmp_path):
    crashed = tmp_path / "odd %20 name"
    crashed.mkdir()
    with closing(sqlite3.connect(tmp_path / "casino.db", isolation_level=None)) as newer:
        newer.execute("UPDATE alembic_version SET version_num = '9999'")
        for name in ("casino.db", "casino.db-wal"):
            shutil.copy(tmp_path / name, crashed)
    before = {path: path.read_bytes() for path in crashed.iterdir()}
    url = f"sqlite:///{crashed}/casino.db".replace("%", "%25")
    result = run_casino("serve", "--port", 0, database_url=url)
    assert result.returncode == 1
    assert result.stderr.startswith("Error: The database is from a newer release")
    assert {path: path.read_bytes() for path in before} == before


def test_a_newer_postgres_database_is_never_written_to(postgres_url):
    with psycopg.connect(postgres_url, autocommit=True) as newer:
        newer.execute("UPDATE alembic_version SET version_num = '9999'")
        # Any write would now fail, with another message.
        newer.execute(f"ALTER DATABASE {newer.info.dbname} SET default_transaction_read_only = on")
    with pytest.raises(SetupError, match="newer release"):
        start(postgres_url)


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    path = tmp_path / "letter.txt"
    path.write_text("Dear Ada,\n" * 200)
    with pytest.raises(SetupError, match="not a database"):
        start(f"sqlite:///{path}")
    assert path.read_text() == "Dear Ada,\n" * 200


def test_a_postgres_database_that_cannot_hold_every_name_is_refused(cluster):
    with pytest.raises(SetupError, match="LATIN1"):
        start(cluster.url(cluster.create_database("template0", "LATIN1")))


def test_a_new_sqlite_file_and_its_side_files_are_private(tmp_path):
    with closing(World(f"sqlite:///{tmp_path}/new.db")) as world:
        world.player()
        modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()}
    assert modes == {"new.db": 0o600, "new.db-wal": 0o600, "new.db-shm": 0o600}


def test_a_sqlite_without_returning_is_refused_before_a_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(SetupError, match=r"SQLite 3\.34\.1.* needs 3\.35"):
        start(f"sqlite:///{tmp_path}/new.db")
    assert not list(tmp_path.iterdir())
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 35, 0))
    start(f"sqlite:///{tmp_path}/new.db")


def test_sqlite_is_asked_to_flush_the_drive_at_commits_and_checkpoints(quick_world):
    world = quick_world()
    wanted = {"synchronous": 2, "fullfsync": 1, "checkpoint_fullfsync": 1}
    assert {name: world.sql(f"PRAGMA {name}")[0][0] for name in wanted} == wanted


@pytest.mark.parametrize(("mode", "then"), [(0o644, 0o600), (0o660, 0o660)])
def test_a_server_closes_a_file_that_everyone_could_read(sqlite_url, tmp_path, mode, then):
    (tmp_path / "casino.db").chmod(mode)
    with closing(World(sqlite_url)) as world:
        world.player()
        assert [stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()] == [then] * 3


def test_a_sqlite_file_on_a_network_disk_is_refused(tmp_path, monkeypatch):
    device, mounts = tmp_path.stat().st_dev, tmp_path / "mountinfo"
    here = f"36 35 {os.major(device)}:{os.minor(device)} / /srv rw shared:1 - "
    monkeypatch.setattr("casino.storage.sqlite_files.MOUNTS", mounts)
    mounts.write_text(f"{here}nfs4 files:/srv rw\n")
    with pytest.raises(SetupError, match=r"network disk \(nfs4\)"):
        start(f"sqlite:///{tmp_path}/new.db")
    assert list(tmp_path.iterdir()) == [mounts]
    mounts.write_text(f"{here}ext4 /dev/sda rw\n37 35 9999:1 / /mnt rw - nfs4 files:/mnt rw\n")
    start(f"sqlite:///{tmp_path}/new.db")


@pytest.mark.parametrize(("given", "used"), [("off", "on"), ("remote_apply", "remote_apply")])
def test_a_postgres_commit_always_waits_for_the_disk(postgres_url, given, used):
    with psycopg.connect(postgres_url, autocommit=True) as owner:
        owner.execute(f"ALTER DATABASE {owner.info.dbname} SET synchronous_commit = {given}")
    with closing(World(postgres_url)) as world:
        assert world.sql("SHOW synchronous_commit") == [(used,)]
