"""Wakes the requests in this process that wait on a topic, such as a room."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from threading import Event, Lock


class Bell:
    def __init__(self) -> None:
        self.closing = False
        self._listeners: dict[str, set[Event]] = {}
        self._guard = Lock()

    @contextmanager
    def listen(self, topic: str) -> Iterator[Event]:
        """Listen first, then read, then wait: a change in between is never missed."""
        listener = Event()
        with self._guard:
            self._listeners.setdefault(topic, set()).add(listener)
        try:
            yield listener
        finally:
            with self._guard:
                self._listeners[topic].remove(listener)
                if not self._listeners[topic]:
                    del self._listeners[topic]

    def ring(self, topics: Iterable[str]) -> None:
        for topic in topics:
            for listener in tuple(self._listeners.get(topic, ())):
                listener.set()

    def ring_all(self) -> None:
        self.ring(tuple(self._listeners))

    def close(self) -> None:
        """Have every waiting request answer now, so that the process can stop."""
        self.closing = True
        self.ring_all()
