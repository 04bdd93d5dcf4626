"""A SQLite casino backs itself up daily, and deletes only what it should (D6)."""

import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from casino.server import backup_rules
from casino.server.daily_backups import DailyBackups
from casino.storage import backups, sqlite_files
from tests.support.commands import assert_refused, command, contents, path_of
from tests.support.server import eventually
from tests.support.world import World

DAY = 86_400


class Club:
    def __init__(self, world, path):
        self.world, self.path, self.folder = world, path, backups.folder_for(path)
        self.backups = DailyBackups(world.casino, path)

    def after(self, days, **options):
        """The days of January that have a backup."""
        self.world.clock.advance(days * DAY)
        self.backups.catch_up(**options)
        return [int(each.path.name.split("T")[0][-2:]) for each in self.copies()]

    def copies(self):
        return backups.automatic_backups(self.path)[::-1]


@pytest.fixture
def club(quick_world, sqlite_url, monkeypatch):
    """Its reconciliations run in this process, which is quicker."""
    monkeypatch.setattr(backup_rules, "reconciles", lambda url: not command(url, "reconcile")[0])
    world = quick_world()
    world.player()
    return Club(world, path_of(sqlite_url))


def test_there_is_one_a_day_and_each_is_kept_for_a_week(club):
    assert club.after(0) == club.after(0.75) == [1]
    assert club.after(0.25) == [1, 2]
    assert [club.after(1) for _ in range(5)][-1] == club.after(0.75) == [1, 2, 3, 4, 5, 6, 7]
    assert club.after(0.25) == [2, 3, 4, 5, 6, 7, 8]
    assert club.after(10, sure_of_time=False) == [2, 3, 4, 5, 6, 7, 8, 18]
    assert club.after(0) == [18]
    [copy] = club.folder.iterdir()
    assert (club.folder.stat().st_mode & 0o077, copy.stat().st_mode & 0o077) == (0, 0)
    assert_refused(f"sqlite:///{copy}", "is a backup")


def test_one_made_while_the_clock_was_ahead_does_not_outlast_the_others(club):
    club.after(0)
    assert club.after(29, sure_of_time=False) == [1, 30]
    assert club.after(-28) == [1, 2, 30]
    assert club.after(6) == [2, 8]


@pytest.mark.slow
def test_nothing_goes_until_a_newer_copy_reconciles(quick_world, sqlite_url):
    club = Club(quick_world(), path_of(sqlite_url))
    club.world.player()
    club.after(0)
    club.world.sql("UPDATE wallets SET balance = balance + 1")
    assert club.after(8) == [1, 9]
    club.world.sql("UPDATE wallets SET balance = balance - 1")
    assert club.after(1) == [9, 10]


def test_the_copies_of_another_casino_that_had_this_name_stay(club, sqlite_url):
    club.after(0)
    club.world.close()
    club.path.unlink()
    with closing(World(sqlite_url)) as other:
        other.player()
        assert Club(other, club.path).after(8) == [1, 9]


def test_the_copy_from_before_an_upgrade_goes_too(club):
    with closing(sqlite3.connect(club.path)) as live:
        backups.back_up_automatically(live, club.path, "upgrade", club.world.clock())
    assert (club.after(6), club.after(1)) == ([1, 7], [7, 8])


def test_it_deletes_no_file_that_it_did_not_make(club, sqlite_url):
    club.after(0)
    [own] = club.folder.iterdir()
    names = [club.folder / f"daily-2020010{day}T000000Z.db" for day in range(1, 5)]
    names[0].write_text("a letter")
    shutil.copy(own, names[1])
    assert command(sqlite_url, "backup", names[2])[0] == 0
    names[3].symlink_to(own)
    assert club.after(8) == [9]
    assert sorted(club.folder.iterdir())[:-1] == names


def test_a_full_disk_gets_no_copy_and_keeps_the_last(club, monkeypatch):
    club.after(0)
    club.after(1)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1_000_000))
    with pytest.raises(OSError, match="no room for play"):
        club.after(20)
    assert [each.name[:14] for each in club.folder.iterdir()] == ["daily-20300102"]


def test_one_worker_is_at_it_at_a_time_and_clears_what_a_killed_one_left(club):
    drafts = backups.make_folder(club.path) / ".automatic.drafts"
    drafts.mkdir()
    (drafts / "backup").write_text("half")
    with sqlite_files.locked_folder(club.folder):
        assert club.after(0) == []
    assert (club.after(0), drafts.exists()) == ([1], False)


def test_a_server_of_several_workers_makes_one(serve, sqlite_url):
    with closing(World(sqlite_url)) as world:
        player = world.player()
    server = serve(sqlite_url, workers=2)
    eventually(lambda: "backed up" in server.log)
    server.stop()
    [copy] = backups.folder_for(path_of(sqlite_url)).iterdir()
    assert [row[0] for row in contents(f"sqlite:///{copy}")["players"]] == [player.id]
