"""Holds the log, the tables, the ledger and the wallets against each other, as of one moment."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import Any, TypeVar

import orjson
from sqlalchemy import Select, select
from sqlalchemy.orm import InstrumentedAttribute

from casino.backoffice import money
from casino.backoffice.scratch import Scratch
from casino.core.clock import timestamp
from casino.core.turns import let_others_run
from casino.hands.models import HandRow
from casino.hands.store import sound_terms
from casino.journal.chain import EMPTY, Head, record_hash
from casino.journal.lookup import body_of
from casino.journal.models import LogRow, QueuedRow
from casino.journal.queue import show_transaction
from casino.rooms.models import RoomRow
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from games.contract import Json
from wallet import HOUSE, HOUSE_LOSSES, Transaction, escrow_account, player_account, stakes_in
from wallet.books import all_transactions, all_wallets
from wallet.ledger import ESCROW_PREFIX

MOST_LISTED = 100
_BATCH = 500
_UNREADABLE = (ValueError, LookupError, TypeError, AttributeError)

T = TypeVar("T")


def reconcile(casino: Casino) -> Json:
    with casino.snapshot() as tx, closing(Scratch()) as hands, closing(Scratch()) as recorded:
        books = _Books(tx, hands, recorded)
        books.read_log()
        books.read_hands()
        books.read_rooms()
        books.read_ledger()
        books.read_wallets()
        books.compare_escrows()
        return books.report()


class _Books:
    """What grows with the log is on disk; memory holds a sum per wallet and per open table."""

    def __init__(self, tx: Tx, hands: Scratch, recorded: Scratch) -> None:
        self.tx = tx
        self.hands = hands
        """Each recorded hand's status and nets."""
        self.recorded = recorded
        """The ledger transactions that records carry."""
        self.matches: dict[str, dict[int, int]] = {}
        """The stacks of each running match, by the log."""
        self.tables: dict[str, int | None] = {}
        """The chips in play by escrow; None for a damaged hand, whose void will ask the ledger."""
        self.accounts: Counter[str] = Counter()
        self.committed: Counter[str] = Counter()
        self.totals: Counter[str] = Counter()
        self.counts: Counter[str] = Counter()
        self.discrepancies: list[Json] = []

    def flag(self, check: str, detail: str) -> None:
        self.counts["discrepancies"] += 1
        if len(self.discrepancies) < MOST_LISTED:
            self.discrepancies.append({"check": check, "detail": detail})

    def read_log(self) -> None:
        head = EMPTY
        for row in self._all(select(LogRow), LogRow.sequence):
            body = orjson.Fragment(row.body)
            digest = record_hash(head.sequence + 1, row.type, row.version, head.hash, body)
            if (digest, head.hash) != (row.hash, row.previous):
                self.flag("log", f"Record {row.sequence} was changed, or one before it removed.")
            head = Head(row.sequence, row.hash)
            self._read_record(f"Record {row.sequence}", row)
        for row in self._all(select(QueuedRow), QueuedRow.id):
            self._read_record(f"Queued record {row.id}", row)

    def _read_record(self, name: str, row: AnyRow) -> None:
        self.counts["records"] += 1
        try:
            body = body_of(row)
            for transaction in body.get("transactions", ()):
                self.recorded.put(transaction["id"], transaction)
            self._follow(row.type, body)
            money.check_money(row.type, body)
        except money.Wrong as wrong:
            self.flag("settlements", f"{name}: {wrong}")
        except _UNREADABLE:
            self.flag("log", f"{name} cannot be read.")

    def _follow(self, kind: str, body: Json) -> None:
        match_id = body.get("match_id", "")
        if kind == "match_started":
            self.matches[match_id] = _stacks(body["players"], "stack")
        elif kind == "match_settled":
            if self.matches.pop(match_id, None) != _stacks(body["players"], "stack"):
                raise money.Wrong(f"Match {match_id} paid out other stacks than its hands left.")
        elif kind == "hand":
            if not self.hands.add(body["id"], [body["status"], money.nets_of(body)]):
                raise money.Wrong(f"Hand {body['id']} is recorded twice.")
            if match_id:
                stacks = self.matches.get(match_id, {})
                before = {seat: chips for seat, chips in stacks.items() if chips}
                stacks.update(after := _stacks(body["players"], "stack_after"))
                if before != _stacks(body["players"], "stack_before"):
                    raise money.Wrong(f"Hand {body['id']} began with stacks that no record left.")
                if sum(before.values()) != sum(after.values()):
                    raise money.Wrong(f"Hand {body['id']} made or lost chips.")
        elif kind == "void":
            status, nets = self.hands.get(body["hand_id"]) or (None, [])
            if status != "settled":
                raise money.Wrong(f"Hand {body['hand_id']} was not there to be voided.")
            self.hands.put(body["hand_id"], ["voided", nets])
            money.check_reversal(body, nets)

    def read_hands(self) -> None:
        for row in self._all(select(HandRow.id, HandRow.status, HandRow.match_id), HandRow.id):
            status, _ = self.hands.pop(row.id) or ("open", None)
            self.counts["finished_hands"] += row.status != "open"
            if status != row.status:
                in_log = "no record of it" if status == "open" else f"it {status}"
                self.flag("settlements", f"Hand {row.id} is {row.status}; the log has {in_log}.")
            if row.status == "open" and row.match_id is None:
                terms = sound_terms(self.tx.run(select(HandRow).filter_by(id=row.id)).one())
                chips = sum(each["stack"] for each in terms["players"]) if terms else None
                self.tables[escrow_account(row.id)] = chips
        for hand_id, _ in self.hands.items():
            self.flag("settlements", f"Hand {hand_id} is in the log, but is not stored.")

    def read_rooms(self) -> None:
        in_play = select(RoomRow.id, RoomRow.state).where(RoomRow.status.in_(["playing", "review"]))
        for row in self._all(in_play, RoomRow.id):
            try:
                match = orjson.loads(row.state)["match"]
                match_id, stacks = match["id"], _stacks(match["players"], "stack")
                self.tables[escrow_account(match_id)] = sum(stacks.values())
            except _UNREADABLE:
                self.flag("escrows", f"Room {row.id} cannot be read.")
                continue
            if self.matches.pop(match_id, None) != stacks:
                self.flag("settlements", f"Match {match_id} has other stacks than its hands left.")
        for match_id in self.matches:
            self.flag(
                "settlements", f"Match {match_id} has not settled, yet no room is playing it."
            )

    def read_ledger(self) -> None:
        for transaction in _paced(all_transactions(self.tx.connection)):
            self.counts["transactions"] += 1
            if off := sum(entry.amount for entry in transaction.entries):
                self.flag("transactions", f"Transaction {transaction.memo.id} sums to {off:+,}.")
            for account, amount, _ in transaction.entries:
                self.accounts[account] += amount
                if not self.accounts[account]:
                    del self.accounts[account]  # An emptied escrow is soon forgotten.
                if account in self.tables and amount > 0:
                    self.committed.update(stakes_in(transaction))
            self._compare_with_log(transaction)
        for name, _ in self.recorded.items():
            self.flag("settlements", f"Transaction {name} is in the log, but not in the ledger.")

    def _compare_with_log(self, transaction: Transaction) -> None:
        memo = transaction.memo
        if recorded := self.recorded.pop(memo.id):
            if recorded != show_transaction(transaction):
                self.flag("settlements", f"Transaction {memo.id} differs from its record.")
        elif memo.game is None:
            self.totals["granted"] -= sum(
                e.amount for e in transaction.entries if e.account == HOUSE
            )
        elif (
            memo.id != f"{memo.hand_id}:stake"
            or escrow_account(f"{memo.hand_id}") not in self.tables
        ):
            # Only the stake of an open house hand has no record yet.
            self.flag("settlements", f"Transaction {memo.id} is in the ledger, but in no record.")

    def read_wallets(self) -> None:
        for row in _paced(all_wallets(self.tx.connection)):
            self.counts["wallets"] += 1
            self.totals.update(in_wallets=row.balance, committed=row.committed)
            whose = f"The wallet of player {row.player_id} shows"
            if row.balance != (entered := self.accounts.pop(player_account(row.player_id), 0)):
                self.flag("balances", f"{whose} {row.balance:,} coins; its entries, {entered:,}.")
            if row.committed != (staked := self.committed[row.player_id]):
                self.flag(
                    "balances", f"{whose} {row.committed:,} committed; its stakes, {staked:,}."
                )

    def compare_escrows(self) -> None:
        self.totals["house"] = self.accounts.pop(HOUSE, 0)
        self.totals["house_losses"] = self.accounts.pop(HOUSE_LOSSES, 0)
        for account in sorted({*self.accounts, *self.tables}):
            held, chips = self.accounts[account], self.tables.get(account, 0)
            if not account.startswith(ESCROW_PREFIX):
                self.flag("balances", f"Account {account} holds {held:,} coins, but has no wallet.")
                continue
            self.counts["open_escrows"] += 1
            self.totals.update(in_escrow=held, on_tables=held if chips is None else chips)
            if chips not in (None, held):
                self.flag(
                    "escrows", f"Account {account} holds {held:,} coins; its table, {chips:,}."
                )

    def report(self) -> Json:
        totals = ("in_wallets", "in_escrow", "on_tables", "committed", "house", "house_losses")
        counts = ("wallets", "transactions", "records", "finished_hands", "open_escrows")
        return {
            "balanced": not self.discrepancies,
            "at": timestamp(self.tx.now),
            "totals": {name: self.totals[name] for name in (*totals, "granted")},
            "counts": {name: self.counts[name] for name in counts},
            "discrepancy_count": self.counts["discrepancies"],
            "discrepancies": self.discrepancies,
        }

    def _all(
        self, query: Select[*tuple[Any, ...]], key: InstrumentedAttribute[Any]
    ) -> Iterator[AnyRow]:
        query = query.order_by(key).limit(_BATCH)
        rows = self.tx.all(query)
        while rows:
            yield from _paced(rows)
            rows = self.tx.all(query.where(key > getattr(rows[-1], key.key)))


def _stacks(players: Iterable[Json], field: str) -> dict[int, int]:
    return {each["seat"]: each[field] for each in players}


def _paced(items: Iterable[T]) -> Iterator[T]:
    """Lets a worker's other requests run in between."""
    for count, item in enumerate(items, 1):
        yield item
        if count % 100 == 0:
            let_others_run()
