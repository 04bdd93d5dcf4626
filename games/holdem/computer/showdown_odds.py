"""A hand's chances against ranges, if no more were bet."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations
from math import comb
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from games.holdem.computer.cards import NUMBERS, Board, Floats, Ints, frozen, index_of, strengths_on
from games.holdem.computer.tables import RUNOUTS
from games.holdem.pots import Pot
from games.holdem.state import BOARD_SIZES, RIVER

MOST_RUNOUTS = (600, 150)
"""Before the flop and after it. From the turn there are fewer, so every one is counted."""


class Odds(NamedTuple):
    """Against one rival, for each way that the board could end."""

    wins: Floats
    ties: Floats


def odds_against(
    cards: Sequence[str], board: Board, ranges: Mapping[int, Floats]
) -> dict[int, Odds]:
    """By seat. The ranges must leave out hands that share one of `cards`."""
    made = runouts(board)
    made = made[made[:, index_of(cards)] > 0]
    own = made[:, index_of(cards), None]
    held = np.array(list(ranges.values()), np.float32).T
    # Not `@`: for a product this large, BLAS would start threads.
    clash, no_worse, no_better = (
        np.einsum("rh,hs->sr", flags.astype(np.float32), np.asfortranarray(held))
        for flags in (made == 0, made >= own, made > own)
    )
    met = np.maximum(held.sum(axis=0)[:, None] - clash, 1e-9).astype(np.float64)
    wins, ties = np.clip(1 - no_worse / met, 0, 1), (no_worse - no_better) / met
    return {seat: Odds(wins[n], ties[n]) for n, seat in enumerate(ranges)}


def share_of_pot(rivals: Sequence[Odds]) -> float:
    """What the hand takes on average of a pot that all of these play for."""
    # Simpson's rule, which shares a pot exactly among up to four.
    lost, tossed, won = (
        np.prod([each.wins + part * each.ties for each in rivals], axis=0) for part in (0, 0.5, 1)
    )
    return float(np.mean(lost + 4 * tossed + won) / 6)


def shared_out(
    pots: Sequence[Pot], behind: Mapping[int, int], claims: Mapping[int, ArrayLike]
) -> Floats:
    """The stacks, in the order of `behind`, after each of some showdowns. High claims win."""
    seats, showdowns = list(behind), np.size(next(iter(claims.values())))
    stacks = np.zeros((showdowns, len(seats))) + list(behind.values())
    for pot in pots:
        ranks = np.array([claims[seat] for seat in pot.seats])
        wins = ranks == ranks.max(axis=0)
        stacks[:, [seats.index(s) for s in pot.seats]] += pot.amount * (wins / wins.sum(axis=0)).T
    return stacks


@lru_cache(maxsize=8)
def runouts(board: Board) -> NDArray[np.int32]:
    """Every hand's strength on each of some complete boards, which are always the same ones.

    Those before the flop come from a file, since working them out would stall a new worker.
    """
    if board:
        return frozen(dealt_out(board))
    with np.load(RUNOUTS) as saved:
        return frozen(np.array(saved["made"], np.int32))


def dealt_out(board: Board) -> NDArray[np.int32]:
    shared = [NUMBERS[card] for card in board]
    rest = np.array([n for n in range(52) if n not in shared])
    places = endings(len(rest), BOARD_SIZES[RIVER] - len(board), MOST_RUNOUTS[bool(board)])
    return np.array([strengths_on([*shared, *each]) for each in rest[places].tolist()], np.int32)


@cache
def endings(cards: int, more: int, most: int) -> Ints:
    """Places among the cards that are left: every choice of `more`, or always the same sample."""
    if comb(cards, more) <= most:
        return frozen(np.array(list(combinations(range(cards), more)), int))
    rng, deck, found = Random(0), list(range(cards)), list[list[int]]()
    while len(found) < most:  # A whole deck at a time, so that no card is favoured.
        rng.shuffle(deck)
        found += [deck[at - more : at] for at in range(more, cards + 1, more)]
    return frozen(np.array(found))
