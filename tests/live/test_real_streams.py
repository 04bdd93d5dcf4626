"""Streams from real gunicorn workers."""

import socket
import sys

from tests.support.proxies import nginx_to
from tests.support.server import eventually, together
from tests.support.streams import Stream, events_in
from tests.support.tables import Room
from tests.support.wire import head, scrape

SCRAPER = "a-scraper's-token"


def waiting_on(server):
    return scrape(server, SCRAPER)("casino_waiting_requests")


def test_no_event_is_lost_or_repeated_through_a_stop_a_crash_and_a_change_of_server(
    serve, database_url
):
    playing, stopped, killed = together(*[lambda: serve(database_url)] * 3)
    ada, bo = playing.players(2)
    table, told, last_id = Room(ada, bo), [], None

    def read_to(stream, room):
        while not told or told[-1].data["cursor"] < room["cursor"]:
            told.append(next(stream))

    began = table.start()
    last_id = f"room:{table.id}={began['cursor']}"
    for server, end in ((stopped, stopped.process.terminate), (killed, killed.kill)):
        with Stream(bo, f"room:{table.id}", last_id=last_id, host=server) as stream:
            read_to(stream, table.step())
            end()
            if server is stopped:
                told += stream  # It ends whole.
        last_id = stream.last_id
        latest = table.step()
    with Stream(bo, f"room:{table.id}", last_id=last_id) as stream:
        read_to(stream, latest)
    assert events_in(told) == table.get(bo, after=began["cursor"])["events"]


def test_nginx_passes_each_message_on_while_the_stream_is_open(serve, sqlite_url):
    server = serve(sqlite_url, metrics_token=SCRAPER)
    ada, bo = server.players(2)
    table = Room(ada, bo)
    with nginx_to(server) as proxy:
        zipped, plain = (
            Stream(bo, f"room:{table.id}", host=proxy, gzip=gzip) for gzip in (True, False)
        )
        assert next(zipped).data["events"] == next(plain).data["events"] == []
        table.post(ada, "ready")
        assert events_in([next(zipped)]) == events_in([next(plain)]) != []
        assert waiting_on(server) == 2
        plain.close()
        eventually(lambda: waiting_on(server) < 2)
        bo.delete("/v1/tokens/current")
        assert list(zipped) == []


def test_a_client_that_stops_reading_is_dropped_and_holds_up_nobody(serve, sqlite_url):
    # Without these it would take megabytes to fill the socket, and a minute to give up.
    patched = """
import socket
from casino.cli import main
from casino.api import event_stream
from casino.server import worker
event_stream.LIFE_SECONDS = event_stream.QUIET_SECONDS = 3600
worker._SEND_SECONDS, handle = 1, worker.Worker.handle
def with_a_small_buffer(self, listener, client, address):
    client.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
    handle(self, listener, client, address)
worker.Worker.handle = with_a_small_buffer
main()
"""
    command = [sys.executable, "-c", patched, "serve", "--port", "0"]
    server = serve(sqlite_url, command=command, metrics_token=SCRAPER)
    ada, bo = server.players(2)
    table = Room(ada, bo)
    with socket.socket() as stuck, Stream(ada, f"room:{table.id}") as reading:
        stuck.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        stuck.connect(("127.0.0.1", int(server.url.rpartition(":")[2])))
        asking = head(f"GET /v1/stream?follow=room:{table.id}", f"Authorization: Bearer {bo.token}")
        stuck.sendall(asking)
        assert stuck.recv(12) == b"HTTP/1.1 200"

        def is_dropped():
            for ready in (True, False):
                cursor = table.post(ada, "ready", {"ready": ready})["cursor"]
            reading.until(lambda message: message.data["cursor"] == cursor)
            return waiting_on(server) == 1

        eventually(is_dropped)
    assert '"level":"error"' not in server.log.replace(" ", "")
