"""Finding sealed hands through the index, and the records that belong with them."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Select, bindparam, false, func, or_, select

from casino.journal.chain import DEBT_PAYMENTS
from casino.journal.models import IndexPlayerRow, IndexRow, LogRow
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from games.contract import Json

_RECORDS = (
    select(LogRow)
    .where(LogRow.sequence.in_(bindparam("wanted", expanding=True)))
    .order_by(LogRow.sequence)
)


class Search:
    """The hands that pass `filters`, as they stood when record `head` was the latest.

    One index, the narrowest, gives them in order. Other conditions are written as expressions,
    or SQLite would pick another index and sort all that it finds again for every batch.
    """

    def __init__(
        self, tx: Tx, filters: Json, head: int, games: Collection[str] | None = None
    ) -> None:
        query = select(IndexRow).where(IndexRow.type == "hand")
        self._key = IndexRow.sequence
        self._first, self._last = 1, head
        if "match" in filters:
            query = query.where(IndexRow.match_id == filters["match"])
        if "player" in filters:
            query = query.join(IndexPlayerRow, IndexPlayerRow.sequence == IndexRow.sequence)
            query = query.where(IndexPlayerRow.player_id == filters["player"])
            if "match" not in filters:
                self._key = IndexPlayerRow.sequence
        voided = filters.get("status") == "voided"
        if voided:
            query = query.where(IndexRow.voided_in.is_not(None), IndexRow.voided_in <= head)
        elif "status" in filters:
            query = query.where(or_(IndexRow.voided_in.is_(None), IndexRow.voided_in > head))
        if "game" in filters:
            narrower = voided or "match" in filters or "player" in filters
            query = query.where(
                (IndexRow.game + "" if narrower else IndexRow.game) == filters["game"]
            )
        if games is not None:
            query = query.where((IndexRow.game + "").in_(list(games)))
        if "from" in filters or "to" in filters:
            query = self._within(tx, query, filters.get("from", 0), filters.get("to", 2**62))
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


def companions(tx: Tx, hands: Sequence[AnyRow], but: Collection[str] = ()) -> set[int]:
    """These indexed hands' voids and debts, and all of their matches' records but other hands."""
    voided = [hand for hand in hands if hand.voided_in not in (None, hand.sequence)]
    found = {hand.voided_in for hand in voided} | debt_payments(tx, [h.hand_id for h in voided])
    if matches := {hand.match_id for hand in hands if hand.match_id}:
        query = select(IndexRow.sequence).where(IndexRow.match_id.in_(matches))
        found.update(tx.run(query.where(IndexRow.type.not_in(["hand", *but]))).scalars())
    return found


def debt_payments(tx: Tx, hand_ids: Collection[str]) -> set[int]:
    """The records that repay or write off what the voids of these hands left owing."""
    query = select(IndexRow.sequence).where(IndexRow.type.in_(DEBT_PAYMENTS))
    return set(tx.run(query.where(IndexRow.hand_id.in_(hand_ids))).scalars() if hand_ids else ())


def read_records(tx: Tx, sequences: Collection[int]) -> Sequence[AnyRow]:
    return tx.all(_RECORDS, wanted=list(sequences))
