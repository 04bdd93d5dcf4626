"""Who may read the metrics, and what they count."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from prometheus_client.parser import text_string_to_metric_families

from casino.server import counters
from casino.server.metrics import Metrics
from tests.support.client import Client
from tests.support.server import eventually, frozen
from tests.support.tables import Room, deal_stud
from tests.support.wire import scrape

TOKEN = "a-scraper's-token"


@pytest.mark.parametrize("setting", ["", TOKEN])
def test_only_the_scraper_and_operators_may_read(make_world, setting):
    world = make_world(metrics_token=setting)
    statuses = {
        None: 401,
        TOKEN: 200 if setting else 401,
        TOKEN[:-1] + "é": 401,
        world.player().token: 403,
        world.staff("auditor").token: 403,
        world.staff("operator").token: 200,
    }
    assert {t: Client(world, t).call("GET", "/metrics").status for t in statuses} == statuses
    assert Client(world, TOKEN).call("GET", "/v1/operator/hands").status == 401


def test_a_scrape_shows_the_state_of_play(make_world):
    world = make_world(metrics_token=TOKEN)
    for player in world.players(2):
        deal_stud(player)
    world.staff("operator").patch("/v1/operator/games/holdem", {"enabled": False, "reason": "Test"})
    total = scrape(world, TOKEN)
    assert total("casino_database_up") == 1
    assert total("casino_open_hands", game="caribbean-stud") == total("casino_open_hands") == 2
    assert total("casino_game_enabled", game="caribbean-stud") == 1
    assert total("casino_game_enabled", game="holdem") == 0
    assert total("casino_unsealed_records") == len(world.sql("SELECT id FROM audit_queue")) > 0
    assert total("casino_request_seconds_count", route="/v1/players") == 2


def test_no_client_can_invent_a_label(make_world):
    world = make_world(metrics_token=TOKEN)
    player = world.player()
    for number in range(3):
        player.call("GET", f"/v1/me/hands/invented{number}")
        player.call("GET", f"/invented{number}")
        player.call(f"INVENTED{number}", "/v1/me")
    total = scrape(world, TOKEN)
    assert total("casino_requests_total", route="/v1/me/hands/<id:id>", status="404") == 3
    assert total("casino_requests_total", route="other", method="GET") == 3
    assert total("casino_requests_total", route="other", method="other") == 3
    assert "invented" not in Client(world, TOKEN).call("GET", "/metrics").text.lower()


def test_workers_add_up_and_a_dead_one_keeps_its_counts_but_not_its_waiters(
    serve, sqlite_url, tmp_path, monkeypatch
):
    folder = tmp_path / "scratch"
    folder.mkdir()
    monkeypatch.setenv("PROMETHEUS_MULTIPROC_DIR", str(folder))
    command = [sys.executable, "-m", "gunicorn", "-w", "2", "-b", "127.0.0.1:0", "wsgi:app"]
    server = serve(sqlite_url, command=command, metrics_token=TOKEN)

    def now(name, **labels):
        return scrape(server, TOKEN)(name, **labels)

    eventually(lambda: now("casino_workers") == 2)
    first, second = server.workers
    assert not list(folder.iterdir()), "A file can be damaged, or fill its disk."
    folder.rmdir()  # Neither the counts nor the replacement worker may miss it.
    player = server.player()
    table = Room(player)
    cursor = table.get()["cursor"]
    with ThreadPoolExecutor(2) as pool:
        # While one worker is frozen, every request goes to the other.
        for waiting, worker in enumerate((second, first), start=1):
            with frozen(worker):
                for _ in range(5):
                    player.get("/v1/wallet")
                pool.submit(table.get, after=cursor, wait=25)
                eventually(lambda waiting=waiting: now("casino_waiting_requests") == waiting)
        assert now("casino_requests_total", route="/v1/wallet") == 10
        server.kill_worker(first)
        eventually(lambda: now("casino_waiting_requests") == 1)
        table.post(player, "ready")
    eventually(lambda: now("casino_workers") == 2)
    total = scrape(server, TOKEN)
    assert total("casino_requests_total", route="/v1/wallet") == 10
    assert total("casino_request_seconds_count", route="/v1/wallet") == 10
    assert total("casino_waiting_requests") == 0
    room = {"route": "/v1/games/holdem/rooms/<id:id>"}
    assert total("casino_requests_total", **room) == 2
    assert total("casino_request_seconds_count", **room) == 1, "A wait is not slowness."


def test_a_worker_keeps_one_row_a_name_and_drops_what_it_has_no_room_for(monkeypatch):
    monkeypatch.setattr(counters, "MAX_ROWS", 2)
    worker, neighbour = counters.allocate(2)
    for name in ("a", "x" * 1000, "b", "a", "c"):
        worker.row(name.encode()).requests += 1
    assert {row.name.decode(): row.requests for row in worker.rows()} == {"a": 2, "b": 1}
    assert not list(neighbour.rows())


def test_a_duration_is_in_every_bucket_that_holds_it(quick_world):
    metrics = Metrics(quick_world().casino)
    for status, seconds in ((200, 0.005), (404, 0.5), (200, 60), (200, None)):
        metrics.count("GET", "/a", status, seconds)
    families = text_string_to_metric_families(metrics.scrape().decode())
    (samples,) = (each.samples for each in families if each.name == "casino_request_seconds")
    found = {sample.labels.get("le", sample.name): sample.value for sample in samples}
    wanted = {"0.0025": 0, "0.005": 1, "0.25": 1, "1.0": 2, "5.0": 2, "+Inf": 3}
    assert found.items() >= wanted.items()
    assert found["casino_request_seconds_count"] == 3
    assert found["casino_request_seconds_sum"] == pytest.approx(60.505)
