"""Limits on what the tables and the solver do. The larger a bet, the better a call must be.

A bet of `n` pots is a bluff that pays unless one hand in `n + 1` stays in, and any more than that
pays off the nuts. The tables know few sizes of bet and no very deep stacks, so their answers are
held near to that share of the range that the computer really has, and the best of it stays.
"""

import numpy as np

from games.holdem.computer.cards import Floats, possible, standings, unbeaten
from games.holdem.computer.ranges import scaled, share_among_best
from games.holdem.computer.spot import Spot
from games.holdem.computer.trained_play import Mix
from games.holdem.state import RIVER

LIMITED_FROM = (2.5, 0.0, 0.0, 0.7)
"""The size of bet, in pots, by street."""
LEAST_STAYING = (0.0, 0.85, 0.85, 0.0)
MOST_STAYING = (4.0, 1.7, 1.3, 1.1)
"""By street, in those shares. While cards are to come, a called bluff still has a chance."""
HUGE, MOST_AHEAD = 70, 5
"""A round that takes `n` times the pot that it began with, for `n` over the first, is only for the
best of all hands: the second over `n`, as a share. A war of small raises gets there too."""
GOOD_PRICE = 0.25
"""Such a call may be right even against the nuts."""


def size_faced(spot: Spot) -> float:
    """What was risked, over what it stood to win. Raises that are yet to be answered add up."""
    matched = min(max(spot.bet, 0 if spot.board else spot.big_blind), spot.level)
    raised = sum(max(min(p["bet"], spot.level) - matched, 0) for p in spot.view.table["seats"])
    size = (spot.level - matched) / (spot.pot - raised + matched - spot.bet)
    last = next(a for a in reversed(spot.view.table["actions"]) if a["type"] == "raise")
    risked = min(last["to"], spot.level) - last["to"] + last["amount"]
    return float(max(size, risked / (spot.pot - risked)))


def is_limited(spot: Spot) -> bool:
    return bool(spot.owed and spot.raises) and size_faced(spot) > LIMITED_FROM[spot.street]


def with_fair_defence(spot: Spot, mix: Mix, own: Floats) -> Mix:
    """`own` is the range that the computer really has."""
    size, street, defenders = size_faced(spot), spot.street, len(spot.opponents)
    share = 1 - (size / (1 + size)) ** (1 / defenders)
    held, chances = scaled(own * possible(spot.board)), mix.chances.copy()
    staying, folding = held * (1 - chances[0]), held * chances[0]
    chances[1:] *= share_among_best(staying, spot.board, MOST_STAYING[street] * share)
    if defenders == 1 and (missing := LEAST_STAYING[street] * share - staying.sum()) > 0:
        chances[1] += chances[0] * share_among_best(folding, spot.board, missing)
    chances[0] = np.maximum(1 - chances[1:].sum(axis=0), 0)
    return mix._replace(chances=chances)


def without_huge_stakes(spot: Spot, mix: Mix) -> Mix:
    """A hand that is too weak to raise so much calls, and one too weak for that folds."""
    bets = sum(player["bet"] for player in spot.view.table["seats"])
    began = spot.view.table["pot"] - bets + (0 if spot.board else 1.5 * spot.big_blind)
    for row in range(len(mix.totals) - 1, 0, -1):
        pots = min(mix.totals[row], spot.depth) / began
        if pots > HUGE and (row > 1 or spot.price > GOOD_PRICE):
            is_weak = (standings(spot.board) > MOST_AHEAD / pots) & ~unbeaten(spot.board)
            mix = mix.moved(is_weak, row, 1 if row > 1 else 0)
    return mix


def with_the_nuts(spot: Spot, mix: Mix) -> Mix:
    """They never fold. Nor do they let the river end unraised, as people pay when they need not."""
    if spot.owed:
        mix = mix.moved(unbeaten(spot.board) | spot.is_nearly_free, 0, 1)
    if spot.street == RIVER and len(mix.totals) > 2 and spot.ends_the_round:
        mix = mix.moved(unbeaten(spot.board), 1, len(mix.totals) - 1)
    return mix
