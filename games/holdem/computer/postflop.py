"""Play after the flop: bet strong hands and some weak ones alike, and call by the pot odds."""

from random import Random

from games.contract import Json
from games.holdem.computer.draws import GOOD_DRAW, outs
from games.holdem.computer.equity import equity
from games.holdem.computer.spot import Spot
from games.holdem.computer.starting_hands import holding
from games.holdem.computer.styles import Style
from games.holdem.state import FLOP, RIVER, TURN

# The equity against each opponent that is still ahead once the worst hands have folded.
BET_WITH = {FLOP: 0.62, TURN: 0.66, RIVER: 0.69}
RAISE_WITH = {FLOP: 0.76, TURN: 0.80, RIVER: 0.85}
BET_SIZE = {FLOP: 0.55, TURN: 0.68, RIVER: 0.72}
"""In pots. The cards never affect the size, so that it gives nothing away."""


def decide(spot: Spot, style: Style, rng: Random) -> Json:
    share, ever_loses = equity(spot, [player["seat"] for player in spot.opponents], rng)
    against_each = share ** (1 / len(spot.opponents))
    size = BET_SIZE[spot.street] * style.sizing * rng.uniform(0.8, 1.2)
    draw = outs(holding(spot.cards), holding(spot.board)) if spot.street < RIVER else 0
    # Nobody can be bluffed out of a pot that they are all-in for, or cheaply with short stacks.
    can_bluff = spot.room > 2 * size and not any(player["all_in"] for player in spot.opponents)
    bluffing = style.bluffing * can_bluff / len(spot.opponents) ** 2
    crowd = 0.025 * (len(spot.opponents) - 1)
    # On the river, a player who acts last or faces a bet has no later chance to spring a trap.
    can_trap = spot.street < RIVER or not (spot.owed or spot.in_position)
    traps = can_trap and rng.random() < style.trapping

    if not spot.owed:
        if against_each > BET_WITH[spot.street] + crowd:
            return spot.check_or_call() if traps else spot.raise_by(size)
        if rng.random() < bluffing * _bluff_rate(spot, against_each, draw):
            return spot.raise_by(size)
        return spot.check_or_call()

    if against_each > RAISE_WITH[spot.street] + crowd:
        return spot.check_or_call() if traps else spot.raise_by(size)
    if len(spot.raises) == 1 and rng.random() < bluffing * _bluff_raise_rate(spot, draw):
        return spot.raise_by(size)
    calls = share * _kept(spot, share, draw) > spot.price + style.caution * min(4 * spot.price, 1)
    # A sure split is worth any price, though its equity may be no more than the pot odds.
    return spot.check_or_call() if calls or not ever_loses else spot.check_or_fold()


def _bluff_rate(spot: Spot, against_each: float, draw: int) -> float:
    if draw >= GOOD_DRAW:
        return 0.6
    if spot.street == RIVER:
        # A hand that can win a showdown gains nothing by folding out worse ones.
        return 0.3 if against_each < 0.25 else 0
    raisers = [wager.seat for wager in spot.history if wager.kind == "raise"]
    leads = raisers[-1:] == [spot.seat]
    rate = 0.45 if leads and spot.street == FLOP else 0.28 if leads or spot.in_position else 0.12
    return rate + 0.1 * (draw > 0)


def _bluff_raise_rate(spot: Spot, draw: int) -> float:
    if spot.price > 0.34:
        return 0
    return 0.18 if draw >= GOOD_DRAW else 0.06 if draw else 0.015


def _kept(spot: Spot, share: float, draw: int) -> float:
    """The part of its equity that a call can expect to collect, with betting still to come."""
    if spot.street == RIVER:
        return 1
    lost = 0.05 if spot.in_position else 0.12
    # A draw knows when it has won, and is then paid more. A weak hand is often bet off the pot.
    lost += -0.08 if draw >= GOOD_DRAW else 0.3 * max(0.6 - share, 0)
    return 1 - lost * min(spot.room, 1)
