"""The ledger against the log, and the wallets and the escrows against the ledger."""

from collections import Counter
from typing import NamedTuple

from casino.audit.reconcile.report import Report
from casino.audit.reconcile.tables import Tables
from casino.audit.temp_store import TempStore
from casino.core.cooperation import cooperatively
from casino.journal.records import RecordedTransaction
from casino.storage.context import Tx
from wallet import HOUSE, HOUSE_LOSSES, Transaction, escrow_account, player_account, stakes_in
from wallet.books import all_transactions, all_wallets
from wallet.ledger import DEBT_PREFIX, ESCROW_PREFIX, debt_account

_PLAUSIBLE = 2**50
"""A damaged figure beyond this would take a total past what JSON can hold."""


class Ledger(NamedTuple):
    escrows: Counter[str]
    """What each holds, unless that is nothing."""
    others: Counter[str]
    """The same for every other account but the house's."""
    committed: Counter[str]
    """Each player's stakes in open house hands."""


def check_ledger(
    tx: Tx, report: Report, logged: TempStore[RecordedTransaction], tables: Tables
) -> Ledger:
    """Takes each transaction that the ledger has out of `logged`."""
    ledger = Ledger(Counter(), Counter(), Counter())
    for transaction in cooperatively(all_transactions(tx.connection)):
        report.count("transactions")
        if off := sum(entry.amount for entry in transaction.entries):
            report.flag("transactions", f"Transaction {transaction.memo.id} sums to {off:+,}.")
        for account, amount, _ in transaction.entries:
            sums = ledger.escrows if account.startswith(ESCROW_PREFIX) else ledger.others
            sums[account] += amount
            if not sums[account]:
                del sums[account]  # An emptied escrow is soon forgotten.
            if account in tables and amount > 0 and transaction.memo.match_id is None:
                ledger.committed.update(stakes_in(transaction))
        _check_record(report, transaction, logged, tables)
    for name, _ in logged.items():
        report.flag("settlements", f"Transaction {name} is in the log, but not in the ledger.")
    owed = -sum(held for name, held in ledger.others.items() if name.startswith(DEBT_PREFIX))
    report.totals.update(owed=owed, house=ledger.others.pop(HOUSE, 0) - owed)
    report.totals["house_losses"] = ledger.others.pop(HOUSE_LOSSES, 0)
    return ledger


def check_wallets(tx: Tx, report: Report, ledger: Ledger, in_matches: Counter[str]) -> None:
    without_wallet, committed = ledger.others.copy(), ledger.committed + in_matches
    for row in cooperatively(all_wallets(tx.connection)):
        report.count("wallets")
        whose = f"The wallet of player {row.player_id}"
        balance = without_wallet.pop(player_account(row.player_id), 0)
        owed = -without_wallet.pop(debt_account(row.player_id), 0)
        staked = committed[row.player_id]
        for total, shown, unit, source, due in (
            ("in_wallets", row.balance, "coins", "entries", balance),
            ("committed", row.committed, "committed", "stakes", staked),
            (None, row.owed, "owed", "debts", owed),
        ):
            if total and type(shown) is int and abs(shown) < _PLAUSIBLE:
                report.totals[total] += shown
            if shown != due:
                figure = f"{shown:,}" if type(shown) is int else f"{shown!r:.40}"
                report.flag("balances", f"{whose} shows {figure} {unit}; its {source}, {due:,}.")
        if owed and (balance or not staked):
            report.flag("balances", f"{whose} owes {owed:,} that should be repaid or written off.")
    for account, held in sorted(without_wallet.items()):
        report.flag("balances", f"Account {account} holds {held:,} coins, but has no wallet.")


def check_escrows(report: Report, ledger: Ledger, tables: Tables) -> None:
    for account in sorted({*ledger.escrows, *tables}):
        held, chips = ledger.escrows[account], tables.get(account, 0)
        report.count("open_escrows")
        report.totals.update(in_escrow=held, on_tables=held if chips is None else chips)
        if chips not in (None, held):
            report.flag("escrows", f"Account {account} holds {held:,} coins; its table, {chips:,}.")


def _check_record(
    report: Report, transaction: Transaction, logged: TempStore[RecordedTransaction], tables: Tables
) -> None:
    memo = transaction.memo
    # Only the stake of an open house hand has no record yet.
    at_stake = memo.id == f"{memo.hand_id}:stake" and escrow_account(f"{memo.hand_id}") in tables
    if memo.game is None:
        report.totals["granted"] -= sum(e.amount for e in transaction.entries if e.account == HOUSE)
    if recorded := logged.pop(memo.id):
        if recorded != RecordedTransaction.of(transaction):
            report.flag("settlements", f"Transaction {memo.id} differs from its record.")
    elif not at_stake:
        report.flag("settlements", f"Transaction {memo.id} is in the ledger, but in no record.")
