"""A player's wallet as they follow it: their coins, their gift and what they can resume."""

from collections.abc import Collection
from typing import Annotated

from msgspec import Struct, to_builtins

import wallet
from casino.accounts import coins
from casino.accounts.tokens import Caller
from casino.core.clock import SECOND, parse_timestamp, timestamp
from casino.core.values import Timestamp, Whole
from casino.live.followers import Follower, News
from casino.lobby import activity
from casino.storage.checksums import checksum
from casino.storage.context import Casino, Tx

_ROOM_CHECK_INTERVAL = 2 * SECOND
"""The least time between a wallet's checks of a room. It need not follow every move."""
_RECHECK_AT_A_TABLE = 60
"""Seconds. No clock runs on a wallet, and the room's follower finds a sign-out sooner."""


class Wallet(Struct):
    balance: coins.Balance
    committed: coins.Committed
    owed: coins.Owed
    next_gift_at: Annotated[Timestamp, "The gift can be claimed from this time on."]
    gift_due: Annotated[bool, "Whether that time has come, by the server's clock."]
    gift_amount: Whole
    cursor: Annotated[str, "Pass as `after` to get only later entries."]
    entries: Annotated[
        list[coins.WalletEntry], "Those after `after`, oldest first, 200 at most. Empty without it."
    ]
    active: Annotated[list[activity.Activity], "What you can resume, as in `/v1/me`."]
    state: Annotated[str, "Stands for the gift and `active`, which can change with no entry."]
    resync: Annotated[bool, "Your cursor is not this wallet's: read the statement afresh."]


def show_wallet(tx: Tx, player_id: str, after: int | None = None) -> Wallet:
    # The entries are read first, so that the balance is never older than the cursor.
    entries, cursor = coins.entries_after(tx, player_id, after)
    held = wallet.read_wallet(tx.connection, player_id)
    gift_due, next_gift_at = held.next_gift_at <= tx.now, timestamp(held.next_gift_at)
    active = activity.activities(tx, player_id)
    return Wallet(
        balance=held.balance,
        committed=held.committed,
        owed=held.owed,
        next_gift_at=next_gift_at,
        gift_due=gift_due,
        gift_amount=coins.GIFT_COINS,
        cursor=str(cursor),
        entries=entries,
        active=active,
        state=checksum(to_builtins(active), gift_due, next_gift_at)[:16],
        resync=after is not None and cursor < after,
    )


def follow_wallet(
    casino: Casino,
    player: Caller,
    after: int | None,
    state: str | None = None,
    followed_rooms: Collection[str] = (),
) -> Follower[Wallet]:
    """Its news is an entry after `after`, or its no longer being in `state`.

    It keeps the player's rooms moving, except those that the same request follows.
    """

    def look(follower: Follower[Wallet]) -> News[Wallet]:
        if follower.arriving:
            coins.repair_wallet(casino, player.id)
        # A match that they have left may have nobody else to bring it to its settlement.
        may_be_seated = player.seated or not follower.arriving
        rooms = activity.catch_up_rooms(casino, player.id, followed_rooms) if may_be_seated else []
        with casino.read() as tx:
            shown = show_wallet(tx, player.id, follower.cursor)
        due = [] if shown.gift_due else [parse_timestamp(shown.next_gift_at)]
        due += [max(at, tx.now + _ROOM_CHECK_INTERVAL) for each in rooms if (at := each.due_at)]
        if len(shown.entries) == coins.ENTRIES_AT_ONCE:
            due.append(tx.now)
        cursor = int(shown.cursor)
        is_new = cursor != follower.cursor or follower.state not in (None, shown.state)
        answer = shown if is_new or follower.must_answer else None
        return News(answer, min(due, default=None), cursor, shown.state)

    recheck = _RECHECK_AT_A_TABLE if followed_rooms else None
    return Follower(coins.topic_of(player.id), look, after, state, recheck_seconds=recheck)
