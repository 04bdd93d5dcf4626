"""Hands that are one card from a flush or a straight."""

from functools import cache

from games.holdem.computer.starting_hands import Holding

FLUSH_OUTS = 9
GOOD_DRAW = 8
"""The outs of an open-ended straight draw."""

_WHEEL = 0b1_0000_0000_1111
_STRAIGHTS = (_WHEEL, *(0b11111 << low for low in range(9)))


def outs(own: Holding, board: Holding) -> int:
    """Roughly how many cards make a flush or a straight that the board alone would not."""
    count = 4 * (_completing(own.ranks | board.ranks) & ~_completing(board.ranks)).bit_count()
    suits = own.suits + board.suits
    if suits.count(suits[0]) == 4 or suits.count(suits[1]) == 4:
        count += FLUSH_OUTS
    return count


@cache
def _completing(ranks: int) -> int:
    """The ranks that would finish a straight, a bit for each."""
    found = 0
    for straight in _STRAIGHTS:
        if (missing := straight & ~ranks).bit_count() == 1:
            found |= missing
    return found
