"""What a restore does to the backup's tables. It undoes play (L4), but not decisions (D4).

Players may have seen any deck that the backup holds.
"""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import delete, insert, select, tuple_

from casino.accounts.models import PlayerRow
from casino.accounts.notices import coins_in_words, leave_notice
from casino.accounts.staff import StaffRow, list_staff, revoke_staff
from casino.admin.carry_over.decisions import CarryOver
from casino.admin.restore_tournaments import clear_tournaments
from casino.admin.voids import read_for_void
from casino.core.clock import duration_in_words
from casino.core.ids import new_id
from casino.core.registry import game_named
from casino.hands.hand import Malfunction
from casino.hands.models import HandRow
from casino.hands.store import IS_OPEN
from casino.house.next_deal import NextDealRow, draw_next_deal
from casino.house.play import void_open_hand
from casino.journal.records import RestoredBody
from casino.journal.restores import Past, begin_anew
from casino.lobby import outages, quick_match
from casino.lobby.quick_match import TicketRow
from casino.rooms import commands, members, models, notices, play, stepping, visits
from casino.rooms.models import RoomRow, WatcherRow
from casino.rooms.places import free_place
from casino.rooms.room import Member
from casino.rooms.seating import seating_of
from casino.rooms.session import MAX_BACKLOG, RoomSession
from casino.storage.context import Tx
from casino.storage.paging import every_row

REASON = "The casino was restored from a backup."
_OPERATOR = "casino restore"
_EVENT_GAP = 50
"""Milliseconds. No room keeps up a faster pace."""
_BATCH = 500


class Restored(NamedTuple):
    record: RestoredBody
    voided: int
    redrawn: int


def restore(
    tx: Tx, replaced: Past | None, decisions: CarryOver | None = None, *, new_key: bool = False
) -> Restored:
    """Nobody else may be using the database."""
    lost = outages.write_beat(tx).lost  # The time since the backup counts against nobody (D5).
    restore_id = new_id(tx.now)
    record = begin_anew(tx, restore_id, replaced, new_key=new_key)
    _tell_everyone(tx, lost, decisions.coins_undone if decisions else {})
    open_hands = tx.all(select(HandRow.id, HandRow.owner_id, HandRow.match_id).where(IS_OPEN))
    if open_hands or (decisions and decisions.erased):
        # The log cites a member of staff for each void that was no fault. This one has no token.
        who = {"id": restore_id, "name": _OPERATOR, "name_key": _OPERATOR, "role": "operator"}
        tx.run(insert(StaffRow), **who, created_at=tx.now, revoked_at=tx.now)
    if decisions:
        decisions.before_rooms()
    rooms = {*tx.run(select(RoomRow.id).where(models.IS_OPEN)).scalars()}
    rooms |= {each.owner_id for each in open_hands if each.match_id}
    for room_id in sorted(rooms):
        session = _restore_room(tx, room_id, restore_id, lost)
        if decisions and session.room.status != "closed":
            _clear_room(session, decisions, restore_id)
        stepping.save(session)
    for each in open_hands:
        if not each.match_id and (hand := read_for_void(tx, each.id)).is_open:
            void_open_hand(tx, hand, Malfunction("operator", REASON), restore_id)
    if decisions:
        _cancel_tickets(tx, decisions.leaving_queue)
        clear_tournaments(tx, decisions, REASON, restore_id)
        decisions.after_rooms(restore_id)
    return Restored(record, len(open_hands), len(rooms) + _redraw_house_decks(tx))


def revoke_all_staff(tx: Tx) -> int:
    """For when it is not known who was revoked since the backup. Gives how many were serving."""
    return sum(revoke_staff(tx, member.id) for member in list_staff(tx))


def _restore_room(tx: Tx, room_id: str, restore_id: str, lost: int) -> RoomSession:
    """No overdue step is played first: it would be dealt from the old decks."""
    session = RoomSession.lock(tx, room_id) or visits.repair_and_catch_up(tx, room_id, None)
    stepping.repair_times(session)
    room = session.room
    # Clients drop an answer whose cursor is below one that they had, so pass any that was lost.
    room.cursor += MAX_BACKLOG + (session.now - room.now + lost) // _EVENT_GAP
    room.now = session.now
    room.secret, room.commitment = tx.casino.shuffler.draw()
    room.seeds = []
    for member in room.members:
        members.set_ready(session, member, False)  # They chose it with a seed for the old deck.
    if session.open_hand:
        play.void(session, Malfunction("operator", REASON), restore_id)
    return session


def _clear_room(session: RoomSession, decisions: CarryOver, restore_id: str) -> None:
    """No hand is open. Whoever has been erased, removed or barred since goes as they would have."""
    tx, room = session.tx, session.room
    watching = set(tx.run(select(WatcherRow.player_id).filter_by(room_id=room.id)).scalars())
    removed = decisions.in_room(room, watching)
    for player_id in sorted(removed):
        room.keep_out(player_id)
    unwanted = removed | decisions.erased
    for player_id in watching & unwanted:
        tx.run(delete(WatcherRow).filter_by(room_id=room.id, player_id=player_id))
        notices.watcher_removed(session, player_id)
    match = room.running
    if (
        match
        and not seating_of(session).is_open
        and decisions.erased & room.format.committed(match).keys()
    ):
        # Only its end can cash them out.
        play.stop(session, Malfunction("operator", REASON), restore_id)
    with play.end_match_on_malfunction(session):
        for member in [member for member in room.members if member.id in unwanted]:
            if member in room.members:
                _remove(session, member)
                free_place(tx, room.game, member.id, room.id)  # So that they cannot reclaim it.
        seating_of(session).between_hands()
    for member in room.members if room.running else ():
        if member.id in decisions.suspended:
            seating_of(session).mark_absent(member, "suspended")
    if room.status == "lobby":
        members.clear_lobby(session)


def _remove(session: RoomSession, member: Member) -> None:
    """Someone erased goes the same way, and their notices go with their account."""
    match, seating = session.room.running, seating_of(session)
    if match is None or seating.is_open:
        seating.remove(member)
    else:
        commands.leave(session, member)  # Their chips stay in the match.
        notices.departed(session, member, "removed")


def _tell_everyone(tx: Tx, lost: int, changes: Mapping[str, int]) -> None:
    """`changes` are in each player's coins, where those are known."""
    age = f" that was {duration_in_words(lost)} old" if lost else ""
    undone = f"The casino was restored from a backup{age}. Any play after that backup was undone."
    present = select(PlayerRow.id).where(PlayerRow.erased_at.is_(None))
    for player in every_row(tx, present, PlayerRow.id):
        text = undone
        if change := changes.get(player.id):
            text += (
                f" That {'gave you back' if change > 0 else 'cost you'} {coins_in_words(change)}."
            )
        leave_notice(tx, player.id, "restored", text, by="operator", coins=change)


def _cancel_tickets(tx: Tx, player_ids: set[str]) -> None:
    for ticket in tx.all(
        select(TicketRow.player_id, TicketRow.game).where(quick_match.IS_SEARCHING)
    ):
        if ticket.player_id in player_ids:
            quick_match.end_ticket(
                tx, game_named(tx.casino.games, ticket.game), ticket.player_id, "cancelled"
            )


def _redraw_house_decks(tx: Tx) -> int:
    key = NextDealRow.player_id, NextDealRow.game
    first = select(*key).order_by(*key).limit(_BATCH)
    count, rows = 0, tx.all(first)
    while rows:
        for row in rows:
            draw_next_deal(tx, row.game, row.player_id)
        count += len(rows)
        rows = tx.all(first.where(tuple_(*key) > tuple(rows[-1])))
    return count
