"""Wakes the requests in this process that wait on a topic, such as a room."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

from casino.core.clock import Clock
from casino.live.stream_endings import StreamEndings
from casino.live.turnstile import Turnstile

EVERYONE = "*"
"""A topic that makes every waiting request answer, with news or without."""


class Notifier:
    def __init__(self, clock: Clock, recheck_seconds: float) -> None:
        self.clock = clock
        self.recheck_seconds = recheck_seconds
        """A notification can be lost, so a waiting request looks for itself this often."""
        self.closing = False
        self.broadcasts = 0
        self.stream_endings = StreamEndings()
        self.timed_out = Turnstile()
        """Long polls that have no news, and are about to say so."""
        self.shared: WeakValueDictionary[str, Any] = WeakValueDictionary()
        """By topic, what its listeners have in common. It goes with the last of them."""
        self._listeners: dict[str, list[Callable[[], None]]] = {}
        self._lock = Lock()

    @contextmanager
    def on(self, topic: str, callback: Callable[[], None]) -> Iterator[None]:
        """Call `callback` at each notification in this block, after any earlier listeners."""
        with self._lock:
            self._listeners.setdefault(topic, []).append(callback)
        try:
            yield
        finally:
            with self._lock:
                self._listeners[topic].remove(callback)
                if not self._listeners[topic]:
                    del self._listeners[topic]

    def notify(self, topics: Iterable[str]) -> None:
        for topic in topics:
            if topic == EVERYONE:
                self.broadcasts += 1
                self.notify_all()
            for callback in tuple(self._listeners.get(topic, ())):
                callback()

    def notify_all(self) -> None:
        self.notify(tuple(self._listeners))

    def close(self) -> None:
        """Have every waiting request answer now, so that the process can stop."""
        self.closing = True
        self.notify_all()
