"""Working memory that would otherwise grow with the log, kept in a temporary file."""

import sqlite3
from collections.abc import Iterator
from typing import Any

import orjson

Key = str | int


class TempStore:
    """A map from keys to JSON data. It holds 2 MB in memory, and leaves nothing behind."""

    def __init__(self) -> None:
        # With no name, SQLite makes a private file only once its cache is full, and unlinks it.
        self._file = sqlite3.connect("", check_same_thread=False)
        self._file.execute("PRAGMA journal_mode = OFF")
        self._file.execute("PRAGMA cache_size = -2000")
        self._file.execute("CREATE TABLE kept (key PRIMARY KEY, value) WITHOUT ROWID")

    def close(self) -> None:
        self._file.close()

    def get(self, key: Key) -> Any:
        row = self._file.execute("SELECT value FROM kept WHERE key = ?", (key,)).fetchone()
        return row and orjson.loads(row[0])

    def put(self, key: Key, value: Any) -> None:
        self._file.execute("REPLACE INTO kept VALUES (?, ?)", (key, orjson.dumps(value)))

    def add(self, key: Key, value: Any = True) -> bool:
        """Put `value` unless the key is taken, and say whether it was free."""
        row = (key, orjson.dumps(value))
        return self._file.execute("INSERT OR IGNORE INTO kept VALUES (?, ?)", row).rowcount == 1

    def pop(self, key: Key) -> Any:
        value = self.get(key)
        self._file.execute("DELETE FROM kept WHERE key = ?", (key,))
        return value

    def items(self) -> Iterator[tuple[Any, Any]]:
        """In the order of the keys."""
        for key, value in self._file.execute("SELECT key, value FROM kept ORDER BY key"):
            yield key, orjson.loads(value)
