"""Latency with 500,000 stored hands against 5,000: `python -m benchmarks.scale [DATABASE]`.

Real hands are played, and their rows are then copied under new ids in every table that grows with
play. The timed players own all of those hands. Each database takes about 3 GB of temporary disk.
"""

import asyncio
import os
import sys
from collections import defaultdict
from contextlib import ExitStack
from statistics import median
from time import perf_counter

import orjson
from sqlalchemy import insert, select, text

import wallet
from benchmarks.load import DATABASES, STUD, Connection, empty_database, running
from casino.app import casino_of, create_app
from casino.journal.chain import Head, record_hash
from casino.journal.models import LogRow
from casino.journal.sealer import read_head
from casino.journal.tree import grow
from casino.server.housekeeping import run_housekeeping
from casino.storage.context import Casino
from casino.storage.models import Model

SIZES = (5000, 500_000)
PLAYERS = 10
PLAYED = 500
ROUNDS = 9
REQUESTS = {
    "wallet": ("GET", "/v1/wallet", None),
    "history page": ("GET", "/v1/me/hands", None),
    "statement page": ("GET", "/v1/wallet/entries", None),
    "deal": ("POST", f"{STUD}/hands", {"ante": 1}),
}
GROWING = ("hands", "hand_history", "ledger_entries", "audit_index", "audit_index_players")


async def play(url: str, tokens: list[str]) -> list[str]:
    connection = Connection(url)
    tokens = tokens or [await connection.sign_up() for _ in range(PLAYERS)]
    for token in tokens * (PLAYED // PLAYERS):
        await connection.play_stud(token)
    connection.close()
    return tokens


def multiply(database: str, copies: int) -> None:
    casino = casino_of(create_app({"CASINO_DATABASE_URL": database}))
    run_housekeeping(casino)
    with casino.read() as tx:
        records = read_head(tx).sequence  # grants as well as hands
    tables = {**Model.metadata.tables, **wallet.metadata.tables}
    numbers = f"SELECT 1 UNION ALL SELECT copy + 1 FROM n WHERE copy < {copies}"
    counter = f"WITH RECURSIVE n(copy) AS ({numbers})"
    for name in GROWING:
        values = {}
        for column in tables[name].columns:
            if column.name == "sequence":
                values[column.name] = f"sequence + copy * {records}"
            elif column.name in ("hand_id", "transaction_id") or str(column) == "hands.id":
                values[column.name] = f"'0' || (100000 + copy) || {column.name}"
            elif column.name != "id":
                values[column.name] = column.name
        copied = f"SELECT {', '.join(values.values())} FROM n CROSS JOIN {name}"
        with casino.write() as tx:
            tx.run(text(f"{counter} INSERT INTO {name} ({', '.join(values)}) {copied}"))
    repeat_log(casino, copies)
    # As a database that grew over months would be by now.
    grow(casino)
    with casino.write() as tx:
        tx.run(text("UPDATE audit_tallies SET through = (SELECT max(sequence) FROM audit_log)"))
    on_sqlite = database.startswith("sqlite")
    with casino.read() as tx:
        for chore in (
            ["PRAGMA wal_checkpoint(TRUNCATE)"] if on_sqlite else ["VACUUM ANALYZE", "CHECKPOINT"]
        ):
            tx.run(text(chore))
    casino.database.engine.dispose()
    os.sync()


def repeat_log(casino: Casino, copies: int) -> None:
    """Chained afresh, since the casino signs no record that does not follow from the last."""
    with casino.read() as tx:
        originals, head = tx.all(select(LogRow).order_by(LogRow.sequence)), read_head(tx)
    for _ in range(copies):
        rows = []
        for each in originals:
            sequence, body = head.sequence + 1, orjson.Fragment(each.body)
            digest = record_hash(sequence, each.type, each.version, head.hash, body)
            rows.append(
                each._asdict() | {"sequence": sequence, "previous": head.hash, "hash": digest}
            )
            head = Head(sequence, digest)
        with casino.write() as tx:
            tx.connection.execute(insert(LogRow), rows)


async def latencies(casinos: list[tuple[str, list[str]]]) -> list[dict[str, float]]:
    """Median milliseconds by request, for each casino. They take turns, request by request."""
    connections = [Connection(url) for url, _ in casinos]
    times: list[dict[str, list[float]]] = [defaultdict(list) for _ in casinos]
    for turn in range(3 * PLAYERS):
        for name, (method, path, body) in REQUESTS.items():
            for size in (turn % 2, 1 - turn % 2):
                token = casinos[size][1][turn % PLAYERS]
                start = perf_counter()
                answer = await connections[size].ask(method, path, token, body)
                times[size][name].append((perf_counter() - start) * 1000)
                if name == "deal":
                    fold = {"turn": answer["turn"], "type": "fold"}
                    await connections[size].ask(
                        "POST", f"{path}/{answer['id']}/actions", token, fold
                    )
    for connection in connections:
        connection.close()
    return [{name: median(taken) for name, taken in each.items()} for each in times]


def measure(kind: str) -> None:
    with ExitStack() as stack:
        casinos = []
        for size in SIZES:
            database = stack.enter_context(empty_database(kind))
            with running(database) as server:
                tokens = asyncio.run(play(server.url, []))
            multiply(database, size // PLAYED - 2)
            casinos.append((stack.enter_context(running(database)).url, tokens))
            asyncio.run(play(*casinos[-1]))  # so that the first page of history is real hands
        rounds = [asyncio.run(latencies(casinos)) for _ in range(ROUNDS)]
    print(f"{kind}: {SIZES[0]:,} hands, then {SIZES[1]:,}; medians of {ROUNDS} interleaved rounds")
    for name in rounds[0][0]:
        small, large = (median(each[size][name] for each in rounds) for size in (0, 1))
        ratio = median(large[name] / small[name] for small, large in rounds)
        print(f"  {name:<16}{small:>7.2f} ms{large:>7.2f} ms{ratio:>7.2f}x")


def main() -> None:
    for kind in sys.argv[1:] or DATABASES:
        measure(kind)


if __name__ == "__main__":
    main()
