"""A tournament's rooms within one transaction: opening, seating, closing and rebuilding them.

The tournament says who sits where and with what. A room holds a copy, so it can be rebuilt.
"""

import logging
from collections.abc import Iterable
from copy import deepcopy

from msgspec import structs
from sqlalchemy import bindparam, select

from casino.accounts.lookup import people_of
from casino.hands.hand import Malfunction
from casino.hands.models import HandRow
from casino.hands.store import IS_OPEN, read_hand
from casino.matches.state import MatchState
from casino.rooms import events, members, open_tables, play, presence, schedule, store
from casino.rooms.director.store import Stored
from casino.rooms.director.table_status import level_of, set_status, statuses
from casino.rooms.models import RoomRow
from casino.rooms.room import Absence, Member, Room, RoomMatch, TableStatus, TournamentTable
from casino.rooms.seating import seating_of
from casino.rooms.session import RoomSession
from casino.storage.context import Tx

log = logging.getLogger(__name__)

_DUE = select(RoomRow.id).where(
    RoomRow.tournament_id == bindparam("tournament"), RoomRow.due_at.between(0, bindparam("by"))
)


def tables_due(tx: Tx, tournament_id: str, by: int) -> list[str]:
    return tx.run(_DUE, tournament=tournament_id, by=by).scalars()


class Tables:
    """Only those that are asked for are loaded. The caller holds the tournament's lock."""

    def __init__(self, tx: Tx, stored: Stored, known: RoomSession | None = None) -> None:
        self._tx, self._stored, self._state = tx, stored, stored.tournament
        self.loaded = {known.room.id: known} if known else {}
        self._told = statuses(stored)

    def __getitem__(self, room_id: str) -> RoomSession:
        """One that is damaged comes back rebuilt, with any open hand voided."""
        if room_id not in self.loaded:
            self.loaded[room_id] = RoomSession.read(self._tx, room_id) or self._rebuild(room_id)
        return self.loaded[room_id]

    def load(self, room_ids: Iterable[str]) -> None:
        """Those of them that are open."""
        for room_id in room_ids:
            if room_id in self._state.tables:
                self[room_id]

    def with_ended_hands(self) -> list[RoomSession]:
        return [session for session in self.loaded.values() if session.ended_hand]

    def at_present(self, room_id: str) -> RoomSession:
        """For changing it, as of the tournament's time."""
        session = self[room_id]
        session.room.now = max(session.room.now, self._stored.now)
        return session

    def everywhere(self) -> list[RoomSession]:
        return [self[room_id] for room_id in self._state.tables]

    def open(self, room_id: str) -> None:
        self.loaded[room_id] = self._new_session(room_id, None)

    def copy_match(self, room_id: str) -> RoomSession:
        """Give the room its match as the tournament now has it."""
        session, state = self.at_present(room_id), deepcopy(self._state.tables[room_id].state)
        for name in MatchState.__struct_fields__:
            setattr(session.room.match, name, getattr(state, name))
        return session

    def seat(
        self, player_id: str, room_id: str, seat: int, left: str | None, *, is_elsewhere: bool
    ) -> None:
        """Whoever has `left` another table brings only their bank and their absence."""
        session, member = self.at_present(room_id), Member(player_id, seat)
        room, heard_at = session.room, session.room.now
        if left:
            old = self.at_present(left)
            was = old.room.member(player_id) or member
            heard_at = old.heard[player_id] if old.is_silent(was, room.now) else heard_at
            member.bank_used, member.cover = was.bank_used, was.cover
            member.covered_at = was.covered_at
            self.unseat(old, player_id, "moved")
            if was.absence:
                member.absence = Absence(was.absence.cause, room.cursor)
        room.members.append(member)
        session.heard[player_id], room.readers[player_id] = heard_at, room.cursor
        session.emit(events.MemberJoined(seat, people_of(self._tx, [player_id])[player_id]))
        if is_elsewhere:
            seating_of(session).mark_absent(member, "elsewhere")

    def unseat(self, session: RoomSession, player_id: str, why: events.LeftBecause) -> None:
        """They can read the room until its next deal, and so see how their last hand ended."""
        room = session.room
        if member := room.member(player_id):
            present = schedule.present_until(room, session.heard, member)
            self._stored.present_at = max(self._stored.present_at, present)
            room.members.remove(member)
            del session.heard[player_id]
            room.seeds = [seed for seed in room.seeds if seed.seat != member.seat]
            session.emit(events.MemberLeft(member.seat, why))

    def close(self, room_id: str) -> None:
        session = self.at_present(room_id)
        room = session.room
        assert room.match and room.table
        room.match.settled = True
        room.match.players = [each for each in room.match.players if room.member_at(each.seat)]
        room.table.status = TableStatus(level_of(self._state))
        members.close(session)

    def tell(self) -> None:
        """Those whose level, or reason to wait, has changed."""
        for room_id, status in ({} if self._state.settled else statuses(self._stored)).items():
            if status != self._told.get(room_id):
                set_status(self.at_present(room_id), status)
                self._told[room_id] = status

    def save(self) -> None:
        for session in self.loaded.values():
            session.save()
            session.forget_tournament()

    def _new_session(self, room_id: str, saved: store.Saved | None) -> RoomSession:
        tx, state, now = self._tx, self._state, self._stored.now
        drawn = tx.casino.shuffler.draw()
        room = Room(
            room_id, state.game, "private", state.table_size, *drawn, now, now, "review", now
        )
        room.table = TournamentTable(state.terms, TableStatus(level_of(state)))
        room.match = RoomMatch(
            **structs.asdict(deepcopy(state.tables[room_id].state)),
            hands=0,
            buy_in=state.terms.buy_in,
            started_at=now,
        )
        return RoomSession(tx, room, {}, saved=saved)

    def _rebuild(self, room_id: str) -> RoomSession:
        tx, table = self._tx, self._state.tables[room_id]
        log.error("room damaged", extra={"fields": {"room_id": room_id}})
        row = tx.first(select(RoomRow.cursor).filter_by(id=room_id))
        presence.forget(tx, room_id)
        session = self._new_session(room_id, store.Saved("", None) if row else None)
        room = session.room
        open_tables.recall(tx, room)
        room.cursor = store.last_cursor(tx, room_id, row)
        for each in table.state.players:
            room.members.append(member := Member(str(each.player_id), each.seat))
            session.heard[member.id], room.readers[member.id] = room.now, room.cursor
        self._told.pop(room_id, None)
        if table.deal:
            if found := tx.first(select(HandRow).where(IS_OPEN, HandRow.owner_id == room_id)):
                session.adopt_hand(read_hand(tx, found))
            play.void(session, Malfunction("damaged", "The stored room is damaged."))
        return session
