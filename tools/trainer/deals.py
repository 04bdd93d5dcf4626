"""A board, and what it makes of every hand. A card is 13 times its suit, plus its rank."""

from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numba import njit

from games.holdem.computer.buckets import BUCKETS, bucket, standing, starting_bucket, texture
from games.holdem.state import BOARD_SIZES, PREFLOP, RIVER, STREETS
from games.poker.ranking import strength_of_ranks

HANDS = np.array(list(combinations(range(52), 2)))
MOST_GROUPS = 1081
"""The hands that five cards leave."""

# A street's group is the hands that share a bucket from there on, and a strength at the end.
# The river's groups run from the weakest up.
DEAL = np.dtype(
    [
        ("groups", np.int64, len(STREETS)),
        ("texture", np.int64, len(STREETS)),
        ("share", np.float32, (len(STREETS), MOST_GROUPS)),
        ("becomes", np.uint16, (len(STREETS), MOST_GROUPS)),
        ("bucket", np.uint8, (len(STREETS), MOST_GROUPS)),
    ],
    align=True,
)


class Ranking(NamedTuple):
    """The evaluator's answers, as arrays."""

    counts: np.ndarray
    """Every five to seven ranks, counted in base five, in order."""
    plain: np.ndarray
    flushes: np.ndarray
    """By a suit's bits, and 0 for fewer than five."""


@cache
def ranking() -> Ranking:
    plain = sorted(
        (sum(5**rank for rank in ranks), strength_of_ranks(ranks))
        for size in (5, 6, 7)
        for ranks in combinations_with_replacement(range(13), size)
        if all(low != high for low, high in zip(ranks, ranks[4:], strict=False))
    )
    flushes = np.zeros(1 << 13, np.int64)
    for size in (5, 6, 7):
        for ranks in combinations(range(13), size):
            flushes[sum(1 << rank for rank in ranks)] = strength_of_ranks(ranks, suited=True)
    return Ranking(*np.array(plain).T.copy(), flushes)


@cache
def matchups() -> np.ndarray:
    """By a rival's starting bucket and one's own: the pots won all-in, and the meetings.

    Both are counted for one hand of the rival's, so cards that clash make them fewer.
    """
    found = _matchups(ranking(), 4000)
    return found / found[1].sum(axis=1, keepdims=True)


def all_in_shares() -> np.ndarray:
    """By one's own starting bucket and a rival's, for the computer."""
    won, met = matchups()
    return (won / met).T.astype(np.float16)


@njit
def _matchups(ranking: Ranking, boards: int) -> np.ndarray:
    np.random.seed(0)
    bucket, bits = buckets_of(HANDS[0, :0].copy(), ranking), (1 << HANDS).sum(axis=1)
    halves, met = np.zeros((2, len(HANDS), len(HANDS)), np.int32)
    for _ in range(boards):
        made = strengths(np.random.permutation(52)[:5], ranking).astype(np.int32)
        for theirs in np.flatnonzero(made):
            rival, won, seen = made[theirs], halves[theirs], met[theirs]
            for own in range(len(HANDS)):
                won[own] += (made[own] > rival) + (made[own] >= rival)
                seen[own] += made[own] > 0
    found = np.zeros((2, BUCKETS[PREFLOP], BUCKETS[PREFLOP]))
    for theirs in range(len(HANDS)):
        for own in range(len(HANDS)):
            if not bits[own] & bits[theirs]:
                found[0, bucket[theirs], bucket[own]] += halves[theirs, own] / met[theirs, own] / 2
                found[1, bucket[theirs], bucket[own]] += 1
    return found


@njit
def bits_of(cards: np.ndarray) -> int:
    bits = 0
    for card in cards:
        bits |= 1 << card
    return bits


@njit
def strengths(board: np.ndarray, ranking: Ranking) -> np.ndarray:
    """For each of `HANDS`, or 0 if the board has one of its cards."""
    shared, counts = bits_of(board), 0
    for card in board:
        counts += 5 ** (card % 13)
    by_ranks, found = np.zeros((13, 13), np.int64), np.zeros(len(HANDS), np.int64)
    for hand in range(len(HANDS)):
        first, second = HANDS[hand, 0], HANDS[hand, 1]
        own = 1 << first | 1 << second
        if own & shared:
            continue
        low, high = min(first % 13, second % 13), max(first % 13, second % 13)
        if not by_ranks[low, high]:
            at = np.searchsorted(ranking.counts, counts + 5**low + 5**high)
            by_ranks[low, high] = ranking.plain[at]
        best = by_ranks[low, high]
        for shift in range(0, 52, 13):
            best = max(best, ranking.flushes[(own | shared) >> shift & 0x1FFF])
        found[hand] = best
    return found


@njit
def standings(made: np.ndarray) -> np.ndarray:
    """For each hand, from what `strengths` gave."""
    order, hands = np.argsort(-made), np.count_nonzero(made)
    found, better = np.ones(len(made)), 0
    while better < hands:
        end = better
        while end < hands and made[order[end]] == made[order[better]]:
            end += 1
        for at in range(better, end):
            found[order[at]] = standing(better, end - better, hands)
        better = end
    return found


@njit
def buckets_of(board: np.ndarray, ranking: Ranking) -> np.ndarray:
    """For each of `HANDS`. A hand that clashes with the board gets one too."""
    found = np.zeros(len(HANDS), np.int64)
    if not len(board):
        for hand in range(len(HANDS)):
            first, second = HANDS[hand, 0], HANDS[hand, 1]
            low, high = min(first % 13, second % 13), max(first % 13, second % 13)
            found[hand] = starting_bucket(high, low, first // 13 == second // 13)
        return found
    stands, shared = standings(strengths(board, ranking)), bits_of(board)
    for hand in range(len(HANDS)):
        own = 1 << HANDS[hand, 0] | 1 << HANDS[hand, 1]
        found[hand] = bucket(len(board) - 2, stands[hand], own, shared)
    return found


@njit
def fill(deal: np.record, board: np.ndarray, ranking: Ranking) -> None:
    made = strengths(board, ranking)
    paths = made << 32
    for street in range(len(STREETS)):
        paths |= buckets_of(board[: BOARD_SIZES[street]], ranking) << 8 * street
        deal.groups[street] = 0
        if street > PREFLOP:
            before = bits_of(board[: BOARD_SIZES[street - 1]])
            deal.texture[street] = texture(bits_of(board[: BOARD_SIZES[street]]), before)
    last = 0
    for path in np.sort(paths[made > 0]):
        for street in range(RIVER, PREFLOP - 1, -1):
            if path >> 8 * street != last >> 8 * street:
                group = deal.groups[street]
                deal.groups[street] += 1
                deal.bucket[street, group] = path >> 8 * street & 0xFF
                deal.share[street, group] = 0
                if street < RIVER:
                    deal.becomes[street, group] = deal.groups[street + 1] - 1
            deal.share[street, deal.groups[street] - 1] += 1 / MOST_GROUPS
        last = path
