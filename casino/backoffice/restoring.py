"""What a restore does to the backup's tables (L4). Players may have seen any deck that it holds."""

from typing import NamedTuple

from sqlalchemy import insert, select, tuple_

from casino.accounts.staff import StaffRow
from casino.backoffice.voids import read_for_void
from casino.core.ids import new_id
from casino.hands.hand import Malfunction
from casino.hands.models import HandRow
from casino.hands.store import IS_OPEN
from casino.house.next_deal import NextDealRow, draw_next_deal
from casino.house.play import void_open_hand
from casino.journal.restores import Past, begin_anew
from casino.lobby import outages
from casino.rooms import models, play, seating, visits
from casino.rooms.feed import MAX_BACKLOG
from casino.rooms.models import RoomRow
from casino.rooms.table import Table
from casino.storage.context import Tx
from games.contract import Json

REASON = "The casino was restored from a backup."
_OPERATOR = "casino restore"
_EVENT_GAP = 50
"""Milliseconds. No room keeps up a faster pace."""
_BATCH = 500


class Restored(NamedTuple):
    record: Json
    voided: int
    redrawn: int


def restore(tx: Tx, replaced: Past | None) -> Restored:
    """Nobody else may be using the database."""
    lost = outages.make_up(tx)  # The time since the backup counts against nobody (D5).
    restore_id = new_id(tx.now)
    record = begin_anew(tx, restore_id, replaced)
    open_hands = tx.all(select(HandRow.id, HandRow.owner_id, HandRow.match_id).where(IS_OPEN))
    if open_hands:
        # The log cites a member of staff for each void that was no fault. This one has no token.
        who = {"id": restore_id, "name": _OPERATOR, "name_key": _OPERATOR, "role": "operator"}
        tx.run(insert(StaffRow), **who, created_at=tx.now, revoked_at=tx.now)
    rooms = {*tx.run(select(RoomRow.id).where(models.IS_OPEN)).scalars()}
    rooms |= {each.owner_id for each in open_hands if each.match_id}
    for room_id in sorted(rooms):
        _restore_room(tx, room_id, restore_id, lost)
    for each in open_hands:
        if not each.match_id and (hand := read_for_void(tx, each.id)).is_open:
            void_open_hand(tx, hand, Malfunction("operator", REASON), restore_id)
    return Restored(record, len(open_hands), len(rooms) + _redraw_house_decks(tx))


def _restore_room(tx: Tx, room_id: str, restore_id: str, lost: int) -> None:
    """No overdue step is played first: it would be dealt from the old decks."""
    table = Table.lock(tx, room_id) or visits.caught_up(tx, room_id, None)
    visits.mend(table)
    room = table.room
    # Clients drop an answer whose cursor is below one that they had, so pass any that was lost.
    room.cursor += MAX_BACKLOG + (table.now - room.now + lost) // _EVENT_GAP
    room.now = table.now
    room.secret, room.commitment = tx.casino.shuffler.draw()
    room.seeds = []
    for member in room.members:
        seating.set_ready(table, member, False)  # They chose it with a seed for the old deck.
    if table.open_hand:
        play.void(table, Malfunction("operator", REASON), restore_id)
    table.save()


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
