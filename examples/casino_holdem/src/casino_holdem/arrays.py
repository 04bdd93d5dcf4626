"""The evaluator and the pay table for many hands at once. A card is its index in `DECK`."""

from collections.abc import Sequence
from functools import cache
from itertools import chain, combinations, combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from casino_holdem.rules import pay_row
from games.contract import DECK, Json
from games.poker import RANKS, SUITS, category_of, strength_of_ranks

Numbers = NDArray[np.int64]

# Added up over a hand, the first counts its ranks in base five, and the second lists each suit's.
_RANK_KEYS = np.array([5 ** RANKS.index(card[0]) for card in DECK])
_CARD_BITS = np.array([1 << 13 * SUITS.index(card[1]) + RANKS.index(card[0]) for card in DECK])


@cache
def choices(count: int, taken: int) -> Numbers:
    """Every way to take so many of the numbers below `count`, one way to a column."""
    ways = np.fromiter(chain.from_iterable(combinations(range(count), taken)), np.int64)
    return ways.reshape(-1, taken).T.copy()


def strengths(shared: Sequence[int], draws: Numbers) -> Numbers:
    """The strength of `shared` with each column of `draws`, which make seven cards together."""
    keys, plain = _without_a_flush()
    ranks = _RANK_KEYS[draws].sum(axis=0) + _RANK_KEYS[list(shared)].sum()
    bits = _CARD_BITS[draws].sum(axis=0) + _CARD_BITS[list(shared)].sum()
    best: Numbers = plain[np.searchsorted(keys, ranks)]
    for suit in range(4):
        best = np.maximum(best, _flushes()[bits >> 13 * suit & 0x1FFF])
    return best


def ante_pays(rules: Json, hands: Numbers) -> Numbers:
    """What the ante wins with each of these strengths, in antes."""
    levels, level_of = np.unique(hands, return_inverse=True)
    categories = [category_of(level) for level in levels.tolist()]
    pays = {category: pay_row(rules, category)["pays"] for category in set(categories)}
    return np.array([pays[category] for category in categories])[level_of]


@cache
def _without_a_flush() -> tuple[Numbers, Numbers]:
    """The key of each set of seven ranks, in order, and its strength."""
    hands = sorted(
        (sum(5**rank for rank in ranks), strength_of_ranks(ranks))
        for ranks in combinations_with_replacement(range(13), 7)
        if all(ranks[at] != ranks[at + 4] for at in range(3))
    )
    keys, plain = np.array(hands).T.copy()
    return keys, plain


@cache
def _flushes() -> Numbers:
    """By the bits of one suit. It is 0 where they make no flush."""
    suits = ([rank for rank in range(13) if bits >> rank & 1] for bits in range(1 << 13))
    return np.array(
        [strength_of_ranks(ranks, suited=True) if 5 <= len(ranks) <= 7 else 0 for ranks in suits]
    )
