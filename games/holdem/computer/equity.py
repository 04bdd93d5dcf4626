"""The share of the pot that a hand wins against the opponents' ranges, by dealing it out."""

from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple

from games.contract import DECK
from games.holdem.computer.ranges import Range, read_range, starting_shares
from games.holdem.computer.spot import Spot
from games.holdem.computer.starting_hands import CARD_BITS, holding
from games.poker import CARD_KEYS, strength_of_key

# Fixed amounts of work, never a clock, so that the same `rng` gives the same decision (M10).
TRIALS = (0, 260, 200, 160, 130, 110)
"""By the number of opponents."""
HOLDINGS = 160
"""Shared among the opponents."""


class Equity(NamedTuple):
    share: float
    ever_loses: bool


def equity(spot: Spot, seats: Sequence[int], rng: Random) -> Equity:
    shares = starting_shares(spot)
    size = HOLDINGS // len(seats)
    ranges = [read_range(spot, seat, shares.get(seat, 1), size, rng) for seat in seats]
    return equity_against(spot.cards, spot.board, ranges, TRIALS[len(seats)], rng)


def equity_against(
    cards: Sequence[str], board: Sequence[str], ranges: Sequence[Range], trials: int, rng: Random
) -> Equity:
    own, shared = holding(cards), holding(board)
    seen = own.bits | shared.bits
    deck = [(CARD_BITS[card], CARD_KEYS[card]) for card in DECK if not CARD_BITS[card] & seen]
    draws = [
        rng.choices(holdings, cum_weights=list(accumulate(weights)), k=trials)
        for holdings, weights in ranges
    ]
    random, count, to_come = rng.random, len(deck), 5 - len(board)
    won, ever_loses = 0.0, False
    for rivals in zip(*draws, strict=True):
        # Two opponents may be given the same card. Redrawing costs much and changes little.
        used = 0
        for rival in rivals:
            used |= rival.bits
        key, missing = shared.key, to_come
        while missing:
            bit, card_key = deck[int(random() * count)]
            if not used & bit:
                used |= bit
                key += card_key
                missing -= 1
        mine, sharing = strength_of_key(key + own.key), 1
        for rival in rivals:
            theirs = strength_of_key(key + rival.key)
            if theirs > mine:
                ever_loses = True
                break
            sharing += theirs == mine
        else:
            won += 1 / sharing
    return Equity(won / trials, ever_loses)
