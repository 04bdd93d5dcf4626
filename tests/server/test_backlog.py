"""A worker knows how long its ready tasks have waited, though sockets and timers overtake them."""

import time

import gevent

from casino.server.overload import Backlog


def test_the_mark_is_as_old_as_the_tasks_ahead_of_it_and_no_older():
    backlog, loop, done = Backlog(), gevent.get_hub().loop, []
    for number in range(200):
        loop.run_callback(lambda number=number: (time.sleep(0.001), done.append(number)))
    marked = backlog.since()
    gevent.sleep(1e-9)
    assert len(done) < 200, "gevent no longer lets a timer overtake ready tasks."
    assert backlog.since() == marked
    gevent.sleep(0)
    assert len(done) == 200
    assert backlog.since() > marked
