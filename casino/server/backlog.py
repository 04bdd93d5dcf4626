"""The queue that no request can see: tasks that are ready to go on, and wait for gevent.

gevent reads every ready socket on each round, but resumes only some fifty such tasks. So in a crowd
new requests are read at once, while wake-ups, locks and new connections fall seconds behind.
"""

import time

import gevent


class Backlog:
    def __init__(self) -> None:
        self._marked_at: float | None = None

    def since(self) -> float:
        """When a mark that is still in that queue joined it, or else now."""
        if self._marked_at is None:
            self._marked_at = time.monotonic()
            gevent.get_hub().loop.run_callback(self._reached)
        return self._marked_at

    def _reached(self) -> None:
        self._marked_at = None
