"""The log by itself: its chain, and whether each record follows from those before it."""

from collections.abc import Iterator

from sqlalchemy import func, select

from casino.audit.follower import LogFollower
from casino.audit.money import check_money
from casino.audit.reconcile.report import Report
from casino.audit.reconcile.tree import TreeCheck
from casino.audit.temp_store import TempStore
from casino.journal.chain import EMPTY, Head
from casino.journal.lookup import is_as_sealed, read_record
from casino.journal.models import LogRow, QueuedRow
from casino.journal.queue import is_as_queued
from casino.journal.records import HandRecord, InvalidRecord, MoneyRecord, RecordedTransaction
from casino.journal.sealer import read_head
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from casino.storage.paging import every_row


def check_log(
    tx: Tx, report: Report, follower: LogFollower, transactions: TempStore[RecordedTransaction]
) -> None:
    """It fills `transactions`, by id, with those that the ledger should hold."""
    report.expected["records"] = records_in(tx)
    for name, row in _records(tx, report):
        report.count("records")
        try:
            record = read_record(row)
            report.expected["finished_hands"] += isinstance(record, HandRecord)
            for transaction in record.transactions if isinstance(record, MoneyRecord) else ():
                transactions.put(transaction.id, transaction)
                report.expected["transactions"] += 1
            follower.add(record)
            if isinstance(record, MoneyRecord):
                check_money(record)
        except InvalidRecord as invalid:
            report.flag("settlements", f"{name}: {invalid}")
        except (ValueError, LookupError):
            report.flag("log", f"{name} cannot be read.")


def records_in(tx: Tx) -> int:
    queued: int = tx.run(select(func.count()).select_from(QueuedRow)).scalar_one()
    return read_head(tx).sequence + queued


def _records(tx: Tx, report: Report) -> Iterator[tuple[str, AnyRow]]:
    head, tree = EMPTY, TreeCheck(tx, report)
    for row in every_row(tx, select(LogRow), LogRow.sequence):
        if (row.sequence - 1, row.previous) != head or not is_as_sealed(row):
            report.flag("log", f"Record {row.sequence} was changed, or one before it removed.")
        tree.add(row)
        head = Head(row.sequence, row.hash)
        yield f"Record {row.sequence}", row
    tree.finish(head.sequence)
    for row in every_row(tx, select(QueuedRow), QueuedRow.id):
        if not is_as_queued(row):
            report.flag("log", f"Queued record {row.id} was changed.")
        yield f"Queued record {row.id}", row
