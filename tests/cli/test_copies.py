"""A backup or a restored dump can be read, but not served or written to (D3)."""

import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from casino.core.database_url import read_url
from casino.storage.backups import load_dump
from tests.support.commands import (
    assert_refused,
    command,
    connected,
    contents,
    kind_of,
    path_of,
    shut,
)
from tests.support.server import eventually
from tests.support.tables import play_stud
from tests.support.world import World


def run(*line):
    subprocess.run(list(map(str, line)), check=True, capture_output=True)


def test_a_backup_is_only_read(world, database_url, new_url, tmp_path):
    play_stud(world.player())
    file = tmp_path / "copy"
    assert command(database_url, "backup", file)[0] == 0
    copy = f"sqlite:///{file}"
    if kind_of(database_url) == "postgres":
        load_dump(read_url(copy := new_url("postgres")), file)
    before = file.read_bytes(), contents(copy)
    assert before[1]["players"] == contents(database_url)["players"] != []
    assert_refused(copy, "is a backup" if kind_of(copy) == "sqlite" else "is a restored dump")
    code, output = command(copy, "reconcile")
    assert (code, "the books balance" in output) == (0, True), output
    assert command(copy, "staff", "list")[0] == 0
    assert "`casino restore`" in command(copy, "move", new_url("sqlite"))[1]
    assert (file.read_bytes(), contents(copy)) == before


@pytest.mark.parametrize("options", [[], ["--no-comments"], ["--clean"]])
def test_a_dump_made_and_loaded_by_hand_needs_a_restore(postgres_url, new_url, tmp_path, options):
    run("pg_dump", "--format=custom", "--file", tmp_path / "dump", postgres_url)
    url = postgres_url if "--clean" in options else new_url("postgres")
    run("pg_restore", "--single-transaction", *options, "--dbname", url, tmp_path / "dump")
    assert_refused(url, "is a restored dump")
    assert command(url, "restore")[0] == 0
    World(url).close()


def test_a_running_server_does_not_go_on_with_a_dump_that_took_its_databases_place(
    postgres_url, tmp_path, serve
):
    server = serve(postgres_url)
    player = server.player()
    run("pg_dump", "--format=custom", "--file", tmp_path / "dump", postgres_url)
    # It may lose a deadlock to the server's housekeeping.
    line = ["pg_restore", "--single-transaction", "--clean", "-d", postgres_url, tmp_path / "dump"]
    eventually(lambda: subprocess.run(line, capture_output=True).returncode == 0)
    eventually(lambda: "needs `casino restore`" in server.log)
    assert player.call("GET", "/v1/wallet").status == 503


def test_upkeep_does_not_make_a_copy_of_the_live_database(world, database_url):
    shut(world)
    with connected(database_url) as connection:
        connection.execute("VACUUM" if kind_of(database_url) == "sqlite" else "VACUUM FULL FREEZE")
    World(database_url).close()


def test_a_backup_that_an_earlier_release_made_is_known_by_its_header(first_release, tmp_path):
    (url, _), copy = first_release("sqlite"), tmp_path / "copy.db"
    with connected(url) as live, closing(sqlite3.connect(copy)) as backup:
        live.execute("PRAGMA journal_mode = WAL")
        live.backup(backup)
        backup.execute("PRAGMA journal_mode = DELETE")
    assert_refused(f"sqlite:///{copy}", "is a backup")
    assert command(url, "restore", copy)[0] == 0
    World(url).close()


def test_a_backup_that_an_earlier_release_went_back_to_is_live(first_release, tmp_path):
    url, _ = first_release("sqlite")
    copy = tmp_path / "copy.db"
    assert command(url, "backup", copy)[0] == 0
    shutil.copy(copy, path_of(url))
    with connected(url) as its_server:
        its_server.execute("PRAGMA journal_mode = WAL")
    assert command(url, "upgrade")[0] == 0
    assert command(url, "staff", "add", "ops", "--role", "operator")[0] == 0
