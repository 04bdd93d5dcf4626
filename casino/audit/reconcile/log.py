"""The log by itself: its chain, and whether each record follows from those before it."""

from collections.abc import Iterator
from typing import NamedTuple, NoReturn

from sqlalchemy import func, select

from casino.audit.following import Debts, Followed, Hole, Matches
from casino.audit.money import InvalidRecord, check_money, check_reversal, nets_of
from casino.audit.reconcile.reading import every
from casino.audit.reconcile.report import Report
from casino.audit.reconcile.tree import TreeCheck
from casino.audit.temp_store import TempStore
from casino.journal.chain import DEBT_PAYMENTS, EMPTY, Head
from casino.journal.lookup import body_of, is_as_sealed
from casino.journal.models import LogRow, QueuedRow
from casino.journal.queue import is_as_queued
from casino.journal.sealer import read_head
from casino.matches.recorded import CHANGES
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from games.contract import Json


class Logged(NamedTuple):
    """What the log says that everything else should hold."""

    hands: TempStore
    """Each finished hand's status and nets."""
    transactions: TempStore
    running: dict[str, Followed]


def check_log(
    tx: Tx, report: Report, hands: TempStore, transactions: TempStore, match_store: TempStore
) -> Logged:
    matches, debts = Matches(match_store, _refuse_hole), Debts()
    report.expected["records"] = records_in(tx)
    for name, row in _records(tx, report):
        report.count("records")
        try:
            body = body_of(row)
            for transaction in body.get("transactions", ()):
                transactions.put(transaction["id"], transaction)
                report.expected["transactions"] += 1
            report.expected["finished_hands"] += row.type == "hand"
            _follow(row.type, body, hands, matches, debts)
            check_money(row.type, body)
        except InvalidRecord as invalid:
            report.flag("settlements", f"{name}: {invalid}")
        except (ValueError, LookupError, TypeError, AttributeError):
            report.flag("log", f"{name} cannot be read.")
    return Logged(hands, transactions, matches.unsettled())


def records_in(tx: Tx) -> int:
    queued: int = tx.run(select(func.count()).select_from(QueuedRow)).scalar_one()
    return read_head(tx).sequence + queued


def _records(tx: Tx, report: Report) -> Iterator[tuple[str, AnyRow]]:
    head, tree = EMPTY, TreeCheck(tx, report)
    for row in every(tx, select(LogRow), LogRow.sequence):
        if (row.sequence - 1, row.previous) != head or not is_as_sealed(row):
            report.flag("log", f"Record {row.sequence} was changed, or one before it removed.")
        tree.add(row)
        head = Head(row.sequence, row.hash)
        yield f"Record {row.sequence}", row
    tree.finish(head.sequence)
    for row in every(tx, select(QueuedRow), QueuedRow.id):
        if not is_as_queued(row):
            report.flag("log", f"Queued record {row.id} was changed.")
        yield f"Queued record {row.id}", row


def _follow(kind: str, body: Json, hands: TempStore, matches: Matches, debts: Debts) -> None:
    if kind == "match_started":
        matches.start(body)
    elif kind in CHANGES:
        matches.change(kind, body)
        if kind == "chips_taken":
            debts.chips_taken(body)
    elif kind in DEBT_PAYMENTS:
        debts.payment(kind, body)
    elif kind == "match_settled":
        matches.settle(body)
    elif kind == "hand":
        if not hands.add(body["id"], [body["status"], nets_of(body)]):
            raise InvalidRecord(f"Hand {body['id']} is recorded twice.")
        if body["match_id"]:
            matches.hand(body)
    elif kind == "void":
        status, nets = hands.get(body["hand_id"]) or (None, [])
        if status != "settled":
            raise InvalidRecord(f"Hand {body['hand_id']} was not there to be voided.")
        hands.put(body["hand_id"], ["voided", nets])
        check_reversal(body, nets)
        debts.void(body)


def _refuse_hole(hole: Hole) -> NoReturn:
    raise InvalidRecord(
        f"Hand {hole['number']} of match {hole['match_id']} has no record before it."
    )
