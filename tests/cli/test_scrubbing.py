"""What is erased leaves the database's files too (A6). These tests search the files' bytes."""

import sqlite3
from contextlib import closing

import pytest

from casino.storage.scrubbing import scrub
from tests.support.clubs import Club
from tests.support.commands import command, connected, contents, path_of
from tests.support.server import eventually
from tests.support.tables import play_stud
from tests.support.world import World

NAME, PASSWORD = "Zebulon Quixote", "a long secret"


@pytest.fixture(autouse=True)
def _a_build_without_secure_delete(monkeypatch):
    connect = sqlite3.connect

    def insecure(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA secure_delete = OFF")
        return connection

    for module in (sqlite3, sqlite3.dbapi2):
        monkeypatch.setattr(module, "connect", insecure)


def signed_up(world):
    """The player, and what must not outlast them."""
    player = world.player(name=NAME, password=PASSWORD)
    play_stud(player)
    world.players(3)
    [(hashed,)] = world.sql("SELECT password_hash FROM players WHERE id = :id", id=player.id)
    return player, [NAME.encode(), NAME.lower().encode(), hashed.encode()]


def erase(player):
    player.post("/v1/me/erasure", {"current_password": PASSWORD})


def holding(folder, secrets):
    found = (path for path in folder.rglob("*") if path.is_file())
    return [path.name for path in found if any(each in path.read_bytes() for each in secrets)]


def test_an_erased_name_is_in_no_sqlite_file_nor_in_a_later_backup(
    quick_world, sqlite_url, tmp_path
):
    player, secrets = signed_up(quick_world())
    assert holding(tmp_path, secrets)
    erase(player)
    assert holding(tmp_path, secrets) == []
    assert command(sqlite_url, "backup", tmp_path / "copy.db")[0] == 0
    assert holding(tmp_path, secrets) == []


def test_nor_is_a_name_that_was_changed(quick_world, tmp_path):
    player, (name, key, _) = signed_up(quick_world())
    player.patch("/v1/me", {"name": "Zed", "current_password": PASSWORD})
    assert holding(tmp_path, [name, key]) == []


def test_a_long_read_only_puts_it_off_even_past_a_restart(quick_world, sqlite_url, tmp_path):
    world = quick_world()
    player, secrets = signed_up(world)
    with connected(sqlite_url) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM players").fetchall()
        erase(player)
        scrub(world.casino)
        reader.execute("ROLLBACK")
        world.restart()
        assert holding(tmp_path, secrets)
        scrub(world.casino)
        assert holding(tmp_path, secrets) == []
    assert world.sql("SELECT * FROM unscrubbed") == []


def test_a_stray_copy_in_a_pages_free_space_goes_and_every_row_stays(
    quick_world, sqlite_url, tmp_path
):
    world = quick_world()
    player, secrets = signed_up(world)
    with connected(sqlite_url) as careless:  # As SQLite itself is, for about one row in 500.
        for reason in (NAME * 20, None):
            careless.execute("UPDATE players SET suspension = ? WHERE id <> ?", [reason, player.id])
    erase(player)
    assert holding(tmp_path, secrets) == ["casino.db"]
    before = contents(sqlite_url)
    scrub(world.casino)
    assert holding(tmp_path, secrets) == []
    assert contents(sqlite_url) == before | {"unscrubbed": []}


def test_an_upgrade_clears_the_free_space_that_an_earlier_release_left(first_release, tmp_path):
    url, _ = first_release("sqlite")
    with connected(url) as earlier:
        earlier.execute("CREATE TABLE gone AS SELECT ? AS name", [NAME * 50_000])
        earlier.execute("DROP TABLE gone")
    assert holding(tmp_path, [NAME.encode()]) == [path_of(url).name]
    assert command(url, "upgrade")[0] == 0
    assert holding(tmp_path, [NAME.encode()]) == []


def test_on_postgres_it_leaves_the_tables_and_indexes_once_no_read_needs_it(postgres_url):
    def relations_holding(secrets):
        files = (
            "SELECT relname, pg_read_binary_file(pg_relation_filepath(oid)) FROM pg_class"
            " WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'i')"
        )
        with connected(postgres_url) as connection:
            connection.execute("CHECKPOINT")
            found = connection.execute(files).fetchall()
        return [name for name, data in found if any(each in data for each in secrets)]

    with closing(World(postgres_url)) as world, connected(postgres_url) as reader:
        player, secrets = signed_up(world)
        Club(player, name=NAME)
        reader.execute("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1")
        erase(player)
        scrub(world.casino)
        assert {"players", "clubs"} <= set(relations_holding(secrets))
        reader.execute("ROLLBACK")
        eventually(lambda: scrub(world.casino) or not world.sql("SELECT * FROM unscrubbed"), 120)
        assert relations_holding(secrets) == []
