"""Play beside a heavy reader: `python -m benchmarks.fairness [DATABASE]`.

One player plays Stud without pause, alone and then beside each reader, in interleaved rounds.
The readers drop what they are sent unread, so that only the server's share is timed.
"""

import asyncio
import sys
from collections import defaultdict
from statistics import median
from time import perf_counter

from benchmarks.load import DATABASES, Connection, empty_database, p99, running
from tests.support.server import Server

STORED_HANDS = 4000
ROUNDS = 5
SECONDS = 3.0
READERS = {
    "200-hand pages of history": ("player", "/v1/me/hands?limit=200"),
    "CSV exports": ("auditor", "/v1/audit/export?format=csv"),
    "reconciliations": ("auditor", "/v1/audit/reconciliation"),
}


async def fill(url: str) -> str:
    """Gives the token of a player with a long history."""

    async def play(connection: Connection) -> str:
        token = await connection.sign_up()
        for _ in range(STORED_HANDS // 8):
            await connection.play_stud(token)
        return token

    tokens = await asyncio.gather(*(play(Connection(url)) for _ in range(8)))
    await asyncio.sleep(5)  # for the sealer
    return tokens[0]


async def hand_times(url: str, token: str) -> list[float]:
    connection, times, ends = Connection(url), [], perf_counter() + SECONDS
    while (began := perf_counter()) < ends:
        await connection.play_stud(token)
        times.append((perf_counter() - began) * 1000)
    connection.close()
    return times


async def read_until(stop: asyncio.Event, url: str, path: str, token: str) -> None:
    head = f"GET {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
    while not stop.is_set():
        reader, writer = await asyncio.open_connection("127.0.0.1", int(url.rpartition(":")[2]))
        writer.write(f"{head}Connection: close\r\n\r\n".encode())
        if b" 200 " not in (status := await reader.readline()):
            raise RuntimeError(f"{path}: {status!r}")
        while await reader.read(1 << 16):
            pass
        writer.close()


async def measure(server: Server) -> dict[str, list[float]]:
    url, times = server.url, defaultdict(list)
    tokens = {"player": await fill(url), "auditor": server.staff().token}
    player = await Connection(url).sign_up()
    for _ in range(ROUNDS):
        times["alone"] += await hand_times(url, player)
        for name, (role, path) in READERS.items():
            stop = asyncio.Event()
            reading = asyncio.create_task(read_until(stop, url, path, tokens[role]))
            times[name] += await hand_times(url, player)
            stop.set()
            await reading
    return times


def main() -> None:
    for kind in sys.argv[1:] or DATABASES:
        with empty_database(kind) as database, running(database, workers=1) as server:
            times = asyncio.run(measure(server))
        alone = times.pop("alone")
        print(f"{kind}, one worker. Alone: median {median(alone):.1f} ms, p99 {p99(alone):.1f} ms")
        for name, beside in times.items():
            ratios = median(beside) / median(alone), p99(beside) / p99(alone)
            print("  Beside {:<28}median {:.1f}x, p99 {:.1f}x".format(name, *ratios))


if __name__ == "__main__":
    main()
