"""A request's right to an answer, which can be withdrawn while the request runs (A9)."""

import time
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from casino.core.problems import Problem
from casino.live.notifier import Notifier

TRUSTED_SECONDS = 1.0
"""A notification can be lost, so a permit is looked up again once it is this old."""


class Permit:
    """The database says whether it is valid. A notification on `topic` only says when to ask."""

    def __init__(
        self,
        notifier: Notifier,
        topic: str,
        require: Callable[[], None],
        key: str,
        valid_among: Callable[[list[str]], Collection[str]],
    ) -> None:
        self.topic = topic
        self.key = key
        self.valid_among = valid_among
        """Looks up many permits' keys at once."""
        self._notifier = notifier
        self._require = require
        self.trust()

    @property
    def is_stale(self) -> bool:
        return time.monotonic() >= self._trusted_until

    def trust(self) -> None:
        """Call this just before looking it up."""
        self._trusted_until = time.monotonic() + TRUSTED_SECONDS

    def check(self, require: Callable[[], None] | None = None) -> None:
        """Raise the refusal if it is withdrawn. If not, all that was read before may be sent.

        Within a transaction, give a `require` that asks on that transaction's connection.
        """
        self.trust()
        (require or self._require)()

    def check_if_stale(self, require: Callable[[], None] | None = None) -> None:
        """For a quick request this costs no statement."""
        if self.is_stale:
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


def refusals_among(permits: Iterable[Permit]) -> dict[Permit, Problem]:
    """For those that are withdrawn. While none is, it takes one statement."""
    asked, refusals = list(dict.fromkeys(permits)), {}
    for permit in asked:
        permit.trust()
    valid = asked[0].valid_among([permit.key for permit in asked]) if asked else ()
    for permit in asked:
        try:
            if permit.key not in valid:
                permit.check()
        except Problem as refusal:
            refusals[permit] = refusal
    return refusals


current_permit: ContextVar[Permit | None] = ContextVar("permit", default=None)
