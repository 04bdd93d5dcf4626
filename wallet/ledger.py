"""Transactions: entries that sum to zero, written once and never changed."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, bindparam, func, insert, select

from wallet.tables import entries

HOUSE = "house"
HOUSE_LOSSES = "house:losses"
PLAYER_PREFIX = "player:"
ESCROW_PREFIX = "escrow:"


def player_account(player_id: str) -> str:
    return PLAYER_PREFIX + player_id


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


class Mark(NamedTuple):
    """Something that moved no coins, to show as an entry of 0 in these players' statements."""

    reason: str
    hand_id: str
    players: Sequence[str]


_POST = insert(entries).inline().execution_options(batched=True)
_FIND = select(entries).where(entries.c.transaction_id == bindparam("id")).order_by(entries.c.leg)


def post(
    connection: Connection, memo: Memo, legs: Sequence[Entry], mark: Mark | None = None
) -> Transaction:
    """A mark's players must each have a leg, which gives their balance."""
    if sum(leg.amount for leg in legs) or any(type(leg.amount) is not int for leg in legs):
        raise ValueError(f"Transaction {memo.id} must be whole coins that sum to zero.")
    shared = memo._asdict()
    shared["transaction_id"] = shared.pop("id")
    rows = [{**shared, **leg._asdict(), "leg": number} for number, leg in enumerate(legs)]
    if mark:
        balances = {leg.account: leg.balance for leg in legs}
        marked = [Entry(name, 0, balances[name]) for name in map(player_account, mark.players)]
        shared |= {"reason": mark.reason, "hand_id": mark.hand_id}
        rows += [{**shared, **leg._asdict(), "leg": n} for n, leg in enumerate(marked, len(legs))]
        legs = [*legs, *marked]
    connection.execute(_POST, rows)
    return Transaction(memo, legs)


def get_transaction(connection: Connection, transaction_id: str) -> Transaction:
    rows = connection.execute(_FIND, {"id": transaction_id}).all()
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
) -> Sequence[Row[*tuple[Any, ...]]]:
    """A player's entries, newest first, made at or after `since` and before `until`."""
    query = select(entries).where(*_in_statement(player_id))
    if since is not None:
        query = query.where(entries.c.at >= since)
    if until is not None:
        query = query.where(entries.c.at < until)
    if before is not None:
        query = query.where(entries.c.id < before)
    return connection.execute(query.order_by(entries.c.id.desc()).limit(limit)).all()


def entries_after(
    connection: Connection, player_id: str, after: int, limit: int
) -> Sequence[Row[*tuple[Any, ...]]]:
    """Oldest first. None is ever skipped, since each is written under its wallet's lock."""
    query = select(entries).where(*_in_statement(player_id), entries.c.id > after)
    return connection.execute(query.order_by(entries.c.id).limit(limit)).all()


def unsettled_matches(connection: Connection, player_id: str) -> list[str]:
    """The matches that a player has paid into and had no entry from. It reads their statement."""
    query = (
        select(entries.c.match_id)
        .where(*_in_statement(player_id))
        .where(entries.c.match_id.is_not(None))
        .group_by(entries.c.match_id)
        .having(func.count() == 1)
    )
    return list(connection.execute(query).scalars())


def _in_statement(player_id: str) -> tuple[ColumnElement[bool], ...]:
    return entries.c.account == player_account(player_id), entries.c.balance.is_not(None)
