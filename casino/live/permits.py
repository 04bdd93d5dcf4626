"""A request's right to an answer, which can be withdrawn while the request runs (A9)."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from casino.live.notifier import Notifier

TRUSTED_SECONDS = 1.0
"""A notification can be lost, so a permit is looked up again once it is this old."""


class Permit:
    """The database says whether it is valid. A notification on `topic` only says when to ask."""

    def __init__(
        self, notifier: Notifier, key: str, topic: str, require: Callable[[], None]
    ) -> None:
        self.key = key
        self.topic = topic
        self._notifier = notifier
        self._require = require
        self._trusted_until = time.monotonic() + TRUSTED_SECONDS

    def check(self, require: Callable[[], None] | None = None) -> None:
        """Raise the refusal if it is withdrawn. If not, all that was read before may be sent.

        Within a transaction, give a `require` that asks on that transaction's connection.
        """
        self._trusted_until = time.monotonic() + TRUSTED_SECONDS
        (require or self._require)()

    def check_if_stale(self, require: Callable[[], None] | None = None) -> None:
        """For a quick request this costs no statement."""
        if time.monotonic() >= self._trusted_until:
            self.check(require)

    @contextmanager
    def held(self) -> Iterator["Permit"]:
        """Makes it the current request's. Enter before the first look-up, to miss no sign-out."""
        before = current_permit.set(self)
        try:
            with self._notifier.on(self.topic, self._distrust):
                yield self
        finally:
            current_permit.reset(before)

    def _distrust(self) -> None:
        self._trusted_until = 0


current_permit: ContextVar[Permit | None] = ContextVar("permit", default=None)
