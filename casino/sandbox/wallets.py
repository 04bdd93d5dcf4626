"""A balance of the player's choosing. It goes through the ledger, so the books still add up."""

import wallet
from casino.accounts.coins import collect_debts, notify_wallets
from casino.accounts.standing import erased_among
from casino.core.clock import timestamp
from casino.core.ids import new_id
from casino.journal.queue import queue_record
from casino.journal.records import RecordedTransaction, WalletSet
from casino.storage.context import Tx

MOST_COINS = 10**12


def set_wallet(tx: Tx, player_id: str, balance: int) -> None:
    held = wallet.lock_wallets(tx.connection, [player_id])[player_id]
    amount = balance - held.balance + (held.owed if balance else 0)  # A debt comes out first.
    if not amount or erased_among(tx, [player_id]):
        return
    memo = wallet.Memo(f"{new_id(tx.now)}:wallet_set", "wallet_set", tx.now)
    moved = wallet.adjust(tx.connection, memo, player_id, amount)
    at, recorded = timestamp(tx.now), [RecordedTransaction.of(moved)]
    queue_record(tx, WalletSet(at=at, player_id=player_id, amount=amount, transactions=recorded))
    collect_debts(tx, moved)
    notify_wallets(tx, player_id)
