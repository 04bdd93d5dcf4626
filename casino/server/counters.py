"""What a server's workers count, in memory that they share.

The master maps it before it forks. It has no file, so nothing can remove, fill or damage it, as can
happen to the files of prometheus_client's multiprocess mode. Each worker writes only to its own
counters, and so needs no lock. A dead worker's counters pass to its replacement.
"""

import mmap
from collections.abc import Iterator

BUCKETS = (0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)

# A worker's counters are a table of numbers. The first row has these cells:
ROWS, WORKERS, WAITING = range(3)
# Each other row has these, one bucket more than BUCKETS for slower requests, and then its name:
REQUESTS, SECONDS, FIRST_BUCKET = range(3)
_NUMBERS = FIRST_BUCKET + len(BUCKETS) + 1

_CELL_BYTES = 8
_ROW_BYTES = 256
_NAME_BYTES = _ROW_BYTES - _NUMBERS * _CELL_BYTES
MAX_ROWS = 2048
_WORKER_BYTES = (1 + MAX_ROWS) * _ROW_BYTES


class WorkerCounters:
    def __init__(self, memory: memoryview) -> None:
        self._memory = memory
        self.head = self._numbers(0)

    def rows(self) -> Iterator[tuple[str, "memoryview[float]"]]:
        for place in range(1, int(self.head[ROWS]) + 1):
            yield bytes(self._name(place)).rstrip(b"\0").decode(), self._numbers(place)

    def row(self, name: str) -> "memoryview[float]":
        """Finds or adds it. If there is no room, gives a row that nobody reads."""
        if (found := dict(self.rows()).get(name)) is not None:
            return found
        place, encoded = int(self.head[ROWS]) + 1, name.encode()
        if place > MAX_ROWS or len(encoded) > _NAME_BYTES:
            return memoryview(bytearray(_NUMBERS * _CELL_BYTES)).cast("d")
        self._name(place)[:] = encoded.ljust(_NAME_BYTES, b"\0")
        self.head[ROWS] = place  # Last, so that no reader meets half a name.
        return self._numbers(place)

    def reset_gauges(self) -> None:
        self.head[WORKERS] = self.head[WAITING] = 0

    def _numbers(self, place: int) -> "memoryview[float]":
        start = place * _ROW_BYTES
        return self._memory[start : start + _NUMBERS * _CELL_BYTES].cast("d")

    def _name(self, place: int) -> memoryview:
        end = (place + 1) * _ROW_BYTES
        return self._memory[end - _NAME_BYTES : end]


def allocate(count: int) -> list[WorkerCounters]:
    """A page takes up memory only once it is used."""
    memory = memoryview(mmap.mmap(-1, count * _WORKER_BYTES))
    return [
        WorkerCounters(memory[n * _WORKER_BYTES : (n + 1) * _WORKER_BYTES]) for n in range(count)
    ]


shared: list[WorkerCounters] = []
"""The counters of all this server's workers. Empty outside a server."""

own: WorkerCounters | None = None
"""This worker's."""
