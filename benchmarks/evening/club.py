"""Keeps a number of tables playing, and measures the server under them."""

import asyncio
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from random import random
from statistics import mean, median
from time import perf_counter, process_time
from typing import Protocol

from benchmarks.evening.habits import THOUGHT_SECONDS
from benchmarks.following import Retries, repeat
from benchmarks.load import cpu_seconds, p99

LIMIT_MS = 100
SETTLING_SECONDS = 4
LEAST_PACE = 0.7
"""Of one play for each thought. Pauses between hands take a tenth; less means stalled tables."""
CORES = len(os.sched_getaffinity(0))


class Stopwatch:
    def __init__(self) -> None:
        self._finished: list[float] = []
        self._running: dict[object, float] = {}

    @contextmanager
    def timing(self) -> Iterator[None]:
        key = object()
        self._running[key] = began = perf_counter()
        try:
            yield
            self._finished.append((perf_counter() - began) * 1000)
        finally:
            del self._running[key]

    def take(self) -> tuple[list[float], list[float]]:
        """Milliseconds: of the plays finished since last time, and so far of the unfinished."""
        finished, self._finished = self._finished, []
        return finished, [(perf_counter() - began) * 1000 for began in self._running.values()]


class Table(Protocol):
    async def open(self) -> None: ...

    async def fast_forward(self, share: float) -> None:
        """Plays without thought through this share of what the table will keep repeating."""

    async def play(self, stopwatch: Stopwatch, retries: Retries) -> None:
        """Until cancelled."""


@dataclass
class Venue:
    """A running server."""

    new_table: Callable[[], Table]
    workers: list[int]
    database: list[int] = field(default_factory=list)
    """Process ids, like `workers`."""

    def cpu_seconds(self) -> tuple[float, float]:
        """Of the workers, and of the database."""
        return sum(map(cpu_seconds, self.workers)), sum(map(cpu_seconds, self.database))


@dataclass
class Step:
    """One measurement. CPU use is in cores."""

    tables: int
    plays_a_second: float
    play_ms: list[float]
    retries: Retries
    workers: int
    workers_cpu: float
    database_cpu: float
    client_cpu: float

    @property
    def holds(self) -> bool:
        is_lively = self.plays_a_second >= LEAST_PACE * self.tables / mean(THOUGHT_SECONDS)
        is_served = not self.retries.refusals and not self.retries.broken_connections
        return is_lively and is_served and len(self.play_ms) > 1 and p99(self.play_ms) <= LIMIT_MS

    @property
    def cpu_ms_a_play(self) -> float:
        return 1000 * (self.workers_cpu + self.database_cpu) / self.plays_a_second

    @property
    def utilisation(self) -> float:
        """Of the workers or of the machine, whichever is fuller."""
        everything = self.workers_cpu + self.database_cpu + self.client_cpu
        return max(self.workers_cpu / self.workers, everything / CORES)

    def __str__(self) -> str:
        said = f"{self.tables:>5,} tables {'hold' if self.holds else 'FAIL'}:"
        said += f" {self.plays_a_second:.0f} plays a second"
        if self.plays_a_second and len(self.play_ms) > 1:
            said += f", median {median(self.play_ms):.0f} ms, p99 {p99(self.play_ms):.0f} ms"
            said += f", {self.cpu_ms_a_play:.1f} ms of CPU each"
        said += f"; cores: workers {self.workers_cpu:.2f}, PostgreSQL {self.database_cpu:.2f}"
        said += f", client {self.client_cpu:.2f}"
        if self.retries.refusals:
            said += f"; {self.retries.refusals:,} 503s"
        if self.retries.refusal_ms:
            said += f", in {median(self.retries.refusal_ms):.0f} ms at the median"
        if self.retries.broken_connections:
            said += f"; {self.retries.broken_connections:,} broken connections"
        return said


class Club:
    def __init__(self, venue: Venue, tasks: asyncio.TaskGroup, seconds: float) -> None:
        self._venue, self._tasks, self._seconds = venue, tasks, seconds
        self._playing: list[asyncio.Task[None]] = []
        self._stopwatch, self._retries = Stopwatch(), Retries()

    async def resize(self, tables: int) -> None:
        """New tables join part-way through a hand, or no hand would end in a short measurement."""

        async def add_table() -> None:
            table = await self._open_table()
            await table.fast_forward(random())
            self._seat(table)

        while len(self._playing) > tables:
            self._playing.pop().cancel()
        await repeat(tables - len(self._playing), add_table)
        await asyncio.sleep(SETTLING_SECONDS)

    async def overfill(self, tables: int) -> None:
        """All are opened before any is seated, since a crowded server would not open the last."""
        opened = []

        async def open_table() -> None:
            opened.append(await self._open_table())

        await repeat(tables - len(self._playing), open_table)
        for table in opened:
            self._seat(table)
            await asyncio.sleep(SETTLING_SECONDS / len(opened))
        await asyncio.sleep(SETTLING_SECONDS)

    async def measure(self) -> Step:
        self._stopwatch.take()
        self._retries.reset()
        began, before = perf_counter(), self._cpu_seconds()
        await asyncio.sleep(self._seconds)
        finished, unfinished = self._stopwatch.take()
        seconds, after = perf_counter() - began, self._cpu_seconds()
        step = Step(
            len(self._playing),
            len(finished) / seconds,
            finished + [each for each in unfinished if each > LIMIT_MS],
            replace(self._retries, refusal_ms=list(self._retries.refusal_ms)),
            len(self._venue.workers),
            *((end - start) / seconds for start, end in zip(before, after, strict=True)),
        )
        print(f"  {step}", flush=True)
        return step

    def close(self) -> None:
        for table in self._playing:
            table.cancel()

    async def _open_table(self) -> Table:
        table = self._venue.new_table()
        await table.open()
        return table

    def _seat(self, table: Table) -> None:
        self._playing.append(self._tasks.create_task(table.play(self._stopwatch, self._retries)))

    def _cpu_seconds(self) -> tuple[float, float, float]:
        return *self._venue.cpu_seconds(), process_time()
