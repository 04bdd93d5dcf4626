"""The balance, the daily gift and the statement (W1-W3)."""

import wallet
from casino.core.clock import DAY, MINUTE, timestamp
from casino.core.ids import new_id
from casino.core.problems import Problem
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from casino.storage.paging import Page
from games.contract import Json

GIFT_COINS = 5000
GIFT_EVERY = DAY


def look(casino: Casino, player_id: str) -> Json:
    """The wallet. If the clock has gone back since the last gift, the wait is still one day."""
    with casino.read() as tx:
        found = wallet.read_wallet(tx.connection, player_id)
    if found.next_gift_at > tx.now + GIFT_EVERY + MINUTE:
        with casino.write() as tx:
            wallet.bring_gift_forward(tx.connection, player_id, tx.now + GIFT_EVERY)
            found = wallet.read_wallet(tx.connection, player_id)
    return _show_wallet(found, tx.now)


def claim_gift(tx: Tx, player_id: str) -> Json:
    memo = wallet.Memo(f"{new_id(tx.now)}:gift", "gift", tx.now)
    try:
        wallet.claim_gift(tx.connection, memo, player_id, GIFT_COINS, GIFT_EVERY)
    except wallet.GiftNotDue as early:
        due = timestamp(early.due_at)
        raise Problem("gift_not_due", f"Come back at {due}.", next_gift_at=due) from None
    return _show_wallet(wallet.read_wallet(tx.connection, player_id), tx.now)


def statement(tx: Tx, player_id: str, page: Page) -> Json:
    rows = wallet.statement(tx.connection, player_id, page.cursor, page.rows_needed)
    return page.of(rows, _show_entry, "id")


def _show_wallet(found: wallet.Wallet, now: int) -> Json:
    balance, committed, next_gift_at = found
    return {
        "balance": balance,
        "committed": committed,
        "next_gift_at": timestamp(next_gift_at),
        "gift_due": next_gift_at <= now,
        "gift_amount": GIFT_COINS,
    }


def _show_entry(row: AnyRow) -> Json:
    return {
        "id": str(row.id),
        "amount": row.amount,
        "balance": row.balance,
        "reason": row.reason,
        "at": timestamp(row.at),
        "game": row.game,
        "hand_id": row.hand_id,
        "match_id": row.match_id,
    }
