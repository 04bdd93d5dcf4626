"""A download holds one of its caller's two places, and a broken one never looks whole."""

from threading import Lock

import pytest
from flask import Response

from casino.api import downloads
from casino.audit import export
from casino.player_data import export as own_export
from tests.support.client import refused
from tests.support.scenes import lose_a_coin
from tests.support.wire import exchange

OWN, AUDIT = "/v1/me/export", "/v1/audit/export"


@pytest.fixture(params=[OWN, AUDIT])
def downloader(request, quick_world, monkeypatch):
    monkeypatch.setattr(export, "BATCH", 1)
    monkeypatch.setattr(own_export, "BATCH", 1)
    world = quick_world(rate_limits="on")
    return Downloader(world, request.param)


class Downloader:
    def __init__(self, world, path):
        self.world, self.path, self.player = world, path, world.player()
        for _ in range(2):
            lose_a_coin(self.player)
        self.caller = self.player if path == OWN else world.staff()

    def open(self, protocol="HTTP/1.1", method="GET", **query):
        return self.world.app.test_client().open(
            self.path,
            method=method,
            query_string=query,
            headers={"Authorization": f"Bearer {self.caller.token}"},
            environ_overrides={"SERVER_PROTOCOL": protocol},
        )

    def has_both_places(self):
        opened = [self.open() for _ in range(3)]
        statuses = [each.status_code for each in opened]
        for each in opened:
            each.close()
        return statuses == [200, 200, 429]


def test_a_third_download_waits_for_one_of_the_first_two(downloader):
    read, dropped = downloader.open(), downloader.open("HTTP/1.0")
    with refused("rate_limited") as problem:
        downloader.caller.get(downloader.path)
    assert "downloads" in problem["detail"]
    other = downloader.world.player() if downloader.path == OWN else downloader.world.staff()
    assert other.call("GET", downloader.path).status == 200
    read.get_data(), dropped.close()
    assert downloader.has_both_places()


def test_a_download_that_sends_nothing_gives_its_place_back(downloader):
    downloader.open(method="HEAD").close()
    assert downloader.open(format="none").status_code == 422
    assert downloader.has_both_places()


def test_over_http_1_0_a_download_has_its_length(downloader):
    streamed, whole = downloader.open().get_data(), downloader.open("HTTP/1.0")
    assert whole.headers["Content-Length"] == str(len(streamed))
    assert whole.get_data() == streamed and streamed.count(b"\n") > 2


def test_over_http_1_0_a_failure_midway_is_an_error(downloader, monkeypatch):
    def breaks(*_):
        yield from (b"{}\n", b"{}\n")
        raise RuntimeError

    with monkeypatch.context() as patch:
        patch.setattr(export, "export", breaks)
        patch.setattr(own_export, "export", breaks)
        assert downloader.open("HTTP/1.0").status_code == 500
    assert downloader.has_both_places()


def test_over_http_1_0_a_full_disk_is_an_error(downloader, monkeypatch):
    def no_room():
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(downloads, "TemporaryFile", no_room)
    assert downloader.open("HTTP/1.0").json["code"] == "unavailable"
    assert downloader.has_both_places()


def test_a_turn_is_held_to_make_a_chunk_and_not_while_it_waits_for_its_reader(quick_world):
    turn, place = Lock(), Lock()
    chunks = (b"held" if turn.locked() else b"free" for _ in range(2))
    with quick_world().app.test_request_context():
        response = downloads.send_download(lambda: Response(chunks), place, turn, lambda: None)
    seen = [(chunk, turn.locked(), place.locked()) for chunk in response.iter_encoded()]
    assert seen == [(b"held", False, True)] * 2
    assert not place.locked()


def test_a_real_server_gives_the_length_to_http_1_0(serve, sqlite_url):
    server = serve(sqlite_url)
    request = f"GET {OWN} HTTP/1.0\r\nAuthorization: Bearer {server.player().token}\r\n\r\n"
    answer = exchange(server, request.encode())
    assert answer.status == 200
    assert int(answer.headers["Content-Length"]) == len(answer.text.encode()) > 0
