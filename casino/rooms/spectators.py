"""Who has to do with a tournament's tables without a seat at them (E6)."""

from typing import NamedTuple

from sqlalchemy import bindparam, select

from casino.accounts.clubs import organisers_of
from casino.accounts.models import HAS_ENTERED, EntryRow
from casino.accounts.tournaments import TournamentRow
from casino.storage.context import Tx
from casino.storage.models import AnyRow

_ROW = select(TournamentRow.organiser_id, TournamentRow.club_id).where(
    TournamentRow.id == bindparam("tournament")
)
_ENTRANTS = select(EntryRow.player_id, EntryRow.room_id).where(
    EntryRow.tournament_id == bindparam("tournament"), HAS_ENTERED
)


class Spectators(NamedTuple):
    may_watch: frozenset[str]
    """Its organisers, and the entrants who are out."""
    rooms: dict[str, str | None]
    """Where each entrant sits."""


def organisers_in(tx: Tx, row: AnyRow) -> frozenset[str]:
    """Of a tournament. A club's has the club's, as they are now (G2)."""
    return organisers_of(tx, row.club_id) if row.club_id else frozenset([row.organiser_id])


def spectators_of(tx: Tx, tournament_id: str) -> Spectators:
    row, entrants = (
        tx.run(_ROW, tournament=tournament_id),
        tx.run(_ENTRANTS, tournament=tournament_id),
    )
    rooms = {each.player_id: each.room_id for each in entrants}
    out = (player_id for player_id, room_id in rooms.items() if room_id is None)
    return Spectators(organisers_in(tx, row.one()).union(out), rooms)
