"""Working memory that would otherwise grow with the log, kept in a SQLite file."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing
from typing import Any, Generic, Self, TypeVar, get_args, get_origin

from msgspec import convert
from msgspec.json import Decoder

from casino.core.canonical import to_json

T = TypeVar("T")


class Store(Generic[T]):
    """A map to typed values."""

    def __init__(self, file: sqlite3.Connection, name: str, values: type[T]) -> None:
        self._file, self._table = file, f'"{name}"'
        self._decode = Decoder(values, dec_hook=_counter).decode
        file.execute(
            f"CREATE TABLE IF NOT EXISTS {self._table} (key PRIMARY KEY, value) WITHOUT ROWID"
        )

    def get(self, key: str | int) -> T | None:
        row = self._file.execute(
            f"SELECT value FROM {self._table} WHERE key = ?", (key,)
        ).fetchone()
        return self._decode(row[0]) if row else None

    def put(self, key: str | int, value: T) -> None:
        self._file.execute(f"REPLACE INTO {self._table} VALUES (?, ?)", (key, to_json(value)))

    def add(self, key: str | int, value: T) -> bool:
        """Put `value` unless the key is taken, and say whether it was free."""
        insert = f"INSERT OR IGNORE INTO {self._table} VALUES (?, ?)"
        return self._file.execute(insert, (key, to_json(value))).rowcount == 1

    def pop(self, key: str | int) -> T | None:
        value = self.get(key)
        self._file.execute(f"DELETE FROM {self._table} WHERE key = ?", (key,))
        return value

    def items(self) -> Iterator[tuple[Any, T]]:
        """In the order of the keys."""
        for key, value in self._file.execute(f"SELECT key, value FROM {self._table} ORDER BY key"):
            yield key, self._decode(value)


class CachedStore(Store[T]):
    """For large values that change often. Those last put are not encoded until they must be.

    `get` gives the very value that was put.
    """

    def __init__(self, file: sqlite3.Connection, name: str, values: type[T], most: int) -> None:
        super().__init__(file, name, values)
        self._most = most
        self._unwritten: dict[str | int, T] = {}

    def get(self, key: str | int) -> T | None:
        return self._unwritten[key] if key in self._unwritten else super().get(key)

    def put(self, key: str | int, value: T) -> None:
        self._unwritten.pop(key, None)
        self._unwritten[key] = value
        if len(self._unwritten) > self._most:
            oldest = next(iter(self._unwritten))
            super().put(oldest, self._unwritten.pop(oldest))

    def add(self, key: str | int, value: T) -> bool:
        return key not in self._unwritten and super().add(key, value)

    def pop(self, key: str | int) -> T | None:
        self.flush()
        return super().pop(key)

    def items(self) -> Iterator[tuple[Any, T]]:
        self.flush()
        return super().items()

    def flush(self) -> None:
        while self._unwritten:
            super().put(*self._unwritten.popitem())


class TempStore(Store[T]):
    """It holds 2 MB in memory, and goes when `cleanup` is closed."""

    def __init__(self, values: type[T], cleanup: ExitStack) -> None:
        super().__init__(_temporary_file(cleanup, 2), "kept", values)


class Stores:
    """All that the log's checkers remember, which `casino watch` keeps from one run to the next.

    A checker asks for what it needs as it is made, and holds nothing else that changes.
    """

    def __init__(self, file: sqlite3.Connection) -> None:
        self._file = file
        self._values: dict[str, tuple[Store[Any], object]] = {}
        self._cached: list[CachedStore[Any]] = []
        self.types: dict[str, type] = {}
        """By name. What was saved under other names or types is of no use."""

    @classmethod
    def temporary(cls, cleanup: ExitStack) -> Self:
        return cls(_temporary_file(cleanup, 12))

    def map(self, name: str, values: type[T]) -> Store[T]:
        """For what grows with the log."""
        assert name not in self.types
        self.types[name] = values
        return Store(self._file, name, values)

    def cached_map(self, name: str, values: type[T], most: int) -> Store[T]:
        """As `map`, with up to `most` values in memory."""
        self.map(name, values)
        self._cached.append(store := CachedStore(self._file, name, values, most))
        return store

    def value(self, name: str, kind: type[T]) -> T:
        """A small struct or dataclass, to change in place. It is `kind()` at first."""
        store = self.map(name, kind)
        value = store.get("") or kind()
        self._values[name] = store, value
        return value

    def save(self) -> None:
        """All of it or none."""
        for store, value in self._values.values():
            store.put("", value)
        for cached in self._cached:
            cached.flush()
        self._file.commit()


def _temporary_file(cleanup: ExitStack, megabytes: int) -> sqlite3.Connection:
    # With no name, SQLite makes a private file only once its cache is full, and unlinks it.
    file = cleanup.enter_context(closing(sqlite3.connect("", check_same_thread=False)))
    file.execute("PRAGMA journal_mode = OFF")
    file.execute(f"PRAGMA cache_size = -{megabytes * 1000}")
    return file


def _counter(kind: type, stored: object) -> Counter[Any]:
    """msgspec writes a `Counter`, but does not read one."""
    if get_origin(kind) is not Counter:
        raise NotImplementedError
    counts = dict[get_args(kind)[0], int]  # type: ignore[misc,valid-type]
    return Counter(convert(stored, counts, str_keys=True))
