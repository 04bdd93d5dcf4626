"""Rebuilds a damaged room from the log, the ledger and its players' places (V1).

Nothing in the room's own state is believed. A match that was running ends on its last recorded
stacks, as after any malfunction. A room with no match closes, since its size is lost. So does
one whose records are damaged too, once its match has been refunded.
"""

import logging
import re
from collections.abc import Collection, Sequence

from sqlalchemy import select

import wallet
from casino.core.clock import parse_timestamp
from casino.core.ids import ID_PATTERN
from casino.core.problems import not_found
from casino.hands.hand import Hand, Malfunction
from casino.hands.models import HandRow
from casino.hands.store import IS_OPEN, read_hand
from casino.journal.lookup import start_of_match
from casino.rooms import members, notices, open_tables, play, presence
from casino.rooms.models import RoomRow
from casino.rooms.places import free_place, places_in
from casino.rooms.recorded import RecordedMatch, recorded_match, transaction_of
from casino.rooms.refund import refund
from casino.rooms.room import AbsenceReason, Member, Room, RoomMatch, new_invite_code
from casino.rooms.session import RoomSession
from casino.rooms.store import Saved, last_cursor
from casino.storage.context import Tx
from casino.storage.models import AnyRow

log = logging.getLogger(__name__)


def salvage(tx: Tx, room_id: str) -> RoomSession:
    """The caller holds the room's lock. Refuses if there never was such a room."""
    row = tx.first(select(RoomRow).where(RoomRow.id == room_id))
    places, hands = places_in(tx, room_id), _hands(tx, room_id, row)
    opening = _running_match(tx, room_id, [place.player_id for place in places], hands)
    if row is None and not places and not opening:
        raise not_found("room")
    log.error("room damaged", extra={"fields": {"room_id": room_id}})
    presence.forget(tx, room_id)
    game = opening.memo.game if opening else next(r.game for r in (*places, row) if r)
    room = Room(room_id, str(game), "private", 0, *tx.casino.shuffler.draw(), tx.now, tx.now)
    room.cursor = last_cursor(tx, room_id, row)
    open_tables.recall(tx, room)
    saved = Saved("", None) if row else None
    fault = Malfunction("damaged", "The stored room is damaged.")
    if (running := opening and _as_recorded(tx, opening)) is None:
        session = RoomSession(tx, room, {}, saved=saved)
        if opening:
            refund(session, opening, fault)
        _close(session, places)
    else:
        session = RoomSession(tx, room, {}, saved=saved)
        _seat_the_match(session, running, places, row.invite_code if row else None)
        if hand := _open_hand(hands, room_id, running):
            session.adopt_hand(hand)
        play.void(session, fault, final=True)
        if session.hand is None:
            room.match = None  # A room shows its match beside that match's last hand.
    session.save()
    return session


def _hands(tx: Tx, room_id: str, row: AnyRow | None) -> list[Hand]:
    """Those that may be the room's latest."""
    found = [*tx.all(select(HandRow).where(IS_OPEN, HandRow.owner_id == room_id))]
    found += tx.all(select(HandRow).where(HandRow.id == row.hand_id)) if row else []
    return [read_hand(tx, each) for each in found]


def _running_match(
    tx: Tx, room_id: str, players: Collection[str], hands: list[Hand]
) -> wallet.Transaction | None:
    """Its buy-in. The ledger says which matches are running, since any record may be damaged."""
    candidates = [hand.match_id for hand in hands if isinstance(hand.match_id, str)]
    for player_id in players:
        candidates += wallet.matches_entered(tx.connection, player_id)
    for match_id in dict.fromkeys(candidates):
        if not transaction_of(tx, match_id, "cash_out") and room_id in _rooms(tx, match_id):
            return transaction_of(tx, match_id, "buy_in")
    return None


def _rooms(tx: Tx, match_id: str) -> list[str]:
    if started := start_of_match(tx, match_id):
        return [started.room_id]
    return tx.run(select(HandRow.owner_id).where(HandRow.match_id == match_id)).scalars()


def _as_recorded(tx: Tx, opening: wallet.Transaction) -> RecordedMatch | None:
    """None unless the records account for just what the escrow holds."""
    recorded = recorded_match(tx, str(opening.memo.match_id))
    if recorded is None or recorded.lacks_a_change:
        return None
    held = wallet.escrow_now(tx.connection, opening).amount
    return recorded if recorded.match.format.held(recorded.match.state) == held else None


def _open_hand(hands: list[Hand], room_id: str, match: RecordedMatch) -> Hand | None:
    own = (h for h in hands if room_id == h.owner_id or match.started.match_id == h.match_id)
    return next((hand for hand in own if hand.is_open), None)


def _close(session: RoomSession, places: Sequence[AnyRow]) -> None:
    session.room.size = len(places)
    for seat, place in enumerate(places):
        _add_member(session, Member(place.player_id, seat))
    notices.room_closed(session, "damaged")
    members.close(session)


def _seat_the_match(
    session: RoomSession, recorded: RecordedMatch, places: Sequence[AnyRow], invite_code: object
) -> None:
    room, started = session.room, recorded.started
    match = room.match = RoomMatch.of(recorded.match, parse_timestamp(started.at))
    room.size, room.terms = recorded.match.seats, recorded.match.format if started.terms else None
    room.visibility, room.status = started.visibility, "review"
    room.house_table = started.house_table
    room.listed &= room.visibility == "public" and not room.house_table
    have_left = {place.player_id: bool(place.left_at) for place in places}
    for each in match.players:
        if each.player and each.player.id in have_left:
            cover: AbsenceReason | None = "left" if have_left.pop(each.player.id) else None
            _add_member(session, Member(each.player.id, each.seat, cover=cover))
    for player_id in have_left:  # They had no chips yet, so the log does not have their seat.
        free_place(session.tx, room.game, player_id, room.id)
    if room.has_a_lobby:
        usable = isinstance(invite_code, str) and re.fullmatch(ID_PATTERN, invite_code)
        room.invite_code = str(invite_code) if usable else new_invite_code()
        room.creator = room.members[0].seat if room.members else None


def _add_member(session: RoomSession, member: Member) -> None:
    session.room.members.append(member)
    session.room.readers[member.id] = session.room.cursor
    session.heard[member.id] = session.room.now
