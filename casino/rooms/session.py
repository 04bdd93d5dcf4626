"""A room and its latest hand inside one transaction: what is due, noting events, saving."""

from collections.abc import Iterable
from functools import cached_property

from msgspec import structs

from casino.accounts.clubs import organisers_of
from casino.accounts.coins import collect_debts
from casino.core.clock import SECOND, optional_timestamp, timestamp
from casino.core.registry import game_named
from casino.hands.hand import Hand, Malfunction
from casino.hands.store import insert_hand, update_hand
from casino.journal.queue import queue_record
from casino.journal.records import Chooser, HandRecord, InvalidRecord
from casino.matches.checks import Replay
from casino.matches.formats.format import Format
from casino.matches.match import MatchStep
from casino.matches.terms import fault_for_computers, usual_terms
from casino.rooms import open_tables, presence, schedule, store
from casino.rooms.events import RoomEvent
from casino.rooms.room import LastHeard, Member, Room
from casino.rooms.spectators import Spectators, spectators_of
from casino.rooms.watchers import Watcher, watchers_of
from casino.storage.context import Tx
from casino.storage.link import Result
from games.contract import Event, Json
from wallet import Transaction

MAX_BACKLOG = 2000
_ENVELOPE = ("cursor", "at", "type", "hand_id", "by")
"""The fields of an event that are the room's, whatever a game calls its own."""


def topic_of(room_id: str) -> str:
    return f"room:{room_id}"


class RoomSession:
    def __init__(
        self,
        tx: Tx,
        room: Room,
        heard: LastHeard,
        hand: Hand | None = None,
        saved: store.Saved | None = None,
        noted: LastHeard | None = None,
    ) -> None:
        self.tx = tx
        self.room = room
        self.heard = heard
        rules_version = room.running.rules_version if room.running else 0
        self.game = game_named(tx.casino.games, room.game, rules_version)
        self.hand = hand
        self._events: list[store.AddressedEvent] = []
        """Those of this transaction."""
        self.just_voided = False
        """Whether this very transaction voided an open hand."""
        self.ended_hand: tuple[HandRecord, Replay | None] | None = None
        """At a tournament's table, until the tournament has taken it in."""
        self._saved = saved
        self._noted = noted or {}
        self._events_saved = 0
        self._known, self._known_events = range(0), list[store.AddressedEvent]()
        self._stored_hand = hand and (hand.id, hand.turn)
        self._stored_readers = dict(room.readers)
        self._stored_summary = open_tables.summary_of(room) if saved else None

    @classmethod
    def read(cls, tx: Tx, room_id: str, asked: Result | None = None) -> "RoomSession | None":
        """None if the room is damaged, or missing."""
        loaded = store.load_room(tx, room_id, asked)
        return loaded and cls(tx, *loaded)

    @classmethod
    def lock(cls, tx: Tx, room_id: str) -> "RoomSession | None":
        store.lock_room(tx, room_id)
        session = cls.read(tx, room_id)
        tx.now = tx.casino.clock()  # The wait for the lock may have been long.
        tx.casino.heartbeat.require_no_outage()
        return session

    def adopt_hand(self, hand: Hand) -> None:
        """Give a rebuilt room the open hand that was stored for it, which may be damaged too."""
        room = self.room
        assert room.match
        room.state_machine.begin_hand()
        room.status, room.hand_id = "playing", hand.id
        self.hand, self._stored_hand = hand, (hand.id, hand.turn)
        hand.game, hand.match_id, hand.number = self.game, room.match.id, room.match.hand_number
        hand.owner_id = room.id

    @property
    def now(self) -> int:
        """The room's own time counts too, or a server with a slow clock would see nothing due."""
        return max(self.tx.now, self.room.now)

    @property
    def terms(self) -> Format:
        """An earlier release seated computers on any terms. Only a running game keeps them (T7)."""
        room, terms = self.room, self.room.chosen_terms
        if terms and not room.running and fault_for_computers(self.game, room.size, terms):
            return structs.replace(terms, computers=False)
        return terms or usual_terms(self.game)

    @property
    def turn_time(self) -> int:
        chosen = terms.turn_seconds if (terms := self.room.chosen_terms) else None
        return chosen * SECOND if chosen else self.tx.casino.settings.turn_time

    @property
    def open_hand(self) -> Hand | None:
        return self.hand if self.hand and self.hand.is_open else None

    @property
    def actor(self) -> Member | None:
        """The person to act. A seat's cards stay with whoever was dealt them, even a computer."""
        hand = self.hand
        if hand is None or hand.to_act is None:
            return None
        return self.room.member(hand.humans.get(hand.to_act, ""))

    @property
    def due_at(self) -> int | None:
        pause = self.tx.casino.settings.computer_pause
        return schedule.due_at(self.room, self.heard, self.actor, pause)

    @property
    def shown_deadline(self) -> str | None:
        pause = self.tx.casino.settings.computer_pause
        return optional_timestamp(schedule.shown_deadline(self.room, self.heard, self.actor, pause))

    @cached_property
    def watchers(self) -> dict[str, Watcher]:
        """By id. Whoever changes them deletes this."""
        allowed = self.room.terms and self.room.terms.watchers
        return watchers_of(self.tx, self.room) if allowed else {}

    @cached_property
    def organisers(self) -> frozenset[str]:
        """Of its club. They have a host's powers, with a seat or without (G2)."""
        return organisers_of(self.tx, self.room.club_id) if self.room.club_id else frozenset()

    @cached_property
    def spectators(self) -> Spectators:
        tournament_id = self.room.tournament_id
        return (
            spectators_of(self.tx, tournament_id) if tournament_id else Spectators(frozenset(), {})
        )

    @cached_property
    def _tournament_due_at(self) -> int | None:
        tournament_id = self.room.running and self.room.tournament_id
        return (
            store.tournament_due_at(self.tx, tournament_id, self.room.id) if tournament_id else None
        )

    def needs_no_seat(self, player_id: str) -> bool:
        """To read it, as an organiser or as someone who is out of its tournament."""
        return player_id in self.organisers or player_id in self.spectators.may_watch

    def looks_on(self, player_id: str) -> bool:
        """Whether they get just the public view: as a watcher, or because they need no seat."""
        if player_id in self.watchers:
            return True
        return not self.room.may_read(player_id) and self.needs_no_seat(player_id)

    @property
    def overdue(self) -> bool:
        """Never without its game: that may only be missing from this server, or for a while."""
        due = min(filter(None, (self.due_at, self._tournament_due_at)), default=None)
        return due is not None and due <= self.now and self.game.is_installed

    @property
    def ahead_of_the_clock(self) -> bool:
        """By more than a turn. Less may be servers' clocks differing, and soon passes."""
        limit = self.tx.now + self.tx.casino.settings.turn_time
        return schedule.is_ahead(self.room, self.heard, limit)

    @property
    def hand_is_damaged(self) -> bool:
        return bool(self.hand and self.hand.is_open and self.hand.play is None)

    @property
    def needs_a_write(self) -> bool:
        """Whether anything has to be written before the room can be shown or played in."""
        out_of_time = self.ahead_of_the_clock or self.tx.casino.heartbeat.is_missed
        return self.hand_is_damaged or self.overdue or out_of_time

    def is_silent(self, member: Member, at: int) -> bool:
        return self.room.status != "closed" and schedule.silent_at(self.heard, member) <= at

    def heard_at(self, player_id: str) -> int | None:
        """Of a member or a watcher, while the room is open."""
        if self.room.status == "closed":
            return None
        watcher = self.watchers.get(player_id)
        return watcher.heard_at if watcher else self.heard.get(player_id)

    def note_heard(self, member: Member) -> None:
        """Only once the overdue steps are played, since they depend on who was silent (M10)."""
        if self.is_silent(member, self.now):
            self.tx.notify(topic_of(self.room.id))  # No event tells the others that they are back.
        self.heard[member.id] = self.now

    def note_heard_later(self, player_id: str) -> bool:
        """As `note_heard`, with no lock. If this is false it cannot wait, and nothing was noted."""
        if self.room.status == "closed":
            return True
        advance, stored = presence.OF_A_MEMBER, self._noted.get(player_id)
        if watcher := self.watchers.get(player_id):
            advance, stored = presence.OF_A_WATCHER, watcher.heard_at
        elif self.room.member(player_id) is None:
            return True
        return presence.note_later(self.tx, advance, self.room.id, player_id, stored)

    def check(self, record: MatchStep, replay: Replay | None = None) -> None:
        """Raises `Malfunction` for a record that `casino verify` would refuse next."""
        try:
            self.room.state_machine.check(record, replay)
        except InvalidRecord as invalid:
            raise Malfunction("bad_result", str(invalid)) from None

    def apply(self, record: MatchStep, moved: Transaction) -> None:
        """Move the match on by a record, and queue that. `moved` is its ledger transaction."""
        self.room.state_machine.apply(record)
        queue_record(self.tx, record)
        collect_debts(self.tx, moved)

    def emit(self, event: RoomEvent, hand_id: str | None = None) -> None:
        data = structs.asdict(event) | ({"hand_id": hand_id} if hand_id else {})
        self._add_event(str(event.__struct_config__.tag), None, data)

    def relay(self, hand: Hand, events: Iterable[Event], by: Chooser | None) -> None:
        """Pass the game's events on. A private one goes to the player, not to the seat (H12)."""
        humans = hand.humans
        for event in events:
            if event.audience is None or event.audience in humans:
                audience = None if event.audience is None else humans[event.audience]
                own = {name: value for name, value in event.data.items() if name not in _ENVELOPE}
                self._add_event(event.type, audience, {**own, "by": by})

    def _add_event(self, kind: str, audience: str | None, data: Json) -> None:
        room = self.room
        room.cursor += 1
        envelope = {"cursor": room.cursor, "at": timestamp(room.now), "type": kind}
        hand_id = room.hand_id if room.running else None
        self._events.append((audience, {**envelope, "hand_id": hand_id, **data}))

    def events_after(self, player_id: str, after: int | None) -> list[Json] | None:
        """Those that a player may see. None if some are gone, and they must start afresh."""
        if after is None:
            return []
        room, after = self.room, max(after, self._joined_at(player_id))
        if not 0 <= (wanted := room.cursor - after) <= MAX_BACKLOG:
            return None
        events, until = self._events, room.cursor - len(self._events)
        if after < until:
            events = self._stored_events(after, until) + events
        events = [each for each in events if each[1]["cursor"] > after]
        if len(events) < wanted:
            return None
        theirs = (None,) if self.looks_on(player_id) else (None, player_id)
        return [event for audience, event in events if audience in theirs]

    def take_events(self, after: int, until: int, asked: Result) -> None:
        """Those that were asked for after the room was. They then serve all its followers."""
        self._known, self._known_events = range(after, until + 1), store.events_in(self.tx, asked)

    def _stored_events(self, after: int, until: int) -> list[store.AddressedEvent]:
        if after not in self._known or until not in self._known:
            self.take_events(
                after, until, store.ask_for_events(self.tx, self.room.id, after, until)
            )
        return [each for each in self._known_events if each[1]["cursor"] <= until]

    def _joined_at(self, player_id: str) -> int:
        """Where a player's events begin, also if their own request has just unseated them."""
        if watcher := self.watchers.get(player_id):
            return watcher.since
        readers = self.room.readers if player_id in self.room.readers else self._stored_readers
        return readers.get(player_id, 0) if self.looks_on(player_id) else readers[player_id]

    def save_hand(self) -> None:
        hand, stored = self.hand, self._stored_hand
        if hand is None or stored == (hand.id, hand.turn):
            return
        (update_hand if stored and stored[0] == hand.id else insert_hand)(self.tx, hand)
        self._stored_hand = (hand.id, hand.turn)

    def forget_tournament(self) -> None:
        """What it has read of that, which has since changed."""
        for name in ("spectators", "_tournament_due_at"):
            vars(self).pop(name, None)

    def save_presence(self) -> None:
        present = {} if self.room.status == "closed" else dict(self.heard)
        presence.save(self.tx, self.room.id, self._noted, present)
        self._noted = present

    def save(self) -> None:
        assert self.ended_hand is None, "Save a tournament's table through `stepping`."
        self.save_hand()
        room, tx = self.room, self.tx
        # A Ready that lapses matters only to those who are looking, and they see to it.
        due_at = schedule.idle_at(room, self.heard) if room.status == "lobby" else self.due_at
        self._saved = store.save_room(tx, room, due_at, self._saved)
        if (summary := open_tables.summary_of(room)) != self._stored_summary:
            open_tables.save_summary(tx, room, summary)
            self._stored_summary = summary
        self.save_presence()
        if unsaved := self._events[self._events_saved :]:
            store.add_events(tx, room, unsaved)
            self._events_saved = len(self._events)
            tx.notify(topic_of(room.id))
