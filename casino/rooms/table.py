"""A room and its latest hand inside one transaction: loading, noting events, saving."""

from collections.abc import Iterable
from typing import Any

import orjson
from sqlalchemy import bindparam, insert, select, update

from casino.core.canonical import to_json
from casino.core.clock import timestamp
from casino.core.problems import newer_release, not_found
from casino.hands.hand import Chooser, Hand
from casino.hands.models import HandRow
from casino.hands.store import insert_hand, read_hand, update_hand
from casino.rooms import schedule
from casino.rooms.models import EventsRow, RoomRow
from casino.rooms.room import Match, Member, Room
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from games.contract import Event, Json

FORMAT_VERSION = 1

_IS_ROOM = RoomRow.id == bindparam("room")
# One statement, so that the room and the hand are of the same moment without a lock.
_READ = (
    select(RoomRow.version.label("room_version"), RoomRow.state, HandRow)
    .select_from(RoomRow)
    .outerjoin(HandRow, HandRow.id == RoomRow.hand_id)
    .where(_IS_ROOM)
)
# Apart from the read: a join that had waited for the lock would give the hand from before the wait.
_LOCK = select(RoomRow.id).where(_IS_ROOM).with_for_update().execution_options(batched=True)
_UPDATE = update(RoomRow).where(_IS_ROOM).execution_options(batched=True)
_ADD_EVENTS = insert(EventsRow).execution_options(batched=True)


def topic_of(room_id: str) -> str:
    return f"room:{room_id}"


class Table:
    def __init__(self, tx: Tx, room: Room, hand: Hand | None = None, stored: str = "") -> None:
        self.tx = tx
        self.room = room
        self.game = tx.casino.games[room.game]
        self.hand = hand
        self.events: list[tuple[str | None, Json]] = []
        """Those of this transaction, each with the one player who may see it, if it is private."""
        self._stored = stored
        self._events_saved = 0
        self._stored_hand = hand and (hand.id, hand.turn)
        self._stored_readers = dict(room.readers)

    @classmethod
    def read(cls, tx: Tx, room_id: str) -> "Table":
        row = tx.first(_READ, room=room_id)
        if row is None:
            raise not_found("room")
        return cls(tx, _room(tx, row), read_hand(tx, row) if row.id else None, row.state)

    @classmethod
    def lock(cls, tx: Tx, room_id: str) -> "Table":
        tx.lock_rows(_LOCK, room=room_id)
        table = cls.read(tx, room_id)
        tx.now = tx.casino.clock()  # The wait for the lock may have been long.
        return table

    @property
    def to_act(self) -> int | None:
        return self.hand.to_act if self.hand else None

    @property
    def due_at(self) -> int | None:
        return schedule.due_at(self.room, self.to_act, self.tx.casino.settings.computer_pause)

    @property
    def overdue(self) -> bool:
        due = self.due_at
        # The room's own time counts too, or a server with a slow clock would see nothing due.
        return due is not None and due <= max(self.tx.now, self.room.now)

    @property
    def found_malfunction(self) -> bool:
        """Whether this very transaction voided the hand."""
        return any(event["type"] == "hand_voided" for _, event in self.events)

    def joined_at(self, player_id: str) -> int:
        """Where a player's events begin, also if their own request has just unseated them."""
        readers = self.room.readers if player_id in self.room.readers else self._stored_readers
        return readers[player_id]

    def emit(self, kind: str, audience: str | None = None, /, **data: Any) -> None:
        room = self.room
        room.cursor += 1
        hand_id = room.hand_id if room.running else None
        envelope = {"cursor": room.cursor, "at": timestamp(room.now), "type": kind}
        self.events.append((audience, {**envelope, "hand_id": hand_id, **data}))

    def relay(self, hand: Hand, events: Iterable[Event], by: Chooser | None) -> None:
        """Pass the game's events on. A private one goes to the player, not to the seat (H12)."""
        humans = hand.humans
        for event in events:
            if event.audience is None or event.audience in humans:
                audience = None if event.audience is None else humans[event.audience]
                self.emit(event.type, audience, **{**event.data, "by": by})

    def save_hand(self) -> None:
        hand, stored = self.hand, self._stored_hand
        if hand is None or stored == (hand.id, hand.turn):
            return
        (update_hand if stored and stored[0] == hand.id else insert_hand)(self.tx, hand)
        self._stored_hand = (hand.id, hand.turn)

    def save(self) -> None:
        self.save_hand()
        room, tx = self.room, self.tx
        state = to_json(room)
        if state == self._stored:
            return
        columns = {
            "version": FORMAT_VERSION,
            "status": room.status,
            "invite_code": room.invite_code,
            "hand_id": room.hand_id,
            "cursor": room.cursor,
            "due_at": self.due_at,
            "state": state,
        }
        if self._stored:
            tx.run(_UPDATE, room=room.id, **columns)
        else:
            tx.run(insert(RoomRow), id=room.id, game=room.game, **columns)
        self._stored = state
        if unsaved := self.events[self._events_saved :]:
            events = to_json(unsaved)
            tx.run(_ADD_EVENTS, room_id=room.id, cursor=room.cursor, at=tx.now, events=events)
            self._events_saved = len(self.events)
            tx.ring(topic_of(room.id))


def _room(tx: Tx, row: AnyRow) -> Room:
    if row.room_version > FORMAT_VERSION:
        raise newer_release()
    state = orjson.loads(row.state)
    state["members"] = [Member(**member) for member in state["members"]]
    state["match"] = state["match"] and Match(**state["match"])
    if state["game"] not in tx.casino.games:
        raise newer_release()
    return Room(**state)
