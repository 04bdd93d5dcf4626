"""A wallet's row, which only sums up the ledger. One that is damaged is rebuilt from it (V1).

A row is believed if its figures agree with the copy beside them, and its balance with its latest
entry. The statement that reads or changes the row checks both, so no history is added up in play.

Wallets are always locked in the order of their ids, so two transactions cannot deadlock on them.
"""

import logging
import time
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Executable,
    Text,
    bindparam,
    cast,
    insert,
    literal_column,
    select,
    text,
    update,
)

from wallet.ledger import PLAYER_PREFIX, Stakes, debt_account, player_account, whole_history
from wallet.tables import Connection, entries, repairs, wallets

log = logging.getLogger(__name__)

GIFT_EVERY = 24 * 60 * 60 * 1000


class Wallet(NamedTuple):
    balance: int
    committed: int
    owed: int
    """Winnings from voided hands, still to be repaid."""
    next_gift_at: int


class Change(NamedTuple):
    amount: int
    commits: int = 0
    owes: int = 0


def _copy_of(*figures: ColumnElement[Any]) -> ColumnElement[str]:
    """Text, so that no damaged number can overflow, or pass for 0."""
    copy: ColumnElement[str] = wallets.c.player_id
    for figure in (*figures, wallets.c.next_gift_at):
        copy = copy + literal_column("' '", Text) + cast(figure, Text)
    return copy


_ACCOUNT = literal_column(f"'{PLAYER_PREFIX}'", Text) + wallets.c.player_id
# As a range, or PostgreSQL may walk back through everybody's entries by id.
_LATEST_BALANCE = (
    select(entries.c.balance)
    .where(entries.c.account.between(_ACCOUNT, _ACCOUNT), entries.c.balance.is_not(None))
    .order_by(entries.c.account.desc(), entries.c.id.desc())
    .limit(1)
    .scalar_subquery()
)
_IS_SOUND = (wallets.c.copy == _copy_of(wallets.c.balance, wallets.c.committed, wallets.c.owed)) & (
    wallets.c.balance == _LATEST_BALANCE
)
_IS_PLAYER = wallets.c.player_id == bindparam("player")
_READ = (
    select(wallets, _IS_SOUND.label("is_sound"))
    .where(wallets.c.player_id.in_(bindparam("players", expanding=True)))
    .order_by(wallets.c.player_id)
)
_LOCK = _READ.with_for_update(of=wallets)
_CHANGED = {
    "balance": wallets.c.balance + bindparam("amount"),
    "committed": wallets.c.committed + bindparam("commits"),
    "owed": wallets.c.owed + bindparam("owes"),
}
_CHANGE = (
    update(wallets)
    .where(_IS_PLAYER, _IS_SOUND)
    .where(wallets.c.balance >= bindparam("spends"), wallets.c.committed >= bindparam("frees"))
    .values(**_CHANGED, copy=_copy_of(*_CHANGED.values()))
    .returning(*(wallets.c[name] for name in Wallet._fields))
)
_WRITE = update(wallets).where(_IS_PLAYER)
_ADD = text(
    "INSERT INTO wallets (player_id, balance, committed, owed, next_gift_at)"
    " VALUES (:player, 0, 0, 0, 0) ON CONFLICT DO NOTHING"
)


def read_wallets(connection: Connection, players: Collection[str]) -> dict[str, Wallet]:
    """With no lock, so a damaged one is worked out but not repaired."""
    rows = _rows(connection, _READ, players)
    return {player: _believed(connection, player, rows.get(player)) for player in players}


def coins_held(connection: Connection) -> dict[str, int]:
    """By player: what they have and have committed, less what they owe. Only of sound wallets."""
    rows = connection.execute(select(wallets).where(_IS_SOUND))
    return {row.player_id: row.balance + row.committed - row.owed for row in rows}


def sound_wallet(connection: Connection, player_id: str) -> Wallet | None:
    """None if it needs repair, which locking it does."""
    row = _rows(connection, _READ, [player_id]).get(player_id)
    return _figures(row) if _is_sound(row) else None


def read_wallet(connection: Connection, player_id: str) -> Wallet:
    return read_wallets(connection, [player_id])[player_id]


def lock_wallets(connection: Connection, players: Collection[str]) -> dict[str, Wallet]:
    """Any that is damaged is repaired, and that is reported."""
    rows = _rows(connection, _LOCK, players)
    return {
        player: _figures(row) if _is_sound(row := rows.get(player)) else _repair(connection, player)
        for player in sorted(players)
    }


def change_wallet(connection: Connection, player_id: str, change: Change) -> Wallet | None:
    """None if the balance cannot cover it. The caller posts the entry."""
    values = {"player": player_id, "spends": -change.amount, "frees": -change.commits}
    if row := connection.execute(_CHANGE, values | change._asdict()).first():
        return Wallet(*row)
    held = lock_wallets(connection, [player_id])[player_id]
    if held.balance + change.amount < 0:
        return None
    committed = max(0, held.committed + change.commits)  # It must never hold up a settlement.
    balance, owed = held.balance + change.amount, held.owed + change.owes
    after = Wallet(balance, committed, owed, held.next_gift_at)
    write_wallet(connection, player_id, after)
    return after


def add_wallet(connection: Connection, player_id: str) -> bool:
    """An empty row. False if there is one already."""
    return bool(connection.execute(_ADD, {"player": player_id}).rowcount)


def write_wallet(connection: Connection, player_id: str, wallet: Wallet) -> None:
    """The caller holds its lock."""
    copy = " ".join(map(str, (player_id, *wallet)))
    connection.execute(_WRITE, {"player": player_id, "copy": copy, **wallet._asdict()})


def latest_repairs(connection: Connection, most: int) -> Sequence[Any]:
    return list(connection.execute(select(repairs).order_by(repairs.c.id.desc()).limit(most)))


def _rows(connection: Connection, query: Executable, players: Collection[str]) -> dict[str, Any]:
    return {row.player_id: row for row in connection.execute(query, {"players": list(players)})}


def _is_sound(row: Any) -> bool:
    return bool(row and row.is_sound)


def _figures(row: Any) -> Wallet:
    return Wallet(row.balance, row.committed, row.owed, row.next_gift_at)


def _believed(connection: Connection, player_id: str, row: Any) -> Wallet:
    if _is_sound(row):
        return _figures(row)
    balance, stakes, next_gift_at = 0, Stakes(), 0
    for entry in whole_history(connection, player_account(player_id)):
        balance += entry.amount
        stakes.add(entry)
        if entry.reason in ("welcome", "gift"):
            next_gift_at = entry.at + (GIFT_EVERY if entry.reason == "gift" else 0)
    # The ledger does not show that a gift was brought forward.
    stored = row and row.next_gift_at
    if type(stored) is int and (row.copy is None or str(row.copy).endswith(f" {stored}")):
        next_gift_at = min(stored, next_gift_at) if stored > 0 else next_gift_at
    owed = -sum(entry.amount for entry in whole_history(connection, debt_account(player_id)))
    return Wallet(max(0, balance), stakes.total, owed, next_gift_at)


def _repair(connection: Connection, player_id: str) -> Wallet:
    was_missing = add_wallet(connection, player_id)
    # Read again: a statement that waited for the lock could not see the latest entry.
    row = _rows(connection, _LOCK, [player_id])[player_id]
    rebuilt = _believed(connection, player_id, row)
    write_wallet(connection, player_id, rebuilt)
    figures = zip(Wallet._fields, _figures(row), rebuilt, strict=True)
    wrong = [f"{name} was {was!r:.40}, not {due}" for name, was, due in figures if was != due]
    if was_missing or wrong:
        detail = "Its row was missing." if was_missing else f"Its {'; '.join(wrong)}."
        log.error("wallet damaged", extra={"fields": {"player_id": player_id, "detail": detail}})
        repair = {"player_id": player_id, "at": time.time_ns() // 1_000_000, "detail": detail}
        connection.execute(insert(repairs), repair)
    return rebuilt
