"""The computers' personalities: small tilts of the one trained strategy."""

from collections.abc import Sequence
from typing import NamedTuple

from games.holdem.computer.buckets import starting_bucket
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


def tilted(entry: Entry, bucket: int, style: Style) -> Sequence[float]:
    mix = entry.mix(bucket)
    # Against re-raises and all-ins a single rank matters too much.
    if entry.street == PREFLOP and entry.raises < 2 and entry.actions[0] == FOLD:
        other = entry.mix(_next_hand(bucket, 1 if style.looseness > 0 else -1))
        if (mix[0] - other[0]) * style.looseness > 0 and entry.actions[-1] != CALL:
            share = abs(style.looseness)
            mix = tuple(own + share * (its - own) for own, its in zip(mix, other, strict=True))
    is_strong = entry.street > PREFLOP and bucket < STRONG
    raising = 1 / style.trapping if is_strong else style.bluffing
    odds = {FOLD: 1 / style.calling, CALL: 1.0, ALL_IN: min(raising, 1.0)}
    weights = [odds.get(action, raising) * p for action, p in zip(entry.actions, mix, strict=True)]
    total = sum(weights)
    return [weight / total for weight in weights]


def _next_hand(bucket: int, step: int) -> int:
    """The starting hand with a better or worse kicker, or failing that with both ranks moved."""
    row, column = divmod(bucket, 13)
    low, high = sorted((row, column))
    if low == high or low + step == high:
        high += step
    low += step
    return starting_bucket(high, low, row > column) if low >= 0 and high <= _ACE else bucket
