"""Servers on several machines all go by their database's clock, so their own need not agree."""

from sqlalchemy import text

from casino.core.clock import Clock, system_clock
from casino.storage.backend import Backend
from casino.storage.sqlite import SQLite

_NOW = text("SELECT CAST(floor(extract(epoch FROM clock_timestamp()) * 1000) AS bigint)")


class SharedClock:
    def __init__(self, own: Clock = system_clock) -> None:
        self._own = own
        self._correction = 0

    def __call__(self) -> int:
        return self._own() + self._correction

    def set_by(self, database: Backend) -> None:
        """By no more than it is provably wrong, so that a slow answer moves nothing."""
        if isinstance(database, SQLite):
            return  # It has no clock but this machine's.
        with database.connect() as link:
            asked, theirs, answered = self(), link.execute(_NOW).scalar_one(), self()
        self._correction += max(0, theirs - answered) + min(0, theirs - asked)
