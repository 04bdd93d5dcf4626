"""Finding sealed hands through the index, and the records that belong with them."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Select, bindparam, false, func, or_, select

from casino.audit.filters import Criteria
from casino.journal.models import IndexPlayerRow, IndexRow, LogRow
from casino.journal.records import DebtRecord, HandRecord, MatchSettled, MatchStarted, types_of
from casino.storage.context import Tx
from casino.storage.models import AnyRow

_RECORDS = (
    select(LogRow)
    .where(LogRow.sequence.in_(bindparam("wanted", expanding=True)))
    .order_by(LogRow.sequence)
)


class Search:
    """The hands that meet `criteria`, as they stood when record `head` was the latest.

    One index, the narrowest, gives them in order. Other conditions are written as expressions,
    or SQLite would pick another index and sort all that it finds again for every batch.
    """

    def __init__(
        self, tx: Tx, criteria: Criteria, head: int, games: Collection[str] | None = None
    ) -> None:
        query = select(IndexRow).where(IndexRow.type == "hand")
        self._key = IndexRow.sequence
        self._first, self._last = 1, head
        if criteria.match:
            query = query.where(IndexRow.match_id == criteria.match)
        if criteria.player:
            query = query.join(IndexPlayerRow, IndexPlayerRow.sequence == IndexRow.sequence)
            query = query.where(IndexPlayerRow.player_id == criteria.player)
            if not criteria.match:
                self._key = IndexPlayerRow.sequence
        voided = criteria.status == "voided"
        if voided:
            query = query.where(IndexRow.voided_in.is_not(None), IndexRow.voided_in <= head)
        elif criteria.status:
            query = query.where(or_(IndexRow.voided_in.is_(None), IndexRow.voided_in > head))
        if criteria.game:
            narrower = voided or criteria.match or criteria.player
            query = query.where(
                (IndexRow.game + "" if narrower else IndexRow.game) == criteria.game
            )
        if games is not None:
            query = query.where((IndexRow.game + "").in_(list(games)))
        if criteria.period:
            query = self._within(tx, query, *criteria.period)
        self._query = query

    def _within(
        self, tx: Tx, query: Select[*tuple[Any, ...]], since: int, until: int
    ) -> Select[*tuple[Any, ...]]:
        """Times are only roughly in the log's order, so they bound a stretch of it to scan."""
        bounds = select(func.min(IndexRow.sequence + 0), func.max(IndexRow.sequence + 0))
        first, last = tx.run(bounds.where(IndexRow.at >= since, IndexRow.at < until)).one()
        if first is None:
            return query.where(false())
        self._first, self._last = first, min(last, self._last)
        return query.where(IndexRow.at + 0 >= since, IndexRow.at + 0 < until)

    def after(self, tx: Tx, sequence: int, limit: int) -> Sequence[AnyRow]:
        stretch = self._key.between(max(sequence + 1, self._first), self._last)
        return tx.all(self._query.where(stretch).order_by(self._key).limit(limit))

    def before(self, tx: Tx, sequence: int | None, limit: int) -> Sequence[AnyRow]:
        last = self._last if sequence is None else min(sequence - 1, self._last)
        stretch = self._key.between(self._first, last)
        return tx.all(self._query.where(stretch).order_by(self._key.desc()).limit(limit))


def find_indexed_hand(tx: Tx, hand_id: str) -> AnyRow | None:
    return tx.first(select(IndexRow).where(IndexRow.hand_id == hand_id, IndexRow.type == "hand"))


def reversal_records(tx: Tx, hands: Collection[AnyRow]) -> list[int]:
    """These indexed hands' later voids, and the payments of what those left owing."""
    voided = {h.hand_id: h.voided_in for h in hands if h.voided_in not in (None, h.sequence)}
    payments = IndexRow.type.in_(types_of(DebtRecord)), IndexRow.hand_id.in_(voided)
    found = tx.run(select(IndexRow.sequence).where(*payments)).scalars() if voided else []
    return [*voided.values(), *found]


def match_records(tx: Tx, hands: Collection[AnyRow], *, only_ends: bool = False) -> list[int]:
    """Their matches' records, apart from hands. With `only_ends`, the buy-ins and settlements."""
    matches, ends = (
        {hand.match_id for hand in hands if hand.match_id},
        (MatchStarted.TYPE, MatchSettled.TYPE),
    )
    wanted = IndexRow.type.in_(ends) if only_ends else IndexRow.type != HandRecord.TYPE
    query = select(IndexRow.sequence).where(IndexRow.match_id.in_(matches), wanted)
    return tx.run(query).scalars() if matches else []


def read_records(tx: Tx, sequences: Collection[int]) -> Sequence[AnyRow]:
    return tx.all(_RECORDS, wanted=list(sequences))
