"""A tournament as one of its players or organisers gets it."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Annotated

from msgspec import Struct, structs
from sqlalchemy import bindparam, func, select

from casino.accounts.lookup import people_of
from casino.accounts.models import EntryRow, PlayerRow
from casino.core.canonical import encode_answer
from casino.core.clock import SECOND, optional_timestamp, timestamp
from casino.core.ids import table_number
from casino.core.values import Hex64, Player, SeatNumber, Timestamp, Whole
from casino.journal.lookup import records_of_type
from casino.journal.records import DrawnSeat, DrawOccasion, SeatsDrawn, StopCause
from casino.live.followers import SharedAnswer
from casino.matches.formats.format import Format, Level
from casino.rooms.answers import show_terms
from casino.rooms.director.store import Stored, TournamentStatus
from casino.rooms.director.table_status import level_of, statuses
from casino.rooms.room import Wait
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from casino.tournaments.access import Reader

TournamentName = Annotated[str, "Chosen by a player: render it as text, never as markup."]

_NAME = select(PlayerRow.id + PlayerRow.name).where(PlayerRow.id == EntryRow.player_id)
_NAMES = (
    select(func.aggregate_strings(_NAME.scalar_subquery(), "\n"))
    .select_from(EntryRow)
    .where(EntryRow.tournament_id == bindparam("tournament"))
)


class Result(Struct, kw_only=True):
    """How one player is doing. Each is placed by their last entry."""

    rank: Annotated[Whole | None, "By chips, and then by the order of busting. Null before play."]
    stack: Annotated[Whole, "As their open hand began. 0 once they are out."]
    place: Annotated[
        Whole | None,
        "Once they are out. It can change while `prizes_fixed` is false, or in a round.",
    ]
    prize: Annotated[Whole | None, "For that place, in coins. It is paid at the end."]
    entries: Whole
    room_id: str | None


class TournamentStanding(Result, kw_only=True):
    player: Player


class TournamentTable(Struct, kw_only=True):
    room_id: str
    number: Annotated[Whole, "From 1. A closed table's is not used again."]
    people: Whole
    hand_number: Annotated[Whole, "Of its latest hand."]
    waiting_for: Annotated[Wait | None, "Why it will not deal its next hand yet."]


class TournamentEntry(Struct, kw_only=True):
    """A tournament and your part in it, without its lists."""

    id: str
    game: str
    name: TournamentName
    status: TournamentStatus
    organiser: Annotated[Player, "Who scheduled it. A club's is run by all the club's organisers."]
    club_id: str | None
    invite_code: Annotated[str | None, "Null for a guest of a club."]
    table_size: Whole
    terms: Format
    starts_at: Annotated[Timestamp | None, "As scheduled. Null if it is started by hand."]
    tz: str
    repeats: Annotated[bool, "Weekly, at the same time in `tz`."]
    next_id: Annotated[str | None, "Next week's, which opens as this one starts."]
    finished_at: Timestamp | None
    stopped_by: Annotated[StopCause | None, "Why it was called off, or ends early."]
    ended_early: Annotated[bool, "It stopped before it was decided, so chips set the prizes."]
    level: Annotated[Level | None, "Null before the start."]
    resumes_at: Annotated[Timestamp | None, "When play goes on, once notice has been given."]
    paused_at: Annotated[Timestamp | None, "Until the pause and its notice are over."]
    pause_seconds_left: Annotated[Whole, "Of the organiser's hour. In a pause, as of `paused_at`."]
    hand_for_hand: bool
    entrants: Annotated[Whole, "People."]
    entries: Annotated[Whole, "With their re-entries."]
    players_left: Whole
    average_stack: Whole
    pool: Annotated[Whole, "In coins."]
    prizes: Annotated[list[Whole], "In coins, by place."]
    prizes_fixed: Annotated[bool, "Entry has closed."]
    seat_commitment: Annotated[Hex64 | None, "The SHA-256 of the next seat draw's secret."]
    you: Annotated[Result | None, "Null unless you have entered."]
    your_room_id: Annotated[str | None, "Your table's, while you are in."]
    you_may_enter: Annotated[bool, "For the first time, or again."]
    you_are_organiser: bool
    you_may_watch: Annotated[bool, "Any of its tables, as an organiser or once you are out."]
    server_time: Timestamp


class Tournament(TournamentEntry, kw_only=True):
    tables: list[TournamentTable]
    standings: Annotated[list[TournamentStanding], "Best first. Before play, in order of entry."]


class SeatDrawing(Struct, kw_only=True):
    """One draw of a tournament's seats, with all that it takes to check it."""

    at: Timestamp
    occasion: DrawOccasion
    secret: Hex64
    next_commitment: Hex64
    seats: Annotated[list[DrawnSeat], "In the order that they were drawn."]
    free_seats: Annotated[dict[str, list[SeatNumber]], "By room id, those that it was among."]


class SeatDrawings(Struct):
    items: Annotated[list[SeatDrawing], "Oldest first."]


@dataclass
class Lists:
    names: str | None
    """Stands for the names in them."""
    tables: list[TournamentTable]
    standings: list[TournamentStanding]

    @cached_property
    def ending(self) -> SharedAnswer:
        """Of a `Tournament` as JSON, from where a `TournamentEntry` would close."""
        encoded = encode_answer(self.tables), encode_answer(self.standings)
        return SharedAnswer(b',"tables":%b,"standings":%b}' % encoded)


@dataclass
class _WorkedOut:
    """What grows with the entrants. It is shared by the hundreds who ask before the next change."""

    results: dict[str, Result] | None = None
    lists: Lists | None = None


@lru_cache(maxsize=16)
def _worked_out_for(state_checksum: str) -> _WorkedOut:
    return _WorkedOut()


class TournamentViews:
    """One moment of a tournament, for any number of readers."""

    def __init__(self, tx: Tx, row: AnyRow, stored: Stored) -> None:
        self._tx, self._row, self._stored = tx, row, stored
        self._state = state = stored.tournament
        self._worked_out = _worked_out_for(row.checksum)
        stacks, is_open = state.stacks, not (state.settled or state.stopped)
        self._shared = TournamentEntry(
            id=row.id,
            game=row.game,
            name=row.name,
            status=stored.status,
            organiser=people_of(tx, [row.organiser_id])[row.organiser_id],
            club_id=row.club_id,
            invite_code=None,
            table_size=row.table_size,
            terms=show_terms(state.terms, tx.casino.settings.turn_time),
            starts_at=optional_timestamp(row.starts_at),
            tz=row.tz,
            repeats=row.first_starts_at is not None,
            next_id=row.next_id,
            finished_at=optional_timestamp(row.finished_at),
            stopped_by=state.stopped if state.ends_early or not state.level else None,
            ended_early=state.settled and state.ends_early,
            level=level_of(state) if state.level else None,
            resumes_at=optional_timestamp(stored.resumes_at if is_open else None),
            paused_at=optional_timestamp(state.paused_at if is_open else None),
            pause_seconds_left=-(-stored.pause_left(state.paused_at or 0) // SECOND),
            hand_for_hand=state.hand_for_hand and is_open,
            entrants=len(state.entrants),
            entries=state.entries,
            players_left=len(stacks),
            average_stack=sum(stacks.values()) // max(len(stacks), 1),
            pool=state.pool,
            prizes=state.prizes_so_far() if state.entrants else [],
            prizes_fixed=state.prizes is not None,
            seat_commitment=state.commitment if is_open else None,
            you=None,
            your_room_id=None,
            you_may_enter=False,
            you_are_organiser=False,
            you_may_watch=False,
            server_time="",
        )

    def entry(self, reader: Reader) -> TournamentEntry:
        """Its `server_time` is left empty, so that two can be compared."""
        state, own = self._state, self._results.get(reader.id)
        return structs.replace(
            self._shared,
            invite_code=self._row.invite_code if reader.has_the_invite else None,
            you=own,
            your_room_id=own.room_id if own else None,
            you_may_enter=not (state.settled or state.why_no_entry(reader.id)),
            you_are_organiser=reader.organises,
            you_may_watch=bool(state.level and (reader.organises or (own and not own.room_id))),
        )

    def show_entry(self, reader: Reader) -> TournamentEntry:
        return structs.replace(self.entry(reader), server_time=timestamp(self._tx.now))

    def show(self, reader: Reader) -> Tournament:
        entry, lists = structs.asdict(self.show_entry(reader)), self.lists
        return Tournament(**entry, tables=lists.tables, standings=lists.standings)

    def show_draws(self, _: Reader) -> SeatDrawings:
        draws, names = (
            records_of_type(self._tx, self._row.id, SeatsDrawn),
            SeatDrawing.__struct_fields__,
        )
        return SeatDrawings([SeatDrawing(**{n: getattr(e, n) for n in names}) for e in draws])

    @property
    def lists(self) -> Lists:
        """Players' names are no part of its state, so a rename or an erasure is looked for here."""
        worked_out, state = self._worked_out, self._state
        names = self._tx.run(_NAMES, tournament=state.id).scalar()
        if (lists := worked_out.lists) is None or lists.names != names:
            people = people_of(self._tx, self._results)
            standings = [
                TournamentStanding(**structs.asdict(result), player=people[player_id])
                for player_id, result in self._results.items()
            ]
            lists = worked_out.lists = Lists(names, _show_tables(self._stored), standings)
        return lists

    @property
    def _results(self) -> dict[str, Result]:
        if self._worked_out.results is None:
            self._worked_out.results = _results_in(self._stored)
        return self._worked_out.results


def _show_tables(stored: Stored) -> list[TournamentTable]:
    state = stored.tournament
    return [
        TournamentTable(
            room_id=room_id,
            number=table_number(room_id),
            people=state.tables[room_id].size,
            hand_number=state.tables[room_id].state.hand_number,
            waiting_for=status.wait,
        )
        for room_id, status in ({} if state.settled else statuses(stored)).items()
    ]


def _results_in(stored: Stored) -> dict[str, Result]:
    state, results = stored.tournament, {}
    awards = state.awards() if state.level else dict.fromkeys(state.entrants)
    stacks, rooms = state.stacks, {} if state.settled else state.rooms
    for player_id, award in awards.items():
        final = award if state.settled or player_id not in stacks else None
        results[player_id] = Result(
            rank=award.place if award else None,
            stack=stacks.get(player_id, 0),
            place=final.place if final else None,
            prize=final.prize if final else None,
            entries=state.entrants[player_id].entries,
            room_id=rooms.get(player_id),
        )
    return results
