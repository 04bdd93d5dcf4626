"""One reconciliation at a time, across all servers and commands, with progress for all to read."""

import atexit
import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.json import decode
from sqlalchemy import delete, insert, select, update
from sqlalchemy.orm import Mapped

from casino.accounts.coins import repair_wallet
from casino.accounts.models import PlayerRow
from casino.audit.reconcile import Reconciliation, count_records, reconcile
from casino.core.canonical import to_json
from casino.core.clock import DAY, SECOND, timestamp
from casino.core.problems import Problem
from casino.core.values import Timestamp, json_schema
from casino.journal.sealer import seal
from casino.live.followers import Follower, News
from casino.live.waiting import wait_for_news
from casino.storage.backend import TRANSIENT_DB_ERRORS
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow, Model, Serial
from casino.storage.paging import every_row

TOPIC = "reconciliation"
KEPT = 10
SILENCE = 30 * SECOND
"""A run that reports nothing for this long has died, and another may start."""
FEW_RECORDS = 1000
"""Fewer than this take less of the machine than starting a process would."""
_REPORT_SECONDS = 1.0


class RunRow(Model):
    """One of the last few reconciliations. Only the latest can be running."""

    __tablename__ = "audit_reconciliations"

    id: Mapped[Serial]
    started_at: Mapped[int]
    heard_at: Mapped[int]
    """When it last reported progress, or when it ended."""
    percent: Mapped[int]
    report: Mapped[str | None]
    failure: Mapped[str | None]
    """A problem's code."""


class ReconciliationRun(Struct):
    id: str
    status: Literal["running", "finished", "failed"]
    percent: Annotated[int, json_schema(minimum=0, maximum=100), "How far it has got."]
    started_at: Timestamp
    ended_at: Timestamp | None = None
    failure: Annotated[str | None, "A problem's code, if it stopped without a report."] = None
    report: Annotated[Reconciliation | None, "Once it has finished."] = None


_LATEST = select(RunRow).order_by(RunRow.id.desc())


class _Replaced(Exception):
    """It was taken for dead, and another has started."""


def latest_runs(tx: Tx) -> list[ReconciliationRun]:
    return [_show(tx, row) for row in tx.all(_LATEST.limit(KEPT))]


def claim_run(tx: Tx) -> tuple[ReconciliationRun, bool]:
    """The run that is under way, and whether it is a new one, which the caller must execute."""
    tx.lock(TOPIC)
    if (row := tx.first(_LATEST.limit(1))) and (run := _show(tx, row)).status == "running":
        return run, False
    tx.run(update(RunRow).filter_by(report=None, failure=None).values(failure="unavailable"))
    new = insert(RunRow).values(started_at=tx.now, heard_at=tx.now, percent=0).returning(RunRow)
    row = tx.run(new).one()
    tx.run(delete(RunRow).where(RunRow.id <= row.id - KEPT))
    return _show(tx, row), True


def execute_run(
    casino: Casino, run_id: int, on_progress: Callable[[int], None] | None = None
) -> None:
    reported_at = time.monotonic()

    def progress(share: float) -> None:
        nonlocal reported_at
        percent = min(int(share * 100), 99)
        if on_progress:
            on_progress(percent)
        if time.monotonic() - reported_at >= _REPORT_SECONDS:
            with suppress(*TRANSIENT_DB_ERRORS):
                _update_run(casino, run_id, percent=percent)
            reported_at = time.monotonic()

    try:
        with suppress(Problem):  # A record that cannot be sealed belongs in the report.
            seal(casino)
        report = reconcile(casino, progress)
        if not report.balanced:
            _repair_wallets(casino)
        _update_run(casino, run_id, percent=100, report=to_json(report))
    except _Replaced:
        pass
    except BaseException as fault:
        stopped = isinstance(fault, (KeyboardInterrupt, *TRANSIENT_DB_ERRORS))
        code = "unavailable" if stopped else "internal_error"
        _mark_failed(casino, run_id, fault.code if isinstance(fault, Problem) else code)
        raise


def _repair_wallets(casino: Casino) -> None:
    """A damaged one would otherwise wait for its player to come back (V1)."""
    with casino.read() as tx:
        players = [row.id for row in every_row(tx, select(PlayerRow.id), PlayerRow.id)]
    for player_id in players:
        repair_wallet(casino, player_id)


def _mark_failed(casino: Casino, run_id: int, code: str = "unavailable") -> None:
    """Free the way for the next run at once, unless this one has ended already."""
    with suppress(_Replaced, *TRANSIENT_DB_ERRORS):
        _update_run(casino, run_id, failure=code)


def _update_run(casino: Casino, run_id: int, **news: object) -> None:
    with casino.write() as tx:
        running = update(RunRow).filter_by(id=run_id, report=None, failure=None)
        if not tx.run(running.values(heard_at=tx.now, **news)).rowcount:
            raise _Replaced
        tx.notify(TOPIC)


def _show(tx: Tx, row: AnyRow) -> ReconciliationRun:
    run = ReconciliationRun(str(row.id), "running", row.percent, timestamp(row.started_at))
    if row.report:
        run.status, run.report = "finished", decode(row.report, type=Reconciliation)
    elif row.failure is not None or abs(tx.now - row.heard_at) > SILENCE:
        run.status, run.failure = "failed", row.failure or "unavailable"
    if run.status != "running":
        run.ended_at = timestamp(row.heard_at)
    return run


def launch_run(casino: Casino, run_id: int) -> None:
    """Execute a claimed run in a process of its own, which yields the CPU to the workers."""
    with casino.read() as tx:
        few = count_records(tx) < FEW_RECORDS
    if few:
        execute_run(casino, run_id)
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
        _mark_failed(casino, run_id)  # One that was killed, or never got going, could not say so.

    Thread(target=watch, daemon=True).start()


def fresh_report(
    casino: Casino,
    start: Callable[[Casino, int], None] = launch_run,
    on_progress: Callable[[int], None] = lambda percent: None,
) -> Reconciliation:
    """The books as of a moment after this call. Callers who come during one run share the next."""
    with casino.read() as tx:
        earlier = {run.id for run in latest_runs(tx)}
    while True:
        try:
            with casino.write() as tx:
                run, is_ours = claim_run(tx)
        except TRANSIENT_DB_ERRORS:
            # Books that cannot be written, such as a standby's, can still be checked.
            return reconcile(casino, lambda share: on_progress(int(share * 100)))
        if is_ours:
            start(casino, int(run.id))
        ended = _wait_for(casino, int(run.id), on_progress)
        if run.id not in earlier:
            break
    if ended.report is None:
        raise _unfinished()
    return ended.report


def _wait_for(casino: Casino, run_id: int, on_progress: Callable[[int], None]) -> ReconciliationRun:
    def look(follower: Follower[ReconciliationRun]) -> News[ReconciliationRun]:
        with casino.read() as tx:
            row = tx.first(select(RunRow).where(RunRow.id == run_id))
            run = _show(tx, row) if row else None
        if run is None or (follower.must_answer and run.status == "running"):
            raise _unfinished()
        on_progress(run.percent)
        return News(None if run.status == "running" else run, tx.now + SECOND)

    return wait_for_news(casino.notifier, Follower(TOPIC, look), DAY / SECOND)


def _unfinished() -> Problem:
    return Problem("unavailable", "The reconciliation did not finish. Ask again.", retry_after=5)
