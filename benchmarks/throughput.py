"""Plays a second over HTTP, against the floor: `python -m benchmarks.throughput [DATABASE]`."""

import asyncio
import sys
from collections.abc import AsyncIterator
from statistics import median
from time import perf_counter, sleep

from benchmarks import floor
from benchmarks.load import DATABASES, WORKERS, Connection, empty_database, running

CLIENTS = floor.ROWS
ROUNDS = 5
SECONDS = 4.0

Work = AsyncIterator[int]
"""Yields how many of the counted requests it has just made."""


async def floor_work(connection: Connection, row: int) -> Work:
    while True:
        await connection.ask("POST", f"/count/{row}")
        yield 1


async def stud_work(connection: Connection, _: int) -> Work:
    token = await connection.sign_up()
    while True:
        await connection.play_stud(token)
        yield 2


async def holdem_work(connection: Connection, _: int) -> Work:
    """Two people check and call. Ready, Start and Next hand take time but are not counted."""
    tokens = [await connection.sign_up(), await connection.sign_up()]
    url = await connection.open_room(tokens)
    room = await connection.ask("GET", url, tokens[0])
    while True:
        if room["status"] == "playing":
            hand = room["hand"]
            level = len({seat["bet"] for seat in hand["table"]["seats"]}) == 1
            action = {"turn": hand["turn"], "type": "check" if level else "call"}
            path = f"{url}/actions?after={room['cursor']}"
            room = await connection.ask("POST", path, tokens[hand["to_act"]], action)
            yield 1
            continue
        command = "ready" if room["status"] == "lobby" else "next-hand"
        for token in tokens:
            room = await connection.ask("POST", f"{url}/{command}", token)
        if command == "ready":
            room = await connection.ask("POST", f"{url}/start", tokens[0])


LOADS = {
    "floor": (floor_work, False),
    "Stud deals and bets": (stud_work, False),
    "Hold'em actions": (holdem_work, False),
    "Stud, with idempotency keys": (stud_work, True),
    "Hold'em, with idempotency keys": (holdem_work, True),
}


async def rate(name: str, url: str, seconds: float) -> float:
    work, keys = LOADS[name]
    connections = [Connection(url, keys=keys) for _ in range(CLIENTS)]
    clients = [work(connection, number) for number, connection in enumerate(connections)]
    await asyncio.gather(*(anext(client) for client in clients))  # signs up, off the clock

    async def drive(client: Work) -> int:
        done = 0
        while perf_counter() - start < seconds:
            done += await anext(client)
        return done

    start = perf_counter()
    total = sum(await asyncio.gather(*map(drive, clients)))
    elapsed = perf_counter() - start
    for connection in connections:
        connection.close()
    return total / elapsed


def measure(kind: str) -> None:
    workers = WORKERS[kind]
    # gunicorn's stock gevent worker, so the floor pays for none of the casino's own guards.
    gunicorn = [sys.executable, "-m", "gunicorn", "-c", "python:benchmarks", "-k", "gevent"]
    gunicorn += ["-b", "127.0.0.1:0", "-w", str(workers)]
    with empty_database(kind) as database, running(database, workers=workers) as casino:
        floor.prepare(database)
        with running(database, command=[*gunicorn, "benchmarks.floor:create_app()"]) as bare:

            def one_round(seconds: float) -> dict[str, float]:
                rates = {
                    name: asyncio.run(
                        rate(name, (bare if name == "floor" else casino).url, seconds)
                    )
                    for name in LOADS
                }
                sleep(3)  # The casino seals its last records now, not during the floor's turn.
                return rates

            one_round(1)
            rounds = [one_round(SECONDS) for _ in range(ROUNDS)]
    print(f"{kind}: {workers} worker(s), {CLIENTS} clients, medians of {ROUNDS} interleaved rounds")
    for name in LOADS:
        ratios = sorted(rates[name] / rates["floor"] for rates in rounds)
        speed = median(rates[name] for rates in rounds)
        spread = f"({ratios[0]:.2f} to {ratios[-1]:.2f})"
        print(f"  {name:<32}{speed:>7,.0f} a second {median(ratios):>6.2f}x {spread}")


def main() -> None:
    for kind in sys.argv[1:] or DATABASES:
        measure(kind)


if __name__ == "__main__":
    main()
