"""Players' balances, and every way that coins reach or leave them.

Wallets are always locked in the order of their ids, so two transactions cannot deadlock on them.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from sqlalchemy import bindparam, insert, select, update

from wallet.ledger import (
    ESCROW_PREFIX,
    HOUSE,
    HOUSE_LOSSES,
    PLAYER_PREFIX,
    Entry,
    Mark,
    Memo,
    Transaction,
    escrow_account,
    latest_balance,
    player_account,
    post,
)
from wallet.tables import Connection, wallets


class Wallet(NamedTuple):
    balance: int
    committed: int
    next_gift_at: int


class InsufficientCoins(Exception):
    def __init__(self, short: Mapping[str, int]) -> None:
        super().__init__("A wallet cannot cover its stake.")
        self.balances = short
        """The balance of each player who cannot pay."""


class GiftNotDue(Exception):
    def __init__(self, due_at: int) -> None:
        super().__init__("The next gift is not due yet.")
        self.due_at = due_at


_IS_PLAYER = wallets.c.player_id == bindparam("player")
_READ = select(wallets.c.balance, wallets.c.committed, wallets.c.next_gift_at).where(_IS_PLAYER)
_BALANCES = (
    select(wallets.c.player_id, wallets.c.balance)
    .where(wallets.c.player_id.in_(bindparam("players", expanding=True)))
    .order_by(wallets.c.player_id)
)
_LOCK_BALANCES = _BALANCES.with_for_update()
_MOVE = (
    update(wallets)
    .where(_IS_PLAYER, wallets.c.balance + bindparam("amount") >= 0)
    .values(
        balance=wallets.c.balance + bindparam("amount"),
        committed=wallets.c.committed + bindparam("commits"),
    )
    .returning(wallets.c.balance)
)


def read_wallet(connection: Connection, player_id: str) -> Wallet:
    return Wallet(*connection.execute(_READ, {"player": player_id}).one())


def balances(
    connection: Connection, players: Collection[str], *, lock: bool = False
) -> dict[str, int]:
    query = _LOCK_BALANCES if lock else _BALANCES
    rows = connection.execute(query, {"players": list(players)})
    return {row.player_id: row.balance for row in rows}


def open_wallet(connection: Connection, memo: Memo, player_id: str, coins: int) -> None:
    """Create a wallet holding a grant from the house, with its first gift due at once."""
    connection.execute(
        insert(wallets), {"player_id": player_id, "balance": 0, "committed": 0, "next_gift_at": 0}
    )
    _grant(connection, memo, player_id, coins, memo.at)


def claim_gift(connection: Connection, memo: Memo, player_id: str, coins: int, every: int) -> None:
    due_at = connection.execute(_READ.with_for_update(), {"player": player_id}).one().next_gift_at
    if memo.at < due_at:
        raise GiftNotDue(due_at)
    _grant(connection, memo, player_id, coins, memo.at + every)


def bring_gift_forward(connection: Connection, player_id: str, latest: int) -> bool:
    """False if it was due by then already."""
    later = update(wallets).where(_IS_PLAYER, wallets.c.next_gift_at > latest)
    return bool(connection.execute(later, {"player": player_id, "next_gift_at": latest}).rowcount)


def adjust(connection: Connection, memo: Memo, player_id: str, coins: int) -> Transaction:
    """The house gives `coins`, or takes them if that is negative."""
    legs = [*_move(connection, {player_id: (coins, 0)}), Entry(HOUSE, -coins)]
    return post(connection, memo, legs)


def commit_stakes(
    connection: Connection, memo: Memo, escrow: str, stakes: Mapping[str, int], house: int = 0
) -> Transaction:
    """Move every stake into escrow, with `house` from the house, or raise `InsufficientCoins`."""
    if min(*stakes.values(), house) < 0:
        raise ValueError("A stake cannot be negative.")
    legs = _move(connection, {player: (-stake, stake) for player, stake in stakes.items()})
    if house:
        legs.append(Entry(HOUSE, -house))
    legs.append(Entry(escrow_account(escrow), sum(stakes.values()) + house))
    return post(connection, memo, legs)


def stakes_in(commitment: Transaction) -> dict[str, int]:
    """What each player put up in a `commit_stakes` transaction."""
    return {
        entry.account.removeprefix(PLAYER_PREFIX): -entry.amount
        for entry in commitment.entries
        if entry.account.startswith(PLAYER_PREFIX)
    }


def escrow_in(commitment: Transaction) -> Entry:
    """The escrow that a `commit_stakes` transaction filled, and with how much."""
    return next(entry for entry in commitment.entries if entry.account.startswith(ESCROW_PREFIX))


def release_stakes(
    connection: Connection,
    memo: Memo,
    commitment: Transaction,
    payouts: Mapping[str, int],
    mark: Mark | None = None,
) -> Transaction:
    """Empty the escrow that `commitment` filled. The house takes or makes up the difference."""
    stakes = stakes_in(commitment)
    return empty_escrow(connection, memo, escrow_in(commitment), stakes, payouts, mark)


def empty_escrow(
    connection: Connection,
    memo: Memo,
    escrow: Entry,
    stakes: Mapping[str, int],
    payouts: Mapping[str, int],
    mark: Mark | None = None,
) -> Transaction:
    if payouts.keys() != stakes.keys() or min(payouts.values(), default=0) < 0:
        raise ValueError("Each player who staked gets a payout of zero or more, and nobody else.")
    legs = _move(connection, {player: (payouts[player], -stakes[player]) for player in stakes})
    if house := escrow.amount - sum(payouts.values()):
        legs.append(Entry(HOUSE, house))
    legs.append(Entry(escrow.account, -escrow.amount))
    return post(connection, memo, legs, mark)


def change_escrow(
    connection: Connection, memo: Memo, escrow: Entry, player: str | None, coins: int, commits: int
) -> Transaction:
    """Add `coins` to an open escrow from a player or the house, or take them out if negative.

    The caller keeps anyone else from changing it, since its entry carries the running total.
    """
    if escrow.amount + coins < 0:
        raise ValueError("An escrow cannot pay more than it holds.")
    legs = _move(connection, {player: (-coins, commits)}) if player else [Entry(HOUSE, -coins)]
    return post(connection, memo, [*legs, Entry(escrow.account, coins, escrow.amount + coins)])


def escrow_now(connection: Connection, commitment: Transaction) -> Entry:
    """As `escrow_in`, but after any `change_escrow`."""
    opened = escrow_in(commitment)
    held = latest_balance(connection, opened.account)
    return opened if held is None else Entry(opened.account, held)


def reverse(
    connection: Connection, memo: Memo, nets: Mapping[str, int]
) -> tuple[Transaction, dict[str, int]]:
    """Take back what each player won and return what they lost.

    Also gives what each wallet could not repay, which is booked as the house's loss.
    """
    held = balances(connection, nets, lock=True)
    unpaid = {player: max(0, net - held[player]) for player, net in nets.items()}
    legs = _move(connection, {player: (unpaid[player] - net, 0) for player, net in nets.items()})
    legs.append(Entry(HOUSE, sum(nets.values())))
    if lost := sum(unpaid.values()):
        legs.append(Entry(HOUSE_LOSSES, -lost))
    return post(connection, memo, legs), unpaid


def _grant(connection: Connection, memo: Memo, player_id: str, coins: int, next_gift: int) -> None:
    connection.execute(
        update(wallets).where(_IS_PLAYER), {"player": player_id, "next_gift_at": next_gift}
    )
    adjust(connection, memo, player_id, coins)


def _move(connection: Connection, changes: Mapping[str, tuple[int, int]]) -> list[Entry]:
    """Apply each player's change to (balance, committed)."""
    legs, short = [], []
    for player, (amount, commits) in sorted(changes.items()):
        change = {"player": player, "amount": amount, "commits": commits}
        balance = connection.execute(_MOVE, change).scalar()
        if balance is None:
            short.append(player)
        legs.append(Entry(player_account(player), amount, balance))
    if short:
        raise InsufficientCoins(balances(connection, short))
    return legs
