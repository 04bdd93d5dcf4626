"""Hands that the strategy plays alike, and boards that it treats alike.

Cards are sets of bits, thirteen a suit. The trainer compiles these functions too.
"""

from games.holdem.computer.course import count
from games.holdem.computer.situations import band
from games.holdem.state import FLOP, RIVER

BUCKETS = (169, 48, 48, 36)
"""By street."""

# A hand's standing is the share of all hands that beat it on this board, with a tie as half.
RIVER_STANDINGS = (
    *(0.0, 0.004, 0.008, 0.014, 0.022, 0.032, 0.044, 0.058, 0.074, 0.09, 0.108, 0.128),
    *(0.15, 0.175, 0.2, 0.225, 0.25, 0.28, 0.31, 0.34, 0.37, 0.4, 0.44, 0.48),
    *(0.52, 0.56, 0.6, 0.64, 0.68, 0.72, 0.77, 0.82, 0.87, 0.92, 0.96),
)
STANDINGS = (
    *(0.0, 0.008, 0.016, 0.028, 0.042, 0.058, 0.076, 0.098, 0.125, 0.15, 0.18, 0.22),
    *(0.26, 0.3, 0.35, 0.4, 0.46, 0.52, 0.6, 0.68, 0.76, 0.84, 0.92),
)
NO_DRAW, BACKDOOR, WEAK_DRAW, OPEN_ENDED, FLUSH_DRAW, BIG_DRAW = range(6)
# For each kind of draw, where its buckets begin, and their standings. A hand that stands better
# than the first of them is played for what it has made.
_FIRST_BUCKETS = (0, 24, 28, 34, 39, 44)
DRAW_STANDINGS = (
    (1.0, 1.0, 1.0, 1.0, 1.0, 1.0),
    (0.25, 0.42, 0.56, 0.75, 1.0, 1.0),
    (0.1, 0.22, 0.36, 0.5, 0.65, 0.8),
    (0.04, 0.18, 0.36, 0.55, 0.75, 1.0),
    (0.03, 0.15, 0.32, 0.52, 0.72, 1.0),
    (0.03, 0.15, 0.36, 0.6, 1.0, 1.0),
)
BARE_DRAWS = [
    _FIRST_BUCKETS[kind] + index
    for kind in range(BACKDOOR, BIG_DRAW)
    for index, least in enumerate(DRAW_STANDINGS[kind])
    if 0.3 < least < 1
]
"""The buckets of hands that have one ordinary draw, and little else."""

_SUIT = 0x1FFF
_STRAIGHTS = (0b1_0000_0000_1111, *(0b11111 << low for low in range(9)))


def starting_bucket(high: int, low: int, suited: bool) -> int:
    """A place in the usual chart of thirteen ranks by thirteen."""
    return 13 * high + low if suited else 13 * low + high


def standing(better: int, equal: int, hands: int) -> float:
    return (better + equal / 2) / hands if better else 0.0


def bucket(street: int, stands: float, own: int, board: int) -> int:
    if street == RIVER:
        return band(RIVER_STANDINGS, stands)
    return with_draw(draw(street, own, board), stands)


def with_draw(kind: int, stands: float) -> int:
    passed = band(DRAW_STANDINGS[kind], stands)
    if passed:
        return _FIRST_BUCKETS[kind] + passed - 1
    return band(STANDINGS, stands)


def draw(street: int, own: int, board: int) -> int:
    """Counts only what the board would not give everyone."""
    ends = straight_ends(_ranks(own), _ranks(board))
    kind = NO_DRAW if not ends else WEAK_DRAW if ends == 1 else OPEN_ENDED
    for shift in range(0, 52, 13):
        to_flush = flush_draw(street, own >> shift & _SUIT, board >> shift & _SUIT)
        kind = max(kind, BIG_DRAW if to_flush == FLUSH_DRAW and ends else to_flush)
    return kind


def straight_ends(mine: int, shared: int) -> int:
    """How many ranks would finish a straight. Both are a bit for each rank."""
    return count(_completing(mine | shared) & ~_completing(shared))


def flush_draw(street: int, mine: int, shared: int) -> int:
    """Both are the bits of one suit."""
    held = count(mine | shared)
    if not mine or not (held == 4 or (held == 3 and street == FLOP)):
        return NO_DRAW
    higher = _higher(mine, shared)
    is_good = count(mine) == 2 or higher < 3
    if held == 3:
        return BACKDOOR if is_good else NO_DRAW
    return WEAK_DRAW if not is_good else FLUSH_DRAW if higher else BIG_DRAW


def texture(board: int, before: int) -> int:
    """`before` is the board a street earlier, which tells what the last card changed."""
    ranks, suited = _ranks(board), _most_of_a_suit(board)
    repeats = count(board) - count(ranks)
    if not before:
        if suited == 3 or repeats:
            return 0 if repeats else 1
        if ranks >> 12:
            return 2
        for straight in _STRAIGHTS:
            if ranks & straight == ranks:
                return 3
        return 4 if ranks >> 10 else 5
    if suited > 3:
        return 0
    if repeats > 1:
        return 1
    if _completing(ranks):
        return 2
    if suited == 3:
        return 3 if _most_of_a_suit(before) < 3 else 4
    if repeats:
        return 5 if ranks == _ranks(before) else 6
    return 7 if ranks - _ranks(before) > _ranks(before) else 8


def _ranks(cards: int) -> int:
    return (cards | cards >> 13 | cards >> 26 | cards >> 39) & _SUIT


def _most_of_a_suit(cards: int) -> int:
    most = 0
    for shift in range(0, 52, 13):
        most = max(most, count(cards >> shift & _SUIT))
    return most


def _higher(mine: int, shared: int) -> int:
    """How many unseen cards of a suit outrank the best of `mine`."""
    found = 0
    for rank in range(12, -1, -1):
        if mine >> rank:
            break
        found += 1 - (shared >> rank & 1)
    return found


def _completing(ranks: int) -> int:
    """The ranks that would finish a straight, a bit for each."""
    found = 0
    for straight in _STRAIGHTS:
        missing = straight & ~ranks
        if not missing & missing - 1:
            found |= missing
    return found
