"""Long polling: a request that answers when something happens, and holds no connection."""

import time
from collections.abc import Callable
from contextlib import nullcontext
from typing import Generic, NamedTuple, TypeVar, cast

from casino.core.clock import SECOND
from casino.core.problems import Problem
from casino.live.hangups import on_hang_up
from casino.live.notifier import Notifier
from casino.live.permits import Permit, present_permit

OVERRUN = 0.1
"""In a crowd, a wait with no news may run over by this share of its length."""


T = TypeVar("T")


class PollResult(NamedTuple, Generic[T]):
    answer: T | None
    """None while there is no news."""
    due_at: int | None = None
    """When things will move on by themselves."""


def wait_for_news(
    notifier: Notifier, topic: str, seconds: float, look: Callable[[bool], PollResult[T]]
) -> T:
    """Call `look` whenever there may be news. Its argument is true when it has to answer.

    The request's permit is checked after the last look. So however a sign-out raced with the news,
    and even if its ring was lost, the answer holds nothing that came later (A9).
    """
    permit = present_permit.get()
    if permit is None or not seconds:
        return _wait(notifier, topic, seconds, look, None)
    try:
        answer = _wait(notifier, topic, seconds, look, permit)
    except Problem:
        permit.check()  # An erased player's room is gone too, but that is not the reason to give.
        raise
    permit.check()
    return answer


def _wait(
    notifier: Notifier,
    topic: str,
    seconds: float,
    look: Callable[[bool], PollResult[T]],
    permit: Permit | None,
) -> T:
    give_up = time.monotonic() + seconds
    calls = notifier.calls_to_everyone

    def stop_waiting() -> None:
        nonlocal give_up
        give_up = time.monotonic()
        rung.set()

    with (
        notifier.listen(topic) as rung,
        notifier.on(permit.topic, rung.set) if permit else nullcontext(),
        on_hang_up(stop_waiting),
    ):
        while True:
            rung.clear()
            roused = notifier.closing or notifier.calls_to_everyone != calls
            answer, due_at = look(roused or time.monotonic() >= give_up)
            if answer is not None:
                return answer
            if permit:
                permit.check_if_in_doubt()
            pause = min(give_up - time.monotonic(), notifier.recheck_seconds)
            if due_at is not None:
                pause = min(pause, (due_at - notifier.clock()) / SECOND)
            rung.wait(max(pause, 0.001))
            if time.monotonic() >= give_up and not rung.is_set():
                with notifier.in_line(rung, seconds * OVERRUN):
                    return cast(T, look(True).answer)
