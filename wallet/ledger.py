"""Transactions: entries that sum to zero, written once and never changed."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import bindparam, insert, or_, select

from wallet.tables import Connection, entries

HOUSE = "house"
HOUSE_LOSSES = "house:losses"
PLAYER_PREFIX = "player:"
ESCROW_PREFIX = "escrow:"
DEBT_PREFIX = "debt:"


def player_account(player_id: str) -> str:
    return PLAYER_PREFIX + player_id


def debt_account(player_id: str) -> str:
    """It stands below zero by what the player owes."""
    return DEBT_PREFIX + player_id


def escrow_account(name: str) -> str:
    return ESCROW_PREFIX + name


class Memo(NamedTuple):
    """What a transaction is for. The database refuses a second one with the same `id`."""

    id: str
    reason: str
    at: int
    game: str | None = None
    hand_id: str | None = None
    match_id: str | None = None


class Entry(NamedTuple):
    account: str
    amount: int
    balance: int | None = None


class Transaction(NamedTuple):
    memo: Memo
    entries: Sequence[Entry]
    debtors: Sequence[str] = ()
    """Of one just made: its players who owe coins after it."""


class Mark(NamedTuple):
    """Something that moved no coins, to show as an entry of 0 in these players' statements."""

    reason: str
    hand_id: str
    players: Sequence[str]


class Stakes:
    """Follows a player's entries from the first, for what they have committed."""

    def __init__(self) -> None:
        self.by_escrow: dict[str, int] = {}

    @property
    def total(self) -> int:
        return sum(self.by_escrow.values())

    def add(self, entry: Any) -> None:
        escrow = entry.match_id or entry.hand_id
        if entry.reason in ("stake", "buy_in", "top_up"):
            self.by_escrow[escrow] = self.by_escrow.get(escrow, 0) - entry.amount
        # An entry for one hand of a match leaves the player in that match.
        elif entry.reason in _RELEASING and not (entry.match_id and entry.hand_id):
            self.by_escrow.pop(escrow, None)


_RELEASING = ("payout", "cash_out", "prize", "refund", "void")
_POST = insert(entries)
_FIND = select(entries).where(entries.c.transaction_id == bindparam("id")).order_by(entries.c.leg)
_OF_ACCOUNT = entries.c.account == bindparam("account"), entries.c.balance.is_not(None)
# The ledger keeps a prize of 0, since that is what releases its buy-in.
_IN_STATEMENT = or_(entries.c.reason != "prize", entries.c.amount != 0)
_LATEST = select(entries.c.balance).where(*_OF_ACCOUNT).order_by(entries.c.id.desc()).limit(1)
_NEWEST = (
    select(entries)
    .where(*_OF_ACCOUNT, _IN_STATEMENT)
    .order_by(entries.c.id.desc())
    .limit(bindparam("most"))
)
_ALL_AFTER = (
    select(entries)
    .where(*_OF_ACCOUNT, entries.c.id > bindparam("after"))
    .order_by(entries.c.id)
    .limit(bindparam("most"))
)
_AFTER = _ALL_AFTER.where(_IN_STATEMENT)
_FEW_MATCHES = 50
_BATCH = 1000


def post(
    connection: Connection, memo: Memo, legs: Sequence[Entry], mark: Mark | None = None
) -> Transaction:
    """A mark's players must each have a leg, which gives their balance."""
    if sum(leg.amount for leg in legs) or any(type(leg.amount) is not int for leg in legs):
        raise ValueError(f"Transaction {memo.id} must be whole coins that sum to zero.")
    rows = [_row(memo, number, leg) for number, leg in enumerate(legs)]
    if mark:
        balances = {leg.account: leg.balance for leg in legs}
        marked = [Entry(name, 0, balances[name]) for name in map(player_account, mark.players)]
        its_memo = memo._replace(reason=mark.reason, hand_id=mark.hand_id)
        rows += [_row(its_memo, number, leg) for number, leg in enumerate(marked, len(legs))]
        legs = [*legs, *marked]
    connection.execute(_POST, rows)
    return Transaction(memo, legs)


def _row(memo: Memo, number: int, leg: Entry) -> dict[str, Any]:
    return {
        "transaction_id": memo.id,
        "leg": number,
        "account": leg.account,
        "amount": leg.amount,
        "balance": leg.balance,
        "reason": memo.reason,
        "at": memo.at,
        "game": memo.game,
        "hand_id": memo.hand_id,
        "match_id": memo.match_id,
    }


def get_transaction(connection: Connection, transaction_id: str) -> Transaction:
    return ask_for_transaction(connection, transaction_id)()


def ask_for_transaction(connection: Connection, transaction_id: str) -> Callable[[], Transaction]:
    """For one that will be needed later, so that its query can travel with another."""
    found = connection.execute(_FIND, {"id": transaction_id})
    return lambda: _transaction_in(found.all(), transaction_id)


def _transaction_in(rows: Sequence[Any], transaction_id: str) -> Transaction:
    if not rows:
        raise LookupError(f"The ledger has no transaction {transaction_id}.")
    first = rows[0]
    memo = Memo(transaction_id, first.reason, first.at, first.game, first.hand_id, first.match_id)
    return Transaction(memo, [Entry(row.account, row.amount, row.balance) for row in rows])


def statement(
    connection: Connection,
    player_id: str,
    before: int | None,
    limit: int,
    since: int | None = None,
    until: int | None = None,
) -> Sequence[Any]:
    """A player's entries, newest first, made at or after `since` and before `until`."""
    query = _NEWEST
    if since is not None:
        query = query.where(entries.c.at >= since)
    if until is not None:
        query = query.where(entries.c.at < until)
    if before is not None:
        query = query.where(entries.c.id < before)
    return list(connection.execute(query, {"account": player_account(player_id), "most": limit}))


def entries_after(connection: Connection, player_id: str, after: int, limit: int) -> Sequence[Any]:
    """Oldest first. None is ever skipped, since each is written under its wallet's lock."""
    account = player_account(player_id)
    return list(connection.execute(_AFTER, {"account": account, "after": after, "most": limit}))


def history(connection: Connection, account: str, after: int, limit: int) -> Sequence[Any]:
    """As `entries_after`, with those that a statement leaves out."""
    values = {"account": account, "after": after, "most": limit}
    return list(connection.execute(_ALL_AFTER, values))


def whole_history(connection: Connection, account: str) -> Iterator[Any]:
    after = 0
    while rows := history(connection, account, after, _BATCH):
        yield from rows
        after = rows[-1].id


def latest_balance(connection: Connection, account: str) -> int | None:
    balance: int | None = connection.execute(_LATEST, {"account": account}).scalar()
    return balance


def matches_entered(connection: Connection, player_id: str) -> list[str]:
    """The last few that a player has paid into, latest first."""
    bought_in = _NEWEST.where(entries.c.reason == "buy_in")
    rows = connection.execute(
        bought_in, {"account": player_account(player_id), "most": _FEW_MATCHES}
    )
    return [row.match_id for row in rows]
