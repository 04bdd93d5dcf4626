"""Working memory that would otherwise grow with the log, kept in a temporary file."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing
from typing import Any, Generic, TypeVar

from msgspec.json import Decoder

from casino.core.canonical import to_json

T = TypeVar("T")


class TempStore(Generic[T]):
    """A map to typed values. It holds 2 MB in memory, and goes when `cleanup` is closed."""

    def __init__(self, values: type[T], cleanup: ExitStack) -> None:
        self._decode = Decoder(values).decode
        # With no name, SQLite makes a private file only once its cache is full, and unlinks it.
        self._file = cleanup.enter_context(closing(sqlite3.connect("", check_same_thread=False)))
        self._file.execute("PRAGMA journal_mode = OFF")
        self._file.execute("PRAGMA cache_size = -2000")
        self._file.execute("CREATE TABLE kept (key PRIMARY KEY, value) WITHOUT ROWID")

    def get(self, key: str | int) -> T | None:
        row = self._file.execute("SELECT value FROM kept WHERE key = ?", (key,)).fetchone()
        return self._decode(row[0]) if row else None

    def put(self, key: str | int, value: T) -> None:
        self._file.execute("REPLACE INTO kept VALUES (?, ?)", (key, to_json(value)))

    def add(self, key: str | int, value: T) -> bool:
        """Put `value` unless the key is taken, and say whether it was free."""
        row = (key, to_json(value))
        return self._file.execute("INSERT OR IGNORE INTO kept VALUES (?, ?)", row).rowcount == 1

    def pop(self, key: str | int) -> T | None:
        value = self.get(key)
        self._file.execute("DELETE FROM kept WHERE key = ?", (key,))
        return value

    def items(self) -> Iterator[tuple[Any, T]]:
        """In the order of the keys."""
        for key, value in self._file.execute("SELECT key, value FROM kept ORDER BY key"):
            yield key, self._decode(value)
