"""A graceful stop."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg

from casino.server.master import OPTIONS
from tests.support.client import STUD
from tests.support.server import eventually
from tests.support.tables import Room, act_stud, deal_stud
from tests.support.wire import connect, head, read_answer, scrape
from tests.support.world import World

TOKEN = "a-scraper's-token"


def test_sigterm_answers_waiters_finishes_requests_and_drops_idle_connections(
    serve, postgres_url, monkeypatch
):
    # Far beyond the graceful timeout, so an idle connection that is waited for fails this test.
    monkeypatch.setenv("GUNICORN_CMD_ARGS", f"--keep-alive {OPTIONS['graceful_timeout'] * 60}")
    command = [sys.executable, "-m", "gunicorn", "-b", "127.0.0.1:0", "wsgi:app"]
    server = serve(postgres_url, command=command, metrics_token=TOKEN)
    player = server.player()
    table, hand = Room(player), deal_stud(player)
    cursor = table.get()["cursor"]
    with (
        connect(server) as idle,
        ThreadPoolExecutor(4) as pool,
        psycopg.connect(postgres_url) as rival,
    ):
        idle.sendall(head("GET /healthz"))
        read_answer(idle)
        waits = [pool.submit(table.get, after=cursor, wait=25) for _ in range(3)]
        eventually(lambda: scrape(server, TOKEN)("casino_waiting_requests") == 3)
        rival.execute("SELECT FROM hands FOR UPDATE")
        bet = pool.submit(act_stud, player, hand)
        eventually(lambda: rival.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone())
        # Only a worker whose driver waits through gevent can answer while the bet is held up.
        assert player.get(f"{STUD}/hands/{hand['id']}")["status"] == "open"

        server.process.terminate()
        assert [wait.result()["events"] for wait in waits] == [[]] * 3
        assert idle.recv(1) == b""
        rival.rollback()
        assert bet.result()["status"] == "settled"
    assert server.process.wait(60) == 0
    assert {json.loads(line)["level"] for line in server.log.splitlines()} == {"info"}, server.log


def test_a_stopping_server_is_alive_but_not_ready(sqlite_url):
    with closing(World(sqlite_url)) as world:
        assert world.visitor.get("/readyz") == {"status": "ok"}
        world.casino.notifier.close()
        assert world.visitor.call("GET", "/readyz").status == 503
        assert world.visitor.get("/healthz") == {"status": "ok"}
