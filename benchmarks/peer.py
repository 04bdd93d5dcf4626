"""Stud against the same game on boardgame.io: `python -m benchmarks.peer`. It needs npm.

Each has two processes, on one PostgreSQL with durable commits. The peer is installed into a
temporary folder and warmed up, and plays with whichever length of match suits it best.
"""

import asyncio
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from time import sleep

from benchmarks.load import WORKERS, empty_database, running
from benchmarks.throughput import CLIENTS, ROUNDS, SECONDS, rate

PACKAGES = ("boardgame.io@0.50", "bgio-postgres@1", "pg@8", "socket.io-client@4")
MATCH_LENGTHS = (1, 5, 10, 20, 50)
WARM_UP_SECONDS = 10.0
OURS = "Stud deals and bets"


@contextmanager
def installed() -> Iterator[str]:
    with tempfile.TemporaryDirectory(prefix="casino-peer-") as folder:
        shutil.copytree(Path(__file__).with_name("boardgame_io"), folder, dirs_exist_ok=True)
        quiet = ("--no-audit", "--no-fund", "--ignore-scripts", "--loglevel=error")
        subprocess.run(["npm", "install", "--prefix", folder, *quiet, *PACKAGES], check=True)
        yield folder


@contextmanager
def serving(folder: str, database: str) -> Iterator[tuple[int, int]]:
    """Gives its port and its process id."""
    settings = os.environ | {"DATABASE_URL": database, "NODE_ENV": "production"}
    command = ["node", "server.cjs"]
    with subprocess.Popen(command, cwd=folder, env=settings, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            yield int(server.stdout.readline()), server.pid
        finally:
            server.kill()


def main() -> None:
    workers = WORKERS["postgres"]
    with installed() as folder, empty_database("postgres") as database, ExitStack() as stack:
        casino = stack.enter_context(running(database, workers=workers))
        ports = [str(stack.enter_context(serving(folder, database))[0]) for _ in range(workers)]

        def peers_rate(seconds: float, hands: int) -> float:
            command = ["node", "load.cjs", str(CLIENTS), str(seconds), str(hands), *ports]
            plays = float(subprocess.check_output(command, cwd=folder, timeout=seconds + 60))
            sleep(3)  # And the database finishes the peer's writing, not during the casino's turn.
            return plays

        def our_rate(seconds: float) -> float:
            plays = asyncio.run(rate(OURS, casino.url, seconds))
            sleep(3)  # The casino seals its last records now, not during the peer's turn.
            return plays

        peers_rate(WARM_UP_SECONDS, MATCH_LENGTHS[1])
        hands = max(MATCH_LENGTHS, key=lambda each: peers_rate(SECONDS, each))
        our_rate(WARM_UP_SECONDS)
        rounds = [(our_rate(SECONDS), peers_rate(SECONDS, hands)) for _ in range(ROUNDS)]
    ratios = sorted(ours / theirs for ours, theirs in rounds)
    ours, theirs = map(median, zip(*rounds, strict=True))
    print(f"The casino: {ours:,.0f} plays a second. The peer, at {hands} a match: {theirs:,.0f}.")
    print(f"{median(ratios):.2f}x ({ratios[0]:.2f} to {ratios[-1]:.2f})")


if __name__ == "__main__":
    main()
