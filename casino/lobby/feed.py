"""A player's own affairs as they change: their coins, their gift and what they can resume."""

from msgspec import to_builtins

from casino.accounts import coins
from casino.accounts.tokens import Caller
from casino.core.clock import SECOND, parse_timestamp
from casino.live.long_poll import PollResult, wait_for_news
from casino.lobby import activity
from casino.storage.checksums import checksum
from casino.storage.context import Casino, Tx
from games.contract import Json

_LEAST_PAUSE = 2 * SECOND
"""Between looks at a room on the player's behalf. Those at its table follow it move by move."""


def show_affairs(tx: Tx, player_id: str, after: int | None = None) -> Json:
    shown = coins.show_wallet(tx, player_id, after)
    active = activity.activities(tx, player_id)
    state = checksum(to_builtins(active), shown["gift_due"], shown["next_gift_at"])[:16]
    return {**shown, "active": active, "state": state}


def watch(
    casino: Casino, player: Caller, after: int | None, wait: float, state: str | None
) -> Json:
    """The wallet, as soon as it has an entry after `after`, or is no longer in `state`."""
    coins.repair_wallet(casino, player.id)

    def look(must_answer: bool) -> PollResult[Json]:
        nonlocal state
        # A match that they have left may have nobody else to bring it to its settlement.
        room_due = activity.catch_up(casino, player)
        with casino.read() as tx:
            shown = show_affairs(tx, player.id, after)
        state = state or shown["state"]
        if must_answer or shown["cursor"] != str(after) or shown["state"] != state:
            return PollResult(shown)
        due = [] if shown["gift_due"] else [parse_timestamp(shown["next_gift_at"])]
        if room_due is not None:
            due.append(max(room_due, tx.now + _LEAST_PAUSE))
        return PollResult(None, min(due, default=None))

    return wait_for_news(casino.notifier, coins.topic_of(player.id), wait, look)
