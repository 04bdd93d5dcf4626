"""How the button, and with it the blinds, go round from hand to hand (M4, T6)."""

from collections.abc import Sequence

from games.contract import BIG_BLIND_SEAT, Json, Setup
from games.holdem.state import Hand, blinds, button, rules_version


def next_button(setup: Setup, seats: Sequence[int], previous: Json | None) -> int:
    """`seats` are those with chips, in rising order."""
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
    """What `next_button` gets as `previous`. It goes into the log, so version 1's cannot grow."""
    if rules_version(hand) == 1:
        return {"button": button(hand)}
    _, big = blinds(hand)
    return {"button": button(hand), "big_blind_seat": big["seat"]}
