"""A call for much of a stack, weighed with the real side pots and prizes.

The tables were trained with equal stacks, so they know of neither side pots nor a severe bubble.
Elsewhere they decide: their calls hold against any range, and these only against the one read.
"""

from collections.abc import Mapping, Sequence
from typing import cast

import numpy as np

from games.holdem.computer.bubble import SEVERE_WEIGHT, loss_weight
from games.holdem.computer.cards import Floats, index_of, is_unbeaten
from games.holdem.computer.limits import size_faced
from games.holdem.computer.prizes import prizes_matter, worth
from games.holdem.computer.ranges import ANY_HAND, rivals_ranges
from games.holdem.computer.showdown_odds import runouts, shared_out
from games.holdem.computer.spot import FOLDS, Spot
from games.holdem.pots import Pot, pots
from games.holdem.state import Hand

DEALS = 2000
MUCH = 0.3
"""Of the seat's chips."""
DOUBT = 0.15
"""The share of a rival's range that is any two cards."""
CLOSE = 0.03
"""Of the call. The estimate is no finer, so the tables decide."""
LARGEST_EXTRA_CALL = 10
"""In pots. Beyond it, a wrong guess at a range costs too much."""


def weighed(spot: Spot, chances: dict[int, float]) -> dict[int, float]:
    """`chances`, by `Spot.total_of`, without a call that loses or a fold that does."""
    if not spot.raises or not spot.owed or spot.is_nearly_free:
        return chances
    rivals, for_prizes = _staying(spot), prizes_matter(spot.prizes, len(spot.paid))
    ends_betting = spot.owed >= spot.stack or all(p["all_in"] for p in spot.opponents)
    is_for_much = ends_betting or spot.owed >= MUCH * spot.stack
    if not (is_for_much if for_prizes else ends_betting):
        return chances
    is_known = len(rivals) == 1 and loss_weight(spot) < SEVERE_WEIGHT
    if is_known or is_unbeaten(spot.cards, spot.board):
        return chances
    ranges = rivals_ranges(spot, spot.cards, DOUBT)
    gain = gain_by_calling(spot, ranges) / spot.owed
    if gain < -CLOSE:
        return dict.fromkeys(chances, 0.0) | {FOLDS: 1.0}
    is_last = len(rivals) == len(spot.opponents)
    if gain > CLOSE and is_last and ends_betting and size_faced(spot) <= LARGEST_EXTRA_CALL:
        return chances | {FOLDS: 0.0, spot.to_call: chances[spot.to_call] + chances[FOLDS]}
    return chances


def gain_by_calling(spot: Spot, ranges: Mapping[int, Floats]) -> float:
    """Over folding, if no more were bet. In chips, or in as much of `spot.prizes` as they are."""
    rivals, rng = _staying(spot), np.random.default_rng(0)
    made, own = runouts(spot.board), index_of(spot.cards)
    boards = np.resize(np.flatnonzero(made[:, own]), DEALS)
    hands = [rng.choice(len(ANY_HAND), DEALS, p=ranges[seat]) for seat in rivals]
    shown = made[boards, np.array([np.full(DEALS, own), *hands])].T
    shown = shown[shown.all(axis=1)]
    # Only the order of the hands matters, so few of the deals differ.
    places = (shown[:, :, None] > shown[:, None, :]).sum(axis=2)
    _, first, times = np.unique(
        places @ 10 ** np.arange(places.shape[1]), return_index=True, return_counts=True
    )
    claims = dict(zip([spot.seat, *rivals], places[first].T, strict=True))
    behind = {p["seat"]: p["stack"] for p in spot.view.table["seats"]}

    def after(*, calls: bool) -> Floats:
        left = behind | {spot.seat: spot.stack - spot.owed * calls}
        stacks = shared_out(_pots(spot, calls=calls), left, claims)
        return worth(stacks, spot.prizes)[:, list(left).index(spot.seat)]

    return float(np.average(after(calls=True) - after(calls=False), weights=times))


def pots_after_calling(spot: Spot) -> list[Pot]:
    """Those that the seat would play for, if nobody else put in more."""
    return [pot for pot in _pots(spot, calls=True) if spot.seat in pot.seats]


def pots_with(spot: Spot, bets: Mapping[int, int], staying: Sequence[int]) -> list[Pot]:
    """All of the hand's pots, if this round ended with those bets and only `staying` in."""
    players = [{"seat": s, "paid": bet, "folded": s not in staying} for s, bet in bets.items()]
    gathered = [
        Pot(pot["amount"], [seat for seat in staying if seat in pot["seats"]] or list(staying))
        for pot in spot.view.table["pots"]
    ]
    return gathered + pots(cast(Hand, {"players": players}))


def _staying(spot: Spot) -> list[int]:
    """The rivals who have put in all that they must, or can."""
    most = max(player["bet"] for player in spot.opponents)
    return [p["seat"] for p in spot.opponents if p["all_in"] or p["bet"] >= min(most, spot.level)]


def _pots(spot: Spot, *, calls: bool) -> list[Pot]:
    bets = {player["seat"]: player["bet"] for player in spot.view.table["seats"]}
    if calls:
        return pots_with(spot, bets | {spot.seat: spot.level}, [*_staying(spot), spot.seat])
    return pots_with(spot, bets, _staying(spot))
