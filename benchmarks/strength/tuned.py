"""An opponent that tunes its thresholds against the computers by the cross-entropy method."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numba import njit

from benchmarks.strength.forest import HANDS_A_DEAL, KINDS, Forest
from games.holdem.simulation.table import Table
from games.holdem.state import STREETS

RAISE_WITH, STAY_WITH, BLUFF_FROM, VALUE_SIZE, BLUFF_SIZE, DRAW_BONUS = range(6)
ORDINARY = ((0.15, 0.45, 0.85, 0.4, 0.3, 0.1), (0.15, 0.3, 0.4, 0.3, 0.3, 0.15))
NUTS_ONLY = ((0.03, 0.1, 1.3, 0.6, 0.2, 0.0), (0.04, 0.2, 0.2, 0.4, 0.3, 0.02))
SMALL_POTS = ((0.08, 0.6, 1.2, 0.2, 0.1, 0.1), (0.08, 0.25, 0.5, 0.2, 0.15, 0.1))
STEALING = ((0.3, 0.6, 0.1, 0.2, 0.1, 0.1), (0.15, 0.25, 0.25, 0.2, 0.15, 0.1))
"""Each is some dials and their spread."""
FIRST_GUESSES = (
    (ORDINARY, ORDINARY),
    (NUTS_ONLY, NUTS_ONLY),
    (SMALL_POTS, SMALL_POTS),
    (STEALING, SMALL_POTS),
)
"""For the first bet of a round, and against one."""
POPULATION, ELITE, GENERATIONS = 80, 12, 40


class Tuned(NamedTuple):
    table: Table
    style: str
    sizes: Sequence[float]
    """The two, in pots, that it may bet or raise besides all-in."""
    dials: np.ndarray

    def winnings(self, deals: int, seed: int) -> list[float]:
        """On fresh deals. For each time round the table, its big blinds a hand."""
        forest = Forest(self.table, self.style, self.sizes, self.plan)
        shuffler, seats = Random(f"fresh {seed}"), len(self.table.stacks)
        for _ in range(-(-deals // seats) * seats):
            forest.grow(shuffler)
        return _gains(self.dials[None], *forest.arrays()).reshape(-1, seats).mean(axis=1).tolist()

    def plan(self, kind: int, stands: float, has_draw: float) -> int:
        return _choice(self.dials[kind], stands, has_draw)


def tune(table: Table, style: str, sizes: Sequence[float], deals: int, seed: int) -> Tuned:
    forest, shuffler = Forest(table, style, sizes), Random(f"training {seed}")
    for _ in range(deals):
        forest.grow(shuffler)
    nodes, endings, roots, hands = forest.arrays()
    rng, found = np.random.default_rng(seed), []
    for first, against in FIRST_GUESSES:
        by_kind = [first, first, against, against, against] * len(STREETS)
        mean, first_spread = np.array(by_kind).swapaxes(0, 1)
        for dials in (mean, first_spread):
            dials[KINDS - 1 :: KINDS, : STAY_WITH + 1] /= 5  # in a war of raises
        mean[KINDS - 1 :: KINDS, BLUFF_FROM] = 1.5
        spread = first_spread
        for generation in range(GENERATIONS):
            tried = rng.normal(mean, spread, (POPULATION, *mean.shape))
            scores = _sure_of(_gains(tried, nodes, endings, roots, hands))
            best = tried[np.argsort(-scores)[:ELITE]]
            mean = best.mean(axis=0)
            spread = best.std(axis=0) + first_spread / 6 * (1 - generation / GENERATIONS)
        found.append(Tuned(table, style, sizes, mean))
    # On deals that are neither those it tuned on nor those it will be scored on.
    return max(found, key=lambda each: _sure_of(np.array(each.winnings(deals, -seed))))


def _sure_of(gains: np.ndarray) -> np.ndarray:
    """The mean less its standard error, so that it does not chase a few lucky pots."""
    return gains.mean(axis=0) - gains.std(axis=0) / np.sqrt(len(gains))


@njit(inline="always")
def _choice(dials: np.ndarray, stands: float, draws: float) -> int:
    """An index into `menu`."""
    stands -= draws * dials[DRAW_BONUS]
    if stands <= dials[RAISE_WITH] * abs(dials[RAISE_WITH]) * 2:  # finer among the best hands
        size = dials[VALUE_SIZE]
    elif stands > dials[BLUFF_FROM]:
        size = dials[BLUFF_SIZE]
    else:
        return int(stands <= dials[STAY_WITH])
    return 2 + (size > 1 / 3) + (size > 2 / 3)


@njit
def _gains(
    tried: np.ndarray, nodes: np.ndarray, endings: np.ndarray, roots: np.ndarray, hands: np.ndarray
) -> np.ndarray:
    """By deal and set of dials."""
    gains = np.zeros((len(roots), len(tried)))
    for deal in range(len(roots)):
        for hand in range(HANDS_A_DEAL):
            for each in range(len(tried)):
                at = roots[deal]
                while nodes[at, 0] >= 0:
                    kind = nodes[at, 0]
                    stands = hands[deal, kind // KINDS, hand, 0]
                    has_draw = hands[deal, kind // KINDS, hand, 1]
                    at = nodes[at, 1 + _choice(tried[each, kind], stands, has_draw)]
                gains[deal, each] += endings[nodes[at, 1], hand] / HANDS_A_DEAL
    return gains
