"""Finds a PostgreSQL connection that can write, after a time when the database could not.

A session that began read-only stays so, and one on a demoted host stays there. Such a connection
goes on serving reads, and is replaced when it is wanted for a write.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any
from weakref import WeakKeyDictionary

from sqlalchemy import Engine, event
from sqlalchemy.exc import DisconnectionError

READ_ONLY = "25006"
"""The SQLSTATE of a refused write."""

_for_writing: ContextVar[bool] = ContextVar("for_writing", default=False)


@contextmanager
def for_writing() -> Iterator[None]:
    """Meanwhile the pool gives a connection that can write, or else one that it has just opened."""
    before = _for_writing.set(True)
    try:
        yield
    finally:
        _for_writing.reset(before)


class WritableConnections:
    def __init__(self, engine: Engine) -> None:
        self._can_write: WeakKeyDictionary[Any, bool] = WeakKeyDictionary()
        self._newest_can_write = False
        event.listen(engine, "connect", self._on_connect)
        event.listen(engine, "checkout", self._replace_if_read_only)

    def is_demoted(self, driver: Any) -> bool:
        """Whether this connection is read-only though a new one may not be. Asks its server."""
        if not _is_read_only(driver):
            return False
        if self._can_write[driver]:
            self._mark_all_read_only()
            return True
        return self._newest_can_write

    def _on_connect(self, driver: Any, record: Any) -> None:
        self._can_write[driver] = self._newest_can_write = not _is_read_only(driver)
        record.info["unused"] = True

    def _replace_if_read_only(self, driver: Any, record: Any, _proxy: object) -> None:
        unused = record.info.pop("unused", False)
        if _for_writing.get() and not (unused or self._can_write[driver]):
            raise DisconnectionError("This connection was read-only.")

    def on_error(self, fault: Exception) -> None:
        if getattr(fault, "sqlstate", None) == READ_ONLY:
            self._mark_all_read_only()

    def _mark_all_read_only(self) -> None:
        """Otherwise each connection would fail a request of its own to find that out."""
        self._can_write = WeakKeyDictionary(dict.fromkeys(self._can_write, False))
        self._newest_can_write = False


def _is_read_only(driver: Any) -> bool:
    return bool(driver.execute("SHOW transaction_read_only").fetchone()[0] == "on")
