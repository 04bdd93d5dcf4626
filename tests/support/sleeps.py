"""Waiting requests without the wait."""

from threading import Event
from types import SimpleNamespace

from casino.api import event_stream
from casino.live import followers, paced_audience, waiting
from tests.support.connections import count_held


class Sleeps:
    """Stands in for sleeping: runs what happens `meanwhile`, then passes the time unless rung."""

    def __init__(self, world):
        self.world, self.lengths, self.meanwhile = world, [], []
        self._held = count_held(world.casino)

    def sleep(self, rung, seconds):
        assert self._held() == 0
        assert len(self.lengths) < 20, "The request spins."
        if self.meanwhile:
            self.meanwhile.pop(0)()
        self.lengths.append(0 if rung.is_set() else round(seconds, 3))
        self.world.clock.advance(self.lengths[-1])


def stand_in(world, monkeypatch):
    sleeps = Sleeps(world)

    class Sleepless(Event):
        def wait(self, seconds):
            sleeps.sleep(self, seconds)
            return self.is_set()

    monkeypatch.setattr(waiting, "new_event", Sleepless)
    clock = SimpleNamespace(monotonic=lambda: (world.clock.now - began) / 1000)
    began = world.clock.now
    for module in (waiting, followers, paced_audience, event_stream):
        monkeypatch.setattr(module, "time", clock)
    return sleeps
