"""Servers and databases die under load, and nothing answered is lost or paid twice."""

import itertools
import os
import signal
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event
from uuid import uuid4

import requests
from click.testing import CliRunner

from casino.cli import main
from tests.support.client import Client
from tests.support.server import eventually, together
from tests.support.tables import Room, play_stud

COINS = 10_000_000
BUY_IN = 5000


class Persistent:
    """A host that retries as a good client does: with the same key, on the next server."""

    def __init__(self, *servers):
        self.servers = list(servers)
        self.spec = servers[0].spec
        self.failures = Counter()
        self.answered = []
        self._turn = itertools.count()

    def send(self, method, url, headers, data):
        if method == "POST":
            headers = {"Idempotency-Key": uuid4().hex, **headers}
        deadline = time.monotonic() + 90
        while time.monotonic() < deadline:
            server = self.servers[next(self._turn) % len(self.servers)]
            try:
                answer = server.send(method, url, headers, data)
            except requests.RequestException:
                self.failures["no answer"] += 1
            else:
                if answer.status != 503:
                    if method == "POST":
                        self.answered.append((url, headers, data, answer))
                    return answer
                assert answer.headers["Retry-After"]
                self.failures["unavailable"] += 1
            time.sleep(0.1)
        raise AssertionError(f"{method} {url} was never answered.")


class Crowd:
    """Four people who play Stud without a pause, and two of them Hold'em as well."""

    def __init__(self, *servers):
        self.host = Persistent(*servers)
        self.players = [each.on(self.host) for each in servers[0].players(4, adult=True)]
        self.table = Room(*self.players[:2], seats=3)
        self.told = []
        """(player, net) for each result that a client got."""
        self._stop = Event()
        self._jobs = []

    @contextmanager
    def playing(self):
        with ThreadPoolExecutor(len(self.players) + 1) as pool:
            self._jobs = [pool.submit(self._stud, player) for player in self.players]
            self._jobs.append(pool.submit(self._holdem))
            try:
                yield
            finally:
                self._stop.set()
        for job in self._jobs:
            job.result()

    def play_on(self, commands=30):
        enough = len(self.host.answered) + commands
        eventually(lambda: len(self.host.answered) >= enough or any(j.done() for j in self._jobs))

    def _stud(self, player):
        while not self._stop.is_set():
            self.told.append((player, play_stud(player)["result"]["net"]))

    def _holdem(self):
        while not self._stop.is_set():
            self.table.start()
            self.note_standings(self.table.play_out())

    def note_standings(self, room):
        stacks = {each["seat"]: each["stack"] for each in room["match"]["standings"]}
        for seat, player in enumerate(self.table.players):
            self.told.append((player, stacks[seat] - BUY_IN))

    def check_the_books(self, folder):
        # A kill seldom lands between a commit and its answer, so act as if it always had.
        answered = list(self.host.answered)
        for url, headers, data, answer in answered[:: len(answered) // 40 + 1]:
            assert self.host.send("POST", url, headers, data).text == answer.text
        for player in self.players:
            net = sum(net for who, net in self.told if who is player)
            assert player.coins == (COINS + net, 0)

        env = {"CASINO_DATABASE_URL": self.host.servers[0].settings["database_url"]}

        def casino(*arguments):
            result = CliRunner().invoke(main, arguments, env=env, catch_exceptions=False)
            assert result.exit_code == 0, result.output
            return result.stdout

        auditor = Client(self.host, casino("staff", "add", "Ann", "--role", "auditor").split()[-1])
        casino("reconcile")
        export = folder / "log.ndjson"
        export.write_text(auditor.call("GET", "/v1/audit/export").text)
        casino("verify", str(export), "--head", auditor.get("/v1/audit/head")["hash"])
        assert auditor.get("/v1/audit/hands", status="voided")["items"] == []
        studs = auditor.every("/v1/audit/hands", game="caribbean-stud", limit=200)
        assert len(studs) == sum("stud" in url and url.endswith("hands") for url, *_ in answered)


def test_killing_workers_under_load(serve, database_url, tmp_path):
    server = serve(database_url, workers=2, welcome_coins=COINS)
    crowd = Crowd(server)
    with crowd.playing():
        for _ in range(2):
            crowd.play_on()
            server.kill_worker(server.workers[0])
        crowd.play_on()
        if database_url.startswith("sqlite"):  # whose file only then has to be recovered
            os.killpg(server.process.pid, signal.SIGKILL)
            crowd.host.servers[0] = serve(database_url, welcome_coins=COINS)
            crowd.play_on()
    assert crowd.host.failures["no answer"]
    crowd.check_the_books(tmp_path)


def test_two_servers_share_a_match_through_a_crash_of_postgres(serve, cluster, tmp_path):
    url = cluster.url(cluster.create_database())
    east, west = together(*[lambda: serve(url, welcome_coins=COINS, turn_seconds=600)] * 2)
    crowd = Crowd(east, west)
    ada, ben = crowd.table.players

    # One match, with each player on a server of their own and no retries.
    crowd.table.players = [ada.on(east), ben.on(west)]
    cursor = crowd.table.get()["cursor"]
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(crowd.table.get, ben.on(west), after=cursor, wait=25)
        crowd.table.post(ada.on(east), "ready")
        assert waiting.result()["seats"][0]["ready"]
    crowd.table.start()
    finished = crowd.table.play_out()
    crowd.table.players = [ada, ben]
    crowd.note_standings(finished)

    with crowd.playing():
        eventually(lambda: crowd.table.get()["status"] == "playing")
        crowd.play_on()
        with cluster.down():
            eventually(lambda: crowd.host.failures["unavailable"])
            west.kill_worker(west.workers[0])
            assert west.visitor.get("/healthz") == {"status": "ok"}
            assert west.visitor.call("GET", "/readyz").status == 503
        for server in (east, west):
            assert server.visitor.get("/readyz") == {"status": "ok"}
        crowd.play_on()
    assert "worker started without its database" in west.log
    crowd.check_the_books(tmp_path)
