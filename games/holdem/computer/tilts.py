"""What a style makes of the tables' mixes."""

from functools import lru_cache

import numpy as np

from games.holdem.computer.buckets import BUCKETS, starting_bucket
from games.holdem.computer.cards import Floats, frozen
from games.holdem.computer.tables import ALL_IN, CALL, FOLD, Entry
from games.holdem.state import PREFLOP
from games.holdem.styles import Style

STRONG = 12
"""After the flop, the buckets below this one are made hands that are usually ahead."""
_ACE = 12


@lru_cache(maxsize=2048)
def tilted(entry: Entry, style: Style) -> Floats:
    """How often the style takes each of the entry's actions, by bucket."""
    mix = entry.mixes()
    # Against re-raises and all-ins a single rank matters too much.
    is_early = entry.street == PREFLOP and entry.raises < 2
    if is_early and entry.actions[0] == FOLD and entry.actions[-1] != CALL:
        other = mix[:, _BETTER if style.looseness > 0 else _WORSE]
        mix += ((mix[0] - other[0]) * style.looseness > 0) * abs(style.looseness) * (other - mix)
    raising = np.full(mix.shape[1], style.bluffing)
    raising[: STRONG * (entry.street > PREFLOP)] = 1 / style.trapping
    for action, chances in zip(entry.actions, mix, strict=True):
        if action != CALL:
            odds = np.minimum(raising, 1) if action == ALL_IN else raising
            chances *= 1 / style.calling if action == FOLD else odds
    mix /= mix.sum(axis=0)
    return frozen(mix)


def _next_hand(bucket: int, step: int) -> int:
    """The starting hand with a better or worse kicker, or failing that with both ranks moved."""
    row, column = divmod(bucket, 13)
    low, high = sorted((row, column))
    if low == high or low + step == high:
        high += step
    low += step
    return starting_bucket(high, low, row > column) if low >= 0 and high <= _ACE else bucket


_BETTER, _WORSE = (
    np.array([_next_hand(bucket, step) for bucket in range(BUCKETS[PREFLOP])]) for step in (1, -1)
)
