"""Waiting requests against real gunicorn workers."""

import time
from concurrent.futures import ThreadPoolExecutor

from casino.core.clock import SECOND, parse_timestamp
from tests.support.server import together
from tests.support.tables import Room

WAIT = 9
"""Below the time after which a waiting request looks again unprompted, so only a wake-up helps."""
WATCHERS = 40
"""More than a worker has database connections."""


def woken(before, after):
    """Whether an answer came before its wait could have run out."""
    waited = parse_timestamp(after["server_time"]) - parse_timestamp(before["server_time"])
    return waited < WAIT * SECOND


def test_waits_end_on_another_servers_change_and_at_a_deadline(serve, database_url):
    here, there = together(*[lambda: serve(database_url, turn_seconds=1)] * 2)
    ada, bo = here.players(2)
    table = Room(ada, bo)

    def watch(room):
        return table.get(bo.on(there), after=room["cursor"], wait=WAIT)

    with ThreadPoolExecutor(WATCHERS) as pool:
        before = table.get()
        watchers = [pool.submit(watch, before) for _ in range(WATCHERS)]
        time.sleep(0.5)
        assert bo.on(there).coins == (20_000, 0)
        assert not any(watcher.done() for watcher in watchers)
        table.post(ada, "ready")
        for watcher in watchers:
            assert [event["type"] for event in watcher.result()["events"]] == ["ready_changed"]
            assert woken(before, watcher.result())

        # From here on nobody else asks, so the waiting request itself has to end the turn.
        dealt = table.start()
        room = watch(dealt)
        timeout = room["events"][0]
        assert (timeout["type"], timeout["at"]) == ("seat_covered", dealt["deadline"])
        assert woken(dealt, room)
