"""What the timer runs: a dump that restores, and the deletion of old ones (D6)."""

import shutil
import subprocess
from types import SimpleNamespace

import pytest

from casino.server import backup_rules
from casino.server.daily_dumps import TRIAL_PREFIX
from casino.storage import sqlite_files
from tests.support.commands import command, connected, killed_at, shut
from tests.support.deployment import Unit
from tests.support.logs import assert_sound
from tests.support.server import ROOT, environment
from tests.support.tables import play_stud
from tests.support.world import World

DAY = 86_400


class Schedule:
    def __init__(self, url, folder):
        self.url, self.folder, self.world = url, folder, World(url)
        self.unit = Unit("casino-backup.service", {"/var/backups/casino": folder})

    def run(self, days=0, url=None):
        self.world.clock.advance(days * DAY)
        return command(url or self.url, *self.unit.arguments, clock=self.world.clock)

    def after(self, days, exit_code=0):
        """The days of January that have a backup."""
        code, self.said = self.run(days)
        assert code == exit_code, self.said
        return sorted(int(each.name.split("T")[0][-2:]) for each in self.folder.iterdir())

    def trials(self):
        name = f"'{TRIAL_PREFIX}' || oid FROM pg_database WHERE datname = current_database()"
        with connected(self.url) as database:
            return database.execute(
                f"SELECT FROM pg_database WHERE datname = (SELECT {name})"
            ).rowcount


@pytest.fixture
def schedule(postgres_url, tmp_path):
    schedule = Schedule(postgres_url, tmp_path / "backups")
    schedule.ada = schedule.world.player()
    yield schedule
    schedule.world.close()


@pytest.fixture
def quick(schedule, monkeypatch):
    """Its reconciliations run in this process."""

    def reconciles(url):
        return command(url.render_as_string(), "reconcile")[0] == 0

    monkeypatch.setattr(backup_rules, "reconciles", reconciles)
    return schedule


def test_the_units_backup_is_private_and_restores_with_the_logs_key(schedule, new_url):
    world, ada = schedule.world, schedule.ada
    play_stud(ada)
    coins, key = ada.coins, world.visitor.call("GET", "/v1/log/key").text
    env = environment(**schedule.unit.settings | {"database_url": schedule.url})
    subprocess.run(schedule.unit.casino_command, env=env, cwd=ROOT, check=True, umask=0)
    [dump] = schedule.folder.iterdir()
    assert (schedule.folder.stat().st_mode & 0o077, dump.stat().st_mode & 0o077) == (0, 0)
    assert schedule.trials() == 0
    play_stud(ada, kind="fold")
    shut(world)

    code, said = command(url := new_url("postgres"), "restore", dump, "--replaces", schedule.url)

    assert code == 0 and "The books balance." in said, said
    restored = World(url)
    assert ada.on(restored).coins == coins
    new_key = restored.visitor.call("GET", "/v1/log/key").text
    assert new_key.split("+", 2)[2] == key.split("+", 2)[2]  # Only its name is new.
    assert_sound(restored)
    restored.close()


def test_each_is_kept_for_a_week_and_the_newest_for_good(quick):
    assert quick.after(0) == [1]
    assert command(quick.url, "backup", quick.folder / "upgrade-20300102T120000Z.dump")[0] == 0
    assert quick.after(6.9) == [1, 2, 8]
    assert quick.after(1.1) == [8, 9]
    assert quick.after(20) == [29]


def test_nothing_goes_until_a_new_one_reconciles(quick):
    quick.after(0)
    quick.world.sql("UPDATE wallets SET balance = balance + 1")
    assert quick.after(8, exit_code=1) == [1, 9]
    assert "does not reconcile" in quick.said and quick.trials() == 0
    quick.world.sql("UPDATE wallets SET balance = balance - 1")
    assert quick.after(1) == [9, 10]


def test_it_deletes_only_this_casinos_backups_under_their_own_names(quick, new_url):
    quick.folder.mkdir()
    names = [f"daily-2020010{day}T000000Z.dump" for day in (1, 2, 3)]
    names += ["daily-20209999T000000Z.dump", "to keep.dump", "daily-20200104T000000Z.dump"]
    letter, others, link, undated, renamed, own = (quick.folder / name for name in names)
    letter.write_text("a letter")
    other = World(url := new_url("postgres"))
    other.player()
    other.close()
    assert command(url, "backup", others)[0] == command(quick.url, "backup", own)[0] == 0
    shutil.copy(own, renamed)
    shutil.copy(own, undated)
    link.symlink_to(renamed)

    code, said = quick.run()

    assert code == 0 and f"Kept {others}" in said and f"Kept {letter}" in said
    assert [name for name in names if not (quick.folder / name).exists()] == [own.name]


def test_a_run_clears_what_killed_ones_left(quick):
    killed_at("casino.server.backup_rules.reconciles", quick.url, *quick.unit.arguments)
    [whole] = quick.folder.iterdir()
    killed_at("casino.storage.sqlite_files.sync", quick.url, *quick.unit.arguments)
    assert (list(quick.folder.glob("*.dump")), quick.trials()) == ([whole], 1)
    assert quick.run()[0] == 0
    assert ({each.suffix for each in quick.folder.iterdir()}, quick.trials()) == ({".dump"}, 0)


def test_a_database_named_by_a_parameter_is_not_mistaken_for_the_trial(quick):
    server, _, name = quick.url.rpartition("/")
    code, said = quick.run(url=f"{server}/?dbname={name}")
    assert code == 0, said


def test_a_run_that_cannot_begin_says_why_and_deletes_nothing(quick, new_url, monkeypatch):
    def refusal(url=None):
        code, said = quick.run(8, url)
        assert (code, list(quick.folder.iterdir())) == (1, [kept])
        return said

    quick.run()
    [kept] = quick.folder.iterdir()
    assert "holds no casino" in refusal(new_url("postgres"))
    assert "This is for PostgreSQL" in refusal(new_url("sqlite"))
    with sqlite_files.locked_folder(quick.folder):
        assert "Another backup is at work" in refusal()
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1_000_000))
    assert "no room for play" in refusal()
