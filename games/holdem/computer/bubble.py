"""Near the money, a large pot between two players hands a share of the prizes to all the others.

So the computers bet smaller, raise less and call less, the more of their stack is at stake.
"""

from functools import lru_cache

import numpy as np

from games.holdem.computer.cards import Floats, possible
from games.holdem.computer.prizes import prizes_matter, worth
from games.holdem.computer.ranges import scaled, share_among_best
from games.holdem.computer.spot import Spot
from games.holdem.computer.styles import Style
from games.holdem.computer.trained_play import Mix

SIZING, RAISING, CALLING = 1.0, 2.0, 1.0
"""Each is divided by `loss_weight` to this power."""
GROWTH = 2.5
"""What is in the pot now tends to grow this many times."""
MOST_WEIGHT = 2.5
BEST = 0.25


def loss_weight(spot: Spot, total: int | None = None) -> float:
    """How many chips won are worth one chip lost, with the seat's bet at `total`, or all-in."""
    if not prizes_matter(spot.prizes, len(spot.paid)):
        return 1
    began = {p["seat"]: p["stack"] + spot.paid[p["seat"]] for p in spot.view.table["seats"]}
    rival = max(spot.opponents, key=lambda p: (p["bet"], began[p["seat"]]))["seat"]
    own, theirs = began.pop(spot.seat), began.pop(rival)
    most = _all_in_weight((own, theirs, *began.values()), spot.prizes)
    if total is None:
        return most
    staked = spot.paid[spot.seat] - spot.bet + total
    return 1 + (most - 1) * min(GROWTH * staked / max(min(own, theirs), 1), 1)


def sized_for_prizes(spot: Spot, style: Style) -> Style:
    return style._replace(sizing=style.sizing / loss_weight(spot) ** SIZING)


def with_caution(spot: Spot, mix: Mix, own: Floats) -> Mix:
    """`own` is the range that the computer really has."""
    held, chances = scaled(own * possible(spot.board)), mix.chances.copy()
    for row, total in enumerate(mix.totals[2:], 2):
        kept, raising = loss_weight(spot, total) ** -RAISING, held * chances[row]
        best = share_among_best(raising, spot.board, BEST * kept * raising.sum())
        dropped = chances[row] * (1 - best) * (1 - kept)
        chances[row] -= dropped
        chances[int(bool(spot.raises or not spot.owed))] += dropped
    if spot.owed and spot.raises:
        calling = held * chances[1]
        room = (held * mix.chances[1:]).sum() * loss_weight(spot, spot.level) ** -CALLING
        room -= (held * chances[2:]).sum()
        dropped = chances[1] * (1 - share_among_best(calling, spot.board, room))
        chances[1] -= dropped
        chances[0] += dropped
    return Mix(mix.totals, chances)


@lru_cache(maxsize=256)
def _all_in_weight(stacks: tuple[int, ...], prizes: tuple[int, ...]) -> float:
    """For the first of `stacks` against the second."""
    rows, stake = np.array([stacks] * 3, float), min(stacks[:2])
    rows[:, :2] += np.outer((0, stake, -stake), (1, -1))
    now, won, lost = worth(rows, prizes)[:, 0]
    return float(np.clip((now - lost) / max(won - now, 1e-9), 1, MOST_WEIGHT))
