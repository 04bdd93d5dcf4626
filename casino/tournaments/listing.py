"""Lists of tournaments: a player's, a club's and the lobby's. They read no tournament's state."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any

from msgspec import Struct
from msgspec.json import decode
from sqlalchemy import ColumnElement, Select, and_, bindparam, select

from casino.accounts.clubs import ORGANISING, Role
from casino.accounts.models import HAS_ENTERED, EntryRow, EntryStatus
from casino.accounts.tournaments import IS_UNFINISHED, TournamentRow
from casino.core.clock import optional_timestamp
from casino.core.values import Timestamp, Whole
from casino.matches.formats.scheduled import ScheduledTournament
from casino.rooms.director.store import TournamentStatus
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from casino.storage.paging import Page, PageOf
from casino.tournaments.answers import TournamentName

_READERS: Any = bindparam("readers", expanding=True)
_IS_ITS_ENTRY = EntryRow.tournament_id == TournamentRow.id
_OWN_PART = EntryRow.status.label("part"), EntryRow.place, EntryRow.prize
_ENTERED = (
    select(TournamentRow, EntryRow.player_id, *_OWN_PART)
    .join(EntryRow, _IS_ITS_ENTRY)
    .where(EntryRow.player_id.in_(_READERS))
    .where(EntryRow.status.in_(["invited", "registered", "playing", "out"]))
)
_ORGANISED = select(TournamentRow).where(TournamentRow.organiser_id.in_(_READERS), IS_UNFINISHED)
_OF_CLUBS = select(TournamentRow).where(
    TournamentRow.club_id.in_(bindparam("clubs", expanding=True)), IS_UNFINISHED
)


class TournamentSummary(Struct, kw_only=True, frozen=True):
    id: str
    game: str
    name: TournamentName
    status: TournamentStatus
    club_id: str | None
    starts_at: Annotated[Timestamp | None, "As scheduled. Null if it is started by hand."]
    repeats: bool
    finished_at: Timestamp | None
    buy_in: Whole
    table_size: Whole
    entrants: Whole
    you_are_organiser: bool
    your_status: Annotated[
        EntryStatus | None, "Null, `invited` or, once it is over, `missed` if you are no entrant."
    ]
    your_place: Annotated[Whole | None, "Once it has been played."]
    your_prize: Whole | None


class LobbyTournaments:
    """Those that are to come or in play, for any number of readers."""

    def __init__(self, tx: Tx, player_ids: list[str]) -> None:
        self._tx = tx
        self._asked = tx.run(_ENTERED, readers=player_ids), tx.run(_ORGANISED, readers=player_ids)

    def read(
        self, club_ids: list[str]
    ) -> Callable[[str, Mapping[str, Role]], list[TournamentSummary]]:
        """Gives a function of a reader and their roles, by club."""
        entered, organised = (each.all() for each in self._asked)
        of_clubs = self._tx.all(_OF_CLUBS, clubs=club_ids) if club_ids else ()
        by_owner: dict[str, dict[str, AnyRow]] = defaultdict(dict)
        for row in (*of_clubs, *(each for each in organised if each.club_id is None)):
            by_owner[row.club_id or row.organiser_id][row.id] = row
        own: dict[str, dict[str, AnyRow]] = defaultdict(dict)
        for row in entered:
            own[row.player_id][row.id] = row

        def of_reader(player_id: str, roles: Mapping[str, Role]) -> list[TournamentSummary]:
            rows = {k: row for e in (player_id, *roles) for k, row in by_owner.get(e, {}).items()}
            rows |= own.get(player_id, {})
            soonest_first = sorted(rows.values(), key=lambda row: (row.starts_at or 0, row.id))
            games = self._tx.casino.games
            return [_show(row, player_id, roles) for row in soonest_first if row.game in games]

        return of_reader


def list_of_player(
    tx: Tx,
    player_id: str,
    roles: Mapping[str, Role],
    after: str | None,
    limit: int,
    *,
    for_clubs_too: bool = False,
) -> PageOf[TournamentSummary]:
    """Those that they entered, or organised outside a club. Newest first."""
    entered = select(TournamentRow, *_OWN_PART).join(EntryRow, _IS_ITS_ENTRY)
    entered = entered.where(EntryRow.player_id == player_id, HAS_ENTERED)
    is_theirs = TournamentRow.organiser_id == player_id
    if not for_clubs_too:
        is_theirs &= TournamentRow.club_id.is_(None)
    rows = [
        *_newest(tx, entered, EntryRow.tournament_id, after, limit),
        *_newest(tx, _with_own_part(player_id, is_theirs), TournamentRow.id, after, limit),
    ]
    merged = sorted({row.id: row for row in rows}.values(), key=lambda row: row.id, reverse=True)
    return Page(None, limit).of(merged, lambda row: _show(row, player_id, roles), "id")


def list_of_club(
    tx: Tx, player_id: str, club_id: str, role: Role, after: str | None, limit: int
) -> PageOf[TournamentSummary]:
    query = _with_own_part(player_id, TournamentRow.club_id == club_id)
    rows = _newest(tx, query, TournamentRow.id, after, limit)
    return Page(None, limit).of(rows, lambda row: _show(row, player_id, {club_id: role}), "id")


def _with_own_part(player_id: str, which: ColumnElement[bool]) -> Select[*tuple[Any, ...]]:
    theirs = and_(_IS_ITS_ENTRY, EntryRow.player_id == player_id)
    return select(TournamentRow, *_OWN_PART).outerjoin(EntryRow, theirs).where(which)


def _newest(
    tx: Tx, query: Select[*tuple[Any, ...]], key: Any, after: str | None, limit: int
) -> Sequence[AnyRow]:
    query = query if after is None else query.where(key < after)
    return tx.all(query.order_by(key.desc()).limit(limit + 1))


def _show(row: AnyRow, player_id: str, roles: Mapping[str, Role]) -> TournamentSummary:
    organises = (
        roles.get(row.club_id) in ORGANISING if row.club_id else row.organiser_id == player_id
    )
    return TournamentSummary(
        id=row.id,
        game=row.game,
        name=row.name,
        status=row.status,
        club_id=row.club_id,
        starts_at=optional_timestamp(row.starts_at),
        repeats=row.first_starts_at is not None,
        finished_at=optional_timestamp(row.finished_at),
        buy_in=decode(row.terms, type=ScheduledTournament).buy_in,
        table_size=row.table_size,
        entrants=row.entrants,
        you_are_organiser=organises,
        your_status=getattr(row, "part", None),
        your_place=getattr(row, "place", None),
        your_prize=getattr(row, "prize", None),
    )
