"""What can be said of one choice: the price, the chances, the strategy and a verdict."""

from games.contract import Json, Lesson, Option, Verdict, View
from games.holdem.coach import holdings, moves, wording, worth
from games.holdem.coach.mistakes import clear_loss
from games.holdem.computer.spot import Spot

OFTEN, ALMOST_NEVER = 0.1, 0.02
"""How often the strategy makes a move."""


def lesson(view: View, action: Json) -> Lesson:
    spot = Spot(view)
    total, guess = spot.total_of(action), holdings.likeliest(spot)
    usual = moves.usual_moves(spot)
    share = moves.by_kind(spot, usual).get(moves.kind_of(spot, total), 0)
    if moves.is_oversized(spot, usual, total):
        share = 0
    cost = _rounded(clear_loss(spot, total, usual, guess)) if share < ALMOST_NEVER else 0
    verdict: Verdict = "mistake" if cost else "good" if share >= OFTEN else "unusual"
    chances = worth.chances(spot, guess)
    sentences = (
        wording.prospects(spot, chances),
        wording.strong_play(spot, usual, chances),
        wording.judgement(spot, total, usual, verdict, cost),
    )
    return Lesson(
        stage=wording.STAGES[spot.street],
        chose=wording.label(spot, total),
        verdict=verdict,
        text=" ".join(sentences),
        options=[Option(spot.action_to(t), wording.label(spot, t), usual[t]) for t in usual],
        exact=False,
        cost=cost,
        price=spot.price if spot.owed else None,
        chances=chances,
    )


def _rounded(chips: float) -> int:
    """To two figures, since an estimate has no more."""
    return max(round(float(f"{chips:.2g}")), 1) if chips else 0
