"""Holds the log, the tables, the ledger and the wallets against each other, as of one moment."""

from collections.abc import Callable
from contextlib import ExitStack, suppress

from casino.accounts.coins import rebuilt_wallets
from casino.audit.follower import LogFollower
from casino.audit.reconcile.ledger import check_escrows, check_ledger, check_wallets
from casino.audit.reconcile.log import check_log
from casino.audit.reconcile.report import Report
from casino.audit.reconcile.tables import check_hands, check_rooms, committed_in
from casino.audit.temp_store import TempStore
from casino.journal.records import RecordedTransaction
from casino.journal.tree import recheck_all
from casino.storage.backend import DATABASE_TROUBLE
from casino.storage.context import Casino, Tx
from games.contract import Json


def reconcile(casino: Casino, on_progress: Callable[[float], None] = lambda share: None) -> Json:
    """A damaged tree is reported, and then rebuilt before anything more is signed (V1)."""
    with casino.snapshot() as tx:
        found = _check(tx, report := Report(on_progress))
    if report.tree_is_damaged:
        with suppress(*DATABASE_TROUBLE), casino.write() as tx:
            recheck_all(tx)
    return found


def reconcile_in(tx: Tx, on_progress: Callable[[float], None]) -> Json:
    return _check(tx, Report(on_progress))


def _check(tx: Tx, report: Report) -> Json:
    """What grows with the log is on disk; memory holds a sum for each wallet and open table."""
    with ExitStack() as cleanup:
        follower, transactions = LogFollower(cleanup), TempStore(RecordedTransaction, cleanup)
        check_log(tx, report, follower, transactions)
        running = follower.running_matches()
        tables = check_hands(tx, report, follower.hands) | check_rooms(tx, report, running)
        ledger = check_ledger(tx, report, transactions, tables)
        check_wallets(tx, report, ledger, committed_in(running))
        check_escrows(report, ledger, tables)
        return {**report.as_of(tx.now), "rebuilt_wallets": rebuilt_wallets(tx)}
