"""A request's right to an answer, which can be withdrawn while the request runs (A9)."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from casino.storage.context import Casino, Tx

TRUSTED_SECONDS = 1.0
"""A ring can be lost, so a permit is looked up again once it is this old."""


class Permit:
    """The database says whether it stands. A ring on its `topic` only says when to ask."""

    def __init__(self, casino: Casino, topic: str, require: Callable[[Tx], None]) -> None:
        self.topic = topic
        self._casino = casino
        self._require = require
        self._trusted_until = time.monotonic() + TRUSTED_SECONDS

    def check(self, tx: Tx | None = None) -> None:
        """Raise the refusal if it is withdrawn. If not, all that was read before may be sent."""
        self._trusted_until = time.monotonic() + TRUSTED_SECONDS
        if tx:
            return self._require(tx)
        with self._casino.read() as reading:
            return self._require(reading)

    def check_if_in_doubt(self, tx: Tx | None = None) -> None:
        """For a quick request this costs no statement."""
        if time.monotonic() >= self._trusted_until:
            self.check(tx)

    @contextmanager
    def held(self) -> Iterator["Permit"]:
        """Makes it the present request's. Enter before the first look-up, so no ring is missed."""
        before = present_permit.set(self)
        try:
            with self._casino.notifier.on(self.topic, self._doubt):
                yield self
        finally:
            present_permit.reset(before)

    def _doubt(self) -> None:
        self._trusted_until = 0


present_permit: ContextVar[Permit | None] = ContextVar("permit", default=None)
