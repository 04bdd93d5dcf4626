"""Whether a move that the strategy does not make clearly loses chips, and about how many."""

import numpy as np

from games.holdem.coach.holdings import Guess, far_off, plays_for_prizes
from games.holdem.coach.moves import Shares
from games.holdem.coach.worth import is_last_word, worth
from games.holdem.computer import prizes
from games.holdem.computer.cards import is_unbeaten
from games.holdem.computer.spot import FOLDS, Spot
from games.holdem.state import RIVER

LEAST_IN_BLINDS, LEAST_IN_POTS = 1.0, 0.1
"""A real loss is at least both."""
SURVIVING = 0.25
"""The share of that which must be left on a guess that is far off."""
LEAST_NEEDLESS = 0.05
"""In big blinds, where another move could not have done worse whatever the others held."""
STAKING_IT_ALL = 3
"""Where the prizes are unknown: a whole stack that is lost may count this many times one won."""


def clear_loss(spot: Spot, total: int, usual: Shares, guess: Guess) -> float:
    """The loss on `guess`, if it is a real one and no other guess excuses it. Otherwise 0."""
    if (safe := sure_alternative(spot, total)) is not None:
        loss = worth(spot, safe, guess).low - worth(spot, total, guess).high
        return loss if loss >= LEAST_NEEDLESS * spot.big_blind else 0
    others = _alternatives(spot, total, usual)
    least = max(LEAST_IN_BLINDS * spot.big_blind, LEAST_IN_POTS * spot.pot)
    if not others or (loss := _loss(spot, total, others, guess)) < least:
        return 0
    doubts = far_off(spot, guess, raises=total > spot.to_call)
    is_clear = all(_loss(spot, total, others, each) >= SURVIVING * least for each in doubts)
    return loss if is_clear else 0


def sure_alternative(spot: Spot, total: int) -> int | None:
    """A move that does at least as well against any cards."""
    cannot_lose = spot.street == RIVER and is_unbeaten(spot.cards, spot.board)
    if total == FOLDS and (cannot_lose or not spot.owed):
        return spot.to_call
    if total == spot.to_call and cannot_lose and spot.can_raise and is_last_word(spot):
        return spot.total_of(spot.raise_by(0.75))
    return None


def _alternatives(spot: Spot, total: int, usual: Shares) -> list[int]:
    """Only those that one step ahead can judge: it cannot tell a slow play from a missed bet."""
    if total == FOLDS:
        # A mere call makes too little of a fine hand in a pot that nobody has opened.
        commonest = next(iter(usual))
        opens = commonest > spot.to_call and not spot.raises
        return [spot.to_call, commonest] if opens else [spot.to_call]
    if total == spot.to_call:
        return [FOLDS] if spot.owed else []
    return [FOLDS, spot.to_call]


def _loss(spot: Spot, total: int, others: list[int], guess: Guess) -> float:
    """The player's move gets its high figure, and the others their low ones."""
    chosen, values = worth(spot, total, guess), []
    for other in others:
        found = worth(spot, other, guess)
        is_riskier = found.at_risk > chosen.at_risk and plays_for_prizes(spot)
        weight = _weight_of_losses(spot, other) if is_riskier else 1
        values.append(found.low - (weight - 1) * (found.at_risk - chosen.at_risk))
    return max(values) - chosen.high


def _weight_of_losses(spot: Spot, total: int) -> float:
    """How many times as much of the prizes a chip costs if lost as it gains if won."""
    stake = min(total, spot.depth) - spot.bet
    if not spot.prizes:
        return 1 + (STAKING_IT_ALL - 1) * stake / spot.stack
    seats = spot.view.table["seats"]
    rival = max(spot.opponents, key=lambda player: (player["bet"], player["stack"]))
    own, other = list(spot.paid).index(spot.seat), seats.index(rival)
    won = spot.pot + min(max(total - rival["bet"], 0), rival["stack"])
    stacks = np.array([[player["stack"] for player in seats]] * 3, float)
    stacks[:, other] += spot.view.table["pot"]
    stacks[:, own] += 0, -stake, won
    stacks[:, other] -= 0, -stake, won
    after_fold, after_loss, after_win = prizes.worth(stacks, spot.prizes)[:, own]
    gain = max(after_win - after_fold, 1e-9) / won
    return max(float((after_fold - after_loss) / stake / gain), 1)
