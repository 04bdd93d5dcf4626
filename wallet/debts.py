"""Winnings that a void could not take back at once (V4). The ledger alone says what is owed."""

from typing import NamedTuple

from wallet.ledger import HOUSE_LOSSES, Entry, Memo, Transaction, debt_account, post, whole_history
from wallet.rows import Change, lock_wallets, write_wallet
from wallet.tables import Connection
from wallet.wallets import move


class Debt(NamedTuple):
    game: str
    hand_id: str
    match_id: str | None
    coins: int


class Payment(NamedTuple):
    """By the player, or by the house if it is a write-off."""

    transaction: Transaction
    coins: int
    still_owed: int


def debts_of(connection: Connection, player_id: str) -> list[Debt]:
    """Oldest first."""
    debts: dict[str, Debt] = {}
    for entry in whole_history(connection, debt_account(player_id)):
        debt = debts.get(entry.hand_id) or Debt(entry.game, entry.hand_id, entry.match_id, 0)
        debts[entry.hand_id] = debt._replace(coins=debt.coins - entry.amount)
    return [debt for debt in debts.values() if debt.coins]


def collect(connection: Connection, player_id: str, at: int) -> list[Payment]:
    """Take what the balance can repay. The rest is written off, unless coins may yet come back."""
    held, payments = lock_wallets(connection, [player_id])[player_id], []
    account, balance, owed = debt_account(player_id), held.balance, held.owed
    for debt in debts_of(connection, player_id):
        left = debt.coins
        if coins := min(balance, left):
            balance, owed, left = balance - coins, owed - coins, left - coins
            memo = _memo(debt, player_id, left, "repayment", at)
            change = {player_id: Change(-coins, owes=-coins)}
            paid = move(connection, memo, change, [Entry(account, coins, -owed)])
            payments.append(Payment(paid, coins, left))
        if left and not held.committed:
            owed -= left
            write_wallet(connection, player_id, held._replace(balance=balance, owed=owed))
            legs = [Entry(account, left, -owed), Entry(HOUSE_LOSSES, -left)]
            lost = post(connection, _memo(debt, player_id, 0, "write_off", at), legs)
            payments.append(Payment(lost, left, 0))
    return payments


def _memo(debt: Debt, player_id: str, left: int, reason: str, at: int) -> Memo:
    """Each payment leaves less, so no id comes twice."""
    name = f"{debt.hand_id}:debt:{player_id}:{left}"
    return Memo(name, reason, at, debt.game, debt.hand_id, debt.match_id)
