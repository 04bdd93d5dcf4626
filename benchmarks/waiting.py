"""Many clients waiting on rooms: `python -m benchmarks.waiting --help`.

Each client long-polls its six-seat room as a real one would, asking again after every answer.
A wake-up is timed from sending a reaction until a waiting client has read it. Memory is read from
/proc, so this needs Linux.
"""

import asyncio
import gc
import resource
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

import click

from benchmarks.load import DATABASES, WORKERS, Busy, Connection, empty_database, running
from games.contract import Json

SEATS = 6
WAIT = 25
SECONDS = 30
REACTIONS_A_SECOND = 10


def megabytes(pid: int) -> float:
    """Resident memory of a process and all its children."""
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return pages * resource.getpagesize() / 1e6 + sum(megabytes(int(each)) for each in children)


async def open_rooms(url: str, count: int) -> dict[str, list[str]]:
    rooms, numbers = {}, iter(range(count))

    async def open_some(connection: Connection) -> None:
        for _ in numbers:
            tokens = [await connection.sign_up() for _ in range(SEATS)]
            rooms[await connection.open_room(tokens)] = tokens
        connection.close()

    await asyncio.gather(*(open_some(Connection(url)) for _ in range(8)))
    return rooms


async def crowd(url: str, pid: int, clients: int, ready: bool) -> tuple[list[float], float, int]:
    """Each wake-up's delay in milliseconds, the server's peak memory, and how often it was busy."""
    rooms = await open_rooms(url, -(-clients // SEATS))
    rng, sent_at, delays, peak = Random(1), {}, [], 0.0
    busy = 0

    async def ask(connection: Connection, method: str, path: str, token: str) -> Json:
        nonlocal busy
        while True:
            try:
                return await connection.ask(method, path, token)
            except Busy:
                busy += 1
                await asyncio.sleep(1)

    async def wait(room: str, token: str) -> None:
        await asyncio.sleep(rng.uniform(0, WAIT))  # People do not all arrive at once.
        connection, cursor = Connection(url), SEATS
        if ready:
            cursor = (await ask(connection, "POST", f"{room}/ready", token))["cursor"]
        while True:
            answer = await ask(connection, "GET", f"{room}?after={cursor}&wait={WAIT}", token)
            cursor = answer["cursor"]
            if any(event["type"] == "reaction" for event in answer["events"]):
                delays.append((perf_counter() - sent_at[room]) * 1000)

    async def react(room: str) -> None:
        connection, sent_at[room] = Connection(url), perf_counter()
        await connection.ask("POST", f"{room}/reactions", rooms[room][0], {"reaction": "hello"})
        connection.close()

    chosen = rng.sample(sorted(rooms), min(len(rooms), SECONDS * REACTIONS_A_SECOND))
    async with asyncio.TaskGroup() as tasks:
        waiters = [tasks.create_task(wait(room, token)) for room in rooms for token in rooms[room]]
        # Each Ready wakes a whole room, so that crowd takes longer to settle down.
        await asyncio.sleep(WAIT + (25 if ready else 5))
        for room in chosen:
            tasks.create_task(react(room))
            await asyncio.sleep(1 / REACTIONS_A_SECOND)
            peak = max(peak, megabytes(pid))
        await asyncio.sleep(5)
        for waiter in waiters:
            waiter.cancel()
    if len(delays) != len(chosen) * SEATS:
        raise SystemExit(f"Only {len(delays)} of {len(chosen) * SEATS} clients were woken.")
    return delays, peak, busy


@click.command()
@click.option("--clients", default=5000, show_default=True)
@click.option("--ready", is_flag=True, help="Everyone chooses Ready as they arrive.")
@click.argument("databases", nargs=-1, type=click.Choice(DATABASES))
def main(clients: int, ready: bool, databases: tuple[str, ...]) -> None:
    gc.disable()  # or the client's own pauses would be timed
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
    for kind in databases or DATABASES:
        with empty_database(kind) as database, running(database, workers=WORKERS[kind]) as server:
            delays, peak, busy = asyncio.run(crowd(server.url, server.process.pid, clients, ready))
        p99 = quantiles(delays, n=100)[-1]
        print(
            f"{kind}: {clients:,} waiting, {len(delays):,} wake-ups:"
            f" median {median(delays):.0f} ms, p99 {p99:.0f} ms, {peak:.0f} MB, {busy:,} 503s"
        )


if __name__ == "__main__":
    main()
