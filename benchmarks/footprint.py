"""Disk for each hand, and a worker's memory over time: `python -m benchmarks.footprint [SECONDS]`.

Both are on SQLite, with an idempotency key on every request. Disk is the growth of the file's used
pages, once the log is sealed, and before any key or event has expired. Memory needs Linux.
"""

import asyncio
import sqlite3
import sys
from contextlib import closing
from time import perf_counter

from benchmarks.load import Connection, empty_database, megabytes, running
from benchmarks.throughput import rate

STUD_HANDS = 2000
MATCHES = 30
SECONDS = 600
SAMPLES = 10


async def play_stud(connection: Connection, tokens: list[str]) -> int:
    for _ in range(STUD_HANDS):
        await connection.play_stud(tokens[0])
    return STUD_HANDS


async def check_down(connection: Connection, tokens: list[str]) -> int:
    url, hands = await connection.open_room(tokens), 0
    for _ in range(MATCHES):
        for token in tokens:
            await connection.ask("POST", f"{url}/ready", token)
        room = await connection.ask("POST", f"{url}/start", tokens[0])
        while room["status"] != "lobby":
            hand, after = room["hand"], f"?after={room['cursor']}"
            if room["status"] == "review":
                for token in tokens:
                    room = await connection.ask("POST", f"{url}/next-hand{after}", token)
                continue
            bets = {seat["seat"]: seat["bet"] for seat in hand["table"]["seats"]}
            kind = "check" if bets[hand["to_act"]] == max(bets.values()) else "call"
            action, token = {"turn": hand["turn"], "type": kind}, tokens[hand["to_act"]]
            room = await connection.ask("POST", f"{url}/actions{after}", token, action)
        hands += room["match"]["hand_number"]
    return hands


def used_bytes(database: str) -> int:
    with closing(sqlite3.connect(database.removeprefix("sqlite:///"))) as connection:
        names = ("page_count", "freelist_count", "page_size")
        pages, free, size = (connection.execute(f"PRAGMA {n}").fetchone()[0] for n in names)
    return int((pages - free) * size)


async def disk(database: str, url: str) -> None:
    connection = Connection(url, keys=True)
    tokens = [await connection.sign_up() for _ in range(6)]
    for name, play in (("Stud", play_stud), ("six people checked to a showdown", check_down)):
        before = used_bytes(database)
        hands = await play(connection, tokens)
        await asyncio.sleep(6)  # for the sealer
        print(f"A hand of {name}: {(used_bytes(database) - before) / hands / 1000:.1f} KB")


def main(seconds: int = SECONDS) -> None:
    with empty_database("sqlite") as database, running(database) as server:
        asyncio.run(disk(database, server.url))
        began = perf_counter()
        for _ in range(SAMPLES if seconds else 0):
            for load in ("Stud, with idempotency keys", "Hold'em, with idempotency keys"):
                asyncio.run(rate(load, server.url, seconds / SAMPLES / 2))
            size = megabytes(server.workers[0])
            print(f"After {perf_counter() - began:.0f} s the worker has {size:.1f} MB", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
