"""Many clients waiting on rooms: `python -m benchmarks.waiting --help`.

Each client long-polls its six-seat room as a real one would, asking again after every answer.
A wake-up is timed from sending a reaction until a waiting client has read it. Memory is read from
/proc, so this needs Linux.
"""

import asyncio
import gc
from itertools import product
from random import Random
from statistics import median
from time import perf_counter
from typing import Any

import click

from benchmarks.load import (
    DATABASES,
    WORKERS,
    Busy,
    Connection,
    allow_many_connections,
    empty_database,
    megabytes,
    p99,
    running,
)

SEATS = 6
WAIT = 25
SECONDS = 30
REACTIONS_A_SECOND = 10
STATES = ("seated", "ready", "playing")
STILL = {"turn_seconds": 600}
"""No turn runs out. `evening` has tables that move."""


async def open_rooms(url: str, count: int) -> dict[str, list[str]]:
    rooms, numbers = {}, iter(range(count))

    async def open_some(connection: Connection) -> None:
        for _ in numbers:
            tokens = [await connection.sign_up() for _ in range(SEATS)]
            rooms[await connection.open_room(tokens)] = tokens
        connection.close()

    await asyncio.gather(*(open_some(Connection(url)) for _ in range(8)))
    return rooms


async def crowd(url: str, pid: int, clients: int, state: str) -> str:
    rooms = await open_rooms(url, -(-clients // SEATS))
    rng, sent_at, delays, peak = Random(1), {}, [], 0.0
    busy = 0

    async def ask(connection: Connection, *request: Any) -> Any:
        nonlocal busy
        while True:
            try:
                return await connection.ask(*request)
            except Busy as refusal:
                busy += 1
                await asyncio.sleep(refusal.retry_after + rng.random())

    async def wait(room: str, token: str) -> None:
        await asyncio.sleep(rng.uniform(0, WAIT))  # People do not all arrive at once.
        connection, cursor = Connection(url), SEATS
        if state != "seated":
            answer = await ask(connection, "POST", f"{room}/ready", token)
            if state == "playing" and all(seat["ready"] for seat in answer["seats"]):
                await ask(connection, "POST", f"{room}/start", rooms[room][0])
            cursor = answer["cursor"]
        while True:
            answer = await ask(connection, "GET", f"{room}?after={cursor}&wait={WAIT}", token)
            cursor = answer["cursor"]
            if any(event["type"] == "reaction" for event in answer["events"]):
                delays.append((perf_counter() - sent_at[room]) * 1000)

    async def react(room: str) -> None:
        connection, sent_at[room] = Connection(url), perf_counter()
        await ask(connection, "POST", f"{room}/reactions", rooms[room][0], {"reaction": "hello"})
        connection.close()

    chosen = rng.sample(sorted(rooms), min(len(rooms), SECONDS * REACTIONS_A_SECOND))
    async with asyncio.TaskGroup() as tasks:
        waiters = [tasks.create_task(wait(room, token)) for room in rooms for token in rooms[room]]
        # Each Ready wakes a whole room, so that crowd takes longer to settle down.
        await asyncio.sleep(WAIT + (5 if state == "seated" else 25))
        busy_at_first = busy
        for room in chosen:
            tasks.create_task(react(room))
            await asyncio.sleep(1 / REACTIONS_A_SECOND)
            peak = max(peak, megabytes(pid))
        await asyncio.sleep(15)
        for waiter in waiters:
            waiter.cancel()
    if len(delays) != len(chosen) * SEATS:
        raise SystemExit(f"Only {len(delays)} of {len(chosen) * SEATS} clients were woken.")
    return (
        f"{len(delays):,} wake-ups: median {median(delays):.0f} ms, p99 {p99(delays):.0f} ms,"
        f" {peak:.0f} MB; 503s: {busy_at_first:,} on arriving, {busy - busy_at_first:,} later"
    )


@click.command()
@click.option("--clients", default=5000, show_default=True)
@click.option("--state", type=click.Choice(STATES), multiple=True, default=STATES[1:])
@click.argument("databases", nargs=-1, type=click.Choice(DATABASES))
def main(clients: int, state: tuple[str, ...], databases: tuple[str, ...]) -> None:
    gc.disable()  # or the client's own pauses would be timed
    allow_many_connections()
    for kind, each in product(databases or DATABASES, state):
        with empty_database(kind) as url, running(url, workers=WORKERS[kind], **STILL) as server:
            measured = asyncio.run(crowd(server.url, server.process.pid, clients, each))
        print(f"{kind}, {clients:,} {each}: {measured}", flush=True)


if __name__ == "__main__":
    main()
