"""Who may make a casino or migrate one, and when (D2)."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from casino.core.problems import SetupError
from casino.storage import backups, upgrading
from casino.storage.migrate import known_revisions
from tests.support.commands import assert_refused, command, connected, contents, killed_at, path_of
from tests.support.server import eventually, forked_together
from tests.support.world import World

NEWEST = [(known_revisions()[0],)]


@pytest.fixture(params=["sqlite", "postgres"])
def old(request, first_release):
    return first_release(request.param)[0]


@pytest.fixture
def old_file(first_release):
    return first_release("sqlite")[0]


def backups_of(url):
    return [f"sqlite:///{each.path}" for each in backups.automatic_backups(path_of(url))]


def test_other_commands_name_the_upgrade_and_change_nothing(old):
    before = contents(old)
    for line in ("staff list", "staff add eve --role auditor", "staff revoke eve", "reconcile"):
        code, output = command(old, *line.split())
        assert (code, "`casino upgrade`" in output) == (1, True), output
    assert contents(old) == before
    assert command(old, "upgrade")[1].startswith("Upgraded")
    assert contents(old)["alembic_version"] == NEWEST
    assert "up to date already" in command(old, "upgrade")[1]
    assert command(old, "reconcile")[0] == 0


@pytest.mark.parametrize(
    "upgrade", [lambda url: command(url, "upgrade"), lambda u: World(u).close()]
)
def test_a_sqlite_file_is_backed_up_first_and_the_backup_can_be_restored(old_file, upgrade):
    before = contents(old_file)
    upgrade(old_file)
    upgrade(old_file)
    [backup] = backups_of(old_file)
    assert contents(backup) == before
    assert path_of(backup).stat().st_mode & 0o077 == 0
    assert_refused(backup, "is a backup")
    assert command(old_file, "restore", path_of(backup))[0] == 0
    World(old_file).close()


def test_there_is_no_upgrade_without_its_backup(old_file):
    before = contents(old_file)
    backups.folder_for(path_of(old_file)).write_text("in the way")
    assert (command(old_file, "upgrade")[0], contents(old_file)) == (1, before)


def test_an_upgrade_that_fails_or_is_killed_changes_nothing(old_file, monkeypatch):
    def fail(_connection):
        raise SetupError("No.")

    before = contents(old_file)
    with monkeypatch.context() as patch:
        patch.setattr("casino.storage.copy_marks.mark_live", fail)
        assert command(old_file, "upgrade")[0] == 1
    assert (contents(old_file), backups_of(old_file)) == (before, [])
    killed_at("casino.storage.copy_marks.mark_live", old_file, "upgrade")
    assert contents(old_file) == before
    assert command(old_file, "upgrade")[0] == 0


def test_a_migration_refuses_while_an_idle_server_is_connected(old, monkeypatch):
    for module in ("exclusive", "migrate"):
        monkeypatch.setattr(f"casino.storage.{module}.DISCONNECT_SECONDS", 0.1)
    before = contents(old)
    with connected(old) as server:
        if isinstance(server, sqlite3.Connection):
            server.execute("PRAGMA journal_mode = WAL")
        server.execute("SELECT * FROM players").fetchall()
        code, output = command(old, "upgrade")
        assert (code, "is in use" in output) == (1, True), output
        with pytest.raises(SetupError, match="is in use"):
            World(old)
        server.execute("UPDATE players SET name = name")
    assert contents(old) == before


def test_servers_that_start_together_migrate_once(old):
    def start(barrier):
        world = World(old)
        barrier.wait(120)  # Each stays connected, as a server does.
        world.close()

    forked_together(4, start, seconds=180)
    assert contents(old)["alembic_version"] == NEWEST
    assert not old.startswith("sqlite") or len(backups_of(old)) == 1


def test_an_earlier_release_that_starts_during_a_migration_does_not_find_its_revision(
    first_release, monkeypatch
):
    (url, _), upgrade_schema, seen = first_release("postgres"), upgrading.upgrade_schema, []

    def start_as_they_do():
        with connected(url) as server:
            server.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            server.execute("SELECT FROM pg_class")
            return server.execute("SELECT max(version_num) FROM alembic_version").fetchone()

    def meanwhile(connection):
        seen.append(pool.submit(start_as_they_do))
        waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted"
        eventually(lambda: connection.exec_driver_sql(waiting).scalar())
        upgrade_schema(connection)

    monkeypatch.setattr(upgrading, "upgrade_schema", meanwhile)
    with ThreadPoolExecutor(1) as pool:
        assert command(url, "upgrade")[0] == 0
    assert seen[0].result() == (None,)  # So it takes the migrations' lock, and reads again.


@pytest.mark.parametrize("line", ["reconcile", "staff list", "staff revoke eve", "upgrade"])
def test_a_missing_or_empty_database_is_not_taken_for_a_casino(blank_url, tmp_path, line):
    assert command(blank_url, *line.split())[0] == 1
    assert not list(tmp_path.iterdir())
    with closing(sqlite3.connect(tmp_path / "blank.db")) as empty:
        empty.execute("PRAGMA journal_mode = WAL")
    code, output = command(blank_url, *line.split())
    assert (code, "holds no casino" in output, contents(blank_url)) == (1, True, {})


def test_staff_can_be_added_before_the_first_start(blank_url):
    code, output = command(blank_url, "staff", "add", "ops", "--role", "operator")
    assert (code, "is new" in output) == (0, True)
    with closing(World(blank_url)) as world:
        world.player()
        assert world.sql("SELECT name FROM staff") == [("ops",)]
    assert "is new" not in command(blank_url, "staff", "add", "eve", "--role", "auditor")[1]
