"""The computer player. It decides from one seat's view and an `rng`, and nothing else (M11)."""

from random import Random

from games.contract import Json, View
from games.holdem.computer.all_ins import weighed
from games.holdem.computer.cards import index_of
from games.holdem.computer.spot import Spot
from games.holdem.computer.strategy import mix_for
from games.holdem.styles import COVER_STYLE, STEADY, STYLES, Style

__all__ = ["COVER_STYLE", "STEADY", "STYLES", "Style", "chances", "choose"]


def choose(view: View, style: Style, rng: Random) -> Json:
    spot = Spot(view)
    found = chances(spot, style)
    (total,) = rng.choices(list(found), list(found.values()))
    return spot.action_to(total)


def chances(spot: Spot, style: Style) -> dict[int, float]:
    """How often the style makes each move with the seat's cards, by `Spot.total_of`."""
    mix = mix_for(spot, style)
    found = dict(zip(mix.totals, mix.chances[:, index_of(spot.cards)].tolist(), strict=True))
    return found if mix.knows_prizes else weighed(spot, found)
