"""deploy/'s Caddyfile in front of the server that its unit starts, on PostgreSQL."""

import gzip
import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection, IncompleteRead
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from casino.accounts.attempts import sign_up_limits
from tests.support import verifying
from tests.support.client import HOLDEM, Client, refused
from tests.support.commands import connected
from tests.support.deployment import DOMAIN, Unit, caddy_to, reserved_port
from tests.support.server import Server, eventually
from tests.support.streams import Stream, events_in
from tests.support.tables import Room, play_stud
from tests.support.wire import scrape

NAMES = (f"Guest {number}" for number in count())


@pytest.fixture(scope="module")
def site(cluster, tmp_path_factory):
    """It starts on an empty database, as after an install."""
    with ExitStack() as stack:
        name = cluster.create_database()
        stack.callback(cluster.drop_database, name)
        unit = Unit("casino.service", {"8000": 0})
        # An empty setting has its default, in place of the one that `Server` gives tests.
        settings = {"rate_limits": "", "bot_delay_seconds": "", **unit.settings}
        settings["database_url"] = cluster.url(name)
        server = Server(command=unit.casino_command, **settings)
        stack.callback(server.stop)
        port, folder = urlsplit(server.url).port, tmp_path_factory.mktemp("caddy")
        caddy = stack.enter_context(caddy_to(port, folder, server.spec))
        operator = server.staff("operator").on(caddy)
        yield SimpleNamespace(server=server, caddy=caddy, operator=operator, url=cluster.url(name))


def sign_up(site, source="127.0.0.1", headers=None):
    invite = site.operator.post("/v1/operator/invites", {"reason": "A friend."})["code"]
    site.caddy.source = source
    try:
        body = {"name": next(NAMES), "invite": invite}
        session = site.caddy.visitor.post("/v1/players", body, headers=headers)
    finally:
        site.caddy.source = "127.0.0.1"
    return Client(site.caddy, session["token"], session["player"])


def test_a_stranger_needs_an_invite_and_an_operator_can_give_the_first(site):
    with refused("invite_required"):
        site.caddy.visitor.post("/v1/players", {"name": "Stranger"})
    assert sign_up(site).coins == (20_000, 0)


def test_sign_ups_are_limited_by_the_address_that_the_client_really_has(site):
    sign_up(site, "127.0.0.2")
    [limit] = sign_up_limits("127.0.0.2")
    with connected(site.url) as database:  # As if all but one of the rest had followed.
        counted = "UPDATE attempts SET attempts = %s WHERE key = %s AND attempts = 1"
        assert database.execute(counted, [limit.most - 1, limit.key]).rowcount == 1
    sign_up(site, "127.0.0.3", {"X-Forwarded-For": "127.0.0.2"})
    sign_up(site, "127.0.0.2")
    forged = ("X-Forwarded-For", "X_Forwarded_For", "X-Real-IP")
    for headers in ({}, *({name: "127.0.0.4"} for name in forged), {"Connection": forged[0]}):
        with refused("rate_limited"):
            sign_up(site, "127.0.0.2", headers)
    sign_up(site, "127.0.0.3")


def test_each_message_arrives_while_the_stream_is_open_and_a_hang_up_ends_it(site):
    def waiting():
        return scrape(site.server, site.operator.token)("casino_waiting_requests")

    ada, bo = sign_up(site), sign_up(site)
    table = Room(ada, bo)
    zipped, plain = (Stream(bo, f"room:{table.id}", gzip=gzip) for gzip in (True, False))
    assert (zipped.headers["Content-Encoding"], plain.headers["Content-Encoding"]) == ("gzip", None)
    assert next(zipped).data["events"] == next(plain).data["events"] == []
    table.post(ada, "ready")
    assert events_in([next(zipped)]) == events_in([next(plain)]) != []
    assert waiting() == 2
    plain.close()
    eventually(lambda: waiting() < 2)
    bo.delete("/v1/tokens/current")
    assert list(zipped) == []


def test_hidden_cards_are_not_compressed_on_the_way(site):
    table = Room(sign_up(site), sign_up(site))
    table.start()

    def fetch(encoding):
        headers = {"Authorization": f"Bearer {table.host.token}", "Accept-Encoding": encoding}
        _, headers, body = site.caddy.fetch("GET", table.url, headers)
        return headers["Content-Encoding"], body

    # The casino has no zstd, and in its gzip the cards lie as they are.
    (encoding, plain), (_, zipped) = fetch("zstd"), fetch("gzip")
    assert encoding is None
    [cards] = set(re.findall(rb'\["([2-9TJQKA][cdhs]","[2-9TJQKA][cdhs])"\]', plain))
    assert cards in zipped
    assert json.loads(gzip.decompress(zipped))["id"] == table.id


def test_an_export_verifies_and_has_its_length(site, tmp_path):
    hand = play_stud(sign_up(site))
    for name in ("key", "checkpoint"):
        (tmp_path / name).write_text(site.caddy.visitor.call("GET", f"/v1/log/{name}").text)
    answer = site.operator.call("GET", "/v1/audit/export")
    log = answer.text
    assert hand["id"] in log
    code, said = verifying.run(
        log, "--key", tmp_path / "key", "--checkpoint", tmp_path / "checkpoint"
    )
    assert code == 0, said
    assert answer.headers["Content-Length"] == str(len(log.encode()))


def test_a_download_that_breaks_before_its_length_does_not_look_whole(tmp_path):
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        ThreadPoolExecutor(1) as pool,
        caddy_to(server.getsockname()[1], tmp_path, None) as caddy,
    ):
        fetched = pool.submit(caddy.fetch, "GET", "/v1/audit/export")
        server.settimeout(60)
        with server.accept()[0] as asked:
            asked.recv(65536)
            asked.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 200000\r\n\r\n" + bytes(100_000))
        with pytest.raises(IncompleteRead):
            fetched.result()


@pytest.mark.parametrize("path", ["/metrics", "//metrics", "/%6detrics", "/metrics?a", "/metrics/"])
def test_metrics_are_not_served_even_with_a_token(site, path):
    headers = {"Authorization": f"Bearer {site.operator.token}"}
    assert site.caddy.fetch("GET", path, headers)[0] == 404


def test_a_browser_is_kept_on_https(site):
    with closing(HTTPConnection("127.0.0.1", site.caddy.http_port, timeout=60)) as line:
        line.request("GET", "/", headers={"Host": DOMAIN})
        assert line.getresponse().headers["Location"].startswith(f"https://{DOMAIN}")
    status, headers, _ = site.caddy.fetch("GET", "/")
    assert (status, headers["Strict-Transport-Security"]) == (200, "max-age=31536000")
    sent = {"Authorization": f"Bearer {sign_up(site).token}", "Casino-Page": f"https://{DOMAIN}"}
    cookie = site.caddy.fetch("PUT", "/way-back", sent)[1]["Set-Cookie"]
    assert {"Secure", "HttpOnly"} <= set(cookie.split("; "))


def test_no_log_holds_a_token_an_invite_or_an_address_even_when_the_casino_is_down(site, tmp_path):
    ada = sign_up(site)
    code = ada.post(f"{HOLDEM}/rooms", {"seats": 2})["invite_code"]
    key = "a-key-that-could-sign-someone-in"
    headers = {"Authorization": f"Bearer {ada.token}", "Idempotency-Key": key}
    with reserved_port() as closed, caddy_to(closed, tmp_path, site.server.spec) as orphan:
        orphan.source = "127.0.0.9"
        assert site.caddy.fetch("GET", f"{HOLDEM}/invites/{code}", headers)[0] == 200
        assert orphan.fetch("GET", f"{HOLDEM}/invites/{code}", headers)[0] == 502
        eventually(lambda: "connection refused" in orphan.log and "/invites/" in site.server.log)
    logs = orphan.log + site.caddy.log + site.server.log
    assert [each for each in (code, ada.token, key, "127.0.0.9") if each in logs] == []


def test_this_caddy_listens_only_on_its_two_loopback_ports(site):
    process = Path(f"/proc/{site.caddy.pid}")
    sockets = {each.resolve().name for each in (process / "fd").iterdir()}
    listening = {
        row[1]
        for kind in ("tcp", "tcp6", "udp", "udp6")
        if (table := process / "net" / kind).exists()
        for row in map(str.split, table.read_text().splitlines()[1:])
        if f"socket:[{row[9]}]" in sockets and row[2].endswith(":0000")
    }
    assert listening == {f"0100007F:{port:04X}" for port in (site.caddy.port, site.caddy.http_port)}
