"""Examines a file's records on every core, and gives them back in the file's order.

A worker only ever passes records. From the first line that it cannot pass, or if it dies,
this process does the rest of its batch. So a verdict never depends on how the work was shared.
"""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import cache
from itertools import zip_longest
from threading import Thread
from typing import IO, NamedTuple

from casino.audit.verify.reader import Line, Unreadable, failure_at_end, parse, read_lines
from casino.audit.verify.record import Examined, examine
from casino.core.registry import Registry, installed_games, register

BATCH = 2**18
"""Characters: about a hundred hands."""
ALONE = 2**21
"""Characters that this process examines first, in about the time that a worker takes to start."""
_AHEAD = 4
"""Batches for each worker that may be read before their turn."""
_LEAST_WEIGHT = 256
"""Of a line, so that a batch of short ones is bounded too."""


class _Batch(NamedTuple):
    lines: list[Line]
    weight: int
    end: Unreadable | None = None
    """What stopped the reading. It waits its turn, since a record before it may be bad."""


def examine_file(file: IO[bytes], jobs: int) -> Generator[Examined, None, None]:
    """By the installed games. Closing it ends the workers."""
    games, last = _games(), None
    with closing(_Workers(jobs)) as workers:
        for batch, passed in workers.distribute(_batches(file)):
            for line, examined in zip_longest(batch.lines, passed):
                record = examined or examine(parse(line, last), games)
                last = record.raw.sequence
                yield record
            if batch.end:
                raise failure_at_end(batch.end, last)


def _batches(file: IO[bytes]) -> Iterator[_Batch]:
    lines: list[Line] = []
    weight = 0
    try:
        for line in read_lines(file):
            lines.append(line)
            weight += max(len(line[1]), _LEAST_WEIGHT)
            if weight >= BATCH:
                yield _Batch(lines, weight)
                lines, weight = [], 0
    except Unreadable as end:
        yield _Batch(lines, weight, end)
    else:
        yield _Batch(lines, weight)


class _Workers:
    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._pool: ProcessPoolExecutor | None = None

    def distribute(self, batches: Iterator[_Batch]) -> Iterator[tuple[_Batch, list[Examined]]]:
        """Each batch, with as many of its first records as a worker passed."""
        waiting: deque[tuple[_Batch, Future[list[Examined]] | None]] = deque()
        read = done = 0
        for batch in batches:
            shared = self._jobs > 1 and read >= ALONE
            waiting.append((batch, self._submit(batch) if shared else None))
            read += batch.weight
            while waiting and (not shared or read - done > self._jobs * _AHEAD * BATCH):
                oldest, future = waiting.popleft()
                done += oldest.weight
                yield oldest, _result(future)
        yield from ((batch, _result(future)) for batch, future in waiting)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def _submit(self, batch: _Batch) -> Future[list[Examined]] | None:
        try:
            # Spawned on every system, so that what is tested here is what runs on macOS.
            self._pool = self._pool or ProcessPoolExecutor(
                self._jobs, multiprocessing.get_context("spawn"), _start_worker
            )
            with _interrupts_held():
                return self._pool.submit(_examine_until_fault, batch.lines)
        except (BrokenExecutor, NotImplementedError, OSError, ValueError):
            self._jobs = 1  # A worker was killed, or the system allows none.
            return None


def _result(future: Future[list[Examined]] | None) -> list[Examined]:
    try:
        return future.result() if future else []
    except BrokenExecutor:
        return []


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker inherits this, so Ctrl-C gets no traceback from one that is still starting."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed cannot shut its pool down."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _examine_until_fault(lines: list[Line]) -> list[Examined]:
    passed = []
    with suppress(Exception):  # The parent meets it again, in its turn.
        games = _workers_games()
        for line in lines:
            record = examine(parse(line, None), games)
            if record.fault:
                break
            passed.append(record)
    return passed


def _games() -> Registry:
    return register(installed_games())


_workers_games = cache(_games)
