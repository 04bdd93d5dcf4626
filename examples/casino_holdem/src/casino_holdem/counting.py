"""Counts every deal under the best play. `python -m casino_holdem.counting` prints the totals.

A board fixes the strength of every two cards, so one sort of them gives each player's hand its
wins and losses against every dealer's. Those are added to each of the ten flops within the board.
Swapping suits changes nothing, so only one board of each pattern is played: 134,459 of 2,598,960.
All sums are whole numbers, and so exact.
"""

from collections import Counter
from itertools import combinations, permutations
from math import comb

import numpy as np

from casino_holdem.arrays import Numbers, ante_pays, choices, strengths
from casino_holdem.odds import Totals
from casino_holdem.rules import CURRENT, qualifying_strength
from games.contract import DECK, Json
from games.poker import RANKS, SUITS


def count(rules: Json, ranks: str = RANKS) -> Totals:
    """With fewer `ranks`, the deck is small enough to check this by playing every deal."""
    deck = np.array([DECK.index(rank + suit) for rank in ranks for suit in SUITS])
    size = len(deck)
    # From here on a card is its place in `deck`. `swaps` has where each swap of suits sends it.
    orders = permutations(range(4))
    swaps = np.array([[card // 4 * 4 + to[card % 4] for card in range(size)] for to in orders])
    holes = choices(size, 2)
    hole_at = np.zeros((size, size), np.int64)
    hole_at[holes[0], holes[1]] = hole_at[holes[1], holes[0]] = range(holes.shape[1])
    # For each swap, the hole cards that it sends to each place.
    sources = hole_at[swaps[:, holes[0]], swaps[:, holes[1]]].argsort()

    # Each flop stands for its pattern's first, which some of the swaps turn it into.
    firsts = {}
    for flop in combinations(range(size), 3):
        images = [tuple(sorted(image)) for image in swaps[:, flop].tolist()]
        firsts[flop] = min(images), images.index(min(images))
    alike = Counter(first for first, _ in firsts.values())
    sums = {first: np.zeros((2, holes.shape[1]), np.int64) for first in alike}

    for board, weight in _boards(swaps):
        free = ~np.isin(holes, board).any(axis=0)
        nets = np.zeros((2, holes.shape[1]), np.int64)
        hands = strengths(deck[board].tolist(), deck[holes[:, free]])
        nets[:, free] = weight * _against_every_dealer(rules, hands, holes[:, free], size)
        for flop in combinations(board, 3):
            first, swap = firsts[flop]
            sums[first] += nets.take(sources[swap], axis=1)

    endings = comb(size - 5, 2) * comb(size - 7, 2)
    calls = call_net = call_squares = 0
    for first, flops in alike.items():
        # The swaps that leave this flop alone share out what was added under just one of them.
        same = (np.sort(swaps[:, first]) == first).all(axis=1)
        net, squares = sums[first][:, sources[same]].sum(axis=1) // len(swaps)
        calling = (net > -endings) & ~np.isin(holes, first).any(axis=0)
        calls += flops * endings * int(calling.sum())
        call_net += flops * int(net[calling].sum())
        call_squares += flops * int(squares[calling].sum())
    deals = comb(size, 3) * comb(size - 3, 2) * endings
    return Totals(deals, calls, call_net, call_squares)


def _boards(swaps: Numbers) -> list[tuple[list[int], int]]:
    """One board of each pattern of suits, with the number of boards that have the pattern."""
    boards = choices(swaps.shape[1], 5)
    patterns = np.full(boards.shape[1], np.iinfo(np.int64).max)
    for swap in swaps:
        patterns = np.minimum(patterns, (1 << swap)[boards].sum(axis=0))
    _, firsts, weights = np.unique(patterns, return_index=True, return_counts=True)
    return list(zip(boards[:, firsts].T.tolist(), weights.tolist(), strict=True))


def _against_every_dealer(rules: Json, hands: Numbers, holes: Numbers, size: int) -> Numbers:
    """On one board: the sum of each hand's nets if it calls, and the sum of their squares."""
    levels, level_of = np.unique(hands, return_inverse=True)
    width = len(levels) + 1
    # How many hands below each level hold each card. Every hand is there twice.
    holding = np.bincount((holes * width + level_of + 1).ravel(), minlength=size * width)
    holding = holding.reshape(size, width).cumsum(axis=1)
    in_all = holding.sum(axis=0) // 2

    def dealers_below(level: Numbers | np.intp) -> Numbers:
        """Leave out those that share a card with the player, whose own hand shares two."""
        sharing = holding[holes[0], level] + holding[holes[1], level] - (level_of < level)
        dealers: Numbers = in_all[level] - sharing
        return dealers

    qualifying = np.searchsorted(levels, qualifying_strength(rules))
    unqualified = dealers_below(qualifying)
    wins = dealers_below(np.maximum(level_of, qualifying)) - unqualified
    losses = comb(size - 7, 2) - dealers_below(np.maximum(level_of + 1, qualifying))
    pays, call = ante_pays(rules, levels)[level_of], rules["call_antes"]
    return np.array(
        [
            unqualified * pays**power
            + wins * (pays + call) ** power
            + losses * (-1 - call) ** power
            for power in (1, 2)
        ]
    )


if __name__ == "__main__":
    print(count(CURRENT))
