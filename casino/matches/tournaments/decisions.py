"""What a tournament must do next, as the record of its doing it (E2 to E7).

Live play makes these records, and `casino verify` requires just these.
"""

from collections.abc import Callable, Collection
from typing import TypedDict

from casino.core.clock import timestamp
from casino.core.ids import table_id
from casino.journal.records import (
    BreakStarted,
    DrawOccasion,
    EntryClosed,
    Finish,
    LevelStarted,
    PlayerMoved,
    SeatsDrawn,
    TableDealt,
    TournamentRecord,
    TournamentSettled,
)
from casino.matches.formats.format import Candidates
from casino.matches.tournaments import seating
from casino.matches.tournaments.state import TournamentState
from games.contract import BIG_BLIND_SEAT

Reveal = Callable[[], tuple[str, str]]
"""Gives the secret of the draw that is due, and the commitment to the next one's."""


class Heading(TypedDict):
    at: str
    tournament_id: str
    game: str


def heading(state: TournamentState, at: int) -> Heading:
    """What every record of a tournament begins with."""
    return {"at": timestamp(at), "tournament_id": state.id, "game": state.game}


def due_at_once(state: TournamentState, at: int, reveal: Reveal) -> TournamentRecord | None:
    """Nothing else may happen while there is one."""
    if state.settled or not (state.level or state.stopped):
        return None
    if state.level and state.prizes is None and _entry_is_over(state):
        return _close_entry(state, at)
    if state.stopped or (state.players_left < 2 and state.prizes is not None):
        return None if state.has_open_hands else _settle(state, at)
    return None if state.is_mid_round else _reseat(state, at, reveal)


def next_on_the_clock(state: TournamentState) -> TournamentRecord | None:
    """It is dated when it falls due."""
    if not state.level or state.stopped or state.settled or state.paused_at is not None:
        return None
    if (last_call := state.last_call_ends_at) is not None and last_call < state.ends_at:
        return _close_entry(state, last_call)
    if not state.on_break and state.terms.has_break_after(state.level):
        return BreakStarted(**heading(state, state.ends_at))
    level = state.level + 1
    return LevelStarted(**heading(state, state.ends_at), level=level, stakes=state.stakes_at(level))


def next_deal(state: TournamentState, room_id: str, at: int) -> TableDealt:
    """For a table that is between hands, and is not held."""
    table, terms = state.tables[room_id].state, state.terms
    seats, number = terms.dealt_in(table, Candidates((), (), ())), table.hand_number + 1
    big = terms.options(table, number, seats).get(BIG_BLIND_SEAT)
    return TableDealt(
        **heading(state, at), room_id=room_id, hand_number=number, seats=seats, big_blind_seat=big
    )


def _entry_is_over(state: TournamentState) -> bool:
    if state.stopped or state.level + state.on_break > state.terms.late_levels:
        return True
    return state.players_left < 2 and all(map(state.why_no_entry, state.entrants))


def _close_entry(state: TournamentState, at: int) -> EntryClosed:
    return EntryClosed(**heading(state, at), entries=state.entries, prizes=state.prizes_so_far())


def _settle(state: TournamentState, at: int) -> TournamentSettled:
    entrants, stacks = state.entrants, state.stacks
    if state.level:
        players = [
            Finish(name, entrants[name].entries, stacks.get(name, 0), *award)
            for name, award in state.awards().items()
        ]
    else:
        players = [Finish(e, entrants[e].entries, 0, None, c) for e, c in state.committed.items()]
    return TournamentSettled(
        **heading(state, at), buy_in=state.terms.buy_in, players=players, early=state.ends_early
    )


def _reseat(state: TournamentState, at: int, reveal: Reveal) -> SeatsDrawn | PlayerMoved | None:
    tables, needed = state.tables, state.tables_needed

    def draw(occasion: DrawOccasion, players: Collection[str], kept: Collection[str]) -> SeatsDrawn:
        free = {each: tables[each].free_seats(state.table_size) for each in kept}
        for more in range(1, needed - len(kept) + 1):
            free[table_id(state.id, state.tables_opened + more)] = set(range(state.table_size))
        secret, next_commitment = reveal()
        return SeatsDrawn(
            **heading(state, at),
            occasion=occasion,
            secret=secret,
            next_commitment=next_commitment,
            free_seats={room_id: sorted(seats) for room_id, seats in free.items() if seats},
            seats=seating.draw_seats(secret, players, free),
        )

    if state.unseated:
        return draw("entry" if tables else "start", state.unseated, tables)
    if needed == 1 < len(tables):
        return None if state.has_open_hands else draw("final", state.rooms, ())
    if needed < len(tables):
        if tables[broken := seating.table_to_break(tables)].deal:
            return None
        players = [name for name, room_id in state.rooms.items() if room_id == broken]
        return draw("break", players, [each for each in tables if each != broken])
    if (move := seating.next_move(tables, state.table_size)) is None:
        return None
    return PlayerMoved(
        **heading(state, at),
        player_id=str(move.player.player_id),
        stack=move.player.stack,
        from_room_id=move.from_room_id,
        room_id=move.room_id,
        seat=move.seat,
    )
