"""Who is dealt in, and where the button and the blinds are, by a card room's rules (T6, C2).

It is for a game that can deal a dead or a posted blind. All of it follows from the match's records,
so `casino verify` works it out again from the seats that a hand was dealt to.
"""

from collections.abc import Collection, Set
from typing import NamedTuple

from casino.matches.state import MatchState
from games.contract import BIG_BLIND_SEAT, BUTTON_SEAT, POSTING_SEATS, SMALL_BLIND_SEAT, Json

SEAT_OPTIONS = (BUTTON_SEAT, SMALL_BLIND_SEAT, BIG_BLIND_SEAT, POSTING_SEATS)
"""A room hand's options that are not its stakes."""


class LineUp(NamedTuple):
    """The button and the small blind may be at seats that are not dealt in."""

    seats: frozenset[int]
    button: int
    small: int
    big: int
    posting: frozenset[int] = frozenset()

    @property
    def options(self) -> Json:
        places = {BUTTON_SEAT: self.button, SMALL_BLIND_SEAT: self.small, BIG_BLIND_SEAT: self.big}
        return places | ({POSTING_SEATS: sorted(self.posting)} if self.posting else {})


def next_seat(seats: Collection[int], after: int) -> int:
    return min(seats, key=lambda seat: (seat <= after, seat))


def can_deal(seats: Collection[int], people: Set[int]) -> bool:
    return len(seats) > 1 and not people.isdisjoint(seats)


def people_among(state: MatchState, seats: Collection[int]) -> set[int]:
    return {each.seat for each in state.as_dealt if each.player and each.seat in seats}


def starting_on(seats: Collection[int], big: int) -> LineUp:
    """With the small blind and the button on the two seats before the big blind, or else H3."""
    small = _seat_before(seats, big)
    button = _seat_before(seats, small) if len(seats) > 2 else small
    return LineUp(frozenset(seats), button, small, big)


def skipping_to(able: Set[int], people: Set[int], last_big: int) -> Set[int]:
    """Where no blind can be dead: without the computers between the big blind and a person."""
    first = next_seat(people, last_big)
    seats = {seat for seat in able if not _between(last_big, seat, first)}
    return seats if len(seats) > 1 else able


def line_up(state: MatchState, able: Set[int], posting: Collection[int]) -> LineUp:
    """For any hand but the first. `able` can deal, and `posting` would rather post than wait."""
    found = _in_turn(state, able) or _out_of_turn(state, able)
    if len(found.seats) > 2:
        asked = (seat for seat in able - found.seats if seat in posting)
        posters = frozenset(seat for seat in asked if _between(found.big, seat, found.button))
        found = found._replace(seats=found.seats | posters, posting=posters)
    # The log has only those who were dealt in, so nobody else may have made a difference.
    return found if found.seats == able else line_up(state, found.seats, posting)


def move_on(state: MatchState, dealt_in: Collection[int], big: int, small: int | None) -> None:
    """After a hand that stands. Whoever a blind has passed must now wait, or post."""
    last, missed = state.big_blind_seat, set()
    small = _seat_before(dealt_in, big) if small is None else small
    if last is not None:
        missed = {last, small, *(seat for seat in state.paid_up if _between(last, seat, big))}
    state.paid_up = sorted({*state.paid_up}.difference(missed).union(dealt_in))
    holder = next((each for each in state.as_dealt if each.seat == big), None)
    state.small_blind_seat, state.big_blind_player = small, holder.player_id if holder else None


def _in_turn(state: MatchState, able: Set[int]) -> LineUp | None:
    """Each moves on one place. None if that leaves too few to deal to."""
    button, small = state.small_blind_seat, state.big_blind_seat
    assert button is not None and small is not None
    big = next_seat(able - {_seat_of_last_big_blind(state)}, small)
    playing = (seat for seat in state.paid_up if seat in able)
    seats = frozenset({big, *(seat for seat in playing if not _between(button, seat, small))})
    if not can_deal(seats, people_among(state, able)):
        return None
    return LineUp(seats, button, small, big) if len(seats) > 2 else starting_on(seats, big)


def _out_of_turn(state: MatchState, able: Set[int]) -> LineUp:
    """The table cannot deal without someone who is waiting, so the big blind moves to them."""
    assert state.big_blind_seat is not None and state.small_blind_seat is not None
    people, last = people_among(state, able), _seat_of_last_big_blind(state)
    seats = {*state.paid_up} & able
    needed = able if can_deal(seats, people) else (able if seats & people else people) - seats
    # Someone who has just had it, and has left and come back, takes the small blind instead.
    joining = next_seat(needed - {last} or needed, state.big_blind_seat)
    seats.add(joining)
    if len(seats) < 2:
        seats.add(next_seat(able - seats, joining))
    if joining == last:
        return starting_on(seats, next_seat(seats, joining))
    big = joining
    if joining not in people:  # Or a friend who came and went could keep a person on the button.
        big = next_seat(seats - {last}, state.big_blind_seat)
    # Nobody posts the small blind twice running: it is dead, and they miss this hand.
    small = state.small_blind_seat
    if len(seats) > 2 and small not in people and _seat_before(seats | {small}, big) == small:
        seats.discard(small)
        if len(seats) > 2:
            return LineUp(frozenset(seats), _seat_before(seats, small), small, big)
    return starting_on(seats, big)


def _seat_of_last_big_blind(state: MatchState) -> int | None:
    """Where the person who had it sits now."""
    had_it = (e.seat for e in state.as_dealt if e.player and e.player.id == state.big_blind_player)
    return next(had_it, None)


def _seat_before(seats: Collection[int], seat: int) -> int:
    return max(seats, key=lambda each: (each < seat, each))


def _between(first: int, seat: int, last: int) -> bool:
    """Strictly, and clockwise. From a seat round to itself takes in all the others."""
    return (seat <= first, seat) < (last <= first, last)
