"""Waiting requests without the wait."""

from contextlib import contextmanager
from types import SimpleNamespace

from casino.live import long_poll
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
    sleeps, listen = Sleeps(world), world.casino.notifier.listen

    @contextmanager
    def listen_without_sleeping(topic):
        with listen(topic) as rung:
            rung.wait = lambda seconds: sleeps.sleep(rung, seconds)
            yield rung

    monkeypatch.setattr(world.casino.notifier, "listen", listen_without_sleeping)
    monkeypatch.setattr(
        long_poll, "time", SimpleNamespace(monotonic=lambda: world.clock.now / 1000)
    )
    return sleeps
