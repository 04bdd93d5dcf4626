"""What a server's workers count, in memory that they share.

The master maps it before it forks. It has no file, so nothing can remove, fill or damage it, as can
happen to the files of prometheus_client's multiprocess mode. Each worker writes only to its own
counters, and so needs no lock. A dead worker's counters pass to its replacement.
"""

import mmap
from ctypes import Structure, c_char, c_double, c_int64, sizeof

BUCKETS = (0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
MAX_ROWS = 2048
_NAME_BYTES = 160


class Row(Structure):
    """The requests with one method, status and route, which make up its name."""

    _fields_ = (
        ("name", c_char * _NAME_BYTES),
        ("requests", c_int64),
        ("seconds", c_double),
        ("buckets", c_int64 * (len(BUCKETS) + 1)),  # The last holds all that is slower.
    )


class WorkerCounters(Structure):
    _fields_ = (
        ("alive", c_int64),
        ("waiting", c_int64),
        ("_used", c_int64),
        ("_table", Row * MAX_ROWS),
    )

    def rows(self) -> list[Row]:
        return list(self._table[: self._used])

    def row(self, name: bytes) -> Row:
        """Finds or adds it. If there is no room, gives a row that nobody reads."""
        if found := next((row for row in self.rows() if row.name == name), None):
            return found
        if self._used == MAX_ROWS or len(name) > _NAME_BYTES:
            return Row()
        self._table[self._used].name = name
        self._used += 1  # Last, so that no reader meets half a name.
        return self.rows()[-1]


def allocate(workers: int) -> list[WorkerCounters]:
    """A page takes up memory only once it is used."""
    memory = mmap.mmap(-1, workers * sizeof(WorkerCounters))
    return list((WorkerCounters * workers).from_buffer(memory))


shared: list[WorkerCounters] = []
"""The counters of all this server's workers. Empty outside a server."""

own: WorkerCounters | None = None
"""This worker's."""
