"""Collecting what a void left a winner owing, out of any coins that reach their wallet (V4)."""

import wallet
from casino.core.clock import timestamp
from casino.journal.queue import record, show_transaction
from casino.storage.context import Tx

_RECORDED_AS = {"repayment": "debt_repaid", "write_off": "debt_written_off"}


def collect_debts(tx: Tx, paid: wallet.Transaction) -> None:
    """Follows every transaction that can pay a player, once its own record is written."""
    for player_id in paid.debtors:
        for transaction, coins, still_owed in wallet.collect(tx.connection, player_id, tx.now):
            memo = transaction.memo
            body = {
                "player_id": player_id,
                "hand_id": memo.hand_id,
                "game": memo.game,
                "match_id": memo.match_id,
                "at": timestamp(memo.at),
                "amount": coins,
                "owed": still_owed,
                "transactions": [show_transaction(transaction)],
            }
            record(tx, _RECORDED_AS[memo.reason], body)
