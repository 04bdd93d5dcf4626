"""An append-only, double-entry ledger of whole coins. It knows nothing of games or HTTP.

Every function works inside the caller's transaction, which must roll back if one raises.
"""

from wallet.ledger import (
    HOUSE,
    HOUSE_LOSSES,
    Mark,
    Memo,
    Transaction,
    entries_after,
    escrow_account,
    get_transaction,
    player_account,
    statement,
    unsettled_matches,
)
from wallet.tables import metadata
from wallet.wallets import (
    GiftNotDue,
    InsufficientCoins,
    Wallet,
    balances,
    bring_gift_forward,
    claim_gift,
    commit_stakes,
    escrow_in,
    open_wallet,
    read_wallet,
    release_stakes,
    reverse,
    stakes_in,
)

__all__ = [
    "HOUSE",
    "HOUSE_LOSSES",
    "GiftNotDue",
    "InsufficientCoins",
    "Mark",
    "Memo",
    "Transaction",
    "Wallet",
    "balances",
    "bring_gift_forward",
    "claim_gift",
    "commit_stakes",
    "entries_after",
    "escrow_account",
    "escrow_in",
    "get_transaction",
    "metadata",
    "open_wallet",
    "player_account",
    "read_wallet",
    "release_stakes",
    "reverse",
    "stakes_in",
    "statement",
    "unsettled_matches",
]
