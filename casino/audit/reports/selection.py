"""Reads the derived rows of the hands that pass the filters, a bounded stretch at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import nsmallest
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Select, select, tuple_

from casino.audit.filters import Criteria
from casino.audit.reports.models import Derived
from casino.audit.search import (
    has_player,
    is_in_match,
    is_unvoided_at,
    is_within,
    stretch_of,
    stretch_of_match,
    stretch_of_period,
)
from casino.core.cooperation import yield_to_others
from casino.journal.models import IndexPlayerRow, IndexRow
from casino.storage.context import Casino
from casino.storage.models import AnyRow
from casino.storage.paging import Page

STRETCH = 2000
"""The rows that one statement looks at, matching or not, while all else on its worker waits."""

Query = Select[*tuple[Any, ...]]
T = TypeVar("T")


class Selection:
    """The hands that meet `criteria`, as they stood when record `head` was the latest.

    Conditions on the index are written as expressions, so that the database starts from the
    derived rows, and not from some index of the whole log.
    """

    def __init__(self, casino: Casino, criteria: Criteria, head: int) -> None:
        self._casino = casino
        self._conditions: list[ColumnElement[bool]] = []
        if criteria.game:
            self._conditions.append(IndexRow.game + "" == criteria.game)
        if criteria.status == "voided":
            self._conditions.append(IndexRow.voided_in + 0 <= head)
        elif criteria.status:
            self._conditions.append(is_unvoided_at(head))
        stretches = [(1, head)]
        with casino.read() as tx:
            if match := criteria.match:
                self._conditions.append(is_in_match(match))
                stretches.append(stretch_of_match(tx, match, head))
            if criteria.period:
                self._conditions.append(is_within(criteria.period))
                stretches.append(stretch_of_period(tx, criteria.period))
            for player_id in criteria.everyone:
                theirs = IndexPlayerRow.player_id == player_id
                self._conditions.append(has_player(player_id))
                stretches.append(stretch_of(tx, IndexPlayerRow.sequence, theirs))
        self._first = max(first for first, _ in stretches)
        self._last = min(last for _, last in stretches)

    def in_order(
        self, model: type[Derived], query: Query, *whose: ColumnElement[bool]
    ) -> Iterator[AnyRow]:
        """What `query` gives for each stretch of the log. `whose` may pick one player's rows."""
        return self._stretches(model, query, [model.sequence], [0], whose)

    def by_player(self, model: Any, query: Query) -> Iterator[AnyRow]:
        """The same, but with each player's rows together, so that one at a time can be summed."""
        query = query.where((model.sequence + 0).between(self._first, self._last))
        key = [model.player_id, model.sequence]
        return self._stretches(model, query.order_by(model.player_id), key, ["", 0], ())

    def _stretches(
        self,
        model: type[Derived],
        query: Query,
        key: list[Any],
        start: Sequence[Any],
        whose: Sequence[ColumnElement[bool]],
    ) -> Iterator[AnyRow]:
        query = query.join_from(model, IndexRow, IndexRow.sequence == model.sequence + 0)
        query = query.where(*whose, *self._conditions)
        final: list[ColumnElement[bool]] = []
        if len(key) == 1:
            start, final = [self._first - 1], [model.sequence <= self._last]
        while self._first <= self._last:
            later = tuple_(*key) > tuple_(*start)
            edge = select(*key).where(*whose, later, *final).order_by(*key)
            with self._casino.read() as tx:
                end = tx.first(edge.offset(STRETCH - 1).limit(1))
                until = [tuple_(*key) <= tuple_(*end)] if end else final
                rows = tx.all(query.where(later, *until))
            yield from rows
            if end is None:
                return
            start = end
            yield_to_others()


def ranked_page(
    page: Page, items: Iterable[T], rank: Callable[[T], Any]
) -> tuple[list[T], str | None]:
    """That page of `items`, lowest rank first, and the next one's cursor."""
    start = page.cursor or 0
    end = start + page.limit
    first = nsmallest(end + 1, items, key=rank)
    return first[start:end], str(end) if len(first) > end else None
