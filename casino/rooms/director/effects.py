"""What each of a tournament's records means for its rooms, and its players' rows and notices."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from casino.accounts.lookup import names_of
from casino.journal import records
from casino.journal.records import DrawnSeat, DrawOccasion, TournamentRecord
from casino.matches.tournaments.seating import Table
from casino.rooms.director import entries, notices
from casino.rooms.director.store import Stored
from casino.rooms.director.tables import Tables
from casino.rooms.season_points import Finisher, score_night
from casino.storage.context import Tx
from casino.storage.models import AnyRow


class Effects:
    def __init__(self, tx: Tx, row: AnyRow, stored: Stored, tables: Tables) -> None:
        self._tx, self._row, self._stored, self._tables = tx, row, stored, tables
        self._state = stored.tournament
        self.reason: str | None = None
        """An operator's, if one is stopping it."""

    @contextmanager
    def of(self, record: TournamentRecord) -> Iterator[None]:
        """Apply the record inside this."""
        tx, state = self._tx, self._state
        match record:
            case records.SeatsDrawn():
                with self._reseating(record.seats, record.occasion):
                    yield
                return
            case records.PlayerMoved():
                with self._reseating(
                    [DrawnSeat(record.player_id, record.room_id, record.seat)], None
                ):
                    yield
                return
        yield
        match record:
            case records.TournamentEntered():
                entries.register(tx, state.id, record.player_id)
            case records.TournamentWithdrawn():
                entries.set_status(tx, state.id, "invited", {record.player_id: None})
            case records.TournamentSettled():
                self._finish(record)

    def after_hand(self, room_id: str, table: Table) -> None:
        session, state = self._tables.copy_match(room_id), self._state
        still_in = {each.player_id for each in table.state.players}
        if out := [member.id for member in session.room.members if member.id not in still_in]:
            entries.set_status(self._tx, state.id, "out", dict.fromkeys(out))
            awards = state.awards()
            for player_id in out:
                self._tables.unseat(session, player_id, "knocked_out")
                self.tell([player_id], notices.knocked_out(state, player_id, awards[player_id]))

    def tell(self, players: Sequence[str], telling: notices.Telling) -> None:
        notices.tell(self._tx, self._row, players, telling, self._stored.now)

    def tell_those_in(self, telling: notices.Telling) -> None:
        self.tell(list(self._state.stacks), telling)

    @contextmanager
    def _reseating(self, seats: list[DrawnSeat], occasion: DrawOccasion | None) -> Iterator[None]:
        state, tables, was_at = self._state, self._tables, self._state.rooms
        left = {each.player_id: was_at.get(each.player_id) for each in seats}
        rooms = dict.fromkeys(filter(None, [*left.values(), *(each.room_id for each in seats)]))
        # Loaded first, so that a damaged one is rebuilt as it was before this.
        were_open = {tables[each].room.id for each in rooms if each in state.tables}
        yield
        for room_id in rooms:
            if room_id not in were_open:
                tables.open(room_id)
        self._seat(seats, left, occasion)
        for room_id in rooms:
            tables.copy_match(room_id) if room_id in state.tables else tables.close(room_id)

    def _seat(
        self, seats: list[DrawnSeat], left: Mapping[str, str | None], occasion: DrawOccasion | None
    ) -> None:
        tx, new = self._tx, [player_id for player_id, room_id in left.items() if room_id is None]
        elsewhere = entries.at_other_tables(tx, new) if new else set()
        names_of(tx, left)  # In one query.
        if occasion == "final" and self._state.prizes is None:
            occasion = "break"  # Late entries may yet open more tables.
        for each in seats:
            player_id, is_elsewhere = each.player_id, each.player_id in elsewhere
            place = each.room_id, each.seat
            self._tables.seat(player_id, *place, left[player_id], is_elsewhere=is_elsewhere)
            self.tell([player_id], notices.seated(occasion, *place, is_elsewhere=is_elsewhere))
        entries.set_status(tx, self._state.id, "playing", {e.player_id: e.room_id for e in seats})

    def _finish(self, record: records.TournamentSettled) -> None:
        tx, state, row = self._tx, self._state, self._row
        for room_id in state.tables:
            self._tables.close(room_id)
        entries.finish(tx, state.id, record.players)
        for each in record.players:
            self.tell([each.player_id], notices.ended(state, each, self.reason))
        if row.organiser_id not in state.entrants and state.stopped not in (None, "cancelled"):
            self.tell([row.organiser_id], notices.ended(state, None, self.reason))
        if row.club_id and state.level and not record.early:
            placed = [Finisher(e.player_id, e.place or 0, e.prize) for e in record.players]
            score_night(tx, row.club_id, state.id, state.game, record.time(), placed)
