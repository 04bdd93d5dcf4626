"""What a board makes of all 1,326 starting hands at once, as arrays in the order of `HANDS`.

A card's number is 13 times its suit, plus its rank. Cached arrays are shared, so they are frozen.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from games.holdem.computer import buckets
from games.holdem.starting_hands import percentile
from games.holdem.state import BOARD_SIZES, FLOP, RIVER
from games.poker import RANK_KEYS, RANKS, SUITS, strength_of_key, strength_of_ranks

Board = tuple[str, ...]
Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
AnyArray = TypeVar("AnyArray", bound=NDArray[Any])

NUMBERS = {rank + suit: 13 * s + r for r, rank in enumerate(RANKS) for s, suit in enumerate(SUITS)}
HANDS: Ints = np.array(list(combinations(range(52), 2)))
HOLDS: Flags = (np.arange(52)[:, None, None] == HANDS).any(axis=2)
"""By card, the hands that have it."""

_INDEX = {(first, second): hand for hand, (first, second) in enumerate(HANDS.tolist())}
_RANK_PAIRS = list(combinations_with_replacement(range(13), 2))
_HIGH, _LOW = (HANDS % 13).max(axis=1), (HANDS % 13).min(axis=1)
_RANK_PAIR = 13 * _LOW - _LOW * (_LOW + 1) // 2 + _HIGH
_IN_SUIT = [(1 << HANDS).sum(axis=1) >> 13 * suit & 0x1FFF for suit in range(4)]
_OF_ONE_SUIT = np.unique(_IN_SUIT[0])
_IN_SUIT_INDEX = [np.searchsorted(_OF_ONE_SUIT, own) for own in _IN_SUIT]
_IS_SUITED = HANDS[:, 0] // 13 == HANDS[:, 1] // 13
_STARTING: Ints = np.where(_IS_SUITED, 13 * _HIGH + _LOW, 13 * _LOW + _HIGH)
_ACES: Flags = RANKS.index("A") == _LOW


def frozen(array: AnyArray) -> AnyArray:
    array.flags.writeable = False
    return array


def index_of(cards: Sequence[str]) -> int:
    first, second = sorted(NUMBERS[card] for card in cards)
    return _INDEX[first, second]


def possible(seen: Sequence[str]) -> Flags:
    """The hands that have none of these cards."""
    clashes: Flags = np.logical_or.reduce(HOLDS[[NUMBERS[card] for card in seen]], axis=0)
    return ~clashes


def strengths_on(board: Sequence[int]) -> Ints:
    """With three to five cards, by number. 0 for a hand that has one of them."""
    made: Ints = _without_flushes(tuple(sorted(card % 13 for card in board)))[_RANK_PAIR]
    bits = sum(1 << card for card in board)
    for suit, own in enumerate(_IN_SUIT):
        if (shared := bits >> 13 * suit & 0x1FFF).bit_count() > 2:
            made = np.maximum(made, _flushes()[own | shared])
    made = made.astype(np.int64)
    made[HOLDS[list(board)].any(axis=0)] = 0
    return made


@lru_cache(maxsize=128)
def strengths(board: Board) -> Ints:
    return frozen(strengths_on([NUMBERS[card] for card in board]))


@lru_cache(maxsize=128)
def standings(board: Board) -> Floats:
    """The share of all hands that are ahead of each now, with a tie as half. 0 if none is.

    Before the flop it is a rule of thumb, and counts ties in full.
    """
    if not board:
        names = sorted(NUMBERS, key=NUMBERS.__getitem__)
        return frozen(np.array([percentile([names[a], names[b]]) for a, b in HANDS.tolist()]))
    equal = np.bincount(levels(board))
    better = np.cumsum(equal) - equal
    shares = np.where(better, (better + equal / 2) / np.count_nonzero(strengths(board)), 0)
    return frozen(np.minimum(shares, 1)[levels(board)])


@lru_cache(maxsize=128)
def levels(board: Board) -> Ints:
    """0 for the best hands now, 1 for the next best, and so on."""
    _, level = np.unique(-strengths(board) if board else standings(board), return_inverse=True)
    return frozen(level)


@lru_cache(maxsize=128)
def buckets_on(board: Board) -> Ints:
    """`buckets.bucket`, for every hand."""
    if not board:
        return frozen(_STARTING)
    street, stands = BOARD_SIZES.index(len(board)), standings(board)
    if street == RIVER:
        return frozen(np.searchsorted(buckets.RIVER_STANDINGS, stands))
    edges, by_kind = _bucket_chart()
    found: Ints = by_kind[draws(board), np.searchsorted(edges, stands)]
    return frozen(found)


def draws(board: Board) -> Ints:
    """`buckets.draw`, for every hand, on the flop or the turn."""
    bits, street = _bits(board), BOARD_SIZES.index(len(board))
    ranks = tuple(sorted({RANKS.index(card[0]) for card in board}))
    ends = _straight_ends(ranks)[_RANK_PAIR]
    kinds: Ints = np.array([buckets.NO_DRAW, buckets.WEAK_DRAW, buckets.OPEN_ENDED])[ends]
    for suit, own in enumerate(_IN_SUIT_INDEX):
        if (shared := bits >> 13 * suit & 0x1FFF).bit_count() > (street > FLOP):
            to_flush = _flush_draws(shared, street)[own]
            is_big = (to_flush == buckets.FLUSH_DRAW) & (ends > 0)
            kinds = np.maximum(kinds, np.where(is_big, buckets.BIG_DRAW, to_flush))
    return kinds


@lru_cache(maxsize=128)
def unbeaten(board: Board) -> Flags:
    """The hands that no two of the other cards are ahead of now."""
    if not board:
        return frozen(_ACES)
    made = strengths(board)
    found = np.zeros(len(made), bool)
    # Two cards can block all the better hands, but only if they hold a card of the best one.
    suspects = HOLDS[HANDS[made.argmax()]].any(axis=0) | (made == made.max())
    best_first = np.argsort(-made)[:160]
    first, second = HANDS[suspects].T
    is_left = ~(HOLDS[:, best_first][first] | HOLDS[:, best_first][second])
    found[suspects] = made[suspects] >= made[best_first][is_left.argmax(axis=1)]
    return frozen(found)


def bucket_of(cards: Sequence[str], board: Sequence[str]) -> int:
    return int(buckets_on(tuple(board))[index_of(cards)])


def is_unbeaten(cards: Sequence[str], board: Sequence[str]) -> bool:
    return bool(unbeaten(tuple(board))[index_of(cards)])


@lru_cache(maxsize=128)
def texture_of(board: Board) -> int:
    return buckets.texture(_bits(board), _bits(board[:-1]) if len(board) > 3 else 0) if board else 0


def _bits(cards: Sequence[str]) -> int:
    return sum(1 << NUMBERS[card] for card in cards)


@cache
def _without_flushes(ranks: tuple[int, ...]) -> NDArray[np.int32]:
    """By pair of ranks. All the boards that there are take 4 MB."""
    shared, left = sum(RANK_KEYS[rank] for rank in ranks), [4 - ranks.count(r) for r in range(13)]
    found = [
        strength_of_key(shared + RANK_KEYS[low] + RANK_KEYS[high])
        if left[low] > (low == high) and left[high]
        else 0
        for low, high in _RANK_PAIRS
    ]
    return np.array(found, np.int32)


@cache
def _flushes() -> NDArray[np.int32]:
    """By the bits of one suit, and 0 for fewer than five."""
    found = np.zeros(1 << 13, np.int32)
    for size in (5, 6, 7):
        for ranks in combinations(range(13), size):
            found[sum(1 << rank for rank in ranks)] = strength_of_ranks(ranks, suited=True)
    return found


@cache
def _straight_ends(ranks: tuple[int, ...]) -> NDArray[np.int8]:
    shared = sum(1 << rank for rank in ranks)
    ends = [buckets.straight_ends(1 << low | 1 << high, shared) for low, high in _RANK_PAIRS]
    return np.minimum(ends, 2).astype(np.int8)


@cache
def _flush_draws(shared: int, street: int) -> NDArray[np.int8]:
    kinds = [buckets.flush_draw(street, mine, shared) for mine in _OF_ONE_SUIT.tolist()]
    return np.array(kinds, np.int8)


@cache
def _bucket_chart() -> tuple[Floats, Ints]:
    """Every standing at which a bucket ends, and the bucket up to each, by kind of draw."""
    edges = sorted({*buckets.STANDINGS, *(e for row in buckets.DRAW_STANDINGS for e in row)})
    kinds = range(len(buckets.DRAW_STANDINGS))
    return np.array(edges), np.array([[buckets.with_draw(k, e) for e in edges] for k in kinds])
