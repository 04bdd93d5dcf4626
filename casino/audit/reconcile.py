"""Checks the log, the stored hands and rooms, the ledger and the wallets against each other."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from typing import NamedTuple

from sqlalchemy import func, select

from casino.accounts.coins import rebuilt_wallets
from casino.audit.follower import KnownHand, LogFollower
from casino.audit.money import check_money
from casino.audit.temp_store import TempStore
from casino.core.clock import timestamp
from casino.core.cooperation import cooperatively
from casino.core.problems import Problem
from casino.hands.models import HandRow, sound_inputs
from casino.hands.store import find_hand
from casino.journal.chain import EMPTY, Head
from casino.journal.keys import read_last
from casino.journal.lookup import is_as_sealed, read_record
from casino.journal.merkle import Edge
from casino.journal.models import LogRow, QueuedRow, TreeRow
from casino.journal.queue import is_as_queued
from casino.journal.records import HandRecord, InvalidRecord, MoneyRecord, RecordedTransaction
from casino.journal.sealer import read_head
from casino.journal.tree import leaf_in, recheck_all
from casino.matches.match import Match
from casino.rooms.models import RoomRow
from casino.rooms.room import Room
from casino.rooms.store import load_room
from casino.storage.backend import DATABASE_TROUBLE
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from casino.storage.paging import every_row
from games.contract import Json
from wallet import HOUSE, HOUSE_LOSSES, Transaction, escrow_account, player_account, stakes_in
from wallet.books import all_transactions, all_wallets
from wallet.ledger import DEBT_PREFIX, ESCROW_PREFIX, debt_account

MOST_LISTED = 100
_TOTALS = (
    "in_wallets",
    "in_escrow",
    "on_tables",
    "committed",
    "house",
    "house_losses",
    "granted",
    "owed",
)
_COUNTS = ("wallets", "transactions", "records", "finished_hands", "open_escrows")
_SHARES = {"records": 0.5, "finished_hands": 0.1, "transactions": 0.4}
"""Of the work, roughly."""
_PROGRESS_EVERY = 200


class Report:
    def __init__(self, on_progress: Callable[[float], None]) -> None:
        self._on_progress = on_progress
        self.expected: Counter[str] = Counter()
        """What the counts should reach. The log is read first, and says that for the rest."""
        self.totals: Counter[str] = Counter()
        self.counts: Counter[str] = Counter()
        self.tree_is_damaged = False
        self._found = 0
        self._listed: list[Json] = []

    def count(self, name: str) -> None:
        self.counts[name] += 1
        if self.counts[name] % _PROGRESS_EVERY == 0:
            done = {each: self.counts[each] / max(self.expected[each], 1) for each in _SHARES}
            self._on_progress(sum(min(done[each], 1) * share for each, share in _SHARES.items()))

    def flag(self, check: str, detail: str) -> None:
        self._found += 1
        if len(self._listed) < MOST_LISTED:
            self._listed.append({"check": check, "detail": detail})

    def as_of(self, at: int) -> Json:
        return {
            "balanced": not self._found,
            "at": timestamp(at),
            "totals": {name: self.totals[name] for name in _TOTALS},
            "counts": {name: self.counts[name] for name in _COUNTS},
            "discrepancy_count": self._found,
            "discrepancies": self._listed,
        }


def check_log(
    tx: Tx, report: Report, follower: LogFollower, transactions: TempStore[RecordedTransaction]
) -> None:
    """It fills `transactions`, by id, with those that the ledger should hold."""
    report.expected["records"] = count_records(tx)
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


def count_records(tx: Tx) -> int:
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


class TreeCheck:
    """Give it each sealed record in turn, and then call `finish`."""

    def __init__(self, tx: Tx, report: Report) -> None:
        self._report, self._last = report, read_last(tx)
        self._signed = self._last and self._last.opened()
        self._rows = every_row(tx, select(TreeRow), TreeRow.sequence)
        self._next = next(self._rows, None)
        self._edge = Edge()
        self._is_log_sound = True
        self._first_wrong: int | None = None

    def add(self, record: AnyRow) -> None:
        """Once the log itself is damaged, there is nothing to hold the tree against."""
        self._is_log_sound &= record.sequence == self._edge.size + 1
        if not self._is_log_sound:
            return
        try:
            hashes = b"".join(self._edge.add(leaf_in(record).hashed()))
        except Problem:
            self._is_log_sound = False
            return
        stored = self._take_rows(record.sequence)
        is_due = self._signed and record.sequence <= self._signed.size
        if stored != hashes and (is_due or stored is not None):
            self._note_wrong_row(record.sequence)
        if self._signed and (self._signed.size == record.sequence):
            self._is_log_sound = self._signed.root == self._edge.root
            if not self._is_log_sound:
                self._flag(f"The first {record.sequence} records are not those that were signed.")

    def finish(self, head: int) -> None:
        if self._last and self._last.note is not None and not self._signed:
            self._flag("The last checkpoint is damaged.")
        if self._signed and head < self._signed.size:
            self._flag(f"The log ends at record {head}, but {self._signed.size} were signed.")
        elif self._is_log_sound:
            if self._next:
                self._note_wrong_row(self._next.sequence)
            if self._first_wrong is not None:
                self._flag(f"The signed tree is damaged, first at record {self._first_wrong}.")
                self._report.tree_is_damaged = True

    def _take_rows(self, sequence: int) -> object:
        """Gives this record's hashes, if they are stored."""
        stored = None
        while self._next and self._next.sequence <= sequence:
            if self._next.sequence == sequence:
                stored = self._next.hashes
            else:
                self._note_wrong_row(self._next.sequence)
            self._next = next(self._rows, None)
        return stored

    def _note_wrong_row(self, sequence: int) -> None:
        if self._first_wrong is None:
            self._first_wrong = sequence

    def _flag(self, detail: str) -> None:
        self._report.flag("log", detail)


ChipsByEscrow = dict[str, int | None]
"""The chips in play, by escrow. None for a damaged hand, whose void will ask the ledger."""


def check_hands(tx: Tx, report: Report, logged: TempStore[KnownHand]) -> ChipsByEscrow:
    """Takes each stored hand out of `logged`. Gives the open house hands."""
    in_play: ChipsByEscrow = {}
    for row in every_row(tx, select(HandRow.id, HandRow.status, HandRow.match_id), HandRow.id):
        status = known.status if (known := logged.pop(row.id)) else "open"
        if row.status != "open":
            report.count("finished_hands")
        if status != row.status:
            in_log = "no record of it" if status == "open" else f"it {status}"
            report.flag("settlements", f"Hand {row.id} is {row.status}; the log has {in_log}.")
        if row.status == "open" and row.match_id is None:
            inputs = sound_inputs(stored) if (stored := find_hand(tx, row.id)) else None
            chips = sum(each.stack for each in inputs.players) if inputs else None
            in_play[escrow_account(row.id)] = chips
    for hand_id, _ in logged.items():
        report.flag("settlements", f"Hand {hand_id} is in the log, but is not stored.")
    return in_play


def check_rooms(tx: Tx, report: Report, logged: dict[str, Match]) -> ChipsByEscrow:
    """Gives the running matches."""
    stored: dict[str, Room] = {}
    running = select(RoomRow.id).where(RoomRow.status.in_(["playing", "review"]))
    for row in every_row(tx, running, RoomRow.id):
        if (loaded := load_room(tx, row.id)) and (match := loaded.room.running):
            stored[match.id] = loaded.room
        else:
            report.flag("escrows", f"Room {row.id} is damaged, and cannot be read.")
    in_play: ChipsByEscrow = {}
    for match_id in sorted(stored | logged):
        if (room := stored.get(match_id)) is None or (match := room.match) is None:
            detail = f"Match {match_id} has not settled, yet no room is playing it."
            report.flag("settlements", detail)
            continue
        in_play[escrow_account(match_id)] = room.format.held(match)
        if match_id not in logged or match.stacks != logged[match_id].state.stacks:
            report.flag("settlements", f"Match {match_id} has other stacks than its hands left.")
    return in_play


def committed_in(logged: dict[str, Match]) -> Counter[str]:
    """Each player's stakes in the running matches."""
    committed: Counter[str] = Counter()
    for match in logged.values():
        committed.update(match.format.committed(match.state))
    return committed


_PLAUSIBLE = 2**50
"""A damaged figure beyond this would take a total past what JSON can hold."""


class LedgerSums(NamedTuple):
    escrows: Counter[str]
    """What each holds, unless that is nothing."""
    others: Counter[str]
    """The same for every other account but the house's."""
    committed: Counter[str]
    """Each player's stakes in open house hands."""


def check_ledger(
    tx: Tx, report: Report, logged: TempStore[RecordedTransaction], in_play: ChipsByEscrow
) -> LedgerSums:
    """Takes each transaction that the ledger has out of `logged`."""
    ledger = LedgerSums(Counter(), Counter(), Counter())
    for transaction in cooperatively(all_transactions(tx.connection)):
        report.count("transactions")
        if off := sum(entry.amount for entry in transaction.entries):
            report.flag("transactions", f"Transaction {transaction.memo.id} sums to {off:+,}.")
        for account, amount, _ in transaction.entries:
            sums = ledger.escrows if account.startswith(ESCROW_PREFIX) else ledger.others
            sums[account] += amount
            if not sums[account]:
                del sums[account]  # An emptied escrow is soon forgotten.
            if account in in_play and amount > 0 and transaction.memo.match_id is None:
                ledger.committed.update(stakes_in(transaction))
        _check_record(report, transaction, logged, in_play)
    for name, _ in logged.items():
        report.flag("settlements", f"Transaction {name} is in the log, but not in the ledger.")
    owed = -sum(held for name, held in ledger.others.items() if name.startswith(DEBT_PREFIX))
    report.totals.update(owed=owed, house=ledger.others.pop(HOUSE, 0) - owed)
    report.totals["house_losses"] = ledger.others.pop(HOUSE_LOSSES, 0)
    return ledger


def check_wallets(tx: Tx, report: Report, ledger: LedgerSums, in_matches: Counter[str]) -> None:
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


def check_escrows(report: Report, ledger: LedgerSums, in_play: ChipsByEscrow) -> None:
    for account in sorted({*ledger.escrows, *in_play}):
        held, chips = ledger.escrows[account], in_play.get(account, 0)
        report.count("open_escrows")
        report.totals.update(in_escrow=held, on_tables=held if chips is None else chips)
        if chips not in (None, held):
            report.flag("escrows", f"Account {account} holds {held:,} coins; its table, {chips:,}.")


def _check_record(
    report: Report,
    transaction: Transaction,
    logged: TempStore[RecordedTransaction],
    in_play: ChipsByEscrow,
) -> None:
    memo = transaction.memo
    # Only the stake of an open house hand has no record yet.
    at_stake = memo.id == f"{memo.hand_id}:stake" and escrow_account(f"{memo.hand_id}") in in_play
    if memo.game is None:
        report.totals["granted"] -= sum(e.amount for e in transaction.entries if e.account == HOUSE)
    if recorded := logged.pop(memo.id):
        if recorded != RecordedTransaction.of(transaction):
            report.flag("settlements", f"Transaction {memo.id} differs from its record.")
    elif not at_stake:
        report.flag("settlements", f"Transaction {memo.id} is in the ledger, but in no record.")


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
        in_play = check_hands(tx, report, follower.hands) | check_rooms(tx, report, running)
        ledger = check_ledger(tx, report, transactions, in_play)
        check_wallets(tx, report, ledger, committed_in(running))
        check_escrows(report, ledger, in_play)
        return {**report.as_of(tx.now), "rebuilt_wallets": rebuilt_wallets(tx)}
