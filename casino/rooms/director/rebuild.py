"""Rebuilds a damaged tournament from its records, or failing those from the ledger (V1)."""

import logging
from contextlib import suppress

from msgspec.json import decode

from casino.core.clock import LAST_TIME
from casino.hands.hand import Malfunction
from casino.journal.lookup import records_of_matches, records_of_type
from casino.journal.records import (
    HandRecord,
    InvalidRecord,
    SeatsDrawn,
    TournamentOpened,
    TournamentRecord,
)
from casino.matches.formats.scheduled import ScheduledTournament
from casino.matches.tournaments.state import Entrant
from casino.matches.tournaments.tournament import Tournament
from casino.rooms import members, play
from casino.rooms.director import coins
from casino.rooms.director.store import Stored
from casino.rooms.director.tables import tables_due
from casino.rooms.session import RoomSession
from casino.storage.context import Tx
from casino.storage.models import AnyRow

log = logging.getLogger(__name__)

DAMAGE = Malfunction("damaged", "The stored tournament is damaged.")


def rebuild(tx: Tx, row: AnyRow, known: RoomSession | None) -> Stored:
    """The secret of its next draw is lost, so unless it has settled, the caller must stop it."""
    log.error("tournament damaged", extra={"fields": {"tournament_id": row.id}})
    state = _as_recorded(tx, row.id) or _to_refund(tx, row, known)
    return Stored(state, secret="", start_by=tx.now, now=tx.now)


def _as_recorded(tx: Tx, tournament_id: str) -> Tournament | None:
    """None unless every record follows from the last, and the escrow agrees."""
    draws = records_of_type(tx, tournament_id, SeatsDrawn)
    tables = {seat.room_id for draw in draws for seat in draw.seats}
    records = records_of_matches(tx, [tournament_id, *tables], tournament_id)
    if not (records and isinstance(records[0], TournamentOpened)):
        return None
    with suppress(InvalidRecord, Malfunction):
        state = Tournament.open(records[0])
        for record in records[1:]:
            if isinstance(record, TournamentRecord | HandRecord):
                state.check(record)
                state.apply(record)
        if not state.settled:
            coins.checked_escrow(tx, state)
        return state
    return None


def _to_refund(tx: Tx, row: AnyRow, known: RoomSession | None) -> Tournament:
    """As if it had never started, since nothing says who had which chips."""
    terms = decode(row.terms, type=ScheduledTournament)
    state = Tournament(id=row.id, game=row.game, terms=terms, table_size=2, commitment="")
    state.settled = row.finished_at is not None
    for player_id, paid in () if state.settled else coins.paid_in(tx, row.id).items():
        state.entrants[player_id] = Entrant(paid // terms.buy_in)
    for room_id in tables_due(tx, row.id, LAST_TIME):
        is_known = known and known.room.id == room_id
        if session := known if is_known else RoomSession.read(tx, room_id):
            if session.open_hand:
                play.void(session, DAMAGE)
            assert session.room.match
            session.ended_hand, session.room.match.settled = None, True
            members.close(session)
            session.save()
    return state
