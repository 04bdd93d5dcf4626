"""What beats what (P1-P3).

A strength is six hexadecimal digits: the category, then the ranks of the five cards in the order
that they decide. So a better hand is a larger number, and a strength can be read back as a hand.
"""

from collections.abc import Iterable, Sequence

RANKS = "23456789TJQKA"
"""A rank is an index into this: 0 is a two, 12 an ace."""
SUITS = "cdhs"
CATEGORIES = (
    "high_card",
    "pair",
    "two_pair",
    "three_of_a_kind",
    "straight",
    "flush",
    "full_house",
    "four_of_a_kind",
    "straight_flush",
    "royal_flush",
)
"""From worst to best."""

_ACE = RANKS.index("A")
_CATEGORY_SHIFT = 20
# Best first, each with a bit per rank. The ace that starts the lowest is read last (P3).
_STRAIGHTS = [
    (sum(1 << rank for rank in run), run)
    for run in ([(top - step) % 13 for step in range(5)] for top in range(_ACE, 2, -1))
]


def category_of(strength: int) -> str:
    return CATEGORIES[strength >> _CATEGORY_SHIFT]


def deciding_ranks(strength: int) -> list[int]:
    """The ranks of the five cards that count, in reading order."""
    return [strength >> shift & 0xF for shift in (16, 12, 8, 4, 0)]


def strength_of_ranks(ranks: Iterable[int], *, suited: bool = False) -> int:
    """The best five of five to seven ranks, unchecked: all of one suit, or else with no flush."""
    ranks = sorted(ranks, reverse=True)
    run = _best_straight(ranks)
    if suited:
        if run is None:
            return _pack("flush", ranks)
        return _pack("royal_flush" if run[0] == _ACE else "straight_flush", run)
    # Seven cards with five different ranks cannot also hold a full house or four of a kind.
    if run is not None:
        return _pack("straight", run)

    grouped = sorted(ranks, key=ranks.count, reverse=True)
    most = ranks.count(grouped[0])
    second_pair = grouped[most] == grouped[most + 1] if most < 4 else False
    if most == 4:
        category, made = "four_of_a_kind", 4
    elif most == 3:
        category, made = ("full_house", 5) if second_pair else ("three_of_a_kind", 3)
    elif most == 2:
        category, made = ("two_pair", 4) if second_pair else ("pair", 2)
    else:
        category, made = "high_card", 0
    # Kickers go by rank alone: a spare pair does not outrank a higher single card.
    return _pack(category, grouped[:made] + sorted(grouped[made:], reverse=True))


def _best_straight(ranks: Iterable[int]) -> list[int] | None:
    held = 0
    for rank in ranks:
        held |= 1 << rank
    if held.bit_count() < 5:
        return None
    for needed, run in _STRAIGHTS:
        if held & needed == needed:
            return run
    return None


def _pack(category: str, ranks: Sequence[int]) -> int:
    packed = CATEGORIES.index(category)
    for rank in ranks[:5]:
        packed = packed << 4 | rank
    return packed
