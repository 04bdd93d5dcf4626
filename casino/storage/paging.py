"""Lists, a page at a time. A cursor is the key of the last row given, so pages never shift."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Select
from sqlalchemy.orm import InstrumentedAttribute

from casino.core.cooperation import cooperatively
from casino.storage.models import AnyRow
from games.contract import Json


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

    def of(self, rows: Sequence[AnyRow], show: Callable[[AnyRow], Json], key: str) -> Json:
        given = rows[: self.limit]
        more = len(rows) > self.limit
        return {
            "items": [show(row) for row in cooperatively(given)],
            "next": str(getattr(given[-1], key)) if more else None,
        }
