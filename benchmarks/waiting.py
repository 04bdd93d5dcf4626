"""Many clients waiting on rooms: `python -m benchmarks.waiting --help`.

Each follows its six-seat room as a real one would, and asks again whenever its stream or its long
poll ends. A wake-up is timed from sending a reaction until a waiting client has read it. Memory is
read from /proc, so this needs Linux.
"""

import asyncio
from contextlib import closing, suppress
from functools import partial
from random import sample
from statistics import median
from time import perf_counter, process_time

import click

from benchmarks.following import (
    FOLLOWERS,
    SEATS,
    Follower,
    PatientConnection,
    Retries,
    Room,
    repeat,
    run_crowd,
)
from benchmarks.load import (
    DATABASES,
    WORKERS,
    Connection,
    cpu_seconds,
    empty_database,
    megabytes,
    p99,
    running,
)

SECONDS = 40
"""Long enough for every stream to end once, even in a crowd."""
SETTLING_SECONDS = 35
"""By then each follower has made the one extra reconnection that spreads a crowd out."""
GATHERING_SECONDS, PATIENCE_SECONDS = 480, 60
REACTIONS_A_SECOND = 10
STILL = {"turn_seconds": 600}
"""No turn runs out. `evening` has tables that move."""


class Overwhelmed(Exception):
    """The server did not serve the whole crowd."""


class Crowd:
    def __init__(self, url: str, tasks: asyncio.TaskGroup) -> None:
        self.rooms: dict[str, list[str]] = {}
        self.retries = Retries()
        self.wake_up_ms: list[float] = []
        self._url, self._tasks = url, tasks
        self._following: dict[Follower, asyncio.Task[None]] = {}
        self._sent_at: dict[str, float] = {}

    async def gather(self, rooms: int, follower: type[Follower], playing: bool) -> None:
        async def open_room() -> None:
            with closing(PatientConnection(self._url)) as line:
                path, tokens = await line.open_full_room()
            self.rooms[path] = tokens

        async def enter_room() -> None:
            path, tokens = next(empty)
            with closing(PatientConnection(self._url)) as line:
                if playing:
                    await line.start_room(path, tokens)
                else:  # Nothing else would keep the arrivals to the server's pace.
                    await line.fetch("GET", path, tokens[0])
            for token in tokens:
                person = follower(self._url, path, token, partial(self._see, path))
                self._following[person] = self._tasks.create_task(person.follow(self.retries))

        await repeat(rooms, open_room)
        empty = iter(self.rooms.items())
        await repeat(rooms, enter_room)
        while self.connected < len(self._following):
            await asyncio.sleep(1)

    @property
    def connected(self) -> int:
        return sum(person.cursor is not None for person in self._following)

    async def react(self, path: str) -> None:
        request = ("POST", f"{path}/reactions", self.rooms[path][0], {"reaction": "hello"})
        self._sent_at[path] = perf_counter()
        with closing(Connection(self._url)) as line:
            await self.retries.until_answered(lambda: line.fetch(*request), line)

    def close(self) -> None:
        for task in self._following.values():
            task.cancel()

    def _see(self, path: str, room: Room) -> None:
        if any(event.type == "reaction" for event in room.events):
            self.wake_up_ms.append((perf_counter() - self._sent_at[path]) * 1000)


async def measure(url: str, pid: int, clients: int, way: str, playing: bool) -> str:
    async with asyncio.TaskGroup() as tasks:
        with closing(Crowd(url, tasks)) as crowd:
            try:
                async with asyncio.timeout(GATHERING_SECONDS):
                    await crowd.gather(-(-clients // SEATS), FOLLOWERS[way], playing)
            except TimeoutError:
                raise Overwhelmed(f"only {crowd.connected:,} got in") from None
            await asyncio.sleep(SETTLING_SECONDS)
            refused_at_first, peak = crowd.retries.refusals, 0.0
            crowd.retries.reset()
            chosen = sample([*crowd.rooms], min(len(crowd.rooms), SECONDS * REACTIONS_A_SECOND))
            began, server_before, client_before = perf_counter(), cpu_seconds(pid), process_time()
            for path in chosen:
                tasks.create_task(crowd.react(path))
                await asyncio.sleep(SECONDS / len(chosen))
                peak = max(peak, megabytes(pid))
            seconds = perf_counter() - began
            server_cpu = (cpu_seconds(pid) - server_before) / seconds
            client_cpu = (process_time() - client_before) / seconds
            delays, expected = crowd.wake_up_ms, len(chosen) * SEATS
            with suppress(TimeoutError):
                async with asyncio.timeout(PATIENCE_SECONDS):
                    while len(delays) < expected:
                        await asyncio.sleep(0.1)
    measured = (
        f"{len(delays):,} wake-ups: median {median(delays):.0f} ms, p99 {p99(delays):.0f} ms,"
        f" {peak:.0f} MB; cores: workers {server_cpu:.2f}, client {client_cpu:.2f};"
        f" 503s: {refused_at_first:,} on arriving, {crowd.retries.refusals:,} later;"
        f" {crowd.retries.broken_connections:,} broken connections"
    )
    if len(delays) != expected:
        raise Overwhelmed(f"expected {expected:,} wake-ups, but had {measured}")
    return measured


@click.command()
@click.option("--clients", default=10_000, show_default=True)
@click.option("--way", type=click.Choice(list(FOLLOWERS)), default="streaming", show_default=True)
@click.option("--state", type=click.Choice(["lobby", "playing"]), default="playing")
@click.option("--workers", type=click.IntRange(1), help="[default: 1 on sqlite, 2 on postgres]")
@click.argument("databases", nargs=-1, type=click.Choice(DATABASES))
def main(
    clients: int, way: str, state: str, workers: int | None, databases: tuple[str, ...]
) -> None:
    failed = []
    for kind in databases or DATABASES:
        count = workers or WORKERS[kind]
        with empty_database(kind) as url, running(url, workers=count, **STILL) as server:
            pid, playing = server.process.pid, state == "playing"
            try:
                measured = run_crowd(measure(server.url, pid, clients, way, playing))
            except* Overwhelmed as faults:
                measured = f"FAIL: {faults.exceptions[0]}"
                failed.append(kind)
        print(f"{kind}, {count} workers, {clients:,} {way}, {state}: {measured}", flush=True)
    if failed:
        raise SystemExit(f"Too many clients for {' and '.join(failed)}.")


if __name__ == "__main__":
    main()
