"""Checks the log, the stored hands and rooms, the ledger and the wallets against each other."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from typing import Annotated, Literal, NamedTuple

from msgspec import Struct
from sqlalchemy import select, true

from casino.accounts.coins import RebuiltWallet, rebuilt_wallets
from casino.audit.follower import KnownHand, LogFollower
from casino.audit.money import check_money
from casino.audit.temp_store import Store, Stores, TempStore
from casino.core.clock import timestamp
from casino.core.cooperation import cooperatively
from casino.core.problems import Problem
from casino.core.values import Signed, Timestamp, Whole
from casino.hands.models import HandRow, sound_inputs
from casino.hands.store import find_hand
from casino.journal.chain import EMPTY, Head
from casino.journal.keys import read_last
from casino.journal.lookup import is_as_sealed, read_record
from casino.journal.merkle import Edge
from casino.journal.models import LogRow, QueuedRow, TreeRow
from casino.journal.queue import count_queued, is_as_queued
from casino.journal.records import HandRecord, InvalidRecord, MoneyRecord, RecordedTransaction
from casino.journal.sealer import read_head
from casino.journal.tree import leaf_in, recheck_all
from casino.matches.match import Match
from casino.matches.tournaments.tournament import Tournament
from casino.rooms.director.store import read_row, stored_in
from casino.rooms.models import RoomRow
from casino.rooms.room import Room
from casino.rooms.store import load_room
from casino.storage.backend import TRANSIENT_DB_ERRORS
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from casino.storage.paging import every_row
from casino.tournaments.removals import unfinished
from wallet import HOUSE, HOUSE_LOSSES, Transaction, escrow_account, player_account, stakes_in
from wallet.books import all_transactions, all_wallets
from wallet.ledger import DEBT_PREFIX, ESCROW_PREFIX, debt_account

MOST_LISTED = 100
_PROGRESS_EVERY = 200
_PLAUSIBLE = 2**50
"""A damaged figure beyond this would take a total past what JSON can hold."""

Check = Literal["transactions", "balances", "escrows", "settlements", "log"]
ChipsByEscrow = dict[str, int | None]
"""The chips in play. None for a damaged hand, whose void will ask the ledger."""


class Discrepancy(Struct):
    check: Check
    detail: str


class BookTotals(Struct, omit_defaults=True):
    """In coins. Balanced books have `in_wallets + in_escrow + house + house_losses` at zero."""

    in_wallets: Annotated[Signed, "Players' balances."]
    in_escrow: Annotated[Signed, "By the ledger."]
    on_tables: Annotated[Signed, "By the open hands and running matches."]
    committed: Annotated[Signed, "The players' share of the escrows, by their wallets."]
    house: Annotated[
        Signed, "What the house has won, less what it has lost, granted and is `owed`."
    ]
    house_losses: Annotated[Signed, "Less what was written off after voids."]
    granted: Annotated[Signed, "Welcome coins, gifts and operators' grants."]
    # None in a report that release 1.1 stored.
    owed: Annotated[Signed | None, "What winners of voided hands have yet to repay."] = None


class BookCounts(Struct):
    wallets: Whole = 0
    transactions: Whole = 0
    records: Annotated[Whole, "Sealed or still queued."] = 0
    finished_hands: Whole = 0
    open_escrows: Whole = 0


class Reconciliation(Struct, omit_defaults=True):
    """The books at one moment."""

    balanced: bool
    at: Timestamp
    totals: BookTotals
    counts: BookCounts
    discrepancy_count: Whole
    discrepancies: Annotated[list[Discrepancy], "The first 100."]
    # None in a report that release 1.1 stored.
    rebuilt_wallets: Annotated[list[RebuiltWallet] | None, "The latest 20."] = None


class _Findings:
    """What the checks have found so far."""

    def __init__(self, on_progress: Callable[[float], None]) -> None:
        self._on_progress = on_progress
        self.totals = BookTotals(0, 0, 0, 0, 0, 0, 0)
        self.counts = BookCounts()
        self.expected = BookCounts()
        """What the counts should reach. The log is read first, and says that for the rest."""
        self.tree_is_damaged = False
        self.discrepancy_count = 0
        self.discrepancies: list[Discrepancy] = []

    def flag(self, check: Check, detail: str) -> None:
        self.discrepancy_count += 1
        if len(self.discrepancies) < MOST_LISTED:
            self.discrepancies.append(Discrepancy(check, detail))

    def report_progress(self, count: int) -> None:
        """Give it a count that has just risen. The weights are rough shares of the work."""
        if count % _PROGRESS_EVERY == 0:
            done, due = self.counts, self.expected
            self._on_progress(
                0.5 * min(done.records / max(due.records, 1), 1)
                + 0.1 * min(done.finished_hands / max(due.finished_hands, 1), 1)
                + 0.4 * min(done.transactions / max(due.transactions, 1), 1)
            )


class _LedgerSums(NamedTuple):
    escrows: Counter[str]
    """What each holds, unless that is nothing."""
    others: Counter[str]
    """The same for every other account but the house's."""
    committed: Counter[str]
    """Each player's stakes in open house hands, and then in matches and tournaments too."""


def reconcile(
    casino: Casino, on_progress: Callable[[float], None] = lambda share: None
) -> Reconciliation:
    """A damaged tree is reported, and then rebuilt before anything more is signed (V1)."""
    with casino.snapshot() as tx:
        report = _check_all(tx, found := _Findings(on_progress))
    if found.tree_is_damaged:
        with suppress(*TRANSIENT_DB_ERRORS), casino.write() as tx:
            recheck_all(tx)
    return report


def reconcile_in(tx: Tx, on_progress: Callable[[float], None]) -> Reconciliation:
    return _check_all(tx, _Findings(on_progress))


def _check_all(tx: Tx, found: _Findings) -> Reconciliation:
    """What grows with the log is on disk; memory holds a sum for each wallet and open table."""
    with ExitStack() as cleanup:
        follower = LogFollower(Stores.temporary(cleanup))
        transactions = TempStore(RecordedTransaction, cleanup)
        _check_log(tx, found, follower, transactions)
        running = follower.running_matches()
        in_play = _check_hands(tx, found, follower.hands) | _check_rooms(tx, found, running)
        tournaments = follower.tournaments.unsettled()
        in_play |= _check_tournaments(tx, found, tournaments)
        ledger = _check_ledger(tx, found, transactions, in_play)
    for match in running.values():
        ledger.committed.update(match.format.committed(match.state))
    for tournament in tournaments.values():
        ledger.committed.update(tournament.committed)
    _check_wallets(tx, found, ledger)
    _check_escrows(found, ledger, in_play)
    return Reconciliation(
        balanced=not found.discrepancy_count,
        at=timestamp(tx.now),
        totals=found.totals,
        counts=found.counts,
        discrepancy_count=found.discrepancy_count,
        discrepancies=found.discrepancies,
        rebuilt_wallets=rebuilt_wallets(tx),
    )


def _check_log(
    tx: Tx, found: _Findings, follower: LogFollower, transactions: TempStore[RecordedTransaction]
) -> None:
    """It fills `transactions`, by id, with those that the ledger should hold."""
    found.expected.records = count_records(tx)
    for name, row in _chained_records(tx, found):
        found.counts.records += 1
        found.report_progress(found.counts.records)
        try:
            record = read_record(row)
            found.expected.finished_hands += isinstance(record, HandRecord)
            for transaction in record.transactions if isinstance(record, MoneyRecord) else ():
                transactions.put(transaction.id, transaction)
                found.expected.transactions += 1
            follower.add(record)
            if isinstance(record, MoneyRecord):
                check_money(record)
        except InvalidRecord as invalid:
            found.flag("settlements", f"{name}: {invalid}")
        except (ValueError, LookupError):
            found.flag("log", f"{name} cannot be read.")


def count_records(tx: Tx) -> int:
    queued = count_queued(tx)
    return read_head(tx).sequence + queued


def _chained_records(tx: Tx, found: _Findings) -> Iterator[tuple[str, AnyRow]]:
    head, tree = EMPTY, _TreeCheck(tx, found)
    for row in every_row(tx, select(LogRow), LogRow.sequence):
        if (row.sequence - 1, row.previous) != head or not is_as_sealed(row):
            found.flag("log", f"Record {row.sequence} was changed, or one before it removed.")
        tree.add(row)
        head = Head(row.sequence, row.hash)
        yield f"Record {row.sequence}", row
    tree.finish(head.sequence)
    for row in every_row(tx, select(QueuedRow), QueuedRow.id):
        if not is_as_queued(row):
            found.flag("log", f"Queued record {row.id} was changed.")
        yield f"Queued record {row.id}", row


def _check_hands(tx: Tx, found: _Findings, logged: Store[KnownHand]) -> ChipsByEscrow:
    """Takes each stored hand out of `logged`. Gives the chips in open house hands."""
    in_play: ChipsByEscrow = {}
    for row in every_row(tx, select(HandRow.id, HandRow.status, HandRow.match_id), HandRow.id):
        status = known.status if (known := logged.pop(row.id)) else "open"
        if row.status != "open":
            found.counts.finished_hands += 1
            found.report_progress(found.counts.finished_hands)
        if status != row.status:
            in_log = "no record of it" if status == "open" else f"it {status}"
            found.flag("settlements", f"Hand {row.id} is {row.status}; the log has {in_log}.")
        if row.status == "open" and row.match_id is None:
            inputs = sound_inputs(stored) if (stored := find_hand(tx, row.id)) else None
            chips = sum(each.stack for each in inputs.players) if inputs else None
            in_play[escrow_account(row.id)] = chips
    for hand_id, _ in logged.items():
        found.flag("settlements", f"Hand {hand_id} is in the log, but is not stored.")
    return in_play


def _check_rooms(tx: Tx, found: _Findings, logged: dict[str, Match]) -> ChipsByEscrow:
    """Gives the chips in running matches."""
    stored: dict[str, Room] = {}
    running = select(RoomRow.id).where(
        RoomRow.status.in_(["playing", "review"]), RoomRow.tournament_id.is_(None)
    )
    for row in every_row(tx, running, RoomRow.id):
        if (loaded := load_room(tx, row.id)) and (match := loaded.room.running):
            stored[match.id] = loaded.room
        else:
            found.flag("escrows", f"Room {row.id} is damaged, and cannot be read.")
    in_play: ChipsByEscrow = {}
    for match_id in sorted(stored | logged):
        if (room := stored.get(match_id)) is None or (match := room.match) is None:
            detail = f"Match {match_id} has not settled, yet no room is playing it."
            found.flag("settlements", detail)
            continue
        in_play[escrow_account(match_id)] = room.format.held(match)
        if match_id not in logged or match.stacks != logged[match_id].state.stacks:
            found.flag("settlements", f"Match {match_id} has other stacks than its hands left.")
    return in_play


def _check_tournaments(tx: Tx, found: _Findings, logged: dict[str, Tournament]) -> ChipsByEscrow:
    """Gives the pools of those that have yet to settle."""
    in_play: ChipsByEscrow = {}
    for name in sorted({*logged, *unfinished(tx, true())}):
        try:
            stored = stored_in(read_row(tx, name))
        except Problem:
            stored = None
        if stored is None:
            found.flag("escrows", f"Tournament {name} is damaged, and cannot be read.")
            continue
        state, recorded = stored.tournament, logged.get(name)
        if state.pool:
            in_play[escrow_account(name)] = state.pool
        if recorded is None or state.settled or _standing(state) != _standing(recorded):
            found.flag("settlements", f"Tournament {name} does not stand as its records left it.")
        for room_id, table in state.tables.items():
            match = loaded.room.running if (loaded := load_room(tx, room_id)) else None
            if match is None:
                found.flag("escrows", f"Room {room_id} is damaged, and cannot be read.")
            elif match.stacks != table.state.stacks:
                found.flag("settlements", f"Table {room_id} has other stacks than its tournament.")
    return in_play


def _standing(state: Tournament) -> object:
    return state.entrants, state.stacks, state.rooms, state.level


def _check_ledger(
    tx: Tx, found: _Findings, logged: TempStore[RecordedTransaction], in_play: ChipsByEscrow
) -> _LedgerSums:
    """Takes each transaction that the ledger has out of `logged`."""
    ledger = _LedgerSums(Counter(), Counter(), Counter())
    for transaction in cooperatively(all_transactions(tx.connection)):
        found.counts.transactions += 1
        found.report_progress(found.counts.transactions)
        if off := sum(entry.amount for entry in transaction.entries):
            found.flag("transactions", f"Transaction {transaction.memo.id} sums to {off:+,}.")
        for account, amount, _ in transaction.entries:
            sums = ledger.escrows if account.startswith(ESCROW_PREFIX) else ledger.others
            sums[account] += amount
            if not sums[account]:
                del sums[account]  # An emptied escrow is soon forgotten.
            if account in in_play and amount > 0 and transaction.memo.match_id is None:
                ledger.committed.update(stakes_in(transaction))
        _check_against_log(found, transaction, logged, in_play)
    for name, _ in logged.items():
        found.flag("settlements", f"Transaction {name} is in the log, but not in the ledger.")
    owed = -sum(held for name, held in ledger.others.items() if name.startswith(DEBT_PREFIX))
    found.totals.owed, found.totals.house = owed, ledger.others.pop(HOUSE, 0) - owed
    found.totals.house_losses = ledger.others.pop(HOUSE_LOSSES, 0)
    return ledger


def _check_wallets(tx: Tx, found: _Findings, ledger: _LedgerSums) -> None:
    without_wallet, committed = ledger.others.copy(), ledger.committed
    for row in cooperatively(all_wallets(tx.connection)):
        found.counts.wallets += 1
        found.report_progress(found.counts.wallets)  # Or the run would be taken for dead.
        whose = f"The wallet of player {row.player_id}"
        balance = without_wallet.pop(player_account(row.player_id), 0)
        owed = -without_wallet.pop(debt_account(row.player_id), 0)
        staked = max(committed[row.player_id], 0)
        found.totals.in_wallets += _if_plausible(row.balance)
        found.totals.committed += _if_plausible(row.committed)
        for shown, unit, source, due in (
            (row.balance, "coins", "entries", balance),
            (row.committed, "committed", "stakes", staked),
            (row.owed, "owed", "debts", owed),
        ):
            if shown != due:
                figure = f"{shown:,}" if type(shown) is int else f"{shown!r:.40}"
                found.flag("balances", f"{whose} shows {figure} {unit}; its {source}, {due:,}.")
        if owed and (balance or not staked):
            found.flag("balances", f"{whose} owes {owed:,} that should be repaid or written off.")
    for account, held in sorted(without_wallet.items()):
        found.flag("balances", f"Account {account} holds {held:,} coins, but has no wallet.")


def _if_plausible(figure: object) -> int:
    return figure if type(figure) is int and abs(figure) < _PLAUSIBLE else 0


def _check_escrows(found: _Findings, ledger: _LedgerSums, in_play: ChipsByEscrow) -> None:
    for account in sorted({*ledger.escrows, *in_play}):
        held, chips = ledger.escrows[account], in_play.get(account, 0)
        found.counts.open_escrows += 1
        found.totals.in_escrow += held
        found.totals.on_tables += held if chips is None else chips
        if chips not in (None, held):
            found.flag("escrows", f"Account {account} holds {held:,} coins; its table, {chips:,}.")


def _check_against_log(
    found: _Findings,
    transaction: Transaction,
    logged: TempStore[RecordedTransaction],
    in_play: ChipsByEscrow,
) -> None:
    memo = transaction.memo
    # Only the stake of an open house hand has no record yet.
    at_stake = memo.id == f"{memo.hand_id}:stake" and escrow_account(f"{memo.hand_id}") in in_play
    if memo.game is None:
        found.totals.granted -= sum(e.amount for e in transaction.entries if e.account == HOUSE)
    if recorded := logged.pop(memo.id):
        if recorded != RecordedTransaction.of(transaction):
            found.flag("settlements", f"Transaction {memo.id} differs from its record.")
    elif not at_stake:
        found.flag("settlements", f"Transaction {memo.id} is in the ledger, but in no record.")


class _TreeCheck:
    """Checks the stored Merkle tree and the last checkpoint against the records (D3).

    Give it each sealed record in turn, and then call `finish`.
    """

    def __init__(self, tx: Tx, found: _Findings) -> None:
        self._found, self._last = found, read_last(tx)
        self._signed = self._last and self._last.opened()
        self._rows = every_row(tx, select(TreeRow), TreeRow.sequence)
        self._next = next(self._rows, None)
        self._edge = Edge()
        self._is_log_sound = True
        self._first_wrong: int | None = None

    def add(self, record: AnyRow) -> None:
        """Once the log itself is damaged, there is nothing to compare the tree with."""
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
                self._found.tree_is_damaged = True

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
        self._found.flag("log", detail)
