"""A clock that anyone can move on. Its lead is in the database, so all workers share it."""

from contextlib import suppress
from threading import Lock

from sqlalchemy import Connection, select, update
from sqlalchemy.exc import SQLAlchemyError

from casino.core.clock import DAY, SECOND, Clock
from casino.core.problems import invalid
from casino.live.notifier import EVERYONE
from casino.storage.backend import Backend
from casino.storage.context import Casino
from casino.storage.models import SandboxRow

MOST_YEARS_AHEAD = 200
MOST_AHEAD = MOST_YEARS_AHEAD * 365 * DAY
"""Ids begin with the time in eleven hex digits, which last until the year 2527."""

_AHEAD = select(SandboxRow.clock_ahead)


class MovableClock:
    def __init__(self, true_time: Clock, database: Backend) -> None:
        self._true_time = true_time
        self._database = database
        self._connection: Connection | None = None
        self._turn = Lock()
        self._ahead = 0
        self()

    def __call__(self) -> int:
        with self._turn:
            try:
                self._ahead = self._connected().execute(_AHEAD).scalar_one()
            except SQLAlchemyError:
                self._disconnect()  # Use the last lead. The caller's own query will fail too.
            return self._true_time() + self._ahead

    def __del__(self) -> None:
        self._disconnect()

    def _connected(self) -> Connection:
        if self._connection is None:
            self._connection = self._database.engine.connect()
            # Out of the pool: callers hold a connection already, and could use the pool up.
            self._connection.detach()
        return self._connection

    def _disconnect(self) -> None:
        if self._connection:
            with suppress(SQLAlchemyError):
                self._connection.close()
        self._connection = None


def advance(casino: Casino, seconds: float) -> int:
    """Gives the new time. Every waiting request answers, so that its client learns of it."""
    with casino.write() as tx:
        ahead = tx.run(_AHEAD.with_for_update()).scalar_one() + round(seconds * SECOND)
        if ahead > MOST_AHEAD:
            limit = f"The clock goes {MOST_YEARS_AHEAD} years ahead at most. Start a new sandbox."
            raise invalid({"advance_seconds": [limit]})
        tx.run(update(SandboxRow), clock_ahead=ahead)
        tx.notify(EVERYONE)
    return casino.clock()
