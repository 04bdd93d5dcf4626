"""An append-only, double-entry ledger of whole coins. It knows nothing of games or HTTP.

Every function works inside the caller's transaction, which must roll back if one raises.
"""

from wallet.ledger import (
    HOUSE,
    HOUSE_LOSSES,
    Memo,
    Transaction,
    escrow_account,
    get_transaction,
    player_account,
    statement,
)
from wallet.tables import metadata
from wallet.wallets import (
    GiftNotDue,
    InsufficientCoins,
    Wallet,
    balances,
    claim_gift,
    commit_stakes,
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
    "Memo",
    "Transaction",
    "Wallet",
    "balances",
    "claim_gift",
    "commit_stakes",
    "escrow_account",
    "get_transaction",
    "metadata",
    "open_wallet",
    "player_account",
    "read_wallet",
    "release_stakes",
    "reverse",
    "stakes_in",
    "statement",
]
