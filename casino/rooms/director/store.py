"""A scheduled tournament as it is stored, and when it next moves by itself."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct
from sqlalchemy import bindparam, insert, select, update

from casino.accounts.tournaments import TournamentRow
from casino.core.canonical import from_json, to_json
from casino.core.clock import DAY, LAST_TIME
from casino.core.problems import not_found
from casino.matches.tournaments.decisions import next_on_the_clock
from casino.matches.tournaments.tournament import Tournament
from casino.rooms.models import TournamentStateRow
from casino.rooms.open_tables import LOBBY_TOPIC
from casino.rooms.schedule import MOST_PAUSED
from casino.storage.checksums import checksum, is_sound
from casino.storage.context import Tx
from casino.storage.models import AnyRow

WAITS_TO_BE_STARTED = 7 * DAY
"""If it has no start time. Its entrants' coins are committed meanwhile."""

TournamentStatus = Literal["registering", "running", "paused", "finished", "cancelled"]

_IS_IT = TournamentRow.id == bindparam("tournament")
_READ = (
    select(TournamentRow, TournamentStateRow.state, TournamentStateRow.checksum)
    .outerjoin(TournamentStateRow, TournamentStateRow.id == TournamentRow.id)
    .where(_IS_IT)
)
_SET_ROW = update(TournamentRow).where(_IS_IT)
_SET_STATE = update(TournamentStateRow).where(TournamentStateRow.id == bindparam("tournament"))


class Stored(Struct):
    """A tournament's state, with what only its director needs to know."""

    tournament: Tournament
    secret: str
    """Of the next draw."""
    start_by: int
    """When it starts or, if it is to be started by hand, is given up."""
    now: int
    """The time of the latest step. No later step is dated before it."""
    present_at: int = 0
    """Someone was present until then at least."""
    round_at: int = 0
    """When the next round of hand for hand is dealt, unless everyone is ready sooner."""
    resumes_at: int | None = None
    """Set once notice has been given of a pause's end."""
    paused_for: int = 0
    """In all the pauses that are over."""

    @property
    def status(self) -> TournamentStatus:
        state = self.tournament
        if state.settled:
            was_cancelled = state.ends_early and state.stopped in ("cancelled", "operator")
            return "cancelled" if was_cancelled or not state.level else "finished"
        if not state.level:
            return "registering"
        return "paused" if state.paused_at is not None and self.resumes_at is None else "running"

    def pause_left(self, now: int) -> int:
        """Notices count too, as in a room."""
        return max(0, MOST_PAUSED - self.paused_for - (now - (self.tournament.paused_at or now)))

    @property
    def due_at(self) -> int | None:
        """Of its own next step. Its tables have theirs."""
        state = self.tournament
        if state.settled or state.stopped:
            return None if state.settled else LAST_TIME
        if not state.level:
            return self.start_by
        if (clock := next_on_the_clock(state)) is None:
            return self.resumes_at or self.now + self.pause_left(self.now)
        return min(clock.time(), self.round_at) if self.awaits_a_round else clock.time()

    @property
    def awaits_a_round(self) -> bool:
        state = self.tournament
        is_between = state.hand_for_hand and not state.is_mid_round
        return is_between and len(state.holds()) < len(state.tables)


def topic_of(tournament_id: str) -> str:
    return f"tournament:{tournament_id}"


def read_row(tx: Tx, tournament_id: str) -> AnyRow:
    """With its `state` and `checksum`."""
    if (row := tx.first(_READ, tournament=tournament_id)) is None:
        raise not_found("tournament")
    return row


def stored_in(row: AnyRow) -> Stored | None:
    """None if it is damaged."""
    return _decode(row.state, row.checksum, row.id)


def read_only(row: AnyRow) -> Stored | None:
    """As `stored_in`, but shared by the hundreds who may ask before it next changes."""
    return _decode_once(row.state, row.checksum, row.id)


def _decode(state: str, stored_checksum: str, tournament_id: str) -> Stored | None:
    return from_json(state, Stored) if is_sound(state, stored_checksum, tournament_id) else None


_decode_once = lru_cache(maxsize=16)(_decode)


def save(tx: Tx, stored: Stored, row: AnyRow) -> AnyRow:
    """`row` is what the database has of it. Gives what it then has."""
    state, tournament = to_json(stored), stored.tournament
    whole = {"state": state, "checksum": checksum(state, row.id)}
    if row.state is None:
        tx.run(insert(TournamentStateRow), id=row.id, **whole)
    elif (state, whole["checksum"]) != (row.state, row.checksum):
        tx.run(_SET_STATE, tournament=row.id, **whole)
        tx.notify(topic_of(row.id))
    summary = {
        "status": stored.status,
        "entrants": len(tournament.entrants),
        "due_at": stored.due_at,
        "finished_at": (row.finished_at or stored.now) if tournament.settled else None,
    }
    if changed := {name for name, value in summary.items() if getattr(row, name) != value}:
        tx.run(_SET_ROW, tournament=row.id, **summary)
    if changed - {"due_at"}:
        tx.notify(LOBBY_TOPIC)
    return row._replace(**whole, **summary)
