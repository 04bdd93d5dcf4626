"""Each way in which a casino, or someone at the auditor's machine, might cheat `casino watch`."""

import gzip
import os
import shutil
from copy import deepcopy
from dataclasses import replace

import pytest
from werkzeug.wrappers import Response

from casino.audit.watch import watcher
from casino.core.signed_note import SigningKey
from tests.support import verifying
from tests.support.commands import command
from tests.support.logs import rechain
from tests.support.tables import play_stud
from tests.support.watching import AT

PROOF = "This is proof of a fork"


def rewrite(records, sequence):
    """In a way that only a checkpoint can show."""
    records[sequence - 1]["body"]["note"] = "rewritten"
    return records


def new_hand(records):
    hands = (each for each in records[10:] if each["type"] == "hand")
    return next(each for each in hands if each["body"]["status"] == "settled")


@pytest.mark.parametrize("size", [8, 10, 11, None])
def test_a_fork_of_any_size_is_proved_by_the_evidence(auditor, forger, size):
    forger.records = rechain(rewrite(forger.records, 4))[:size]
    report = auditor.finds("Fork")
    assert ("rewritten from record 4" in report) == (size not in (8, 10))
    assert PROOF in auditor.repeat_proof()


def test_a_fork_is_not_forgotten_if_the_casino_hangs_up_and_mends_its_ways(auditor, forger, front):
    honest, forger.records = forger.records, rechain(rewrite(deepcopy(forger.records), 4))
    front.meddle = lambda request: request.args and Response(status=502)
    auditor.is_put_off()
    forger.records, front.meddle = honest, lambda _: None
    assert "are not those that were signed" in auditor.finds("Rewritten record")


def test_a_fault_stands_until_its_evidence_is_moved_away(auditor, forger, log):
    forger.records = forger.records[:7]
    assert "had signed 10 records, and now signs only the first 7" in auditor.finds(
        "The log shrank"
    )
    forger.records = log
    assert auditor.run()[0] == 1
    (auditor.folder / "fault").rename(auditor.folder / "looked into")
    auditor.catches_up()


@pytest.mark.parametrize("left", [5, 10, 12])
def test_records_that_are_signed_and_then_withheld(auditor, forger, left):
    forger.exported = forger.records[:left]
    auditor.finds("The log shrank")


@pytest.mark.parametrize(
    ("forge", "words"),
    [
        (lambda records: rewrite(records, 13), "Record 13 (line 3"),
        (lambda records: rechain(rewrite(records, 13)), "not those that were signed"),
        (lambda records: records[:12] + records[13:], "Record 13 is missing"),
    ],
)
def test_an_export_that_is_not_what_was_signed(auditor, forger, log, forge, words):
    forger.exported = forge(log)
    assert words in auditor.finds("Rewritten record")
    assert auditor.records("fault/records.ndjson")[0] == forger.exported[10]
    assert auditor.repeat_proof().startswith("FAILED.")


def test_an_export_of_another_history_than_was_signed(auditor, forger, log):
    forger.exported = rechain(rewrite(log, 4))
    assert "rewritten from record 4" in auditor.finds("Rewritten record")
    assert auditor.records("fault/casino.ndjson") == log
    assert auditor.repeat_proof().startswith("FAILED.")


def test_a_signed_hand_that_breaks_the_rules(auditor, forger):
    hand = new_hand(forger.records)
    hand["body"]["players"][0]["stack_after"] += 1
    rechain(forger.records)
    assert "The payout is wrong" in auditor.finds("Bad record")
    assert f"FAILED. Record {hand['sequence']} " in auditor.repeat_proof()


@pytest.mark.parametrize(
    ("forge", "words"),
    [
        (lambda log: next(e for e in log if e["type"] == "hand"), "An earlier record has the same"),
        (lambda log: log[0], "second welcome"),
        (lambda log: verifying.grant("nobody", AT), "never welcomed"),
    ],
)
def test_a_record_that_only_an_earlier_run_shows_to_be_bad(auditor, forger, log, forge, words):
    auditor.catches_up()
    rechain([*forger.records, record := forge(log)])
    forger.records.append(record)
    assert words in auditor.finds("Bad record")


def test_any_old_record_that_is_rewritten_is_found_in_its_turn(auditor, forger, log, monkeypatch):
    monkeypatch.setattr(watcher, "COMPARED", 4)
    forger.records = forger.records[:10]
    forger.exported = rewrite(log, 9)
    assert [auditor.run()[0] for _ in range(3)] == [0, 0, 1]
    assert auditor.records("fault/casino-record.ndjson") == [log[8]]
    assert '"rewritten"' in auditor.repeat_proof()


@pytest.mark.parametrize("sequence", [1, 2, 3], ids=["first", "second", "last"])
def test_a_record_rewritten_in_a_real_database(quick_world, watching, sequence):
    world = quick_world()
    auditor, player = watching(world), world.player()
    play_stud(player), play_stud(player)
    auditor.catches_up()
    for (trigger,) in world.sql("SELECT name FROM sqlite_master WHERE type = 'trigger'"):
        world.sql(f"DROP TRIGGER {trigger}")
    world.sql(
        "UPDATE audit_log SET body = replace(body, '2030-', '2029-') WHERE sequence = :n",
        n=sequence,
    )
    assert f"record {sequence} as it signed it" in auditor.finds("Rewritten record")


def in_place(path):
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(b'"2030-', b'"2029-', 1))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.mark.parametrize(
    "edit",
    [
        in_place,
        lambda path: path.write_bytes(path.read_bytes()[:-1]),
        lambda path: path.write_bytes(path.read_bytes() + b"{}\n"),
        lambda path: path.write_bytes(b"".join(path.read_bytes().splitlines(True)[:9])),
        lambda path: path.write_bytes(gzip.compress(path.read_bytes())),
        lambda path: path.write_text(path.read_text(), "utf-16"),
        lambda path: path.unlink(),
        lambda path: (note := path.with_name("checkpoint.txt")).write_bytes(
            note.read_bytes().replace(b"\n10\n", b"\n9\n")
        ),
    ],
)
def test_an_edit_of_the_copy_is_not_blamed_on_the_casino(auditor, edit):
    before = auditor.files("log.ndjson", "checkpoint.txt")
    edit(auditor.log)
    auditor.finds("Your copy was changed")
    for name, content in before.items():
        (auditor.folder / name).write_bytes(content)
    shutil.rmtree(auditor.folder / "fault")
    auditor.catches_up()


def test_a_checkpoint_that_the_key_did_not_sign(auditor, forger, front):
    note = verifying.signed(forger.records, SigningKey.new(forger.key.name))
    front.meddle = lambda request: "checkpoint" in request.path and Response(note)
    auditor.finds("False signature")
    assert "not signed by the key" in auditor.repeat_proof()


@pytest.mark.parametrize("name", ["casino.example/log", "evil\x9b2J\u202e"])
def test_a_new_key_gets_no_token_and_only_that_key_can_be_accepted(auditor, forger, front, name):
    old, forger.key = forger.key.public, SigningKey.new(name)
    front.requests.clear()
    assert str(old) in auditor.finds("New key")
    assert not any(each.authorization for each in front.requests)
    assert auditor.files()["fault/casino-key.txt"].decode() == f"{forger.key.public}\n"
    assert auditor.run("--accept-key", SigningKey.new(name).public)[0] == 1
    auditor.catches_up("--accept-key", forger.key.public)
    assert auditor.files()["ended/001-key/key.txt"].decode() == f"{old}\n"
    auditor.catches_up()


def test_an_accepted_key_excuses_no_other_history(auditor, forger):
    forger.key = SigningKey.new("another")
    rechain(rewrite(forger.records, 4))
    assert "has 3 of the 10" in auditor.finds("False restore", "--accept-key", forger.key.public)


def test_an_accepted_key_lifts_no_other_fault(auditor, forger):
    forger.records = forger.records[:7]
    auditor.finds("The log shrank", "--accept-key", forger.key.public)


def test_a_key_that_the_operator_changed(quick_world, watching, sqlite_url):
    world = quick_world()
    auditor, player = watching(world), world.player()
    auditor.catches_up()
    key = command(sqlite_url, "change-log-key")[1].split()[-1]
    play_stud(player)
    assert key in auditor.finds("New key")
    assert f"key is now {key}" in auditor.catches_up("--accept-key", key)


@pytest.mark.parametrize("size", [6, 10, None])
def test_a_new_origin_with_no_record_of_a_restore(auditor, forger, size):
    forger.key = replace(forger.key, name=f"{forger.key.name}/restored-1")
    forger.records = forger.records[:size]
    assert "no new `restored` record" in auditor.finds("False restore")


def test_a_restore_that_claims_to_keep_what_it_rewrote(auditor, forger):
    rewrite(forger.records, 4)
    forger.restore(10)
    assert "kept 10 records (`records_kept`), but the log has only the first 3" in auditor.finds(
        "False restore"
    )
    assert auditor.repeat_proof().count("Proved complete up to its last record") == 2


def test_a_restore_that_claims_to_keep_what_it_dropped(auditor, forger):
    forger.restore(6, records_kept=10)
    assert "claims to keep more records" in auditor.finds("Bad record")


def test_a_restore_to_another_origin_than_signs_it(auditor, forger):
    forger.restore(6, origin="elsewhere")
    assert "goes on as elsewhere" in auditor.finds("False restore")


def test_a_restore_under_the_origin_that_it_ended(auditor, forger):
    key = forger.key
    forger.restore(10)
    forger.key = key
    assert "still signs as" in auditor.finds("False restore")


def test_an_origin_that_had_ended_comes_back(auditor, forger):
    forger.restore(8)
    auditor.catches_up()
    ended = forger.key, deepcopy(forger.records)
    forger.restore(5)
    auditor.catches_up()
    forger.key, forger.records = ended
    assert "which had ended" in auditor.finds("False restore")
