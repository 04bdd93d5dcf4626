"""The whole ledger and every wallet, a batch at a time. Read them inside one snapshot."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from sqlalchemy import select, tuple_

from wallet.ledger import Entry, Memo, Transaction
from wallet.tables import Connection, entries, wallets

_BATCH = 1000


def all_transactions(connection: Connection) -> Iterator[Transaction]:
    """In the order of their ids."""
    for name, legs in groupby(_all_entries(connection), lambda row: row.transaction_id):
        rows = list(legs)
        first = rows[0]
        memo = Memo(name, first.reason, first.at, first.game, first.hand_id, first.match_id)
        yield Transaction(memo, [Entry(row.account, row.amount, row.balance) for row in rows])


def all_wallets(connection: Connection) -> Iterator[Any]:
    query = select(wallets).order_by(wallets.c.player_id).limit(_BATCH)
    rows = connection.execute(query).all()
    while rows:
        yield from rows
        rows = connection.execute(query.where(wallets.c.player_id > rows[-1].player_id)).all()


def _all_entries(connection: Connection) -> Iterator[Any]:
    key = (entries.c.transaction_id, entries.c.leg)
    query = select(entries).order_by(*key).limit(_BATCH)
    rows = connection.execute(query).all()
    while rows:
        yield from rows
        later = tuple_(*key) > (rows[-1].transaction_id, rows[-1].leg)
        rows = connection.execute(query.where(later)).all()
