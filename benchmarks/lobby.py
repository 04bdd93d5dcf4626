"""What the lobby costs, and what its watchers cost play: `python -m benchmarks.lobby --help`.

Each claim is a ratio of interleaved rounds. CPU time is read from /proc, so this needs Linux.
"""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from itertools import combinations, cycle
from random import uniform
from statistics import median
from time import perf_counter, process_time
from typing import NamedTuple

import click
from werkzeug.test import EnvironBuilder, run_wsgi_app

from benchmarks.following import PatientConnection, Retries, repeat, run_crowd
from benchmarks.load import (
    DATABASES,
    HOLDEM,
    WORKERS,
    Connection,
    cpu_seconds,
    empty_database,
    p99,
    postgres_pid,
    running,
)
from casino.live.stream_endings import LIFE_SECONDS
from tests.support.lobbies import CASH, LOBBY, open_table, sit_with_the_house
from tests.support.server import Server
from tests.support.tables import Room
from tests.support.world import World

TABLES = (5, 50, 500)
"""Fifty are enough to fill the lobby's page."""
GETS = 200
WATCHERS, LISTED_ROOMS, PLAYERS = 1000, 25, 4
OWN_LOBBY_EVERY = 4
"""One watcher in so many blocks two hosts, so that their lobby is like no other."""
CHANGES_A_SECOND = 10
ROUND_SECONDS = 8
STEADY_PAUSE = 0.2


def ratio(over: Sequence[float], under: Sequence[float]) -> str:
    ratios = [a / b for a, b in zip(over, under, strict=True)]
    spread = f" ({min(ratios):.2f} to {max(ratios):.2f})" if len(ratios) > 1 else ""
    return f"{median(ratios):.2f}{spread}"


def database_cpu(url: str) -> float:
    return 0 if url.startswith("sqlite") else cpu_seconds(postgres_pid(url))


def open_five_tables(world: World) -> None:
    """Two listed rooms that wait, one in play, a private one in play, and a full house table."""
    first, second, playing, private, *of_the_house = world.players(10, adult=True)
    open_table(first)
    open_table(second)
    open_table(playing, terms=CASH).start()
    Room(private).start()
    for each in of_the_house:
        sit_with_the_house(each)


def cpu_ms_of_a_get(world: World, token: str) -> float:
    environ = EnvironBuilder(LOBBY, headers={"Authorization": f"Bearer {token}"}).get_environ()
    url = world.environ["CASINO_DATABASE_URL"]
    before = database_cpu(url) + process_time()
    for _ in range(GETS):
        _, status, _ = run_wsgi_app(world.app, environ, buffered=True)
        assert status == "200 OK"
    return (process_time() + database_cpu(url) - before) * 1000 / GETS


def compare_tables(kind: str, rounds: int) -> None:
    """In this process and with the clock stopped, so that nothing but the lobby takes CPU."""
    with ExitStack() as stack:
        readers = {}
        for count in TABLES:
            world = stack.enter_context(closing(World(stack.enter_context(empty_database(kind)))))
            for _ in range(count // 5):
                open_five_tables(world)
            assert world.sql("SELECT count(*) FROM open_tables")[0][0] == count
            readers[count] = world, world.player().token
        ms = [[cpu_ms_of_a_get(*each) for each in readers.values()] for _ in range(1 + rounds)][1:]
    few, a_page, many = zip(*ms, strict=True)
    print(
        f"{kind}, CPU for a GET: {median(few):.2f} ms with {TABLES[0]} tables,"
        f" {median(a_page):.2f} with {TABLES[1]}, {median(many):.2f} with {TABLES[2]}."
        f" {TABLES[2]} against {TABLES[1]}: {ratio(many, a_page)};"
        f" against {TABLES[0]}: {ratio(many, few)}",
        flush=True,
    )


class Round(NamedTuple):
    plays_a_second: float
    cores: float
    median_ms: float
    p99_ms: float


def _leapfrog(rooms: Iterator[str], guests: Iterator[str]) -> Iterator[tuple[str, str]]:
    """Paths and tokens. One guest joins before the other leaves, so the lobby keeps changing."""
    last = None
    for room, guest in zip(rooms, guests, strict=True):
        yield f"{room}/join", guest
        if last:
            yield last
        last = f"{room}/leave", guest


class Floor:
    """A server with listed rooms, people who come and go at them, and people playing Stud."""

    def __init__(self, server: Server) -> None:
        self.messages, self.retries = 0, Retries()
        self._server = server
        self._hosts: list[str] = []

    async def open(self) -> None:
        with closing(PatientConnection(self._server.url)) as line:
            self._players = [await line.sign_up() for _ in range(PLAYERS)]
            tokens = [await line.sign_up() for _ in range(LISTED_ROOMS + 2)]
            ids = [(await line.ask("PATCH", "/v1/me", e, {"adult": True}))["id"] for e in tokens]
            guests, self._hosts, rooms = cycle(tokens[-2:]), ids[:-2], []
            for token in tokens[:-2]:
                room = await line.ask(
                    "POST", f"{HOLDEM}/rooms", token, {"seats": 6, "listed": True}
                )
                rooms.append(f"{HOLDEM}/rooms/{room['id']}")
        self._steps = _leapfrog(cycle(rooms), guests)

    async def gather(self, tasks: asyncio.TaskGroup) -> list[asyncio.Task[None]]:
        tokens, blocks, watching = list[str](), cycle(combinations(self._hosts, 2)), []

        async def arrive() -> None:
            with closing(PatientConnection(self._server.url)) as line:
                tokens.append(token := await line.sign_up())
                for host in next(blocks) if len(tokens) % OWN_LOBBY_EVERY == 0 else ():
                    await line.ask("PUT", f"/v1/me/blocks/{host}", token)
            watching.append(tasks.create_task(self._watch(token, is_in := asyncio.Event())))
            await is_in.wait()

        await repeat(WATCHERS, arrive)
        return watching

    async def _watch(self, token: str, is_in: asyncio.Event) -> None:
        def count(chunk: bytes) -> None:
            is_in.set()
            self.messages += len(chunk) > 100  # A heartbeat is shorter.

        request = ("/v1/stream?follow=lobby", token, "Accept-Encoding: gzip\r\n", count)
        with closing(Connection(self._server.url)) as line:
            while True:
                await self.retries.until_answered(lambda: line.fetch_chunks(*request), line)

    async def play(self, seconds: int, pause: float = 0) -> Round:
        """A play is a deal and its bet. After each, a player waits `pause` on average."""
        ms, before, began = list[float](), self._cpu_seconds(), perf_counter()

        async def play(token: str) -> None:
            with closing(PatientConnection(self._server.url)) as line:
                while (dealt := perf_counter()) < began + seconds:
                    await line.play_stud(token)
                    ms.append((perf_counter() - dealt) * 1000)
                    await asyncio.sleep(uniform(0, 2 * pause))

        await asyncio.gather(self._come_and_go(began, seconds), *map(play, self._players))
        took, cpu = perf_counter() - began, self._cpu_seconds() - before
        return Round(len(ms) / took, cpu / took, median(ms), p99(ms))

    async def _come_and_go(self, began: float, seconds: int) -> None:
        with closing(PatientConnection(self._server.url)) as line:
            for number in range(seconds * CHANGES_A_SECOND):
                await asyncio.sleep(began + number / CHANGES_A_SECOND - perf_counter())
                await line.fetch("POST", *next(self._steps))

    def _cpu_seconds(self) -> float:
        url = self._server.settings["database_url"]
        return cpu_seconds(self._server.process.pid) + database_cpu(url)


async def play_on_both(name: str, quiet: Floor, watched: Floor, rounds: int) -> None:
    floors = quiet, watched
    await asyncio.gather(quiet.open(), watched.open())
    async with asyncio.timeout(600 + 2 * rounds * ROUND_SECONDS), asyncio.TaskGroup() as tasks:
        watching = await watched.gather(tasks)
        watched.messages = 0
        # For as long as a stream lives, so that each is opened again.
        steady = await asyncio.gather(*(each.play(LIFE_SECONDS, STEADY_PAUSE) for each in floors))
        seconds_apart = LIFE_SECONDS * WATCHERS / watched.messages
        flat_out = [[await each.play(ROUND_SECONDS) for each in floors] for _ in range(rounds)]
        for task in watching:
            task.cancel()
    failed = watched.retries.refusals + watched.retries.broken_connections
    print(f"{name}, {WATCHERS:,} watchers against none ({failed} of their requests failed):")
    print(f"  seconds between each one's messages: {seconds_apart:.1f}")
    for pace, pairs in (("steady", [steady]), ("flat out", flat_out)):
        for figure in Round._fields:
            without, with_them = (
                [getattr(each[side], figure) for each in pairs] for side in (0, 1)
            )
            medians = f"{median(with_them):.2f} against {median(without):.2f}"
            print(f"  {pace}, {figure}: {medians}, {ratio(with_them, without)}", flush=True)


def compare_watchers(kind: str, rounds: int) -> None:
    """Only one of two servers has watchers. They play steadily together, then flat out in turn."""
    with ExitStack() as stack:
        urls = [stack.enter_context(empty_database(kind)) for _ in range(2)]
        servers = [stack.enter_context(running(url, workers=WORKERS[kind])) for url in urls]
        run_crowd(play_on_both(kind, Floor(servers[0]), Floor(servers[1]), rounds))


@click.command()
@click.option("--rounds", default=9, type=click.IntRange(1, 12), show_default=True)
@click.option("--only", type=click.Choice(["tables", "watchers"]))
@click.argument("databases", nargs=-1, type=click.Choice(DATABASES))
def main(rounds: int, only: str | None, databases: tuple[str, ...]) -> None:
    for kind in databases or DATABASES:
        if only != "watchers":
            compare_tables(kind, rounds)
        if only != "tables":
            compare_watchers(kind, rounds)


if __name__ == "__main__":
    main()
