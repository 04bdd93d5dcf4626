"""A light HTTP client and throwaway servers for the benchmarks. Everything stays on loopback."""

import asyncio
import os
import resource
import secrets
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles
from typing import Any
from urllib.parse import urlsplit

import orjson
import psycopg

from tests.support.postgres import Cluster, find_programs
from tests.support.server import Server

STUD = "/v1/games/caribbean-stud"
HOLDEM = "/v1/games/holdem"
DATABASES = ("sqlite", "postgres")
WORKERS = {"sqlite": 1, "postgres": 2}


class Busy(RuntimeError):
    """The server answered 503."""

    retry_after = 1.0


class Refused(RuntimeError):
    """It answered 4xx."""

    code = ""


class Connection:
    """One keep-alive connection. It shares the cores with the server, so it does little."""

    def __init__(self, url: str, *, keys: bool = False) -> None:
        self._port = urlsplit(url).port
        self._keys = keys
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, method: str, path: str, token: str = "", body: Any = None) -> Any:
        answer = await self.fetch(method, path, token, body)
        return orjson.loads(answer) if answer else None

    async def fetch(
        self, method: str, path: str, token: str = "", body: Any = None, headers: str = ""
    ) -> bytes:
        """The answer, unparsed. Each of `headers` ends in CRLF."""
        reader, head = await self._request(method, path, token, body, headers)
        return await reader.readexactly(_content_length(head))

    async def fetch_chunks(
        self, path: str, token: str, headers: str, on_chunk: Callable[[bytes], None]
    ) -> None:
        """Reads a chunked answer to its end."""
        reader, _ = await self._request("GET", path, token, None, headers)
        while size := int(await reader.readuntil(b"\r\n"), 16):
            on_chunk((await reader.readexactly(size + 2))[:-2])
        await reader.readexactly(2)

    async def _request(
        self, method: str, path: str, token: str, body: Any, headers: str
    ) -> tuple[asyncio.StreamReader, bytes]:
        """Gives the head of a successful answer, and the reader that has its body."""
        if self._streams is None or self._streams[0].at_eof():  # An idle one is soon closed.
            self.close()
            self._streams = await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        data = b"" if body is None else orjson.dumps(body)
        head = (
            f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
            f"{idempotency_header() if self._keys else ''}{headers}"
            f"Content-Length: {len(data)}\r\n\r\n"
        )
        writer.write(head.encode() + data)
        head_in = await reader.readuntil(b"\r\n\r\n")
        if head_in[9:10] == b"2":
            return reader, head_in
        problem = await reader.readexactly(_content_length(head_in))
        if head_in[9:12] == b"503":
            self.close()  # The server would, while it is idle.
            busy = Busy(f"{method} {path}")
            busy.retry_after = float(head_in.partition(b"Retry-After: ")[2].partition(b"\r")[0])
            raise busy
        if head_in[9:10] == b"4":
            refused = Refused(f"{method} {path}: {problem!r}")
            refused.code = orjson.loads(problem)["code"]
            raise refused
        raise RuntimeError(f"{method} {path}: {problem!r}")

    def close(self) -> None:
        """The next request connects again."""
        if self._streams:
            self._streams[1].close()
            self._streams = None

    async def sign_up(self) -> str:
        session = await self.ask("POST", "/v1/players", body={"name": secrets.token_hex(10)})
        return str(session["token"])

    async def play_stud(self, token: str) -> None:
        hand = await self.ask("POST", f"{STUD}/hands", token, {"ante": 1})
        bet = {"turn": hand["turn"], "type": "bet"}
        await self.ask("POST", f"{STUD}/hands/{hand['id']}/actions", token, bet)

    async def open_room(self, tokens: list[str], **terms: Any) -> str:
        body = {"seats": len(tokens), "terms": terms}
        room = await self.ask("POST", f"{HOLDEM}/rooms", tokens[0], body)
        for token in tokens[1:]:
            await self.ask("POST", f"{HOLDEM}/invites/{room['invite_code']}", token)
        return f"{HOLDEM}/rooms/{room['id']}"


def _content_length(head: bytes) -> int:
    return int(head.partition(b"Content-Length: ")[2].partition(b"\r")[0] or 0)


def idempotency_header() -> str:
    return f"Idempotency-Key: {secrets.token_hex(16)}\r\n"


@contextmanager
def empty_database(kind: str) -> Iterator[str]:
    """The URL of a new database whose commits are durable."""
    if kind == "sqlite":
        with tempfile.TemporaryDirectory(prefix="casino-bench-") as folder:
            yield f"sqlite:///{folder}/casino.db"
        return
    programs = find_programs()
    if programs is None:
        raise SystemExit("PostgreSQL is not installed.")
    cluster = Cluster(programs, durable=True)
    try:
        yield cluster.url(cluster.create_database())
    finally:
        cluster.destroy()


@contextmanager
def running(database_url: str, **options: Any) -> Iterator[Server]:
    server = Server(database_url, welcome_coins=10**9, **options)
    try:
        yield server
    finally:
        server.stop()


def postgres_pid(database_url: str) -> int:
    """The parent of all the database's processes."""
    with psycopg.connect(database_url) as connection:
        [(pid_file,)] = connection.execute("SELECT pg_read_file('postmaster.pid')")
    return int(pid_file.split()[0])


def _children(pid: int) -> list[int]:
    return [int(each) for each in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def megabytes(pid: int) -> float:
    """Resident memory of a process and all its children."""
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * resource.getpagesize() / 1e6 + sum(map(megabytes, _children(pid)))


def cpu_seconds(pid: int) -> float:
    """User and system time of a process and all its children, living or ended."""
    try:
        ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]
        children = _children(pid)
    except (FileNotFoundError, ProcessLookupError):  # It has just ended.
        return 0
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK") + sum(map(cpu_seconds, children))


def allow_many_connections() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65_536), most))


def p99(values: Sequence[float]) -> float:
    return quantiles(values, n=100)[-1]
