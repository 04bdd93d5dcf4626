"""The computers' personalities: small tilts of the one trained strategy."""

from typing import NamedTuple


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
