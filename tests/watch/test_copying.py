"""`casino watch` keeps a copy of an honest log, at a cost that follows what is new."""

import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from casino.audit.temp_store import Stores
from casino.audit.verify import log as checker
from casino.audit.verify import workers
from casino.audit.watch import client, state, watcher
from casino.core.signed_note import SigningKey
from casino.storage.sqlite_files import locked_folder
from tests.support import verifying
from tests.support.logs import as_file, check, download, rechain
from tests.support.tables import play_stud
from tests.support.watching import AT, Auditor
from tests.support.world import World

REPLAYING = "Replaying the 10 records of your copy."


def test_the_copy_is_the_export_from_an_empty_log_on(world, watching):
    auditor, staff = watching(world), world.staff()
    assert auditor.run()[0] == 0 and auditor.log.read_text() == ""
    player = world.player()
    for _ in range(2):
        play_stud(player)
        assert "Replaying" not in auditor.catches_up()
        assert auditor.log.read_text() == download(staff)
    assert auditor.catches_up().startswith("OK.")
    assert {auditor.folder.stat().st_mode & 0o077, auditor.log.stat().st_mode & 0o077} == {0}
    assert set(auditor.files()) == {"log.ndjson", "key.txt", "checkpoint.txt", "state.db"}


def test_a_run_for_each_record_ends_knowing_what_one_verification_does(forger, newcomer, whole_log):
    for size in range(1, len(whole_log) + 1):
        forger.records = whole_log[:size]
        code, output = newcomer.run()
        assert code == 0 and "Replaying" not in output and "again" not in output, output
    with closing(sqlite3.connect(newcomer.folder / "state.db")) as file:
        assert checker.LogChecker(Stores(file), (), None).finish() == check(whole_log)


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_a_casino_that_was_upgraded(first_release, watching, release):
    with closing(World(first_release("sqlite", release)[0])) as world:
        auditor = watching(world)
        auditor.catches_up()
        play_stud(world.player(name="Newcomer"))
        assert "copied 2 new records" in auditor.catches_up()


def test_a_long_log_comes_a_page_at_a_time(newcomer, whole_log, monkeypatch):
    monkeypatch.setattr(client, "PAGE", 7)
    newcomer.catches_up()
    assert newcomer.records() == whole_log


def test_the_work_of_a_run_does_not_grow_with_the_log(forger, front, tmp_path, monkeypatch):
    work, connect, opened, examine = Counter(), sqlite3.connect, Path.open, workers.examine

    def counted_connection(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_progress_handler(lambda: work.update(["steps of SQLite"]), 1)
        return connection

    class CountedFile:
        def __init__(self, file):
            self._file = file

        def __getattr__(self, name):
            assert name in ("seek", "tell", "fileno")
            return getattr(self._file, name)

        def __enter__(self):
            return self

        def __exit__(self, *_):
            self._file.close()

        def __iter__(self):
            return (work.update(["lines read"]) or line for line in self._file)

    def counted_open(path, mode="r", *rest, **options):
        file = opened(path, mode, *rest, **options)
        return CountedFile(file) if (path.name, mode) == ("log.ndjson", "rb") else file

    def run_after(players):
        forger.records = []
        forger.welcome(*(f"old{number}" for number in range(players)))
        auditor = Auditor(front.url, tmp_path / str(players))
        auditor.catches_up()
        forger.welcome(*(f"new{number}" for number in range(10)))
        work.clear(), front.requests.clear()
        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", counted_connection)
            patch.setattr(Path, "open", counted_open)
            patch.setattr(workers, "examine", lambda *e: work.update(["replays"]) or examine(*e))
            patch.setattr(Auditor, "files", lambda _: {})
            assert auditor.run()[0] == 0
        asked = (each.args for each in front.requests if each.args)
        return {**work, "fetched": sum(int(e["through"]) - int(e["after"]) for e in asked)}

    monkeypatch.setattr(watcher, "COMPARED", 5)
    small, large = run_after(20), run_after(600)
    assert small == large
    assert (large["replays"], large["lines read"], large["fetched"]) == (10, 5, 16)


def sql(statement):
    def damage(path):
        with closing(sqlite3.connect(path)) as file, file:
            assert file.execute(statement).rowcount

    return damage


@pytest.mark.parametrize(
    "damage",
    [
        Path.unlink,
        lambda path: path.write_bytes(b"not a database" * 99),
        lambda path: path.write_bytes(path.read_bytes()[:9000]),
        sql("UPDATE wallets SET value = '{'"),
        sql("DELETE FROM matches"),
        sql("UPDATE wallets SET value = json_set(value, '$.balance', -99999)"),
        sql("UPDATE watch SET value = json_set(value, '$.checker', 'another')"),
    ],
)
def test_a_state_that_is_lost_damaged_or_foreign_is_made_again(auditor, damage, whole_log):
    damage(auditor.folder / "state.db")
    assert REPLAYING in auditor.catches_up()
    assert auditor.records() == whole_log and "Replaying" not in auditor.catches_up()


def test_a_new_release_or_a_new_store_makes_the_state_again(auditor, monkeypatch):
    monkeypatch.setattr(state, "version", lambda _: "99.0.0")
    assert REPLAYING in auditor.catches_up()
    tracker = checker.CoinTracker
    monkeypatch.setattr(checker, "CoinTracker", lambda s: s.map("more", int) and tracker(s))
    assert "Replaying" in auditor.catches_up()


def test_a_folder_that_was_copied_goes_on_without_a_replay(auditor, tmp_path):
    moved = Auditor(auditor.url, shutil.copytree(auditor.folder, tmp_path / "another disk"))
    assert "Replaying" not in moved.catches_up()


def test_files_that_an_editor_saved_again_are_still_the_copy(auditor):
    for name in ("log.ndjson", "key.txt", "checkpoint.txt"):
        path = auditor.folder / name
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert REPLAYING in auditor.catches_up()


@pytest.mark.parametrize("lost", ["checkpoint.txt", "key.txt"])
def test_a_copy_that_nothing_vouches_for_is_left_alone(auditor, lost):
    (auditor.folder / lost).unlink()
    before = auditor.files()
    assert f"{lost} is missing" in auditor.is_put_off()
    assert auditor.files() == before


def test_a_second_watcher_is_refused(auditor):
    with locked_folder(auditor.folder):
        assert "Another `casino watch` is using" in auditor.is_put_off()


def test_a_sandbox_is_copied_only_when_asked_for(quick_sandbox, watching):
    auditor = watching(quick_sandbox)
    play_stud(quick_sandbox.player())
    for _ in range(2):
        code, output = auditor.run()
        assert code == 1 and "--sandbox" in output and not (auditor.folder / "fault").exists()
        auditor.catches_up("--sandbox")


def test_a_game_that_is_not_installed_is_no_fault_of_the_casinos(auditor, forger, log):
    next(e for e in forger.records[10:] if e["type"] == "hand")["body"]["game"] = "faro"
    rechain(forger.records)
    code, output = auditor.run()
    assert code == 1 and "Install its plugin" in output
    assert not (auditor.folder / "fault").exists() and auditor.records() == log[:10]


def test_the_key_may_be_given_and_must_then_be_the_pinned_one(newcomer, forger):
    other = SigningKey.new(forger.key.name).public
    assert str(other) in newcomer.finds("New key", "--key", other)
    assert not newcomer.log.exists()
    shutil.rmtree(newcomer.folder / "fault")
    newcomer.catches_up("--key", forger.key.public)
    code, output = newcomer.run("--key", other)
    assert code == 3 and "use --accept-key" in output


@pytest.mark.parametrize("end", ["/", "/v1", "/v1/", "/#/audit"])
def test_the_address_may_be_as_a_browser_or_a_program_has_it(newcomer, end):
    newcomer.url += end
    newcomer.catches_up()


@pytest.mark.parametrize(
    ("field", "bad"),
    [
        *(("url", e) for e in ("127.0.0.1", "file:///log", "http://a:b@127.0.0.1", "http://")),
        *(("token", each) for each in ("", "two words", "caf\xe9")),
    ],
)
def test_a_bad_address_or_token_is_refused_before_anything_is_made(newcomer, field, bad):
    setattr(newcomer, field, bad)
    assert newcomer.run()[0] == 2 and not newcomer.folder.exists()


def test_verify_names_a_file_that_is_only_the_end_of_a_log(log):
    log = rechain([*log, verifying.grant("late", AT, reason="welcome")])
    for after in range(1, len(log)):
        code, output = verifying.run(as_file(log[after:]))
        assert code == 1 and f"export?after={after}" in output, output
