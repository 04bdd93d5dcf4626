"""A scheduled tournament's one state machine. Each of its tables is a match."""

from typing import Self

from msgspec import convert

from casino.core.clock import MINUTE, parse_timestamp
from casino.core.ids import table_number
from casino.journal import records
from casino.journal.records import HandRecord, TournamentRecord
from casino.matches.checks import Replay
from casino.matches.formats.scheduled import ScheduledTournament
from casino.matches.state import MatchState, Seated
from casino.matches.tournaments import checks
from casino.matches.tournaments.prizes import Lasted
from casino.matches.tournaments.seating import Deal, Table
from casino.matches.tournaments.state import LAST_CALL, Entrant, TournamentState


class Tournament(TournamentState, kw_only=True):
    """Every deal and every move is in the log, so its records alone give all of its state."""

    @classmethod
    def open(cls, record: records.TournamentOpened) -> Self:
        return cls(
            id=record.tournament_id,
            game=record.game,
            terms=convert(record.terms, ScheduledTournament),
            table_size=record.table_size,
            commitment=record.commitment,
            starts_at=parse_timestamp(record.starts_at) if record.starts_at else None,
        )

    def check(self, record: TournamentRecord | HandRecord, replay: Replay | None = None) -> None:
        """Raises `InvalidRecord`, and changes nothing. Give `replay` for every hand or for none."""
        checks.check(self, record, replay)

    def apply(self, record: TournamentRecord | HandRecord, replay: Replay | None = None) -> None:
        match record:
            case HandRecord():
                self._finish_hand(record, replay)
            case records.TableDealt():
                self._deal(record)
            case records.TournamentEntered():
                self._enter(record.player_id)
            case records.TournamentWithdrawn():
                del self.entrants[record.player_id]
                self.unseated.remove(record.player_id)
                self.changes += 1
            case records.SeatsDrawn():
                self._take_drawn_seats(record)
            case records.PlayerMoved():
                self._unseat(record.player_id, record.from_room_id)
                self._seat(record.player_id, record.room_id, record.seat, record.stack)
            case records.EntryClosed():
                self.prizes, self.last_call_ends_at = record.prizes, None
            case records.TournamentStopped():
                self.stopped, self.to_deal = record.cause, []
            case records.TournamentSettled():
                self.settled = True
            case _:
                self._set_clock(record)
        self._note_time(record)
        if not self.is_mid_round:
            # The hands that are open as the bubble comes are its first round.
            self.busted_in += self.is_on_the_bubble and not self.hand_for_hand
            self.hand_for_hand = self.is_on_the_bubble

    def _note_time(self, record: TournamentRecord | HandRecord) -> None:
        """A void, and what follows from one, may be dated by a clock that is about to be moved."""
        match record:
            case records.TournamentStarted() | records.ClockMoved():
                self.reached = record.time()
            case (
                HandRecord(void=None)
                | records.TableDealt()
                | records.TournamentEntered()
                | records.LevelStarted()
                | records.BreakStarted()
                | records.TournamentPaused()
                | records.TournamentResumed()
            ):
                self.reached = max(self.reached, record.time())

    def _set_clock(self, record: TournamentRecord) -> None:
        at, terms = record.time(), self.terms
        match record:
            case records.TournamentStarted():
                self.rules_version, self.house_rules = record.rules_version, record.house_rules
                self.dead_blinds = record.dead_blinds
                self.level, self.ends_at = 1, at + terms.level_minutes * MINUTE
            case records.LevelStarted():
                self.level, self.on_break = record.level, False
                self.ends_at = at + terms.level_minutes * MINUTE
            case records.BreakStarted():
                self.on_break, self.ends_at = True, at + terms.break_minutes * MINUTE
            case records.TournamentPaused():
                self.paused_at = at
            case records.TournamentResumed():
                self._postpone(at - (self.paused_at or at))
                self.paused_at = None
            case records.ClockMoved():
                self._postpone(record.by)
                self.paused_at = self.paused_at and self.paused_at + record.by

    def _postpone(self, by: int) -> None:
        self.ends_at += by
        self.last_call_ends_at = self.last_call_ends_at and self.last_call_ends_at + by

    def _enter(self, player_id: str) -> None:
        entrant = self.entrants.setdefault(player_id, Entrant())
        entrant.entries, entrant.out = entrant.entries + 1, None
        self.unseated.append(player_id)
        self.changes, self.last_call_ends_at = self.changes + 1, None

    def _take_drawn_seats(self, draw: records.SeatsDrawn) -> None:
        stacks, rooms = self.stacks, self.rooms
        for each in draw.seats:
            if each.player_id in rooms:
                self._unseat(each.player_id, rooms[each.player_id])
            self._seat(each.player_id, each.room_id, each.seat, stacks[each.player_id])
        in_order = sorted(self.tables, key=table_number)
        self.tables = {each: self.tables[each] for each in in_order if self.tables[each].size}
        self.unseated, self.commitment = [], draw.next_commitment

    def _seat(self, player_id: str, room_id: str, seat: int, stack: int) -> None:
        if room_id not in self.tables:
            self.tables_opened += 1
            self.tables[room_id] = Table(
                MatchState(
                    id=room_id,
                    rules_version=self.rules_version,
                    house_rules=self.house_rules,
                    dead_blinds=self.dead_blinds,
                    players=[],
                )
            )
        self.match_at(room_id).seat(Seated.of((seat, player_id), stack))

    def _unseat(self, player_id: str, room_id: str) -> None:
        table = self.tables[room_id].state
        table.players = [each for each in table.players if each.player_id != player_id]

    def _deal(self, record: records.TableDealt) -> None:
        if self.hand_for_hand and not self.is_mid_round:
            held = self.holds()
            self.to_deal = [each for each in self.tables if each not in held]
            self.busted_in += 1
        self.to_deal = [each for each in self.to_deal if each != record.room_id]
        table = self.tables[record.room_id]
        table.deal = Deal(record.seats, record.big_blind_seat)
        table.state.stakes = self.stakes_at(self.level)
        self.match_at(record.room_id).begin_hand()

    def _finish_hand(self, hand: HandRecord, replay: Replay | None) -> None:
        table = self.tables[room_id := hand.match_id or ""]
        self.match_at(room_id).apply(hand, replay)
        if table.deal and not hand.void:
            table.big_blind_seat = table.deal.big_blind_seat
        table.deal, state = None, table.state
        self.busted_in += not self.hand_for_hand
        for bust in state.busts:
            # By their rank at this table, so that those of one round tie across tables (E5).
            above = sum(other.stack > bust.stack for other in state.busts)
            player_id = next(str(e.player_id) for e in state.players if e.seat == bust.seat)
            self.entrants[player_id].out = Lasted(0, self.busted_in, -above)
        state.busts, state.players = [], state.with_chips
        state.paid_up = [each.seat for each in state.players]
        if self.players_left < 2 and self.prizes is None:
            self.last_call_ends_at = min(hand.time(), self.paused_at or hand.time()) + LAST_CALL
        if state.voids_running > self.terms.plays_on_after_a_void and not self.stopped:
            self.stopped, self.to_deal = "fault", []
