"""Finding sealed hands through the index, and the records that belong with them."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from sqlalchemy import ColumnElement, bindparam, exists, func, or_, select
from sqlalchemy.orm import aliased

from casino.audit.filters import Criteria
from casino.core.cooperation import cooperatively, yield_to_others
from casino.core.ids import is_tournament_id, tournament_of
from casino.journal.models import IndexPlayerRow, IndexRow, LogRow
from casino.journal.records import (
    DebtRecord,
    HandRecord,
    MatchSettled,
    MatchStarted,
    Record,
    TournamentSettled,
    TournamentStarted,
    types_of,
)
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow

_MOST_COUNTED = 10_000
_READ_AT_ONCE = 200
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
        if spans_tables := is_tournament_id(criteria.match):
            query = query.where(is_in_match(str(criteria.match)))
            self._narrow(stretch_of_match(tx, str(criteria.match), head))
        elif criteria.match:
            query = query.where(IndexRow.match_id == criteria.match)
        if people := _fewest_hands_first(tx, criteria.everyone):
            query = query.join(IndexPlayerRow, IndexPlayerRow.sequence == IndexRow.sequence)
            query = query.where(IndexPlayerRow.player_id == people[0], *map(has_player, people[1:]))
            if spans_tables or not criteria.match:
                self._key = IndexPlayerRow.sequence
        voided = criteria.status == "voided"
        if voided:
            query = query.where(IndexRow.voided_in.is_not(None), IndexRow.voided_in <= head)
        elif criteria.status:
            query = query.where(is_unvoided_at(head))
        if criteria.game:
            narrower = voided or criteria.match or people
            query = query.where(
                (IndexRow.game + "" if narrower else IndexRow.game) == criteria.game
            )
        if games is not None:
            query = query.where((IndexRow.game + "").in_(list(games)))
        if criteria.period:
            query = query.where(is_within(criteria.period))
            self._narrow(stretch_of_period(tx, criteria.period))
        self._query = query

    def _narrow(self, stretch: tuple[int, int]) -> None:
        self._first, self._last = max(self._first, stretch[0]), min(self._last, stretch[1])

    def after(self, tx: Tx, sequence: int, limit: int) -> Sequence[AnyRow]:
        stretch = self._key.between(max(sequence + 1, self._first), self._last)
        return tx.all(self._query.where(stretch).order_by(self._key).limit(limit))

    def before(self, tx: Tx, sequence: int | None, limit: int) -> Sequence[AnyRow]:
        last = self._last if sequence is None else min(sequence - 1, self._last)
        stretch = self._key.between(self._first, last)
        return tx.all(self._query.where(stretch).order_by(self._key.desc()).limit(limit))


def has_player(player_id: str) -> ColumnElement[bool]:
    """Of a row of the index. It is one look-up by key."""
    theirs = aliased(IndexPlayerRow)
    return exists().where(theirs.player_id == player_id, theirs.sequence == IndexRow.sequence)


def _fewest_hands_first(tx: Tx, player_ids: list[str]) -> list[str]:
    """The search reads the first one's hands, and tests each for the others."""

    def hands_of(player_id: str) -> int:
        theirs = select(IndexPlayerRow.sequence).filter_by(player_id=player_id).limit(_MOST_COUNTED)
        return int(tx.run(select(func.count()).select_from(theirs.subquery())).scalar_one())

    return sorted(player_ids, key=hands_of) if len(player_ids) > 1 else player_ids


def in_batches(
    casino: Casino,
    criteria: Criteria,
    head: int,
    size: int,
    games: Collection[str] | None = None,
    *,
    after: int = 0,
) -> Iterator[Sequence[AnyRow]]:
    """All that a `Search` finds, oldest first. No connection is held between batches."""
    with casino.read() as tx:
        search = Search(tx, criteria, head, games)
        hands = search.after(tx, after, size)
    while hands:
        yield hands
        yield_to_others()
        with casino.read() as tx:
            hands = search.after(tx, hands[-1].sequence, size)


def is_unvoided_at(head: int) -> ColumnElement[bool]:
    return or_(IndexRow.voided_in.is_(None), IndexRow.voided_in > head)


def is_within(period: tuple[int, int]) -> ColumnElement[bool]:
    return (IndexRow.at + 0 >= period[0]) & (IndexRow.at + 0 < period[1])


def is_in_match(match_id: str) -> ColumnElement[bool]:
    """Or in the tournament with that id, at any of its tables. It uses no index."""
    theirs = IndexRow.match_id + ""
    return theirs.startswith(match_id) if is_tournament_id(match_id) else theirs == match_id


def stretch_of_match(tx: Tx, match_id: str, head: int) -> tuple[int, int]:
    """Its hands and its settlement are within this stretch of the log."""
    if not is_tournament_id(match_id):
        return stretch_of(tx, IndexRow.sequence, IndexRow.match_id == match_id)
    ends = tournament_records(tx, match_id, TournamentStarted, TournamentSettled)
    return (ends[0], ends[1] if len(ends) > 1 else head) if ends else (1, 0)


def stretch_of_period(tx: Tx, period: tuple[int, int]) -> tuple[int, int]:
    """Times are only roughly in the log's order, so they bound a stretch of it to scan."""
    return stretch_of(tx, IndexRow.sequence, IndexRow.at >= period[0], IndexRow.at < period[1])


def stretch_of(tx: Tx, sequence: Any, *conditions: ColumnElement[bool]) -> tuple[int, int]:
    """The first and last records that meet the conditions. With none, an empty stretch."""
    bounds = select(func.min(sequence + 0), func.max(sequence + 0)).where(*conditions)
    first, last = tx.run(bounds).one()
    return first or 1, last or 0


def find_indexed_hand(tx: Tx, hand_id: str) -> AnyRow | None:
    return tx.first(select(IndexRow).where(IndexRow.hand_id == hand_id, IndexRow.type == "hand"))


def reversal_records(tx: Tx, hands: Collection[AnyRow]) -> list[int]:
    """These indexed hands' later voids, and the payments of what those left owing."""
    voided = {h.hand_id: h.voided_in for h in hands if h.voided_in not in (None, h.sequence)}
    payments = IndexRow.type.in_(types_of(DebtRecord)), IndexRow.hand_id.in_(voided)
    found = tx.run(select(IndexRow.sequence).where(*payments)).scalars() if voided else []
    return [*voided.values(), *found]


def match_records(tx: Tx, hands: Collection[AnyRow], *, only_ends: bool = False) -> list[int]:
    """Their matches' records, apart from hands. With `only_ends`, the buy-ins and settlements.

    A table of a scheduled tournament has none: see `tournament_records`.
    """
    matches = {
        each.match_id for each in hands if each.match_id and not tournament_of(each.match_id)
    }
    ends = MatchStarted.TYPE, MatchSettled.TYPE
    wanted = IndexRow.type.in_(ends) if only_ends else IndexRow.type != HandRecord.TYPE
    query = select(IndexRow.sequence).where(IndexRow.match_id.in_(matches), wanted)
    return tx.run(query).scalars() if matches else []


def tournaments_of(hands: Collection[AnyRow]) -> set[str]:
    return set(filter(None, (tournament_of(hand.match_id) for hand in hands)))


def tournament_records(tx: Tx, tournament_id: str, *kinds: type[Record]) -> list[int]:
    """Of these kinds and their subclasses, oldest first."""
    wanted = IndexRow.type.in_([name for kind in kinds for name in types_of(kind)])
    query = select(IndexRow.sequence).where(IndexRow.match_id == tournament_id, wanted)
    return tx.run(query.order_by(IndexRow.sequence)).scalars()


def each_record(tx: Tx, sequences: Sequence[int]) -> Iterator[AnyRow]:
    """As `read_records`, for any number of them, in the order given."""
    for start in range(0, len(sequences), _READ_AT_ONCE):
        batch = sequences[start : start + _READ_AT_ONCE]
        rows = {row.sequence: row for row in read_records(tx, batch)}
        yield from cooperatively(rows[each] for each in batch if each in rows)


def read_records(tx: Tx, sequences: Collection[int]) -> Sequence[AnyRow]:
    return tx.all(_RECORDS, wanted=list(sequences))
