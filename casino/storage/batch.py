"""Small writes that can wait a moment, and then share one commit. A crash loses them."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any

from sqlalchemy import Executable

Writes = dict[Executable, dict[Hashable, dict[str, Any]]]


class Batch:
    def __init__(self) -> None:
        self.is_open = False
        """Whether anything in this process will come and write it."""
        self._writes: Writes = {}
        self._lock = Lock()

    def add(self, statement: Executable, key: Hashable, /, **values: Any) -> bool:
        """Replaces an earlier write with that key. If this is false, the caller must write now."""
        if self.is_open:
            with self._lock:
                self._writes.setdefault(statement, {})[key] = values
        return self.is_open

    @contextmanager
    def taken(self) -> Iterator[Writes]:
        """All that waits. If writing it fails, it waits again."""
        with self._lock:
            taken, self._writes = self._writes, {}
        try:
            yield taken
        except BaseException:
            with self._lock:
                for statement, rows in taken.items():
                    self._writes[statement] = rows | self._writes.get(statement, {})
            raise
