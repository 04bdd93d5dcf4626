"""How many tables a server holds: `python -m benchmarks.evening --help`.

Six people sit at each, in the three formats by turns. Each long-polls, thinks for two to six
seconds, and checks, calls or folds. Tables are added in steps, until actions are no longer answered
within 100 ms, 99 times in 100. Then comes a crowd, three times as large, which the server must
partly refuse. Last, the tables are cut to half of those that were held.
"""

import asyncio
import gc
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from itertools import count, cycle
from random import Random
from statistics import median
from time import perf_counter
from typing import Any

import click

from benchmarks.load import (
    WORKERS,
    Busy,
    Connection,
    Refused,
    allow_many_connections,
    empty_database,
    p99,
    running,
)
from games.contract import Json

SEATS = 6
LIMIT_MS = 100
SETTLING_SECONDS = 10
CROWD = 3
DEEP = {"stakes": {"small_blind": 1, "big_blind": 2}, "buy_in": 5000}
FORMATS = (
    {**DEEP, "hands": 200},
    {**DEEP, "format": "cash"},
    {**DEEP, "format": "tournament", "hands_per_level": 100},
)
SET_UPS = {"sqlite": ("sqlite", 1), "postgres": ("postgres", 1), "two-servers": ("postgres", 2)}


@dataclass
class Times:
    """In milliseconds."""

    actions: list[float] = field(default_factory=list)
    """From the first try to the answer."""
    refusals: list[float] = field(default_factory=list)
    """Of each 503, except to a long poll, whose time may be its own waiting."""
    busy: int = 0
    """503s of any request."""


class Club:
    def __init__(self, urls: Sequence[str], tasks: asyncio.TaskGroup) -> None:
        self.times = Times()
        self.tables: list[list[asyncio.Task[None]]] = []
        self._urls, self._formats = cycle(urls), cycle(FORMATS)
        self._tasks, self._rng = tasks, Random(1)

    async def measure(self, tables: int, seconds: float) -> Times:
        while len(self.tables) > tables:
            for person in self.tables.pop():
                person.cancel()
        await asyncio.sleep(SETTLING_SECONDS)
        self.times = times = Times()
        await asyncio.sleep(seconds)
        self.times = Times()
        said = "too few to time"
        if len(times.actions) > 1:
            said = f"median {median(times.actions):.0f} ms, p99 {p99(times.actions):.0f} ms"
        said += f"; {times.busy:,} 503s"
        if times.refusals:
            said += f", in {median(times.refusals):.0f} ms at the median"
        print(f"  {tables:>5,} tables, {len(times.actions):,} actions: {said}", flush=True)
        return times

    async def open_table(self) -> tuple[str, list[str]]:
        connection = Connection(next(self._urls))
        while True:
            with suppress(Busy):
                tokens = [await connection.sign_up() for _ in range(SEATS)]
                url = await connection.open_room(tokens, **next(self._formats))
                connection.close()
                return url, tokens
            await asyncio.sleep(1)

    def seat(self, url: str, tokens: list[str]) -> None:
        self.tables.append([self._tasks.create_task(self._sit(url, each)) for each in tokens])

    async def _sit(self, url: str, token: str) -> None:
        server = next(self._urls)
        watching, playing = Connection(server), Connection(server, keys=True)
        thinking: asyncio.Task[None] | None = None
        try:
            await asyncio.sleep(self._rng.uniform(0, SETTLING_SECONDS / 2))
            room, last = await self._ask(watching, "GET", url, token), None
            while True:
                if (move := self._move(room)) and move != last:
                    if thinking:
                        await thinking
                    last = move
                    thinking = self._tasks.create_task(self._play(playing, url, token, *move))
                news = f"{url}?after={room['cursor']}&wait=25"
                room = await self._ask(watching, "GET", news, token)
        finally:
            if thinking:
                thinking.cancel()
            watching.close()
            playing.close()

    @staticmethod
    def _move(room: Json) -> tuple[str, Json] | None:
        hand, mine = room["hand"], room["seats"][room["you"]]
        if room["status"] == "lobby":
            if not mine["ready"]:
                return "ready", {}
            return ("start", {}) if room["you"] == 0 and not room["start_blockers"] else None
        if mine["covered"] or mine["sitting_out"]:
            return "reclaim", {}
        if room["status"] == "review":
            return None if mine["ready"] else ("next-hand", {"hand_id": hand["id"]})
        if offered := [offer["type"] for offer in hand["legal_actions"]]:
            wishes = ("check", "fold") if Random(hand["turn"]).random() < 0.4 else ("check", "call")
            kind = next((each for each in wishes if each in offered), "fold")
            return "actions", {"turn": hand["turn"], "type": kind}
        return None

    async def _play(self, line: Connection, url: str, token: str, what: str, body: Json) -> None:
        await asyncio.sleep(self._rng.uniform(2, 6) if what in ("actions", "next-hand") else 0)
        line.close()  # The server closes an idle connection at about this time.
        began, times = perf_counter(), self.times
        with suppress(Refused):  # The table has moved on.
            await self._ask(line, "POST", f"{url}/{what}", token, body)
        if what == "actions":
            times.actions.append((perf_counter() - began) * 1000)

    async def _ask(self, line: Connection, *request: Any) -> Any:
        while True:
            began = perf_counter()
            try:
                return await line.ask(*request)
            except Busy as busy:
                self.times.busy += 1
                if "wait=" not in request[1]:
                    self.times.refusals.append((perf_counter() - began) * 1000)
                await asyncio.sleep(busy.retry_after + self._rng.random())
            except (OSError, asyncio.IncompleteReadError):
                line.close()


async def find_limit(urls: Sequence[str], step: int, seconds: float) -> int:
    async with asyncio.TaskGroup() as tasks:
        club = Club(urls, tasks)

        async def holds(tables: int) -> bool:
            for table in [await club.open_table() for _ in range(tables - len(club.tables))]:
                club.seat(*table)
            times = await club.measure(tables, seconds)
            return not times.busy and len(times.actions) > 1 and p99(times.actions) <= LIMIT_MS

        for tables in count(step, step):
            if not await holds(tables):
                break
        held = tables - step
        await holds(CROWD * tables)
        await holds(max(held // 2, 1))
        for table in club.tables:
            for person in table:
                person.cancel()
    return held


@click.command()
@click.option("--step", default=50, show_default=True, help="Tables added at a time.")
@click.option("--seconds", default=30.0, show_default=True, help="Measured at each step.")
@click.argument("set_ups", nargs=-1, type=click.Choice(list(SET_UPS)))
def main(step: int, seconds: float, set_ups: tuple[str, ...]) -> None:
    gc.disable()  # or the client's own pauses would be timed
    allow_many_connections()
    for name in set_ups or SET_UPS:
        kind, servers = SET_UPS[name]
        print(f"{name}:", flush=True)
        with empty_database(kind) as database, ExitStack() as stack:
            options = {"workers": WORKERS[kind] // servers, "bot_delay_seconds": 1}
            urls = [stack.enter_context(running(database, **options)).url for _ in range(servers)]
            print(f"  It holds {asyncio.run(find_limit(urls, step, seconds)):,} tables.")


if __name__ == "__main__":
    main()
