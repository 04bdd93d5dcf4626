"""A crowd that follows one subject is woken one at a time, and less often the larger it is."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from casino.live import followers, paced_audience
from casino.live.followers import Follower, Listener, News
from casino.live.notifier import Notifier
from casino.live.paced_audience import LISTENERS_PER_SECOND, PacedAudience


class Crowd:
    """Stands in for their requests. The subject is a number for each, which a test changes."""

    def __init__(self, size, stack, monkeypatch):
        self.now, self.looks, self.woken, self.values = 0.0, 0, [], [0] * size
        for module in (followers, paced_audience):
            monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: self.now))
        self.notifier, self.audience = Notifier(lambda: 0, 3600), PacedAudience()
        self.listeners = [self._listener(number) for number in range(size)]
        for listener in self.listeners:
            stack.enter_context(self.audience.joined(self.notifier, listener))
            self.audience.look_if_due(self.notifier, listener)
            listener.found = None
            self.audience.start_waiting(listener)
        self.woken.clear()

    def _listener(self, number):
        follower = Follower("all", self._news, caller_id=number, paced_by=["all"])
        follower.look_for_all = self._look_for_all
        return Listener(follower, None, lambda: number in self.woken or self.woken.append(number))

    def _news(self, follower):
        value = self.values[follower.caller_id]
        return News(None if value == follower.state else value, state=value)

    def _look_for_all(self, asking):
        self.looks += 1
        return list(map(self._news, asking))

    def change(self, numbers):
        for number in numbers:
            self.values[number] += 1
        self.notifier.notify(["all"])

    def run(self, stalled=()):
        """Until all are asleep. Gives those who were told, in order."""
        told = []
        while self.woken:
            assert len(self.woken) == 1
            listener = self.listeners[number := self.woken.pop()]
            self.audience.look_if_due(self.notifier, listener)
            if listener.found:
                told.append(number)
                listener.found = None
                self.audience.stop_waiting(listener)
                if number not in stalled:
                    self.audience.start_waiting(listener)
        return told


@pytest.fixture
def gather(monkeypatch):
    with ExitStack() as stack:
        yield lambda size: Crowd(size, stack, monkeypatch)


@pytest.mark.parametrize("changed", [[0, 1, 2, 3, 4], [2, 4], [0], []])
def test_one_look_tells_just_those_with_news_one_after_another(gather, changed):
    crowd = gather(5)
    crowd.change(changed)
    assert (crowd.run(), crowd.looks) == (changed, 1)


def test_those_who_are_stuck_sending_hold_up_nobody(gather):
    crowd = gather(4)
    crowd.change(range(4))
    assert crowd.run(stalled=[0, 2]) == [0, 1, 2, 3]
    crowd.change(range(4))
    assert crowd.run() == [1, 3]


def test_a_larger_crowd_is_looked_for_less_often(gather):
    crowd = gather(4 * LISTENERS_PER_SECOND)
    for _ in range(60):
        crowd.now += 1
        crowd.change([0])
        crowd.run()
    assert crowd.looks == 16


def test_a_change_during_a_newcomers_own_look_is_not_lost_to_it(gather):
    crowd = gather(2)
    newcomer = crowd.listeners[1]
    crowd.audience.stop_waiting(newcomer)
    newcomer.follower.arriving = True
    crowd.change([0, 1])
    assert crowd.run() == [0]
    newcomer.follower.arriving = False
    crowd.audience.start_waiting(newcomer)
    assert crowd.run() == [1]
