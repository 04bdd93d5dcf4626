"""A real server's outage counts against nobody (D5)."""

import time

import pytest

from casino.core.clock import SECOND, parse_timestamp
from casino.storage.heartbeat import LONGEST_GAP
from tests.support.nights import TOURNAMENT
from tests.support.server import frozen
from tests.support.tables import Room

OUTAGE = LONGEST_GAP + SECOND


@pytest.mark.parametrize("how", ["stop", "kill", "freeze"])
def test_a_tournament_gets_the_time_back(serve, database_url, how):
    server = serve(database_url)
    table = Room(*server.players(2), terms=TOURNAMENT | {"turn_seconds": 300})
    before = table.start()
    if how == "freeze":
        with frozen(server.workers[0]):
            time.sleep(OUTAGE / SECOND)
    else:
        getattr(server, how)()
        time.sleep(OUTAGE / SECOND)
        server = serve(database_url)
    after = table.get(table.players[0].on(server), after=before["cursor"])
    assert parse_timestamp(after["deadline"]) - parse_timestamp(before["deadline"]) >= OUTAGE
    assert {event["type"] for event in after["events"]} == {"deadline_moved"}
