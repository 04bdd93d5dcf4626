"""Requests that are too large, too slow or not quite HTTP, against a real worker."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest

from tests.support.client import STUD
from tests.support.server import eventually, frozen
from tests.support.tables import Room
from tests.support.wire import connect, exchange, head, read_answer

CHUNKED = "Transfer-Encoding: chunked"
SIGN_IN = "POST /v1/tokens"


@pytest.fixture
def server(shared_server):
    return shared_server


def code(answer):
    assert answer.headers["Content-Type"] == "application/problem+json"
    assert answer.json["status"] == answer.status
    return answer.json["code"]


def in_chunks(body, size=1000):
    pieces = [body[start : start + size] for start in range(0, len(body), size)]
    return b"".join(b"%x\r\n%b\r\n" % (len(piece), piece) for piece in [*pieces, b""])


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(
    ("size", "wanted"), [(65_536, "invalid"), (65_537, "too_large"), (20_000_000, "too_large")]
)
def test_the_body_limit_is_exact_and_its_refusal_arrives(server, chunked, size, wanted):
    body = b"{}".ljust(size)
    if chunked:
        request = head(SIGN_IN, CHUNKED) + in_chunks(body)
    else:
        request = head(SIGN_IN, f"Content-Length: {size}", "Connection: close") + body
    assert code(exchange(server, request)) == wanted


def test_a_declared_size_is_refused_before_the_body_comes(server):
    assert code(exchange(server, head(SIGN_IN, f"Content-Length: {10**30}"))) == "too_large"


@pytest.mark.parametrize(
    ("depth", "wanted"), [(15, "invalid"), (16, "unreadable"), (30_000, "unreadable")]
)
def test_nesting_is_limited(server, depth, wanted):
    body = b'{"name": ' + b"[" * depth + b"]" * depth + b"}"
    assert code(server.visitor.call("POST", "/v1/players", raw=body)) == wanted


def test_a_connection_goes_on_after_chunked_and_unread_bodies(server):
    with connect(server) as connection:
        connection.sendall(head("POST /v1/players", CHUNKED) + in_chunks(b'{"name": "Chunk"}', 3))
        assert read_answer(connection).json["player"]["name"] == "Chunk"
        smuggled = head("GET /healthz")
        connection.sendall(
            head(f"POST {STUD}/hands", f"Content-Length: {len(smuggled)}") + smuggled
        )
        assert code(read_answer(connection)) == "unauthenticated"
        connection.sendall(head("GET /v1/games"))
        assert read_answer(connection).json["items"]


def test_a_body_that_was_cut_off_is_not_taken_for_an_empty_one(server):
    player = server.player()
    table = Room(player)
    request = head(
        f"POST {table.url}/ready",
        f"Authorization: Bearer {player.token}",
        f"""Content-Length: {len('{"ready": false}')}""",
    )
    with connect(server) as connection:
        connection.sendall(request)
        connection.shutdown(socket.SHUT_WR)
        assert code(read_answer(connection)) == "unreadable"
    assert not table.get()["seats"][0]["ready"]


def test_slow_and_endless_clients_are_cut_off_while_others_are_served(server):
    def trickle():
        with connect(server) as connection:
            connection.sendall(head(SIGN_IN, "Content-Length: 60000"))
            connection.settimeout(0.2)
            for _ in range(300):
                connection.sendall(b" ")
                with suppress(TimeoutError):
                    if connection.recv(1, socket.MSG_PEEK):
                        connection.settimeout(60)
                        return code(read_answer(connection))
        return "never answered"

    def half_a_head():
        with connect(server) as connection:
            connection.sendall(b"GET /v1/games HTTP/1.1\r\nHost:")
            return connection.recv(1)

    def endless():
        """Tiny chunks, which take far longer to read than to send."""
        with connect(server) as connection, suppress(ConnectionError):
            connection.sendall(head("GET /healthz", CHUNKED))
            for _ in range(100_000):
                connection.sendall(b"1\r\nx\r\n" * 100_000)
            return "never cut off"
        return "cut off"

    workers = server.workers
    with ThreadPoolExecutor(3) as pool:
        clients = [pool.submit(client) for client in (trickle, half_a_head, endless)]
        eventually(lambda: server.visitor.get("/readyz") and all(c.done() for c in clients), 90)
    assert [client.result() for client in clients] == ["unreadable", b"", "cut off"]
    assert server.workers == workers


def test_a_connection_with_a_backlog_lets_a_newcomer_in_within_a_few_requests(server):
    def tagged(name):
        return head("GET /v1/games", f"X-Request-Id: turn-{name}")

    with connect(server) as busy, ExitStack() as stack:
        busy.sendall(head("GET /healthz"))
        read_answer(busy)
        # Frozen, so that both have arrived when the worker looks, however slowly this test runs.
        with frozen(server.workers[0]):
            busy.sendall(tagged("busy") * 80)
            stack.enter_context(connect(server)).sendall(tagged("newcomer"))
        eventually(lambda: server.log.count("turn-") == 81)
    lines = [json.loads(line) for line in server.log.splitlines() if "turn-" in line]
    assert [line["request_id"] for line in lines].index("turn-newcomer") < 10


NOT_HTTP = {
    "no request line": b"\x16\x03\x01 hello\r\n\r\n",
    "unknown version": b"GET / HTTP/9.9\r\n\r\n",
    "long address": head("GET /v1/games?cursor=" + "9" * 5000),
    "long header": head("GET /v1/games", "Cookie: " + "x" * 9000),
    "many headers": head("GET /v1/games", *[f"X-{number}: x" for number in range(200)]),
    "NUL in a header": head("GET /v1/me", "Authorization: Bearer \0"),
    "bad header name": head("GET /v1/games", "A b: c"),
    "negative length": head(SIGN_IN, "Content-Length: -1"),
    "length of 5,000 digits": head(SIGN_IN, "Content-Length: " + "9" * 5000),
    "two lengths": head(SIGN_IN, "Content-Length: 2", CHUNKED) + b"{}",
    "unknown encoding": head(SIGN_IN, "Transfer-Encoding: rot13"),
    "unknown expectation": head(SIGN_IN, "Expect: a-miracle"),
    "bad chunk size": head(SIGN_IN, CHUNKED) + b"zz\r\n{}\r\n0\r\n\r\n",
    "bad chunk end": head(SIGN_IN, CHUNKED) + b"2\r\n{}xx0\r\n\r\n",
    "bad trailer": head(SIGN_IN, CHUNKED) + b"2\r\n{}\r\n0\r\nA b: c\r\n\r\n",
    "two schemes": head("GET /v1/games", "X-Forwarded-Proto: https", "X-Forwarded-Ssl: off"),
}


@pytest.mark.parametrize("fault", NOT_HTTP)
def test_what_gunicorn_refuses_is_a_problem_like_any_other(server, fault):
    assert code(exchange(server, NOT_HTTP[fault])) == "unreadable"


@pytest.mark.parametrize("raw", ["\xff", "\xed\xa0\x80", "%ff", "%ed%a0%80", "%00", "%"])
def test_bytes_that_are_not_text_never_fail_the_server(server, raw):
    token = f"Authorization: Bearer {server.player().token}"
    for line in (f"GET /v1/me/hands/{raw}", f"GET /v1/me/hands?cursor={raw}", f"GET /{raw}"):
        assert code(exchange(server, head(line, token))) in ("unreadable", "invalid", "not_found")
    for header in ("Host", "Content-Type", "Origin", "Accept", "Cookie", "X-Forwarded-For"):
        request = f"GET /v1/games?{raw} HTTP/1.0\r\n{header}: {raw}\r\n\r\n".encode("latin-1")
        assert exchange(server, request).status in (400, 422)


def test_no_header_can_rewrite_the_path(server):
    assert exchange(server, head("GET /v1/games", "SCRIPT_NAME: /v1")).json["items"]
