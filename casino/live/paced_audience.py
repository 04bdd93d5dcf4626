"""The followers of a subject that everyone may follow, told at a pace that holds up no play."""

import math
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from threading import Lock
from typing import TypeVar

from casino.core.cooperation import cooperatively, yield_to_others
from casino.live.followers import Audience, Listener, hand_over, look_alone, results_for
from casino.live.notifier import Notifier

SECONDS_BETWEEN_LOOKS = 1.0
LISTENERS_PER_SECOND = 250
"""A larger crowd is looked for less often, so that its share of the worker stays the same."""
BURST_SECONDS = 2.0
"""A quiet spell saves up this much of the pause, so a change or two are told at once."""

T = TypeVar("T")


@dataclass(eq=False)
class PacedAudience(Audience[T]):
    """Those who wait stand in a line, and only the first is ever woken.

    The first looks for them all, and whoever then has news goes to the front. Each wakes the next
    as they leave to send it, one on each round of the event loop. A slow reader is not in the
    line, so it holds up nobody.
    """

    _line: OrderedDict[Listener[T], None] = field(default_factory=OrderedDict)
    _line_lock: Lock = field(default_factory=Lock)
    _subscriptions: ExitStack = field(default_factory=ExitStack)
    _has_changed: bool = False
    _not_before: float = -math.inf
    _recheck_at: float = math.inf

    @contextmanager
    def joined(self, notifier: Notifier, listener: Listener[T]) -> Iterator[None]:
        """A notification costs whoever commits one call, however many listen."""
        with self._line_lock:
            if not self.listeners:
                for topic in listener.follower.paced_by:
                    self._subscriptions.enter_context(notifier.on(topic, self._note_change))
            self.listeners.append(listener)
        try:
            yield
        finally:
            with self._line_lock:
                self.listeners.remove(listener)
                if not self.listeners:
                    self._subscriptions.close()

    def start_waiting(self, listener: Listener[T]) -> None:
        with self._line_lock:
            self._line[listener] = None
        if listener.notified:
            self._note_change()
        elif listener.next_look < self._recheck_at:
            self._recheck_at = listener.next_look
            self._wake_the_first()

    def stop_waiting(self, listener: Listener[T]) -> None:
        with self._line_lock:
            was_first = next(iter(self._line)) is listener
            del self._line[listener]
        if was_first:
            self._wake_the_first()

    def next_look(self, listener: Listener[T]) -> float:
        if self._first is not listener:
            return math.inf
        return self._not_before if self._has_changed else max(self._not_before, self._recheck_at)

    def look_if_due(self, notifier: Notifier, listener: Listener[T]) -> None:
        if listener.follower.arriving:
            look_alone(notifier, [listener])
        elif self._first is listener and listener.found:
            yield_to_others()
        elif self.next_look(listener) <= time.monotonic():
            with self.lock:
                self._look_for_all(notifier, listener)

    def _look_for_all(self, notifier: Notifier, looker: Listener[T]) -> None:
        assert looker.follower.look_for_all
        pause = max(SECONDS_BETWEEN_LOOKS, len(self.listeners) / LISTENERS_PER_SECOND)
        self._not_before = max(self._not_before, time.monotonic() - BURST_SECONDS) + pause
        self._has_changed, idle = False, []
        for each in self.listeners:
            if each.found or each.follower.arriving:
                each.notified = True  # It misses this look, so it asks for another.
            else:
                idle.append(each)
        results = results_for(idle, looker.follower.look_for_all)
        for each, result in cooperatively(zip(idle, results, strict=True)):
            if isinstance(result, Exception):  # It ends a stream unsaid, so no token is checked.
                each.found = result
            else:
                hand_over(notifier, each, result)
        self._recheck_at = min(each.next_look for each in idle)
        with self._line_lock:
            for each in reversed(idle):
                if each.found and each in self._line:
                    self._line.move_to_end(each, last=False)
        if self._first is not looker:
            self._wake_the_first()

    @property
    def _first(self) -> Listener[T] | None:
        with self._line_lock:
            return next(iter(self._line), None)

    def _note_change(self) -> None:
        self._has_changed = True
        self._wake_the_first()

    def _wake_the_first(self) -> None:
        if first := self._first:
            first.wake()
