"""Starting a reconciliation away from play, and waiting for one."""

import atexit
import os
import subprocess
import sys
from collections.abc import Callable
from threading import Thread

from casino.audit.reconcile import reconcile, runs
from casino.audit.reconcile.log import records_in
from casino.core.clock import DAY, SECOND
from casino.core.problems import Problem
from casino.live.long_poll import PollResult, wait_for_news
from casino.storage.backend import DATABASE_TROUBLE
from casino.storage.context import Casino
from games.contract import Json

FEW_RECORDS = 1000
"""Fewer than this take less of the machine than starting a process would."""


def launch(casino: Casino, run_id: int) -> None:
    """Carry out a claimed run in a process of its own, which yields the CPU to the workers."""
    with casino.read() as tx:
        few = records_in(tx) < FEW_RECORDS
    if few:
        runs.carry_out(casino, run_id)
        return
    url = casino.settings.database_url.render_as_string(hide_password=False)
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", "casino.cli", "reconcile", "--claimed", str(run_id)],
        env={**os.environ, "CASINO_DATABASE_URL": url},
        stdin=subprocess.DEVNULL,
    )
    # Its long read would keep a stopping server from making SQLite's file whole (D1).
    atexit.register(process.terminate)

    def watch() -> None:
        process.wait()
        atexit.unregister(process.terminate)
        runs.give_up(casino, run_id)  # One that was killed, or never got going, could not say so.

    Thread(target=watch, daemon=True).start()


def fresh_report(
    casino: Casino,
    carry_out: Callable[[Casino, int], None] = launch,
    on_progress: Callable[[int], None] = lambda percent: None,
) -> Json:
    """The books as of a moment after this call. Callers who come during one run share the next."""
    with casino.read() as tx:
        earlier = {run["id"] for run in runs.latest_runs(tx)}
    while True:
        try:
            with casino.write() as tx:
                run, is_ours = runs.claim(tx)
        except DATABASE_TROUBLE:
            # Books that cannot be written, such as a standby's, can still be checked.
            return reconcile(casino, lambda share: on_progress(int(share * 100)))
        if is_ours:
            carry_out(casino, int(run["id"]))
        ended = _wait_for(casino, int(run["id"]), on_progress)
        if run["id"] in earlier:
            continue
        if ended["report"]:
            return dict(ended["report"])
        raise _stopped()


def _wait_for(casino: Casino, run_id: int, on_progress: Callable[[int], None]) -> Json:
    def look(must_answer: bool) -> PollResult[Json]:
        with casino.read() as tx:
            run = runs.find_run(tx, run_id)
        if run is None or (must_answer and run["status"] == "running"):
            raise _stopped()
        on_progress(run["percent"])
        return PollResult(None if run["status"] == "running" else run, tx.now + SECOND)

    return wait_for_news(casino.notifier, runs.TOPIC, DAY / SECOND, look)


def _stopped() -> Problem:
    return Problem("unavailable", "The reconciliation did not finish. Ask again.", retry_after=5)
