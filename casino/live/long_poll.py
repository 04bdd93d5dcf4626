"""Long polling: a request that answers when something happens, and holds no connection."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Generic, NamedTuple, TypeVar, cast

from casino.core.clock import SECOND
from casino.core.problems import Problem
from casino.live.hangups import on_hang_up
from casino.live.notifier import Notifier
from casino.live.permits import Permit, current_permit

OVERRUN = 0.1
"""In a crowd, a wait with no news may run over by this share of its length."""


T = TypeVar("T")


class PollResult(NamedTuple, Generic[T]):
    answer: T | None
    """None while there is no news."""
    due_at: int | None = None
    """When things will move on by themselves."""


def wait_for_news(
    notifier: Notifier, topic: str, seconds: float, poll: Callable[[bool], PollResult[T]]
) -> T:
    """Calls `poll` whenever there may be news. Its argument is true when it has to answer."""
    permit = current_permit.get() if seconds else None
    deadline = time.monotonic() + seconds
    broadcasts = notifier.broadcasts

    def stop_waiting() -> None:
        nonlocal deadline
        deadline = time.monotonic()
        woken.set()

    with (
        _checking_afterwards(permit) if permit else nullcontext(),
        notifier.listen(topic) as woken,
        notifier.on(permit.topic, woken.set) if permit else nullcontext(),
        on_hang_up(stop_waiting),
    ):
        while True:
            woken.clear()
            interrupted = notifier.closing or notifier.broadcasts != broadcasts
            answer, due_at = poll(interrupted or time.monotonic() >= deadline)
            if answer is not None:
                return answer
            if permit:
                permit.check_if_stale()
            pause = min(deadline - time.monotonic(), notifier.recheck_seconds)
            if due_at is not None:
                pause = min(pause, (due_at - notifier.clock()) / SECOND)
            woken.wait(max(pause, 0.001))
            if time.monotonic() >= deadline and not woken.is_set():
                with notifier.queued(woken, seconds * OVERRUN):
                    return cast(T, poll(True).answer)


@contextmanager
def _checking_afterwards(permit: Permit) -> Iterator[None]:
    """An answer holds nothing from after a sign-out, even if its notification was lost (A9)."""
    try:
        yield
    except Problem:
        permit.check()  # An erased player's room is gone too, but that is not the reason to give.
        raise
    permit.check()
