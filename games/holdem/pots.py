"""Main and side pots, and how each is split (H10, H11)."""

from collections.abc import Mapping
from typing import NamedTuple

from games.holdem.state import Hand, live_players


class Pot(NamedTuple):
    amount: int
    seats: list[int]
    """Who can win it, clockwise from the seat after the button."""


def pots(hand: Hand) -> list[Pot]:
    """The chips gathered so far, main pot first.

    Between rounds every live player with chips has paid the same, so the distinct amounts that
    live players have paid are the all-ins that cap a pot, and the top of the last pot.
    """
    live = live_players(hand)
    found = []
    gathered = 0
    caps = sorted({player["paid"] for player in live})
    for cap in caps:
        # Under unequal antes, someone who folded may have paid more than anyone who stayed.
        paid = (p["paid"] if cap == caps[-1] else min(p["paid"], cap) for p in hand["players"])
        total = hand.get("dead", 0) + sum(paid)
        if total > gathered:
            found.append(Pot(total - gathered, [p["seat"] for p in live if p["paid"] >= cap]))
        gathered = total
    return found


def split(pot: Pot, claims: Mapping[int, int]) -> dict[int, int]:
    """Each winner's share. `claims` ranks the seats, the highest winning."""
    best = max(claims[seat] for seat in pot.seats)
    winners = [seat for seat in pot.seats if claims[seat] == best]
    share, odd_chips = divmod(pot.amount, len(winners))
    return {seat: share + (place < odd_chips) for place, seat in enumerate(winners)}
