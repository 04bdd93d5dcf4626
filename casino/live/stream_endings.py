"""When streams end. Each player then connects again."""

from collections.abc import Iterator
from contextlib import contextmanager

from casino.core.pacer import Pacer

QUIET_SECONDS = 30
"""A stream ends this long after its room last heard from the player.

Only a request shows that they are there, since a sleeping phone's socket can stay open.
"""
LIFE_SECONDS = 120
"""And in any case, or a dead connection would keep one of its player's places."""
LONGEST_OVERRUN = 10
LEAST_ENDINGS_PER_SECOND = 100
_CROWDED_LIFE = QUIET_SECONDS + 0.8 * LONGEST_OVERRUN
"""The rest of the overrun is room to even out a burst."""


class StreamEndings:
    """Opening again is most of what a quiet stream costs, so a crowd ends evenly, and late."""

    def __init__(self) -> None:
        self._open = 0
        self._pacer = Pacer(LEAST_ENDINGS_PER_SECOND, LONGEST_OVERRUN)

    @contextmanager
    def counted(self) -> Iterator[None]:
        """Surrounds each stream."""
        self._open += 1
        try:
            yield
        finally:
            self._open -= 1

    def overrun(self, now: float) -> float:
        """How many seconds longer a stream that is due to end must go on."""
        self._pacer.per_second = max(self._open / _CROWDED_LIFE, LEAST_ENDINGS_PER_SECOND)
        return self._pacer.delay(now)
