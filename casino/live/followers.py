"""A request's place in one subject, such as a room, and looking there for its news."""

import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import Lock
from typing import Generic, NamedTuple, TypeVar

from casino.core.clock import SECOND
from casino.live.notifier import Notifier
from casino.live.permits import Permit

T = TypeVar("T")


class SharedAnswer(bytes):
    """JSON that is encoded once for many followers. It holds no card, and may name strangers."""

    __slots__ = ()


class PartlyShared(NamedTuple):
    """JSON in two parts, neither of which holds a card. The follower's own is short."""

    own: bytes
    ending: SharedAnswer


class News(NamedTuple, Generic[T]):
    answer: T | None
    """None while there is nothing new."""
    due_at: int | None = None
    """When things will move on by themselves."""
    cursor: int | None = None
    state: object = None
    """Stands for whatever can change while the cursor does not."""
    public_cards: Collection[str] = ()
    """Those in the answer that anyone at the table can see."""
    heard_at: int | None = None
    """Of a subject that minds who is present: when it last had a request from this caller."""
    is_permitted: bool = False
    """The look found `permit_key` good after it had read the subject, which spares a query."""


@dataclass(eq=False, slots=True)
class Follower(Generic[T]):
    """A subject is a function that makes one of these."""

    topic: str
    look: Callable[["Follower[T]"], News[T]]
    cursor: int | None = None
    """With `state`, what the caller has been told. A look reads them, and gives the next."""
    state: object = None
    caller_id: str = ""
    look_for_all: "Callable[[Sequence[Follower[T]]], Sequence[News[T] | Exception]] | None" = None
    """For a subject that many follow: one load for all who are waiting in this process."""
    paced_by: Collection[str] = ()
    """For a subject that everyone may follow: the topics that change it. See `PacedAudience`."""
    recheck_seconds: float | None = None
    """How soon it looks unprompted, in case a notification was lost. By default the notifier's."""
    permit_key: str | None = None
    """Set while its request waits."""
    heard_at: int | None = None
    arriving: bool = True
    must_answer: bool = False


@dataclass(eq=False, slots=True)
class Listener(Generic[T]):
    """A follower whose request is waiting."""

    follower: Follower[T]
    permit: Permit | None
    wake: Callable[[], None]
    notified: bool = False
    next_look: float = 0
    """By `time.monotonic`."""
    found: News[T] | Exception | None = None
    """Nothing more is found until the request takes this, so a slow reader piles nothing up."""

    def notify(self) -> None:
        self.notified = True
        self.wake()

    @property
    def is_due(self) -> bool:
        return self.found is None and (self.notified or self.next_look <= time.monotonic())


@dataclass(eq=False)
class Audience(Generic[T]):
    """The listeners to one topic. Whichever wakes first looks for them all."""

    listeners: list[Listener[T]] = field(default_factory=list)
    lock: Lock = field(default_factory=Lock)

    @contextmanager
    def joined(self, notifier: Notifier, listener: Listener[T]) -> Iterator[None]:
        self.listeners.append(listener)
        try:
            with notifier.on(listener.follower.topic, listener.notify):
                yield
        finally:
            self.listeners.remove(listener)

    def start_waiting(self, listener: Listener[T]) -> None:
        """Until `stop_waiting`, its request is sure to run as soon as it is woken."""

    def stop_waiting(self, listener: Listener[T]) -> None:
        pass

    def next_look(self, listener: Listener[T]) -> float:
        return listener.next_look

    def look_if_due(self, notifier: Notifier, listener: Listener[T]) -> None:
        follower = listener.follower
        if follower.arriving:
            look_alone(notifier, [listener])
        elif listener.is_due:
            with self.lock:
                if not listener.is_due:
                    return
                if follower.look_for_all is None:
                    look_alone(notifier, [listener])
                    return
                idle = [e for e in self.listeners if e.found is None and not e.follower.arriving]
                _look(notifier, idle, follower.look_for_all)


def look_alone(notifier: Notifier, listeners: Sequence[Listener[T]]) -> None:
    """Each in its own way. They may follow different subjects."""

    def one_by_one(followers: Sequence[Follower[T]]) -> list[News[T] | Exception]:
        results: list[News[T] | Exception] = []
        for follower in followers:
            try:
                results.append(follower.look(follower))
            except Exception as fault:
                results.append(fault)
        return results

    _look(notifier, listeners, one_by_one)


def _look(
    notifier: Notifier,
    listeners: Sequence[Listener[T]],
    look: Callable[[Sequence[Follower[T]]], Sequence[News[T] | Exception]],
) -> None:
    for listener, result in zip(listeners, results_for(listeners, look), strict=True):
        was_due, is_asleep = listener.next_look, not listener.follower.arriving
        hand_over(notifier, listener, result)
        if is_asleep and (listener.found or listener.next_look < was_due):
            listener.wake()


def results_for(
    listeners: Sequence[Listener[T]],
    look: Callable[[Sequence[Follower[T]]], Sequence[News[T] | Exception]],
) -> Sequence[News[T] | Exception]:
    for listener in listeners:
        listener.notified = False
    try:
        return look([listener.follower for listener in listeners])
    except Exception as fault:
        return [fault] * len(listeners)


def _refusal_of(permit: Permit | None, result: News[T] | Exception) -> Exception | None:
    """Asked after the look, so that nothing from after a sign-out is sent, notified or not (A9)."""
    if permit is None or (isinstance(result, News) and result.is_permitted):
        return None
    try:
        (permit.check if _is_worth_telling(result) else permit.check_if_stale)()
    except Exception as fault:
        return fault
    return None


def _is_worth_telling(result: News[T] | Exception) -> bool:
    return isinstance(result, Exception) or result.answer is not None


def hand_over(notifier: Notifier, listener: Listener[T], result: News[T] | Exception) -> None:
    """It does not wake the listener."""
    follower, result = listener.follower, _refusal_of(listener.permit, result) or result
    if isinstance(result, News):
        pause = follower.recheck_seconds or notifier.recheck_seconds
        if result.due_at is not None:
            pause = min(pause, (result.due_at - notifier.clock()) / SECOND)
        listener.next_look = time.monotonic() + pause
        follower.state, follower.heard_at = result.state, result.heard_at
        if result.answer is not None:
            follower.cursor = result.cursor
    if _is_worth_telling(result):
        listener.found = result
    follower.arriving = follower.must_answer = False
