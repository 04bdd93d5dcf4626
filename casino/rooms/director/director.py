"""A scheduled tournament inside one transaction: its steps, in the order that they fell due."""

from collections.abc import Sequence
from typing import Self

import wallet
from casino.accounts.coins import collect_debts
from casino.core.clock import HOUR
from casino.core.problems import Problem
from casino.core.registry import HostedGame, game_named
from casino.core.shuffle import commitment_to
from casino.hands.hand import DAMAGED, Malfunction
from casino.hands.switches import is_enabled
from casino.journal import records
from casino.journal.queue import queue_record
from casino.journal.records import EntryRecord, RecordedTransaction, StopCause, TournamentRecord
from casino.matches.state import HOUSE_RULES
from casino.matches.tournaments import decisions
from casino.rooms import events, play, schedule
from casino.rooms.director import coins, notices, store
from casino.rooms.director.effects import Effects
from casino.rooms.director.opening import open_next_week
from casino.rooms.director.rebuild import DAMAGE, rebuild
from casino.rooms.director.tables import Tables, tables_due
from casino.rooms.session import RoomSession
from casino.rooms.store import lock_room
from casino.storage.context import Tx
from casino.storage.models import AnyRow

LATEST_START = HOUR
"""After an outage that made it later than this, it is called off: its players will have gone."""


class Director:
    """Each public method leaves nothing to decide. Call `save` after them."""

    def __init__(self, tx: Tx, row: AnyRow, table: RoomSession | None = None) -> None:
        self.tx, self.row = tx, row
        sound = store.stored_in(self.row)
        self.stored = sound or rebuild(tx, self.row, table)
        self.state = self.stored.tournament
        self.tables = Tables(tx, self.stored, table)
        self._effects = Effects(tx, self.row, self.stored, self.tables)
        self._next_secret = ""
        if sound is None and not self.state.settled:
            self._take_ended_hands()
            self.stop("fault", DAMAGE)

    @classmethod
    def lock(cls, tx: Tx, tournament_id: str) -> Self:
        lock_room(tx, tournament_id)
        row = store.read_row(tx, tournament_id)
        tx.now = tx.casino.clock()  # The wait for the lock may have been long.
        tx.casino.heartbeat.require_no_outage()
        return cls(tx, row)

    @classmethod
    def of(cls, table: RoomSession) -> Self:
        """The caller holds that table's lock."""
        return cls(table.tx, store.read_row(table.tx, str(table.room.tournament_id)), table)

    @property
    def game(self) -> HostedGame:
        return game_named(self.tx.casino.games, self.state.game, self.state.rules_version)

    @property
    def heading(self) -> decisions.Heading:
        return decisions.heading(self.state, self.stored.now)

    def catch_up(self) -> bool:
        """Play its overdue steps and its tables', earliest first. False if more are left."""
        tx, stored = self.tx, self.stored
        self.settle_down()
        if self.state.settled:
            return True
        ahead = (each.ahead_of_the_clock for each in self.tables.loaded.values())
        if stored.now > tx.now + tx.casino.settings.turn_time or any(ahead):
            self.move_clock(0)
        until = max(tx.now, stored.now, *(each.room.now for each in self.tables.loaded.values()))
        if self.game.is_installed:
            self.tables.load(tables_due(tx, self.state.id, until))
            for _ in range(play.STEPS_AT_ONCE):
                self.settle_down()
                if not self._take_next_step(until):
                    break
            else:
                self.settle_down()
                return False
        return True

    def move_to_present(self) -> None:
        """Once it has caught up, so that what is done next is dated now."""
        self.stored.now = max(self.stored.now, self.tx.now)

    def tell(self, players: Sequence[str], telling: notices.Telling) -> None:
        self._effects.tell(players, telling)

    def settle_down(self) -> None:
        """Take in the hands that have ended, and do all that follows, short of dealing."""
        while True:
            self._take_ended_hands()
            if record := decisions.due_at_once(self.state, self.stored.now, self._reveal):
                self.tables.load(_rooms_seated_by(record))
            else:
                self.tables.tell()
            if self.tables.with_ended_hands():
                continue  # One was damaged, and its void comes first.
            if record is None:
                return
            self._take(record)

    def save(self) -> None:
        self.tables.save()
        self.row = store.save(self.tx, self.stored, self.row)

    def record(self, record: TournamentRecord) -> None:
        """One that the rules allow, but do not call for."""
        self.state.check(record)
        self._take(record)
        self.settle_down()

    def start(self) -> None:
        game = self.game
        self.stored.present_at = self.stored.now
        self.record(
            records.TournamentStarted(
                **self.heading,
                rules_version=game.spec.rules_version,
                house_rules=HOUSE_RULES,
                dead_blinds=game.deals_dead_blinds,
            )
        )
        open_next_week(self.tx, self.row, self.state, self.stored.now)

    def pause(self) -> None:
        stored = self.stored
        if stored.status == "paused":
            return
        if not stored.pause_left(stored.now):
            raise Problem("cannot_pause", "This tournament has used up its hour of pauses.")
        stored.resumes_at = None
        if self.state.paused_at is None:
            self.record(records.TournamentPaused(**self.heading))
        self._effects.tell_those_in(notices.PAUSED)
        self.settle_down()

    def resume(self) -> None:
        if self.stored.status != "paused":
            return
        # If every table is still playing its hand, nobody has wandered off.
        if all(table.deal for table in self.state.tables.values()):
            self._go_on()
        else:
            self.stored.resumes_at = self.stored.now + schedule.NOTICE_OF_RESUMING
            self._effects.tell_those_in(notices.RESUMING)
            self.settle_down()

    def go_on_if_all_are_ready(self) -> None:
        """They need not wait out a notice, or the time between two rounds."""
        stored = self.stored
        if stored.resumes_at or stored.awaits_a_round:
            self.move_to_present()
            rooms = [each.room for each in self.tables.everywhere() if not each.open_hand]
            if not any(map(schedule.awaited, rooms)):
                stored.resumes_at, stored.round_at = stored.resumes_at and stored.now, stored.now

    def stop(
        self, cause: StopCause, voiding: Malfunction | None = None, operator_id: str | None = None
    ) -> None:
        """End it early, or call it off. Without `voiding`, its open hands are finished first."""
        state = self.state
        self._effects.reason = voiding.detail if voiding and operator_id else None
        if not state.stopped:
            self._take(
                records.TournamentStopped(
                    **self.heading,
                    cause=cause,
                    operator_id=operator_id,
                    reason=self._effects.reason,
                )
            )
            self.settle_down()  # Entry closes before any hand is voided.
        if voiding and state.has_open_hands:
            wallet.lock_wallets(self.tx.connection, state.entrants)  # At once, and so in order.
            for room_id in [name for name, table in state.tables.items() if table.deal]:
                if not (session := self.tables.at_present(room_id)).ended_hand:
                    play.void(session, voiding, operator_id)
        self.settle_down()

    def stop_for(self, operator_id: str, reason: str) -> None:
        """At once, unless it is over, and save."""
        self.move_to_present()
        self.settle_down()
        if not self.state.settled:
            self.stop("operator", Malfunction("operator", reason), operator_id)
        self.save()

    def move_clock(self, lost: int) -> None:
        """As `schedule.shift`, for the tournament and all its tables."""
        stored, now = self.stored, self.tx.now
        if not self.state.level:  # Its start follows the calendar, but is not dated in an outage.
            stored.now = now
            return
        sessions = self.tables.everywhere()
        by = min(lost, now - max(stored.now, *(each.room.now for each in sessions)))
        stored.now, stored.present_at = stored.now + by, stored.present_at + by
        stored.round_at, stored.resumes_at = (
            stored.round_at + by,
            (stored.resumes_at and stored.resumes_at + by),
        )
        for session in sessions:
            schedule.shift(session.room, session.heard, by, now)
        self.settle_down()
        if by and not self.state.settled:
            self.record(records.ClockMoved(**self.heading, by=by))
        for session in filter(lambda each: each.room.running and lost, sessions):
            session.emit(events.DeadlineMoved(session.shown_deadline))

    def _take_next_step(self, until: int) -> bool:
        """The tournament's own comes before a table's of the same time."""
        stored, first = self.stored, None
        at = stored.due_at
        for session in self.tables.loaded.values():
            if session.hand_is_damaged:
                play.void(self.tables.at_present(session.room.id), Malfunction("damaged", DAMAGED))
                return True
            if (due := session.due_at) and at and max(due, stored.now) < at:
                at, first = max(due, stored.now), session
        if at is None or at > until:
            return False
        stored.now = max(stored.now, at)
        if first is None:
            self._take_own_step()
        elif first.open_hand:
            play.take_due_step(self.tables.at_present(first.room.id))
        else:
            self._deal([first.room.id])
        return True

    def _take_own_step(self) -> None:
        state, stored = self.state, self.stored
        if not state.level:
            self._start_on_time()
        elif state.paused_at is not None:
            self._go_on() if stored.resumes_at else self.resume()
        elif (clock := decisions.next_on_the_clock(state)) and clock.time() <= stored.now:
            self._take(clock)
        else:
            held = state.holds()
            self._deal([room_id for room_id in state.tables if room_id not in held])

    def _start_on_time(self) -> None:
        state, stored = self.state, self.stored
        is_in_time = state.starts_at and stored.now <= state.starts_at + LATEST_START
        if is_in_time and len(state.entrants) > 1 and is_enabled(self.tx, state.game):
            self.start()
        else:
            self.stop("too_few" if is_in_time and len(state.entrants) < 2 else "not_started")
            open_next_week(self.tx, self.row, state, stored.now)

    def _go_on(self) -> None:
        stored = self.stored
        stored.paused_for += stored.now - (self.state.paused_at or stored.now)
        if stored.resumes_at is None:
            self._effects.tell_those_in(notices.RESUMED)
        stored.resumes_at = None
        self.record(records.TournamentResumed(**self.heading))

    def _deal(self, room_ids: list[str]) -> None:
        is_abandoned = self._is_abandoned()
        if self.tables.with_ended_hands():
            return  # That found one damaged, and its void comes first.
        if is_abandoned:
            self.stop("abandoned")
            return
        self.tables.load(room_ids)
        for room_id in room_ids:
            self._take_ended_hands()  # The blinds alone can put a table all in, and end its hand.
            if not self.state.stopped:
                self._take(record := decisions.next_deal(self.state, room_id, self.stored.now))
                play.deal(self.tables.copy_match(room_id), record.seats)

    def _is_abandoned(self) -> bool:
        """Whether nobody has been present for ten minutes of play (T8)."""
        stored, wait = self.stored, self.state.terms.waits_for_people or 0
        for room_id in self.state.tables:
            if stored.present_at + wait > stored.now:
                break
            room, heard = (session := self.tables.at_present(room_id)).room, session.heard
            present = (schedule.present_until(room, heard, member) for member in room.members)
            stored.present_at = max(stored.present_at, *present)
        return stored.present_at + wait <= stored.now

    def _take_ended_hands(self) -> None:
        for session in self.tables.with_ended_hands():
            ended, session.ended_hand, room = session.ended_hand, None, session.room
            # A tournament that was rebuilt has read it from the log already.
            if (table := self.state.tables[room.id]).deal and ended:
                self.state.apply(*ended)
            self.stored.now = max(self.stored.now, room.now)
            self.stored.round_at = max(self.stored.round_at, room.deadline)
            self._effects.after_hand(room.id, table)

    def _take(self, record: TournamentRecord) -> None:
        """Move its coins, apply it, queue it, and make the rooms agree."""
        moved = None
        if isinstance(record, EntryRecord | records.TournamentSettled):
            moved = coins.move_coins(self.tx, self.state, record)
            record.transactions = [RecordedTransaction.of(moved)] if moved else []
        elif isinstance(record, records.SeatsDrawn):
            self.stored.secret = self._next_secret
        with self._effects.of(record):
            self.state.apply(record)
            queue_record(self.tx, record)
        if moved:
            collect_debts(self.tx, moved)

    def _reveal(self) -> tuple[str, str]:
        self._next_secret = self.tx.casino.shuffler.new_secret()
        return self.stored.secret, commitment_to(self._next_secret)


def _rooms_seated_by(record: TournamentRecord) -> list[str]:
    if isinstance(record, records.SeatsDrawn):
        return [each.room_id for each in record.seats]
    return [record.room_id] if isinstance(record, records.PlayerMoved) else []
