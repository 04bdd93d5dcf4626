"""Near the money, a large pot between two players hands a share of the prizes to all the others.

So chips that are lost cost more than as many won would gain. One table was trained that way.
"""

from functools import lru_cache

import numpy as np

from games.holdem.computer.prizes import prizes_matter, worth
from games.holdem.computer.spot import Spot

BUBBLE_WEIGHT = 1.5
"""From this `loss_weight`, that table plays alone. It is about that of three equal stacks."""
SEVERE_WEIGHT = 2
"""From this one, even that table calls too much."""


def loss_weight(spot: Spot) -> float:
    """How many times as much an all-in costs if lost as it gains if won, against the main rival."""
    if not prizes_matter(spot.prizes, len(spot.paid)):
        return 1
    began = {p["seat"]: p["stack"] + spot.paid[p["seat"]] for p in spot.view.table["seats"]}
    rival = max(spot.opponents, key=lambda p: (p["bet"] * bool(spot.raises), began[p["seat"]]))
    own, theirs = began.pop(spot.seat), began.pop(rival["seat"])
    return _weight((own, theirs, *began.values()), spot.prizes)


def caution(spot: Spot) -> float:
    """From 0, to play for chips, to 1, to play as that table does."""
    return min((loss_weight(spot) - 1) / (BUBBLE_WEIGHT - 1), 1)


@lru_cache(maxsize=256)
def _weight(stacks: tuple[int, ...], prizes: tuple[int, ...]) -> float:
    """For the first of `stacks` against the second."""
    rows, stake = np.array([stacks] * 3, float), min(stacks[:2])
    rows[:, :2] += np.outer((0, stake, -stake), (1, -1))
    now, won, lost = worth(rows, prizes)[:, 0]
    return max(float((now - lost) / max(won - now, 1e-9)), 1)
