"""Kills, full disks and bad networks lose `casino watch` nothing, and raise no alarm."""

import errno
import gzip
import os
import shutil
import signal
import subprocess
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest
from werkzeug.wrappers import Response

from casino.cli import watch
from tests.support.logs import download
from tests.support.server import CASINO, environment, eventually
from tests.support.tables import play_stud
from tests.support.watching import TOKEN, Auditor, Forger, Front, problem

PAGE = "<html>\n<h1>Back soon</h1>\n\n</html>\n"


@pytest.mark.parametrize("path", ["/v1/log/key", "/v1/log/checkpoint", "/v1/audit/export"])
@pytest.mark.parametrize(
    "answer",
    [
        *(Response(PAGE, status) for status in (200, 403, 404, 502)),
        Response(),
        Response(b"\x1f\x8b garbage", headers={"Content-Encoding": "gzip"}),
        problem(429, "Slow down.", **{"Retry-After": "3600"}),
        problem(503, f"\x1b[2J\nOK. \u202e{TOKEN}", **{"Retry-After": "soon"}),
        problem(422, "Unknown field: after."),
    ],
)
def test_an_answer_that_is_not_the_log_is_no_accusation(auditor, front, log, path, answer):
    front.meddle = lambda request: request.path == path and answer
    assert "\nOK." not in auditor.is_put_off()
    assert auditor.records() == log[:10]
    front.meddle = lambda _: None
    auditor.catches_up()


@pytest.mark.parametrize("encoding", ["identity", "gzip"])
@pytest.mark.parametrize("end", [b"", PAGE.encode()], ids=["cut", "with an error page"])
def test_a_transfer_that_is_cut_goes_on_from_where_it_was(auditor, forger, front, encoding, end):
    budget = iter([9000])

    def cut(request):
        if request.args:
            body = forger.answer(request).data[: next(budget, 50)] + end
            body = gzip.compress(body)[:-8] if encoding == "gzip" else body
            return Response(body, headers={"Content-Encoding": encoding})
        return None

    front.meddle = cut
    auditor.is_put_off()
    auditor.assert_sound()
    front.meddle = lambda _: None
    front.requests.clear()
    auditor.catches_up()
    assert int(next(each for each in front.requests if each.args).args["after"]) > 10


def test_a_checkpoint_that_is_cut_anywhere_is_no_false_signature(auditor, forger, front):
    for length in (25, 70, -20, -1):
        front.meddle = lambda request, length=length: (
            "checkpoint" in request.path and Response(forger.answer(request).data[:length])
        )
        auditor.is_put_off()


def test_a_moment_of_trouble_is_tried_again_even_with_once(auditor, front):
    answers = iter([problem(503, "Busy."), problem(429, "Slow down.")])
    front.meddle = lambda _: next(answers, None)
    auditor.catches_up()


def test_a_casino_that_is_down(auditor, front):
    front.close()
    assert "Connection refused" in auditor.is_put_off()


def test_a_refused_token_ends_even_a_watch_that_would_wait(auditor):
    auditor.token = "casino_revoked"
    code, output = auditor.run(once=False)
    assert code == 3 and "refused CASINO_AUDIT_TOKEN" in output


def test_no_redirect_is_followed(auditor, front, log):
    with closing(Front(Forger(log))) as other:
        moved = Response(status=307, headers={"Location": f"{other.url}/v1/audit/export"})
        front.meddle = lambda request: request.args and moved
        assert f"redirects to {other.url}" in auditor.is_put_off()
        assert other.requests == []


def test_a_record_that_holds_the_token_is_not_kept(auditor, forger):
    forger.records[11]["body"]["note"] = TOKEN
    assert "holds the token" in auditor.is_put_off()


def test_without_once_it_waits_out_trouble_and_says_each_thing_once(auditor, front, monkeypatch):
    steps = iter([problem(503, "Down.", **{"Retry-After": "30"})] * 2 + [None, None])
    waits, answer = [], problem(503, "Down.")

    def sleep(seconds):
        nonlocal answer
        waits.append(seconds)
        if (answer := next(steps, KeyboardInterrupt)) is KeyboardInterrupt:
            raise KeyboardInterrupt

    monkeypatch.setattr(watch.time, "sleep", sleep)
    front.meddle = lambda _: answer
    code, output = auditor.run(once=False)
    assert code == 0 and (output.count("WAITING."), output.count("OK.")) == (1, 1)
    assert waits == [0, 30, 30, watch.EVERY, watch.EVERY]
    auditor.assert_sound()


def interrupt_step(number, interrupt, patch):
    """At one of the steps that change the folder. A copying is stopped halfway."""
    steps = count()

    def stand_in(holder, name):
        real = getattr(holder, name)

        def step(*arguments, **options):
            if next(steps) == number:
                if name == "copyfileobj":
                    arguments[1].write(arguments[0].read(99))
                    arguments[1].flush()
                interrupt()
            return real(*arguments, **options)

        patch.setattr(holder, name, step)

    for each in ((os, "fsync"), (Path, "rename"), (Path, "replace")):
        stand_in(*each)
    stand_in(shutil, "copyfileobj")


@pytest.fixture(params=["first run", "new records", "restore"])
def update(request, forger, newcomer, monkeypatch):
    """Gives auditors with the same update to make, and a check that one has made all of it."""
    monkeypatch.setattr(os, "fsync", lambda _: None)  # No test cuts the power.
    newcomer.folder.mkdir()
    before = forger.records = forger.records[:8]
    if request.param != "first run":
        newcomer.catches_up()
    forger.records = [*before]
    if request.param == "restore":
        forger.restore(5)
    forger.welcome("late")

    def check(auditor):
        assert "again" not in auditor.catches_up() and auditor.records() == forger.records
        if request.param == "restore":
            assert auditor.records("ended/001-restore/lost.ndjson") == before[5:]
            assert len(list((auditor.folder / "ended").iterdir())) == 1

    folders = (newcomer.folder.with_name(str(number)) for number in count())
    return (Auditor(newcomer.url, shutil.copytree(newcomer.folder, e)) for e in folders), check


@pytest.mark.slow
def test_a_kill_at_any_step_loses_nothing(update):
    auditors, check = update
    for number, auditor in enumerate(auditors):
        if not (child := os.fork()):
            try:
                interrupt_step(number, lambda: signal.raise_signal(9), pytest.MonkeyPatch())
                auditor.run()
            finally:
                os._exit(0)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        check(auditor)
        if status != -9:
            break
    assert number > 15


@pytest.mark.slow
@pytest.mark.parametrize("trouble", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()])
def test_a_full_disk_or_a_stop_at_any_step_leaves_whole_records(update, trouble, monkeypatch):
    def interrupt():
        raise trouble

    monkeypatch.setattr(watch, "_TRIES", 1)
    auditors, check = update
    for number, auditor in enumerate(auditors):
        with monkeypatch.context() as patch:
            interrupt_step(number, interrupt, patch)
            code, output = auditor.run()
        assert code in (0, 3), output
        if auditor.log.exists() and isinstance(trouble, KeyboardInterrupt):
            auditor.assert_sound()
        elif auditor.log.exists():
            assert len(auditor.records()) in (0, 5, 7, 8, 9)
        check(auditor)
        if code == 0:
            break
    assert number > 15


def test_it_follows_a_real_server_through_its_crash_until_it_is_stopped(
    serve, sqlite_url, tmp_path
):
    server, output = serve(sqlite_url), tmp_path / "output"
    staff, player = server.staff(), server.player()
    auditor = Auditor(server.url, tmp_path / "copy", staff.token)
    line, env = [*CASINO, *auditor.arguments()], environment(audit_token=staff.token)
    with output.open("w") as said, subprocess.Popen(line, env=env, stdout=said) as process:
        try:
            eventually(lambda: "OK." in output.read_text())
            assert "Another `casino watch`" in auditor.is_put_off()
            play_stud(player)
            log = download(staff)
            server.kill()
            eventually(lambda: "WAITING." in output.read_text())
            serve(sqlite_url, port=server.url.rpartition(":")[2])
            eventually(lambda: output.read_text().count("OK.") == 2)
        finally:
            process.terminate()
    assert process.returncode == 0 and auditor.log.read_text() == log
    auditor.assert_sound()
