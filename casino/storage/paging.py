"""Lists, a page at a time. A cursor is the key of the last row given, so pages never shift."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Struct
from sqlalchemy import Select
from sqlalchemy.orm import InstrumentedAttribute

from casino.core.cooperation import cooperatively
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from games.contract import Json

_BATCH = 500
T = TypeVar("T")


class PageOf(Struct, Generic[T]):
    items: list[T]
    next: Annotated[str | None, "Pass as `cursor` for the next page; null on the last."]


@dataclass(frozen=True)
class Page:
    cursor: int | None
    limit: int

    @classmethod
    def asked(cls, query: Json) -> "Page":
        return cls(int(query["cursor"]) if "cursor" in query else None, query["limit"])

    @property
    def rows_needed(self) -> int:
        """One more than is given, to learn whether another page follows."""
        return self.limit + 1

    def newest_first(
        self, query: Select[*tuple[Any, ...]], key: InstrumentedAttribute[Any]
    ) -> Select[*tuple[Any, ...]]:
        if self.cursor is not None:
            query = query.where(key < self.cursor)
        return query.order_by(key.desc()).limit(self.rows_needed)

    def of(self, rows: Sequence[AnyRow], show: Callable[[AnyRow], T], key: str) -> PageOf[T]:
        given = rows[: self.limit]
        following = str(getattr(given[-1], key)) if len(rows) > self.limit else None
        return PageOf([show(row) for row in cooperatively(given)], following)


def every_row(
    tx: Tx, query: Select[*tuple[Any, ...]], key: InstrumentedAttribute[Any]
) -> Iterator[AnyRow]:
    """Of a whole table, without holding it in memory or holding up a worker's other requests."""
    query = query.order_by(key).limit(_BATCH)
    rows = tx.all(query)
    while rows:
        yield from cooperatively(rows)
        rows = tx.all(query.where(key > getattr(rows[-1], key.key)))
