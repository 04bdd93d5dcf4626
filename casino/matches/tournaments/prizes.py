"""Places and prizes, for a tournament of one table or of many (K3, K4, E5, T8)."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

K = TypeVar("K")

MOST_ENTRIES_BY_PERCENTAGES = 20
ENTRIES_A_PRIZE = 6
_FIRST_PLACE_WEIGHT = 1_000_000


class Lasted(NamedTuple):
    """How well someone did. More is better, and equals tie."""

    stack: int
    busted_in: int = 0
    """Counts the hands, or the rounds of hand for hand."""
    among_those: int = 0
    """Orders those who busted together."""


class Award(NamedTuple):
    place: int
    prize: int


def usual_payouts(entries: int) -> list[int]:
    return [100] if entries <= 3 else [65, 35] if entries <= 6 else [50, 30, 20]


def prizes_for(buy_in: int, entries: int, players: int, payouts: Sequence[int] | None) -> list[int]:
    """In coins, by place. The winner has the odd coins, and any prize that nobody could win."""
    pool = buy_in * entries
    if payouts or entries <= MOST_ENTRIES_BY_PERCENTAGES:
        lesser = [pool * share // 100 for share in (payouts or usual_payouts(entries))[1:players]]
    else:  # Each gets a buy-in back. Of the rest, place 2 has half of place 1's share, and so on.
        paid = min(players, (entries + ENTRIES_A_PRIZE // 2) // ENTRIES_A_PRIZE)
        weights = [_FIRST_PLACE_WEIGHT // place for place in range(1, paid + 1)]
        rest, whole = pool - buy_in * paid, sum(weights)
        lesser = [buy_in + rest * weight // whole for weight in weights[1:]]
    return [pool - sum(lesser), *lesser]


def awards(lasted: Mapping[K, Lasted], prizes: Sequence[int], *, early: bool) -> dict[K, Award]:
    """Best first. If it ends `early`, those who have chips share what was still to be won."""
    best_first = sorted(lasted, key=lasted.__getitem__, reverse=True)
    places: dict[K, int] = {}
    paid: dict[K, int] = {}
    for _, group in groupby(best_first, lasted.__getitem__):
        tied, ahead = list(group), len(places)
        places |= dict.fromkeys(tied, ahead + 1)
        paid |= dict.fromkeys(tied, sum(prizes[ahead : ahead + len(tied)]) // len(tied))
    most = sum(prizes)
    if early:
        left = {each: lasted[each].stack for each in best_first if lasted[each].stack}
        paid, most = paid | _shared_by_chips(left, prizes[: len(left)]), prizes[0]
    odd = sum(prizes) - sum(paid.values())
    for each in best_first:
        extra = min(odd, most - paid[each])
        paid[each], odd = paid[each] + extra, odd - extra
    return {each: Award(places[each], paid[each]) for each in best_first}


def _shared_by_chips(left: Mapping[K, int], prizes: Sequence[int]) -> dict[K, int]:
    """Each keeps the prize that they had reached, and the rest goes by chips, up to first prize.

    `left` is the stacks, largest first. `prizes` are those still to be won.
    """
    reached = prizes[-1] if len(prizes) == len(left) else 0
    rest, chips = sum(prizes) - reached * len(left), sum(left.values())
    shares = {}
    for each, stack in left.items():
        shares[each] = min(prizes[0], reached + rest * stack // chips)
        if shares[each] == prizes[0]:  # What it cannot take goes to the smaller stacks.
            rest, chips = rest - (prizes[0] - reached), chips - stack
    return shares
