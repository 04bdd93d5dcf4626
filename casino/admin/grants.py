"""An operator's grant of coins to a player. It is in the ledger and the log, and is told (W4)."""

from typing import Annotated

from msgspec import Struct

import wallet
from casino.accounts.coins import Owed, collect_debts, notify_wallets
from casino.accounts.notices import coins_in_words, leave_notice
from casino.accounts.profile import read_player
from casino.admin.reasons import redact_for_player
from casino.core.ids import new_id
from casino.core.values import Positive, Timestamp, Whole
from casino.journal.queue import queue_record
from casino.journal.records import OperatorGrant, RecordedTransaction
from casino.storage.context import Tx

MOST_GRANTED = 1_000_000
"""At once. A grant cannot be taken back, so this bounds what a slip of the finger makes."""


class GrantMade(Struct):
    id: Annotated[str, "Of its ledger transaction."]
    player_id: str
    amount: Positive
    reason: Annotated[str, "As the log has it, with names taken out."]
    at: Timestamp
    balance: Annotated[Whole, "The player's, after the grant and any debt that it repaid."]
    owed: Owed


def grant_coins(tx: Tx, operator_id: str, player_id: str, amount: int, reason: str) -> GrantMade:
    player = read_player(tx, player_id, lock=True)  # An erasure must leave the wallet empty.
    reason = redact_for_player(tx, reason, player)
    memo = wallet.Memo(f"{new_id(tx.now)}:grant", "grant", tx.now)
    paid = wallet.adjust(tx.connection, memo, player_id, amount)
    recorded = RecordedTransaction.of(paid)
    record = OperatorGrant(
        at=recorded.at,
        player_id=player_id,
        amount=amount,
        reason=reason,
        operator_id=operator_id,
        transactions=[recorded],
    )
    queue_record(tx, record)
    text = f"An operator granted you {coins_in_words(amount)}."
    leave_notice(tx, player_id, "granted", text, by="operator", reason=reason, coins=amount)
    collect_debts(tx, paid)
    notify_wallets(tx, player_id)
    held = wallet.read_wallet(tx.connection, player_id)
    return GrantMade(memo.id, player_id, amount, reason, record.at, held.balance, held.owed)
