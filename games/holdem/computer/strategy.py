"""How a computer plays every hand that it could have. Nothing here depends on its real cards."""

from functools import lru_cache

from games.holdem.computer import limits
from games.holdem.computer.cards import Floats, frozen
from games.holdem.computer.push_or_fold import for_prizes
from games.holdem.computer.ranges import ANY_HAND, likelihood, read_ranges, scaled
from games.holdem.computer.river import is_a_duel, solved_mix
from games.holdem.computer.spot import Spot
from games.holdem.computer.trained_play import Mix, trained_mix
from games.holdem.styles import Style


@lru_cache(maxsize=256)
def mix_for(spot: Spot, style: Style) -> Mix:
    if is_a_duel(spot):
        mix = solved_mix(spot, own_range(spot, style), style)
    else:
        mix = trained_mix(spot, style)
        if pushed := for_prizes(spot, mix, read_ranges):
            return pushed
    if limits.is_limited(spot):
        mix = limits.with_fair_defence(spot, mix, own_range(spot, style))
    mix = limits.with_the_nuts(spot, limits.without_huge_stakes(spot, mix))
    frozen(mix.chances)
    return mix


@lru_cache(maxsize=256)
def own_range(spot: Spot, style: Style) -> Floats:
    """The hands with which the style would have played this way."""
    after = spot
    while after.history and after.history[-1].seat != spot.seat:
        after = after.before
    if not after.history:
        return ANY_HAND
    chances = likelihood(mix_for(after.before, style), after.last_total)
    return frozen(scaled(own_range(after.before, style) * (chances + 1e-5)))
