"""A request that sleeps until its subjects have news, and holds no database connection."""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, Generic, TypeVar, cast

from casino.core.cooperation import new_event
from casino.live.followers import Audience, Follower, Listener, News, look_alone
from casino.live.hangups import on_hang_up
from casino.live.notifier import Notifier
from casino.live.paced_audience import PacedAudience
from casino.live.permits import current_permit

OVERRUN = 0.1
"""In a crowd, a long poll with no news may run over by this share of its length."""

T = TypeVar("T")
Found = list[tuple[Follower[T], News[T]]]


def wait_for_news(notifier: Notifier, follower: Follower[T], seconds: float) -> T:
    """A long poll: the first news, or else how things stand after `seconds`."""
    if not seconds:
        follower.must_answer = True
        return cast(T, follower.look(follower).answer)
    deadline = time.monotonic() + seconds
    with waiting(notifier, [follower]) as wait:
        if not (found := wait.for_news(deadline)):
            patience = 0 if wait.is_interrupted else seconds * OVERRUN
            with notifier.timed_out.turn(patience, wait.woken):
                found = wait.answer_now()
    return cast(T, found[0][1].answer)


@contextmanager
def waiting(notifier: Notifier, followers: Sequence[Follower[T]]) -> Iterator["Wait[T]"]:
    """It listens before its first look, so a change in between is never missed."""
    with ExitStack() as stack:
        yield Wait(notifier, followers, stack)


class Wait(Generic[T]):
    def __init__(
        self, notifier: Notifier, followers: Sequence[Follower[T]], stack: ExitStack
    ) -> None:
        self.followers = followers
        self.woken = new_event()
        self.hung_up = False
        self._notifier = notifier
        self._broadcasts = notifier.broadcasts
        self._permit = permit = current_permit.get()
        self._places: list[tuple[Listener[T], Audience[T]]] = []
        for follower in followers:
            follower.permit_key = permit.key if permit else None
            listener = Listener(follower, permit, self.woken.set)
            audience: Audience[Any] = PacedAudience() if follower.paced_by else Audience()
            if follower.look_for_all:
                audience = notifier.shared.setdefault(follower.topic, audience)
            stack.enter_context(audience.joined(notifier, listener))
            self._places.append((listener, audience))
        if permit:
            stack.enter_context(notifier.on(permit.topic, self._doubt))
        stack.enter_context(on_hang_up(self._hang_up))
        self._doubted = False

    @property
    def is_interrupted(self) -> bool:
        """The client has gone, the server is stopping, or the clock has jumped."""
        notifier = self._notifier
        return self.hung_up or notifier.closing or notifier.broadcasts != self._broadcasts

    def for_news(self, deadline: float) -> Found[T]:
        """Empty at `deadline`, which is by `time.monotonic`, or once it is interrupted."""
        for listener, audience in self._places:
            audience.start_waiting(listener)
        try:
            return self._sleep_until_news(deadline)
        finally:
            for listener, audience in self._places:
                audience.stop_waiting(listener)

    def _sleep_until_news(self, deadline: float) -> Found[T]:
        while True:
            self.woken.clear()
            if self.is_interrupted:
                return []
            if self._doubted and self._permit:
                self._doubted = False
                self._permit.check()
            for listener, audience in self._places:
                audience.look_if_due(self._notifier, listener)
            if found := self._take():
                return found
            next_look = min(audience.next_look(listener) for listener, audience in self._places)
            is_woken = self.woken.wait(max(min(deadline, next_look) - time.monotonic(), 0.001))
            if not is_woken and time.monotonic() >= deadline:
                return []

    def answer_now(self) -> Found[T]:
        """How every subject stands, with news or without."""
        with ExitStack() as stack:
            # In one order, or two requests could each hold the lock that the other wants.
            for listener, audience in sorted(self._places, key=lambda each: each[0].follower.topic):
                if not listener.follower.arriving:
                    stack.enter_context(audience.lock)
            unanswered = [listener for listener, _ in self._places if listener.found is None]
            for listener in unanswered:
                listener.follower.must_answer = True
            look_alone(self._notifier, unanswered)
        return self._take()

    def _take(self) -> Found[T]:
        taken = []
        for listener, _ in self._places:
            if isinstance(found := listener.found, Exception):
                raise found
            if found:
                taken.append((listener.follower, found))
                listener.found = None
        return taken

    def _doubt(self) -> None:
        self._doubted = True
        self.woken.set()

    def _hang_up(self) -> None:
        self.hung_up = True
        self.woken.set()
