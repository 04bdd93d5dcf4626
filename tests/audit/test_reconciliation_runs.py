"""One reconciliation at a time, away from play, with its progress on show."""

import json
import signal
import sys

from click.testing import CliRunner

from casino.audit import reconcile, reconcile_runs
from casino.cli.reconcile import command
from casino.core.clock import SECOND
from casino.core.problems import Problem
from tests.support.client import refused
from tests.support.logs import AUDIT
from tests.support.scenes import lose_a_coin
from tests.support.server import eventually, together

RUNS = f"{AUDIT}/reconciliations"


def begin(world):
    """A run that somebody else is carrying out."""
    with world.casino.write() as tx:
        return reconcile_runs.claim_run(tx)[0].id


def test_a_second_start_joins_the_first_until_that_falls_silent(world):
    auditor, first = world.staff(), begin(world)
    assert auditor.post(RUNS)["id"] == first
    world.clock.advance(reconcile_runs.SILENCE / SECOND + 1)
    assert auditor.post(RUNS)["id"] != first
    reconcile_runs.execute_run(world.casino, int(first))  # It was only slow, and has to give way.
    new, old = auditor.get(RUNS)["items"]
    assert (old["status"], old["report"]) == ("failed", None)
    assert (new["status"], new["percent"], new["report"]["balanced"]) == ("finished", 100, True)
    for _ in range(reconcile_runs.KEPT):
        auditor.post(RUNS)
    assert len(world.sql("SELECT * FROM audit_reconciliations")) == reconcile_runs.KEPT


def test_the_released_route_never_answers_with_a_run_from_before_it_was_asked(world, monkeypatch):
    auditor, first = world.staff(), begin(world)
    wait_for = reconcile_runs._wait_for

    def finish_it_meanwhile(casino, run_id, on_progress):
        if run_id == int(first):
            reconcile_runs.execute_run(casino, run_id)
            world.player()
        return wait_for(casino, run_id, on_progress)

    monkeypatch.setattr(reconcile_runs, "_wait_for", finish_it_meanwhile)
    assert auditor.get(f"{AUDIT}/reconciliation")["counts"]["wallets"] == 1
    assert [run["report"]["counts"]["wallets"] for run in auditor.get(RUNS)["items"]] == [1, 0]


def test_a_report_that_an_earlier_release_stored_is_served_as_it_was(world):
    auditor = world.staff()
    earlier = auditor.get(f"{AUDIT}/reconciliation")
    del earlier["rebuilt_wallets"], earlier["totals"]["owed"]
    world.sql("UPDATE audit_reconciliations SET report = :report", report=json.dumps(earlier))
    assert auditor.get(RUNS)["items"][0]["report"] == earlier


def test_progress_rises_where_others_can_read_it(world, monkeypatch):
    monkeypatch.setattr(reconcile, "_PROGRESS_EVERY", 1)
    monkeypatch.setattr(reconcile_runs, "_REPORT_SECONDS", 0)
    auditor, player, seen = world.staff(), world.player(), []
    for _ in range(5):
        lose_a_coin(player)

    def look(_percent):
        seen.append(auditor.get(RUNS)["items"][0]["percent"])

    reconcile_runs.execute_run(world.casino, int(begin(world)), look)
    assert seen == sorted(seen) and len(set(seen)) > 10 and seen[-1] > 90


def test_a_failed_run_says_so_and_frees_the_way(world, monkeypatch):
    def fail(*_):
        raise Problem("unavailable", "Not now.")

    auditor = world.staff()
    with monkeypatch.context() as patch, refused("unavailable"):
        patch.setattr(reconcile_runs, "reconcile", fail)
        auditor.get(f"{AUDIT}/reconciliation")
    assert auditor.get(RUNS)["items"][0]["failure"] == "unavailable"
    assert auditor.get(f"{AUDIT}/reconciliation")["balanced"]


def test_a_process_that_dies_without_a_word_frees_the_way(world, monkeypatch):
    monkeypatch.setattr(reconcile_runs, "FEW_RECORDS", 0)
    monkeypatch.setattr(sys, "executable", "false")
    auditor = world.staff()
    auditor.post(RUNS)
    eventually(lambda: auditor.get(RUNS)["items"][0]["status"] != "running")
    assert auditor.get(RUNS)["items"][0]["failure"] == "unavailable"


def test_a_command_that_is_told_to_stop_frees_the_way(world, database_url, monkeypatch):
    monkeypatch.setattr(reconcile_runs, "reconcile", lambda *_: signal.raise_signal(signal.SIGTERM))
    before = signal.signal(signal.SIGTERM, signal.SIG_IGN)
    try:
        CliRunner().invoke(command, env={"CASINO_DATABASE_URL": database_url})
        assert signal.getsignal(signal.SIGTERM) == signal.SIG_IGN
    finally:
        signal.signal(signal.SIGTERM, before)
    assert world.sql("SELECT failure FROM audit_reconciliations") == [("unavailable",)]


def test_a_large_log_is_checked_in_a_process_of_its_own_that_askers_share(
    world, serve, database_url
):
    world.sql(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < :many)"
        " INSERT INTO audit_queue (type, version, body) SELECT 'game_switched', 1, :body FROM n",
        many=reconcile_runs.FEW_RECORDS,
        body='{"at":"2030-01-01T12:00:00.000Z","enabled":true,"game":"holdem",'
        '"operator_id":null,"reason":""}',
    )
    server = serve(database_url)
    auditor = world.staff().on(server)
    started = auditor.post(RUNS)
    # It outlives the worker that began it, so it is not that worker's work.
    server.kill_worker(server.workers[0])
    eventually(lambda: auditor.get(RUNS)["items"][0]["status"] != "running")
    [run] = auditor.get(RUNS)["items"]
    assert (run["id"], run["report"]["counts"]["records"]) == (
        started["id"],
        reconcile_runs.FEW_RECORDS,
    )

    reports = together(*[lambda: auditor.get(f"{AUDIT}/reconciliation")] * 5)
    assert all(each["balanced"] for each in reports)
    assert len(auditor.get(RUNS)["items"]) < 1 + len(reports)
