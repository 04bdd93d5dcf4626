"""Whether a move that the strategy does not make clearly loses chips, and about how many."""

from games.holdem.coach.holdings import Guess, far_off
from games.holdem.coach.moves import Shares, usual_raise
from games.holdem.coach.worth import is_last_word, worth
from games.holdem.computer.cards import is_unbeaten
from games.holdem.computer.spot import FOLDS, Spot
from games.holdem.state import RIVER

LEAST_IN_BLINDS, LEAST_IN_POTS = 1.0, 0.1
"""A real loss is at least both."""
LEAST_NEEDLESS = 0.05
"""In big blinds, where another move could not have done worse whatever the others held."""
STAKING_IT_ALL = 3
"""Where the prizes are unknown: a whole stack that is lost may count this many times one won."""


def clear_loss(spot: Spot, total: int, usual: Shares, guess: Guess) -> float:
    """The loss on `guess`, if it is a real one on every guess. Otherwise 0."""
    if (safe := sure_alternative(spot, total)) is not None:
        loss = _loss(spot, total, [safe], guess)
        return loss if loss >= LEAST_NEEDLESS * spot.big_blind else 0
    others = _alternatives(spot, total, usual)
    least = max(LEAST_IN_BLINDS * spot.big_blind, LEAST_IN_POTS * spot.pot)
    if not others or (loss := _loss(spot, total, others, guess)) < least:
        return 0
    is_clear = all(_loss(spot, total, others, each) >= least for each in far_off(spot, guess))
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
        raised = usual_raise(spot, usual)
        return [spot.to_call] if raised is None else [spot.to_call, raised]
    if total == spot.to_call:
        return [FOLDS] if spot.owed else []
    return [FOLDS, spot.to_call]


def _loss(spot: Spot, total: int, others: list[int], guess: Guess) -> float:
    """The player's move gets its high figure, and the others their low ones."""
    chosen, best = worth(spot, total, guess), -float("inf")
    for other in others:
        found = worth(spot, other, guess)
        dread = (_weight_of_losses(spot, other) - 1) * max(found.at_risk - chosen.at_risk, 0)
        best = max(best, found.low - dread)
    return best - chosen.high


def _weight_of_losses(spot: Spot, total: int) -> float:
    """In a tournament, chips that are lost cost more of the prizes than as many won would gain."""
    if spot.view.prizes is None or total == FOLDS:
        return 1
    return 1 + (STAKING_IT_ALL - 1) * (min(total, spot.depth) - spot.bet) / spot.stack
