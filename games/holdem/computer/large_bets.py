"""The larger a bet is against the pot, the nearer to the nuts a call must be.

A bet of `n` pots is a bluff that pays unless one hand in `n + 1` stays in, and any more than that
pays off the nuts. The tables know few large bets, so their answers are held near to that share of
the range that the computer really has, and the best of it stays.
"""

from functools import cache

import numpy as np

from games.holdem.computer.cards import (
    HANDS,
    NUMBERS,
    Floats,
    frozen,
    possible,
    standings,
    unbeaten,
)
from games.holdem.computer.ranges import scaled
from games.holdem.computer.spot import Spot
from games.holdem.computer.starting_hands import percentile
from games.holdem.computer.trained_play import Mix

LARGE = (2.5, 0.7, 0.7, 0.7)
"""In pots, by street."""
LEAST_STAYING = (0.0, 0.85, 0.85, 0.0)
MOST_STAYING = (4.0, 1.7, 1.3, 1.1)
"""By street, in those shares. While cards are to come, a called bluff still has a chance."""
MOST_AHEAD = 8
"""Likewise, of all hands. However weak the range is, a call is not behind more than these."""


def size_faced(spot: Spot) -> float:
    """What was risked, over what it stood to win. Raises that are yet to be answered add up."""
    matched = min(max(spot.bet, 0 if spot.board else spot.big_blind), spot.level)
    raised = sum(max(min(p["bet"], spot.level) - matched, 0) for p in spot.view.table["seats"])
    size = (spot.level - matched) / (spot.pot - raised + matched - spot.bet)
    last = next(a for a in reversed(spot.view.table["actions"]) if a["type"] == "raise")
    risked = min(last["to"], spot.level) - last["to"] + last["amount"]
    return float(max(size, risked / (spot.pot - risked)))


def is_large(spot: Spot) -> bool:
    return bool(spot.raises) and size_faced(spot) > LARGE[spot.street]


def with_fair_defence(spot: Spot, mix: Mix, own: Floats) -> Mix:
    """`own` is the range that the computer really has."""
    size, street, defenders = size_faced(spot), spot.street, len(spot.opponents)
    share = 1 - (size / (1 + size)) ** (1 / defenders)
    ahead, level = np.unique(
        standings(spot.board) if spot.board else _starting(), return_inverse=True
    )
    held, folds = scaled(own * possible(spot.board)), mix.chances[0]
    staying, folding = (np.bincount(level, held * e).astype(float) for e in (1 - folds, folds))
    kept = _best(staying, MOST_STAYING[street] * share)
    added = _best(folding, LEAST_STAYING[street] * share * (defenders == 1) - staying.sum())
    is_near = ahead <= MOST_AHEAD * MOST_STAYING[street] * share
    chances = mix.chances.copy()
    chances[1:] *= (kept * is_near)[level]
    chances[1] += folds * (added * is_near)[level]
    chances[0] = np.maximum(1 - chances[1:].sum(axis=0), 0)
    return Mix(mix.totals, chances)


def never_folding_the_nuts(spot: Spot, mix: Mix) -> Mix:
    chances = mix.chances.copy()
    saved = chances[0] * (spot.is_nearly_free or unbeaten(spot.board))
    chances[0] -= saved
    chances[1] += saved
    return Mix(mix.totals, chances)


def _best(masses: Floats, room: float) -> Floats:
    """How much of each fits into `room`, from the first on."""
    fits: Floats = np.clip((room - np.cumsum(masses) + masses) / (masses + 1e-12), 0, 1)
    return fits


@cache
def _starting() -> Floats:
    names = {number: card for card, number in NUMBERS.items()}
    return frozen(np.array([percentile([names[a], names[b]]) for a, b in HANDS.tolist()]))
