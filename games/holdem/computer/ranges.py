"""What an opponent may hold, judged by how they have bet in this hand.

Their last action before the flop gives a share of the starting hands. A sample of those is then
weighed by each later action: a bet favours the top of the range and its draws, a check the rest.
"""

from random import Random
from typing import NamedTuple

from games.holdem.computer.draws import GOOD_DRAW, outs
from games.holdem.computer.spot import Spot, Wager
from games.holdem.computer.starting_hands import Holding, best_first, holding, opening_share
from games.holdem.state import BOARD_SIZES, FLOP, PREFLOP, RIVER, TURN
from games.poker import strength_of_key

# Some players' bets say nothing about their cards. Allowing for them keeps a bully from winning
# every pot; allowing too much would pay off everyone who is honest.
ANY_TWO_ODDS = 0.07
ANY_TWO_AT_MOST = 0.85
HUGE_BET = 4
"""In pots."""
BLUFFS = {FLOP: 0.33, TURN: 0.25, RIVER: 0.18}
"""How often a weak hand is taken to bet, for each time that a strong one does."""


class Range(NamedTuple):
    holdings: list[Holding]
    weights: list[float]


def starting_shares(spot: Spot) -> dict[int, float]:
    """For each seat that has acted, the share of the best starting hands that it represents."""
    shares: dict[int, float] = {}
    raiser = 1.0
    dealt_in = len(spot.preflop_order)
    for wager in spot.history:
        if wager.street != PREFLOP:
            break
        if wager.kind == "raise":
            blinds = wager.to / spot.big_blind
            if wager.raises_before:
                # A short stack's last chips go in lighter than a deep stack's.
                is_short = wager.all_in and blinds <= 25
                raiser *= 0.45 if is_short else 0.27 if dealt_in == 2 else 0.19
                raiser = max(raiser, 0.025)
            else:
                behind = dealt_in - 1 - spot.preflop_order.index(wager.seat)
                raiser = opening_share(behind, dealt_in)
                raiser *= min((10 if wager.all_in else 6) / blinds, 1)
                raiser = max(raiser, 0.05)
            shares[wager.seat] = raiser
        elif wager.kind == "call" and wager.raises_before:
            is_defending = wager.seat == spot.big_blind_seat and wager.raises_before == 1
            share = min(raiser * (1.4 if is_defending or wager.raises_before > 1 else 0.9), 0.8)
            shares[wager.seat] = min(share, shares.get(wager.seat, 1))
        elif wager.kind == "call":
            shares[wager.seat] = 0.85 if dealt_in == 2 else 0.6
    return shares


def read_range(spot: Spot, seat: int, share: float, size: int, rng: Random) -> Range:
    """About `size` holdings for the opponent in `seat`, each with its likelihood."""
    wagers = [wager for wager in spot.history if wager.seat == seat]
    seen = holding(spot.cards + spot.board).bits
    raised = any(wager.street == PREFLOP and wager.kind == "raise" for wager in wagers)
    # Raisers lean to the top of their range. Those who did not raise seldom have the very best.
    holdings = _sample(min(share * 1.15, 1), 1.15 if raised else 0.85, size, seen, rng)
    weights = [1.0] * len(holdings)
    for wager in wagers:
        if wager.street != PREFLOP:
            _narrow(holdings, weights, wager, spot.board[: BOARD_SIZES[wager.street]])
    doubt = doubt_of(spot, seat)
    strays = _sample(1, 1, max(round(size * doubt), 12), seen, rng)
    stray_weight = sum(weights) * doubt / (1 - doubt) / len(strays)
    return Range(holdings + strays, weights + [stray_weight] * len(strays))


def _sample(share: float, lean: float, size: int, seen: int, rng: Random) -> list[Holding]:
    """Spread evenly over the best `share` of hands, less those that need a card already seen."""
    hands = best_first()
    top = share * len(hands)
    drawn = [
        hands[int(top * ((n + rng.random()) / size) ** lean) % len(hands)] for n in range(size)
    ]
    possible = [hand for hand in drawn if not hand.bits & seen]
    return possible or [hand for hand in hands if not hand.bits & seen][:size]


def doubt_of(spot: Spot, seat: int) -> float:
    """How likely it is that this seat would have bet as it did with any two cards."""
    wagers = [wager for wager in spot.history if wager.seat == seat]
    # Someone who plays on where others have folded has most likely picked their hand.
    folds = sum(wager.kind == "fold" and wager.street == PREFLOP for wager in spot.history)
    odds = ANY_TWO_ODDS * 0.6**folds
    for wager in wagers:
        if wager.kind == "raise":
            odds *= _oddness(wager)
    # There are too few great hands for several players to hold one each, so a long war of small
    # raises, or a huge bet that is matched again and again, casts doubt on everyone in it.
    war = [w for w in spot.history if w.kind == "raise" and _is_small_reraise(w)]
    if len(war) > 1 and any(wager.kind == "raise" for wager in wagers):
        odds *= 2.5 ** min(len(war) - 1, 6)
    huge = next((w for w in spot.history if w.kind == "raise" and w.size > HUGE_BET), None)
    if huge is not None:
        matched = [w for w in spot.history if w.street == huge.street and w.to >= huge.to]
        if any(wager in wagers for wager in matched):
            odds = max(odds, 3 * ANY_TWO_ODDS) * 2.5 ** (len(matched) - 1)
    return min(odds / (1 + odds), ANY_TWO_AT_MOST)


def _oddness(wager: Wager) -> float:
    """How much more often a raise like this comes from a wild player than from a sound one."""
    if _is_small_reraise(wager):
        return 2.5
    if wager.size > (2 if wager.street == PREFLOP else 1.4):
        return min(2 * wager.size, 13)
    if wager.street == PREFLOP:
        return 2.8 if wager.raises_before else 1
    return 2.2 if wager.size > 0.9 else 1


def _is_small_reraise(wager: Wager) -> bool:
    return wager.raises_before > 0 and wager.size < 0.4 and not wager.all_in


def _narrow(holdings: list[Holding], weights: list[float], wager: Wager, cards: list[str]) -> None:
    """Weigh each holding, in place, by how likely it was to be played this way."""
    board = holding(cards)
    top, with_top, with_draw, with_rest = _habits(wager)
    strengths = [strength_of_key(board.key + hand.key) for hand in holdings]
    total = sum(weights)
    better = 0.0
    for index in sorted(range(len(holdings)), key=strengths.__getitem__, reverse=True):
        # The edge of the top is blurred: nobody's range stops at one exact hand.
        beyond = (better / total / top - 0.7) / 0.6
        better += weights[index]
        if beyond <= 0:
            weights[index] *= with_top
            continue
        drawing = wager.street < RIVER and outs(holdings[index], board) >= GOOD_DRAW
        low = with_draw if drawing else with_rest
        weights[index] *= low if beyond >= 1 else with_top + (low - with_top) * beyond


def _habits(wager: Wager) -> tuple[float, float, float, float]:
    """The share of a range that counts as its top, and how likely the action is with that top,
    with a good draw and with the rest."""
    size = min(wager.size, 2)
    if wager.kind == "check":
        return 0.3, 0.5, 0.8, 1.0
    if wager.kind == "call":
        return 0.8 / (1 + size), 0.9, 0.9, 0.15
    if wager.raises_before:
        return 0.45 / (1 + 2 * size), 1.0, 0.3, 0.06
    return 0.6 / (1 + size), 1.0, 0.6, BLUFFS[wager.street]
