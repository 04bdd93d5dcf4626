"""When a process collects garbage, which in a worker stalls every request.

Python goes by allocations less releases. Waiting requests come and go in equal numbers, so it would
let thousands pile up between small collections, and then walk them all in full ones that free
almost nothing.
"""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_NEVER = 2**31 - 1
_GROWTH = 1.5


@contextmanager
def loading_code() -> Iterator[None]:
    """Code stays for good. Walking it as it loads, and again at exit, is half of a start's work."""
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
        """Call it often. It walks only what is new, until the heap has grown by half."""
        gc.collect(1)
        blocks = sys.getallocatedblocks()
        if blocks > self._blocks * _GROWTH:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
        else:
            self._blocks = min(self._blocks, blocks)
