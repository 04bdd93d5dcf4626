"""Every way that coins reach a wallet or leave it."""

from collections.abc import Collection, Mapping, Sequence

from wallet.ledger import (
    ESCROW_PREFIX,
    HOUSE,
    PLAYER_PREFIX,
    Entry,
    Mark,
    Memo,
    Transaction,
    debt_account,
    escrow_account,
    latest_balance,
    player_account,
    post,
)
from wallet.rows import (
    GIFT_EVERY,
    Change,
    Wallet,
    add_wallet,
    change_wallet,
    lock_wallets,
    read_wallets,
    write_wallet,
)
from wallet.tables import Connection


class InsufficientCoins(Exception):
    def __init__(self, short: Mapping[str, int]) -> None:
        super().__init__("A wallet cannot cover its stake.")
        self.balances = short
        """The balance of each player who cannot pay."""


class GiftNotDue(Exception):
    def __init__(self, due_at: int) -> None:
        super().__init__("The next gift is not due yet.")
        self.due_at = due_at


def balances(
    connection: Connection, players: Collection[str], *, lock: bool = False
) -> dict[str, int]:
    held = (lock_wallets if lock else read_wallets)(connection, players)
    return {player: wallet.balance for player, wallet in held.items()}


def open_wallet(connection: Connection, memo: Memo, player_id: str, coins: int) -> Transaction:
    """Create a wallet holding a grant from the house, with its first gift due at once."""
    add_wallet(connection, player_id)
    write_wallet(connection, player_id, Wallet(coins, 0, 0, memo.at))
    legs = [Entry(player_account(player_id), coins, coins), Entry(HOUSE, -coins)]
    return post(connection, memo, legs)


def claim_gift(connection: Connection, memo: Memo, player_id: str, coins: int) -> Transaction:
    held = lock_wallets(connection, [player_id])[player_id]
    if memo.at < held.next_gift_at:
        raise GiftNotDue(held.next_gift_at)
    write_wallet(connection, player_id, held._replace(next_gift_at=memo.at + GIFT_EVERY))
    return adjust(connection, memo, player_id, coins)


def set_next_gift(connection: Connection, player_id: str, due_at: int) -> None:
    held = lock_wallets(connection, [player_id])[player_id]
    write_wallet(connection, player_id, held._replace(next_gift_at=due_at))


def adjust(connection: Connection, memo: Memo, player_id: str, coins: int) -> Transaction:
    """The house gives `coins`, or takes them if that is negative."""
    return move(connection, memo, {player_id: Change(coins)}, [Entry(HOUSE, -coins)])


def commit_stakes(
    connection: Connection, memo: Memo, escrow: str, stakes: Mapping[str, int], house: int = 0
) -> Transaction:
    """Move every stake into escrow, with `house` from the house, or raise `InsufficientCoins`."""
    if min(*stakes.values(), house) < 0:
        raise ValueError("A stake cannot be negative.")
    legs = [Entry(HOUSE, -house)] if house else []
    legs.append(Entry(escrow_account(escrow), sum(stakes.values()) + house))
    changes = {player: Change(-stake, stake) for player, stake in stakes.items()}
    return move(connection, memo, changes, legs)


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
    house = escrow.amount - sum(payouts.values())
    legs = [*([Entry(HOUSE, house)] if house else []), Entry(escrow.account, -escrow.amount)]
    changes = {player: Change(payouts[player], -stakes[player]) for player in stakes}
    return move(connection, memo, changes, legs, mark)


def change_escrow(
    connection: Connection, memo: Memo, escrow: Entry, player: str | None, coins: int, commits: int
) -> Transaction:
    """Add `coins` to an open escrow from a player or the house, or take them out if negative.

    The caller keeps anyone else from changing it, since its entry carries the running total.
    """
    if escrow.amount + coins < 0:
        raise ValueError("An escrow cannot pay more than it holds.")
    changed = Entry(escrow.account, coins, escrow.amount + coins)
    if player:
        return move(connection, memo, {player: Change(-coins, commits)}, [changed])
    return post(connection, memo, [Entry(HOUSE, -coins), changed])


def escrow_now(connection: Connection, commitment: Transaction) -> Entry:
    """As `escrow_in`, but after any `change_escrow`."""
    opened = escrow_in(commitment)
    held = latest_balance(connection, opened.account)
    return opened if held is None else Entry(opened.account, held)


def reverse(
    connection: Connection, memo: Memo, nets: Mapping[str, int]
) -> tuple[Transaction, dict[str, int]]:
    """Take back what each player won and return what they lost.

    Also gives what each wallet could not repay, which its player then owes.
    """
    held = lock_wallets(connection, nets)
    short = {player: max(0, net - held[player].balance) for player, net in nets.items()}
    legs = [Entry(HOUSE, sum(nets.values()))] + [
        Entry(debt_account(player), -coins, -held[player].owed - coins)
        for player, coins in short.items()
        if coins
    ]
    changes = {player: Change(coins - nets[player], owes=coins) for player, coins in short.items()}
    return move(connection, memo, changes, legs), short


def move(
    connection: Connection,
    memo: Memo,
    changes: Mapping[str, Change],
    others: Sequence[Entry],
    mark: Mark | None = None,
) -> Transaction:
    """Change these wallets, and post their entries with the `others` that balance them."""
    legs, short, debtors = [], [], []
    for player, change in sorted(changes.items()):
        if after := change_wallet(connection, player, change):
            legs.append(Entry(player_account(player), change.amount, after.balance))
            debtors += [player] if after.owed else []
        else:
            short.append(player)
    if short:
        raise InsufficientCoins(balances(connection, short))
    return post(connection, memo, [*legs, *others], mark)._replace(debtors=debtors)
