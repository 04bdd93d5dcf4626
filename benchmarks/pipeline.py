"""What `storage/pipeline.py` earns over psycopg's own means: `python -m benchmarks.pipeline`.

Two casinos share a PostgreSQL and take turns. One sends what it has held through psycopg's own
pipeline and prepared statements.
"""

import asyncio
import sys
from statistics import median
from time import sleep
from typing import Any

from flask import Flask

from benchmarks.load import WORKERS, empty_database, running
from benchmarks.throughput import ROUNDS, SECONDS, rate

LOADS = ("Stud deals and bets", "Hold'em actions")


def create_app() -> Flask:
    # Here, since psycopg must load after gevent has patched the worker.
    from psycopg import RawCursor

    from casino.app import serving_app
    from casino.storage import pipeline

    def send(link: Any) -> None:
        held, results, driver = link._held, link._results, link.driver
        link._held, link._results, driver.prepare_threshold = [], [], 0

        def run(sql: str, values: Any) -> Any:
            texts = [None if each is None else bytes(each).decode() for each in values]
            return RawCursor(driver).execute(sql, texts or None, prepare=bool(texts))

        if len(held) == 1:
            results.append(run(*held[0]).pgresult)
        elif held:
            with driver.pipeline():
                cursors = [run(*each) for each in held]
            results += [each.pgresult for each in cursors]

    pipeline._Link._send = send
    return serving_app()


def main() -> None:
    workers = WORKERS["postgres"]
    gunicorn = [sys.executable, "-m", "gunicorn", "-b", "127.0.0.1:0", "-w", str(workers)]
    with (
        empty_database("postgres") as database,
        running(database, workers=workers) as ours,
        running(database, command=[*gunicorn, "benchmarks.pipeline:create_app()"]) as theirs,
    ):

        def ratio(load: str, seconds: float) -> float:
            rates = []
            for server in (ours, theirs):
                rates.append(asyncio.run(rate(load, server.url, seconds)))
                sleep(3)  # for the sealer
            return rates[0] / rates[1]

        for load in LOADS:
            ratio(load, 1)
            ratios = sorted(ratio(load, SECONDS) for _ in range(ROUNDS))
            print(f"{load}: {median(ratios):.2f}x ({ratios[0]:.2f} to {ratios[-1]:.2f})")


if __name__ == "__main__":
    main()
