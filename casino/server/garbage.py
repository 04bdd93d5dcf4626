"""When a worker collects garbage, which stalls every request in it.

Python goes by allocations less releases. Waiting requests come and go in equal numbers, so it would
let thousands pile up between small collections, and then walk them all in full ones that free
almost nothing.
"""

import gc
import sys

_NEVER = 2**31 - 1
_GROWTH = 1.5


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
