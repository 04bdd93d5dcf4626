"""How the button, and with it the blinds, go round from hand to hand (M4, T6)."""

from collections.abc import Collection, Sequence

from games.contract import (
    BIG_BLIND_SEAT,
    BUTTON_SEAT,
    POSTING_SEATS,
    SMALL_BLIND_SEAT,
    Json,
    Setup,
)
from games.holdem.state import (
    Hand,
    Positions,
    order_of_dealing,
    positions_of,
    rules_version,
    usual_positions,
)


def next_positions(setup: Setup, seats: Collection[int], previous: Json | None) -> Positions:
    """`seats` are those dealt in."""
    options = setup.options
    if BUTTON_SEAT not in options:
        button = _next_button(setup, sorted(seats), previous)
        return usual_positions(order_of_dealing(seats, button))
    placed = Positions(options[BUTTON_SEAT], options[SMALL_BLIND_SEAT], options[BIG_BLIND_SEAT])
    if placed.big not in seats or placed.big == placed.small:
        raise ValueError("The big blind must be dealt in, and cannot also be the small blind.")
    return placed


def posting_seats(setup: Setup, seats: Collection[int], positions: Positions) -> list[int]:
    """Those who post a big blind so as to play at once (C2)."""
    posting: list[int] = setup.options.get(POSTING_SEATS, [])
    if any(seat not in seats or seat in (positions.small, positions.big) for seat in posting):
        raise ValueError("A seat that posts must be dealt in, and cannot also be a blind.")
    return posting


def _next_button(setup: Setup, seats: Sequence[int], previous: Json | None) -> int:
    """`seats` are in rising order."""
    if BIG_BLIND_SEAT in setup.options:
        big = seats.index(setup.options[BIG_BLIND_SEAT])
        return seats[big - (1 if len(seats) == 2 else 2)]
    if previous is None:
        return seats[setup.lot % len(seats)]
    # With three or more, the button's step always takes the big blind past its last seat. With
    # two, the big blind is whoever lacks the button, so the same step could bring it back.
    if setup.rules_version > 1 and len(seats) == 2 and previous.get("big_blind_seat") in seats:
        return int(previous["big_blind_seat"])
    return next((seat for seat in seats if seat > previous["button"]), seats[0])


def carry(hand: Hand) -> Json:
    """The next hand's `previous`. It goes into the log, so version 1's cannot grow."""
    button, _, big = positions_of(hand)
    if rules_version(hand) == 1:
        return {"button": button}
    return {"button": button, "big_blind_seat": big}
