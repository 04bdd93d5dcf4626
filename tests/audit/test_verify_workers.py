"""`casino verify` on several cores: the same verdicts, and no process left behind."""

import gzip
import io
import multiprocessing
import os
import pty
import signal
import subprocess
import sys
from contextlib import closing, contextmanager, suppress

import pytest

from casino.audit.verify import workers
from casino.core.registry import installed_games
from casino.core.signed_note import SigningKey
from tests.plugin.high_card import HighCard
from tests.support.logs import as_file, export, rechain
from tests.support.server import CASINO, ROOT, environment, eventually
from tests.support.verifying import run, signed

PLUGIN = """
import multiprocessing, os, pathlib
from tests.plugin.high_card import HighCard
if multiprocessing.parent_process():
    pathlib.Path(__file__).with_name(f"{os.getpid()}.pid").touch()
"""
SHARING_EVERY_LINE = """
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
from casino.audit.verify import workers
workers.ALONE, workers.BATCH = 0, 2000
from casino.cli import main
main()
"""


@pytest.fixture
def examined_here(monkeypatch):
    """Shares even a short log, and lists the records that no worker passed."""
    monkeypatch.setattr(workers, "ALONE", 0)
    monkeypatch.setattr(workers, "BATCH", 6000)
    sequences, examine = [], workers.examine

    def noting(record, games):
        sequences.append(record.sequence)
        return examine(record, games)

    monkeypatch.setattr(workers, "examine", noting)
    yield sequences
    assert multiprocessing.active_children() == []


@pytest.fixture
def site(tmp_path):
    """A folder with a plugin installed in it, where each worker that loads it leaves its id."""
    folder = tmp_path / "site" / "noting-1.0.dist-info"
    folder.mkdir(parents=True)
    (folder / "METADATA").write_text("Metadata-Version: 2.1\nName: noting\nVersion: 1.0\n")
    (folder / "entry_points.txt").write_text("[casino.games]\nhigh-card = noting:HighCard\n")
    (folder.parent / "noting.py").write_text(PLUGIN)
    return folder.parent


def test_workers_give_the_report_that_one_process_gives(log, examined_here, tmp_path):
    key = SigningKey.new("casino")
    (note := tmp_path / "checkpoint").write_text(signed(log, key), encoding="utf-8")
    options = ["--key", key.public, "--checkpoint", note, "--jobs"]
    shared = run(gzip.compress(as_file(log)), *options, 2)
    assert shared[0] == 0 and examined_here == []
    assert run(as_file(log), *options, 1) == shared and len(examined_here) == len(log)


def test_the_first_fault_is_named_though_a_worker_or_the_reader_meets_others(log, examined_here):
    log.insert(5, dict(log[3]))
    rechain(log)[6]["body"]["at"] = ""
    code, output = run(gzip.compress(as_file(log[:9]) + b"junk\n")[:-9], "--jobs", 2)
    assert code == 1 and output.startswith("FAILED. Record 6 ") and "same hand" in output


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda file: file + b"{junk\n" + file, "Line 10, after record 9, is not valid JSON"),
        (lambda file: gzip.compress(file)[:-4], "gzip file is cut off, after record 9"),
    ],
)
def test_a_fault_in_the_text_is_placed_after_its_record(log, examined_here, spoil, complaint):
    assert complaint in run(spoil(as_file(log[:9])), "--jobs", 2)[1]
    assert examined_here == []


def test_a_long_file_is_read_only_a_little_ahead(log, examined_here):
    file = io.BytesIO(as_file(log) * 50)
    with closing(workers.examine_file(file, 2)) as records:
        assert next(records).raw.sequence == 1
        assert file.tell() < 20 * workers.BATCH < len(file.getvalue()) / 10


def test_a_small_file_starts_no_worker(log, monkeypatch):
    monkeypatch.setattr(workers, "ProcessPoolExecutor", lambda *_: pytest.fail("It started one."))
    assert run(as_file(log), "--jobs", 8)[0] == 0


def test_a_system_that_allows_no_workers_still_verifies(log, examined_here, monkeypatch):
    def refuse(*_):
        raise OSError("Function not implemented")

    monkeypatch.setattr(workers, "ProcessPoolExecutor", refuse)
    assert run(as_file(log), "--jobs", 2)[0] == 0 and len(examined_here) == len(log)


def test_workers_replay_a_plugins_hands(quick_world, site, examined_here, monkeypatch):
    world = quick_world(games=[*installed_games(), HighCard()])
    player, hands = world.player(), "/v1/games/high-card/hands"
    hand = player.post(hands, {"stake": 7})
    player.post(f"{hands}/{hand['id']}/actions", {"turn": hand["turn"], "type": "lower"})
    monkeypatch.syspath_prepend(site)
    code, output = run(as_file(export(world.staff())), "--jobs", 2)
    assert code == 0 and "1 hand," in output and examined_here == []


@contextmanager
def midway(site, records):
    """A verifier that is waiting for more input, and one of its workers' ids.

    Workers hold its output open, so `communicate` returns only once they have all ended.
    """
    process = subprocess.Popen(
        [sys.executable, "-c", SHARING_EVERY_LINE, "verify", "-", "--jobs", "2"],
        env=environment() | {"PYTHONPATH": os.pathsep.join(map(str, (ROOT, site)))},
        start_new_session=True,
        **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE),
    )
    with process:
        try:
            process.stdin.write(as_file(records))
            process.stdin.flush()
            yield process, int(eventually(lambda: list(site.glob("*.pid")))[0].stem)
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)


def test_ctrl_c_ends_every_process_quietly(log, site):
    with midway(site, log[:9]) as (process, _):
        os.killpg(process.pid, signal.SIGINT)
        assert process.communicate(timeout=60) == (b"", b"\nAborted!\n")
        assert process.returncode == 1


def test_workers_end_with_a_verifier_that_is_killed(log, site):
    with midway(site, log[:9]) as (process, _):
        process.kill()
        assert process.communicate(timeout=60)[0] == b""


def test_a_worker_that_is_killed_changes_no_verdict(log, site):
    with midway(site, log[:9]) as (process, worker):
        os.kill(worker, signal.SIGKILL)
        output, _ = process.communicate(as_file(log[9:]), timeout=60)
        assert (process.returncode, output.decode()) == run(as_file(log))


def test_a_terminal_is_shown_progress_apart_from_the_report(log, tmp_path):
    (file := tmp_path / "log").write_bytes(as_file(log))
    screen, device = pty.openpty()
    with open(screen, "rb", buffering=0) as shown, open(device, "wb") as terminal:
        output = subprocess.check_output([*CASINO, "verify", file], stderr=terminal, cwd=ROOT)
        terminal.write(b"The end.")
        terminal.flush()
        text = b""
        while b"The end." not in text:
            text += shown.read(4096)
    assert output.startswith(b"OK.") and b"Verifying" in text and b"100%" in text
