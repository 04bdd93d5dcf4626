"""A balance of the player's choosing. It goes through the ledger, so the books still add up."""

import wallet
from casino.accounts.coins import notify_wallets
from casino.accounts.debts import collect_debts
from casino.accounts.standing import erased_among
from casino.core.clock import timestamp
from casino.core.ids import new_id
from casino.journal.queue import record, show_transaction
from casino.storage.context import Tx

MOST_COINS = 10**12


def set_wallet(tx: Tx, player_id: str, balance: int) -> None:
    held = wallet.lock_wallets(tx.connection, [player_id])[player_id]
    amount = balance - held.balance + (held.owed if balance else 0)  # A debt comes out first.
    if not amount or erased_among(tx, [player_id]):
        return
    memo = wallet.Memo(f"{new_id(tx.now)}:wallet_set", "wallet_set", tx.now)
    moved = wallet.adjust(tx.connection, memo, player_id, amount)
    body = {"player_id": player_id, "at": timestamp(tx.now), "amount": amount}
    record(tx, "wallet_set", {**body, "transactions": [show_transaction(moved)]})
    collect_debts(tx, moved)
    notify_wallets(tx, player_id)
