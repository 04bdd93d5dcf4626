"""The computers' personalities: small tilts of the one trained strategy."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.holdem.computer.buckets import BUCKETS, starting_bucket
from games.holdem.computer.cards import Floats, frozen
from games.holdem.computer.tables import ALL_IN, CALL, FOLD, Entry
from games.holdem.state import PREFLOP

STRONG = 12
"""After the flop, the buckets below this one are made hands that are usually ahead."""
_ACE = 12


class Style(NamedTuple):
    """The three odds change only what the strategy does some of the time, which costs little."""

    name: str
    """Shown at the table. Nobody should take it for a person's."""
    looseness: float
    """How often a starting hand is played like the next better one. Below 0, the next worse."""
    bluffing: float
    """Scales the odds of betting without a strong hand, and of raising before the flop."""
    trapping: float
    """Scales the odds of only checking or calling with a strong hand."""
    calling: float
    """Scales the odds of staying in against a bet."""
    sizing: float
    """Scales its bets."""


COVER_STYLE = "careful"
STYLES = {
    "careful": Style("Abacus Bot", -0.3, bluffing=0.8, trapping=1.0, calling=0.9, sizing=0.95),
    "steady": Style("Metronome Bot", 0.0, bluffing=1.0, trapping=1.0, calling=1.0, sizing=1.0),
    "bold": Style("Dynamo Bot", 0.6, bluffing=1.5, trapping=0.6, calling=1.0, sizing=1.08),
    "tricky": Style("Gizmo Bot", 0.2, bluffing=1.15, trapping=2.0, calling=1.0, sizing=1.0),
    "curious": Style("Periscope Bot", 0.7, bluffing=0.8, trapping=1.2, calling=1.6, sizing=0.9),
    "patient": Style("Sundial Bot", -0.25, bluffing=0.9, trapping=1.3, calling=1.0, sizing=1.18),
}
STEADY = STYLES["steady"]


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
