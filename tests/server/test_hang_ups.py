"""A waiting request ends when its client hangs up, and no sooner."""

import shutil
import socket
import struct
from contextlib import ExitStack

import pytest

from casino.api.rate_limiter import MAX_WAITING
from tests.support.scenes import QUICK_MATCH
from tests.support.server import Server, eventually
from tests.support.tables import Room
from tests.support.wire import connect, head, read_answers, scrape

TOKEN = "a-scraper's-token"
WAIT = 25
SOONER = 15
"""Less than the wait, so that no test passes because the wait ran out."""


@pytest.fixture(scope="module")
def server(sqlite_template, tmp_path_factory):
    path = shutil.copy(sqlite_template, tmp_path_factory.mktemp("hang-ups") / "casino.db")
    server = Server(
        f"sqlite:///{path}", metrics_token=TOKEN, rate_limits="on", quick_match_seconds=600
    )
    yield server
    server.stop()


def room_wait(player):
    table = Room(player)
    return f"{table.url}?after={table.get()['cursor']}&wait={WAIT}"


def ticket_wait(player):
    player.post(QUICK_MATCH)
    return f"{QUICK_MATCH}?wait={WAIT}"


def ask(server, player, path):
    connection = connect(server)
    connection.settimeout(SOONER)
    connection.sendall(head(f"GET {path}", f"Authorization: Bearer {player.token}"))
    return connection


def until_waiting(server, count):
    eventually(lambda: scrape(server, TOKEN)("casino_waiting_requests") == count, SOONER)


def close(connection):
    connection.close()


def reset(connection):
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    connection.close()


def pipeline_then_close(connection):
    connection.sendall(head("GET /healthz"))
    connection.close()


@pytest.mark.parametrize("hang_up", [close, reset, pipeline_then_close])
@pytest.mark.parametrize("route", [room_wait, ticket_wait])
def test_waits_that_were_hung_up_on_no_longer_count_against_their_player(server, route, hang_up):
    player = server.player(adult=True)
    path = route(player)
    brief = path.replace(f"wait={WAIT}", "wait=0.01")
    with ExitStack() as stack:
        waits = [stack.enter_context(ask(server, player, path)) for _ in range(MAX_WAITING)]
        until_waiting(server, MAX_WAITING)
        assert player.call("GET", brief).status == 429
        for connection in waits:
            hang_up(connection)
    until_waiting(server, 0)
    assert player.call("GET", brief).status == 200
    if route is ticket_wait:
        player.delete(QUICK_MATCH)
    assert '"level":"error"' not in server.log


def test_a_client_that_only_stopped_sending_gets_an_answer_without_news(server):
    player = server.player()
    with ask(server, player, room_wait(player)) as connection:
        until_waiting(server, 1)
        connection.sendall(head("GET /healthz"))
        connection.shutdown(socket.SHUT_WR)
        room, health = read_answers(connection, 2)
    assert (room.json["events"], health.json) == ([], {"status": "ok"})


def test_a_pipelined_request_neither_ends_the_wait_nor_is_lost(server):
    player = server.player()
    path, behind = room_wait(player), head("GET /healthz")
    with ask(server, player, path) as connection:
        for piece in (behind[:9], behind[9:]):
            until_waiting(server, 1)
            connection.sendall(piece)
        until_waiting(server, 1)
        player.post(f"{path.partition('?')[0]}/ready")
        room, health = read_answers(connection, 2)
    assert [event["type"] for event in room.json["events"]] == ["ready_changed"]
    assert health.json == {"status": "ok"}


def test_more_than_can_be_read_ahead_ends_the_wait_and_is_all_answered(server):
    player = server.player()
    with ask(server, player, room_wait(player)) as connection:
        until_waiting(server, 1)
        connection.sendall(head("GET /healthz", "Padding: " + "x" * 7000) * 20)
        room, *rest = read_answers(connection, 21)
    assert room.json["events"] == []
    assert [answer.json for answer in rest] == [{"status": "ok"}] * 20
