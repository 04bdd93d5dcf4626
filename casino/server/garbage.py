"""Keeps garbage collection short, since it stalls every request in a worker.

`gc.freeze()` alone is not enough. Python would still run a full collection every few seconds,
walking every waiting request to free almost nothing.
"""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_NEVER = 2**31 - 1
_GROWTH = 1.5


@contextmanager
def loading_code() -> Iterator[None]:
    """Imported code is never garbage, and scanning it would take half of the start-up time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


class Collector:
    def __init__(self) -> None:
        gc.freeze()
        gc.set_threshold(1000, 2, _NEVER)
        self._blocks = sys.getallocatedblocks()

    def collect(self) -> None:
        """Call it often. It scans only young objects, unless the heap has grown by half."""
        gc.collect(1)
        blocks = sys.getallocatedblocks()
        if blocks > self._blocks * _GROWTH:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
        else:
            self._blocks = min(self._blocks, blocks)
