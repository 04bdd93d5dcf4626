"""`casino verify --checkpoint`, against a casino that forges its log and signs what it likes."""

from copy import deepcopy
from pathlib import Path

import pytest

from casino.core.signed_note import SigningKey
from casino.journal.keys import signing_key
from tests.support.logs import as_file, bodies, export, rechain
from tests.support.verifying import grant, run, signed


@pytest.fixture
def key(evening):
    with evening.world.casino.read() as tx:
        return signing_key(tx)


@pytest.fixture
def against(key, tmp_path, monkeypatch):
    """Verifies records against checkpoints, each saved under the name of its keyword."""
    monkeypatch.chdir(tmp_path)

    def against(records, *options, key=key.public, **notes):
        for name, note in notes.items():
            Path(name).write_bytes(note if isinstance(note, bytes) else note.encode())
            options += ("--checkpoint", name)
        return run(as_file(records), "--key", key, *options)

    return against


@pytest.fixture
def rewritten(log):
    """Another history from record 5 on, which is sound in itself."""
    other = deepcopy(log)
    other[4]["body"]["opened_at"] = "2030-01-01T11:00:00.000Z"
    assert run(as_file(rechain(other)))[0] == 0
    return other


def failure(outcome):
    code, output = outcome
    assert code == 1 and output.startswith("FAILED. "), output
    return output


def test_what_the_server_gives_verifies(evening, log, against):
    key, note = (
        evening.world.visitor.call("GET", f"/v1/log/{name}").text for name in ("key", "checkpoint")
    )
    code, output = against(log, key=key, today=note)
    assert code == 0 and output.startswith(f"OK. Verified {len(log)} records: 13 hands")
    assert f"The casino signed exactly these first {len(log)} records, in today." in output
    assert "completeness was not checked" not in output and "goes on" not in output
    assert output.splitlines()[0].endswith(f"Proved complete up to its last record, {len(log)}.")


def test_a_checkpoint_of_any_size_is_placed_and_what_follows_it_is_told(log, key, against):
    sizes = range(len(log) - 1)
    notes = {f"at{size}": signed(log[:size], key) for size in reversed(sizes)}
    code, output = against(log, "--head", log[2]["hash"], **notes)
    assert code == 0 and "head that you gave, which is record 3" in output
    placed = [line.split()[-1] for line in output.splitlines() if "signed exactly" in line]
    assert placed == [f"at{size}." for size in sizes]
    assert f"The chain goes on unbroken to record {len(log)}" in output
    assert against([], empty=signed([], key))[0] == 0


def test_a_head_is_checked_beside_a_checkpoint(log, key, against):
    assert "No record has the head" in failure(against(log, "--head", "b" * 64, a=signed(log, key)))


PASSED_ON = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "PowerShell": lambda text: f"{text}\n".replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "no final newline": lambda text: text.rstrip().encode(),
    "pasted with spaces": lambda text: text.replace("\n", " \n  ").encode(),
    "extra newlines": lambda text: f"\n{text}\n \n".encode(),
}


@pytest.mark.parametrize("form", PASSED_ON)
def test_files_are_read_as_people_pass_them_on(log, key, against, form):
    Path("key.txt").write_bytes(PASSED_ON[form](str(key.public)))
    code, output = against(log[:5], key="key.txt", a=PASSED_ON[form](signed(log[:5], key)))
    assert code == 0 and "signed exactly these first 5 records" in output


def test_a_rewritten_history_with_a_recomputed_chain(log, rewritten, key, against):
    output = failure(against(rewritten, old=signed(log[:4], key), new=signed(log[:9], key)))
    assert "first 9 records are not those that the casino signed in the checkpoint new" in output
    assert "The history was rewritten" in output and "Up to record 4 it matches old" in output
    assert "proof of a fork" not in output


def test_a_gift_slipped_into_signed_history(evening, log, key, against):
    note = signed(log, key)
    log.insert(3, grant(evening.ada.id, "2030-01-01T12:00:00.000Z"))
    assert "The history was rewritten" in failure(against(rechain(log), a=note))


def test_a_fork_shown_to_one_reader_only(log, rewritten, key, against):
    theirs = signed(rewritten[:9], key)
    assert against(rewritten, theirs=theirs)[0] == 0
    assert "of a fork that was shown to someone else" in failure(against(log, theirs=theirs))
    output = failure(against(log, ours=signed(log, key), theirs=theirs))
    assert "checkpoints theirs and ours are both validly signed" in output
    assert "proof of a fork" in output


def test_two_roots_for_one_size_prove_a_fork_whatever_the_file(log, rewritten, key, against):
    output = failure(against([], ours=signed(log, key), theirs=signed(rewritten, key)))
    assert "different roots" in output and "proof of a fork" in output
    assert against(log, ours=signed(log, key), copy=signed(log, key))[0] == 0


def test_a_forged_file_alone_does_not_convict_the_casino(log, rewritten, key, against):
    output = failure(against(rewritten, old=signed(log[:9], key), new=signed(log, key)))
    assert "in the checkpoint old" in output and "proof of a fork" not in output


def test_of_a_bad_record_and_a_difference_the_earlier_is_named(log, rewritten, key, against):
    notes = {"old": signed(log[:9], key), "new": signed(log, key)}
    rewritten[11]["body"]["at"] = ""
    assert "in the checkpoint old" in failure(against(rewritten, **notes))
    rewritten[6]["body"]["at"] = ""
    assert failure(against(rewritten, **notes)).startswith("FAILED. Record 7 ")


def test_a_wrong_key(log, key, against):
    for other in (SigningKey.new(key.name), SigningKey.new("elsewhere")):
        output = failure(against(log, key=other.public, a=signed(log, key)))
        assert f"checkpoint a is not signed by the key {other.name}+" in output
    forged = signed(log, SigningKey.new(key.name))
    assert "checkpoint b is not signed" in failure(against(log, a=signed(log, key), b=forged))


def test_a_file_cut_short_of_a_checkpoint(log, key, against):
    output = failure(against(log[:-1], old=signed(log[:3], key), new=signed(log, key)))
    assert f"new covers {len(log)} records, but the file ends at record {len(log) - 1}" in output
    assert "cut short" in failure(against([], a=signed(log, key)))


def test_a_filtered_file(evening, log, key, against):
    records = export(evening.operator, game="holdem")
    assert bodies(records) and run(as_file(records))[0] == 0
    output = failure(against(records, a=signed(log, key)))
    assert "With --checkpoint, the file must be a whole export" in output


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda note: note.replace("\n5\n", "\n4\n"), "changed after it was signed"),
        (lambda note: note.partition("\n\n")[0], "is not a signed note"),
        (lambda note: b"", "is not a signed note"),
        (lambda note: b"\xff" + note.encode(), "is not a signed note"),
        (lambda note: note.encode("utf-16")[:-1], "is cut off or damaged"),
        (lambda note: note + "\n" * 2**16, "over the limit of 65,536 bytes"),
        (lambda note: '{"detail": "Try again soon."}', "error from the server"),
    ],
)
def test_a_changed_checkpoint(log, key, against, spoil, complaint):
    output = failure(against(log, a=spoil(signed(log[:5], key))))
    assert output.startswith("FAILED. The checkpoint a ") and complaint in output


def test_misused_options_are_usage_errors(key, tmp_path):
    (junk := tmp_path / "junk").write_text("Not a key.")
    miscopied = str(key.public).replace(key.name, "other")
    for options, complaint in [
        (["--checkpoint", junk], "--checkpoint needs --key"),
        (["--key", key.public], "--key needs --checkpoint"),
        (["--key", key.public, "--checkpoint", "-"], "Only one file"),
        (["--key", "nothing.txt", "--checkpoint", junk], "names no file"),
        (["--key", junk, "--checkpoint", junk], "text must be an Ed25519 key"),
        (["--key", miscopied, "--checkpoint", junk], "miscopied"),
        (["--key", key.secret_text, "--checkpoint", junk], "the secret key"),
    ]:
        code, output = run(b"", *options)
        assert code == 2 and complaint in output and key.secret_text[-20:] not in output
    code, output = run(b"", "--key", key.public, "--checkpoint", tmp_path / "gone")
    assert code == 1 and f"Cannot read {tmp_path / 'gone'}" in output
