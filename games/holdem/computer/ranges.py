"""What each player could hold, read from their moves. A range is a weight for each hand."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from games.holdem.computer.cards import HANDS, Board, Floats, frozen, levels, possible
from games.holdem.computer.push_or_fold import for_prizes
from games.holdem.computer.spot import FOLDS, Spot
from games.holdem.computer.trained_play import Mix, trained_mix
from games.holdem.styles import STEADY

ANY_HAND = frozen(np.full(len(HANDS), 1 / len(HANDS)))
SURPRISE = 0.03
"""How often a rival is taken to make any move with any hand, since people are not the tables."""


def rivals_ranges(
    spot: Spot, seen: tuple[str, ...] = (), doubt: float = 0, at: Spot | None = None
) -> dict[int, Floats]:
    """For each opponent who is still in, by their moves up to now or up to `at`.

    Each adds up to 1, and has none of the board's cards or the `seen` ones. A share of it,
    `doubt`, is any two cards whatever their moves.
    """
    read, left = read_ranges(at or spot), possible(spot.board + seen)
    found = {p["seat"]: scaled(read.get(p["seat"], ANY_HAND) * left) for p in spot.opponents}
    return {seat: held + doubt * (left / left.sum() - held) for seat, held in found.items()}


def scaled(weights: Floats) -> Floats:
    total: float = weights.sum()
    return weights / total


def share_among_best(held: Floats, board: Board, room: float) -> Floats:
    """How much of each hand is among the best of `held`, whose weights add up to `room`."""
    level = levels(board)
    mass = np.bincount(level, held)
    fits: Floats = np.clip((room - np.cumsum(mass) + mass) / (mass + 1e-30), 0, 1)[level]
    return fits


def likelihood(mix: Mix, total: int) -> Floats:
    """How often each hand makes this move. Another size of raise passes for the nearest."""
    if total in mix.totals:
        row = mix.totals.index(total)
    else:
        row = min(range(1, len(mix.totals)), key=lambda n: (n == 1, abs(mix.totals[n] - total)))
    chances: Floats = mix.chances[row]
    return chances


@lru_cache(maxsize=512)
def read_ranges(spot: Spot) -> Mapping[int, Floats]:
    """By seat, for those who have made a move other than a fold."""
    if not spot.history:
        return {}
    before, total = spot.before, spot.last_total
    known = read_ranges(before)
    if total == FOLDS:
        return known
    mix, held = trained_mix(before, STEADY), known.get(before.seat, ANY_HAND)
    mix = for_prizes(before, mix, read_ranges) or mix
    chances = likelihood(mix, total)
    if total > before.to_call:
        # People choose their sizes for reasons of their own.
        chances = chances + 0.25 * mix.chances[2:].sum(axis=0)
    rate = float((held * chances).sum())
    return {**known, before.seat: frozen(scaled(held * (chances + SURPRISE * rate + 1e-6)))}
