"""The computers' personalities: one way of playing, with a few dials."""

from typing import NamedTuple


class Style(NamedTuple):
    name: str
    """Shown at the table. Nobody should take it for a person's."""
    looseness: float
    """Scales how many starting hands it plays."""
    bluffing: float
    """Scales how often it bets without the best hand."""
    trapping: float
    """How often it only checks or calls with a strong hand."""
    sizing: float
    """Scales its bets."""
    caution: float
    """The equity that it wants beyond the pot odds before it calls."""


COVER_STYLE = "careful"
STYLES = {
    "careful": Style("Abacus Bot", 0.95, bluffing=0.65, trapping=0.12, sizing=0.90, caution=0.03),
    "steady": Style("Metronome Bot", 1.05, bluffing=1.0, trapping=0.15, sizing=1.00, caution=0.01),
    "bold": Style("Dynamo Bot", 1.25, bluffing=1.35, trapping=0.08, sizing=1.15, caution=0.01),
    "tricky": Style("Gizmo Bot", 1.12, bluffing=1.15, trapping=0.35, sizing=1.00, caution=0.01),
    "curious": Style("Periscope Bot", 1.20, bluffing=0.8, trapping=0.20, sizing=0.90, caution=0.0),
    "patient": Style("Sundial Bot", 1.00, bluffing=0.85, trapping=0.25, sizing=1.25, caution=0.02),
}
