"""The computer player. It decides from one seat's view and an `rng`, and nothing else (M11)."""

from random import Random

from games.contract import Json, View
from games.holdem.computer import postflop, preflop
from games.holdem.computer.spot import Spot
from games.holdem.computer.styles import COVER_STYLE, STYLES, Style

__all__ = ["COVER_STYLE", "STYLES", "Style", "choose"]


def choose(view: View, style: Style, rng: Random) -> Json:
    spot = Spot(view)
    decide = postflop.decide if spot.board else preflop.decide
    return decide(spot, style, rng)
