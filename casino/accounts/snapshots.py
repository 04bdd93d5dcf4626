"""Following a subject that is small enough to send whole, each time that it changes."""

from collections.abc import Callable
from typing import TypeVar

from casino.accounts.tokens import ask_who_is_signed_in
from casino.live.followers import Follower, News
from casino.storage.context import Casino, Tx

_RECHECK_SECONDS = 60
"""No clock runs on such a subject, so a lost notification can wait this long."""

T = TypeVar("T")


def follow_snapshots(
    casino: Casino, topic: str, ask: Callable[[Tx], Callable[[], T]]
) -> Follower[T]:
    """`ask` runs its query, and gives a function that reads the result.

    The token's check can then travel with that query, and a look is one round trip.
    """

    def look(follower: Follower[T]) -> News[T]:
        with casino.read() as tx:
            tx.connection.hold_statements()
            read = ask(tx)
            signed_in = ask_who_is_signed_in(tx, list(filter(None, [follower.permit_key])))
            snapshot, is_permitted = read(), bool(signed_in())
        is_wanted = follower.must_answer or snapshot != follower.state
        return News(snapshot if is_wanted else None, state=snapshot, is_permitted=is_permitted)

    return Follower(topic, look, recheck_seconds=_RECHECK_SECONDS)
