"""Wakes the requests in this process that wait on a topic, such as a room."""

from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from threading import Event, Lock

from casino.core.clock import Clock
from casino.core.cooperation import yield_to_others

EVERYONE = "*"
"""A topic that makes every waiting request answer, with news or without."""


class Notifier:
    def __init__(self, clock: Clock, recheck_seconds: float) -> None:
        self.clock = clock
        self.recheck_seconds = recheck_seconds
        """A notification can be lost, so a waiting request looks for itself this often."""
        self.closing = False
        self.calls_to_everyone = 0
        self._listeners: dict[str, list[Callable[[], None]]] = {}
        self._line: OrderedDict[Event, None] = OrderedDict()
        self._guard = Lock()

    @contextmanager
    def listen(self, topic: str) -> Iterator[Event]:
        """Listen first, then read, then wait: a change in between is never missed."""
        listener = Event()
        with self.on(topic, listener.set):
            yield listener

    @contextmanager
    def on(self, topic: str, react: Callable[[], None]) -> Iterator[None]:
        """Call `react` at each ring in this block, after those that began to listen earlier."""
        with self._guard:
            self._listeners.setdefault(topic, []).append(react)
        try:
            yield
        finally:
            with self._guard:
                self._listeners[topic].remove(react)
                if not self._listeners[topic]:
                    del self._listeners[topic]

    @contextmanager
    def in_line(self, listener: Event, seconds: float) -> Iterator[None]:
        """Waits that ran out answer one at a time, so that a crowd of them holds up no news.

        Whoever is rung meanwhile, or has been in line for `seconds`, goes at once.
        """
        with self._guard:
            behind = bool(self._line)
            self._line[listener] = None
        try:
            if behind:
                listener.wait(seconds)
            yield_to_others()
            yield
        finally:
            with self._guard:
                del self._line[listener]
                if self._line:
                    next(iter(self._line)).set()

    def notify(self, topics: Iterable[str]) -> None:
        for topic in topics:
            if topic == EVERYONE:
                self.calls_to_everyone += 1
                self.notify_all()
            for react in tuple(self._listeners.get(topic, ())):
                react()

    def notify_all(self) -> None:
        self.notify(tuple(self._listeners))

    def close(self) -> None:
        """Have every waiting request answer now, so that the process can stop."""
        self.closing = True
        self.notify_all()
