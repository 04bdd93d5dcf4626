"""The odds that the lobby publishes. Counting is too slow for a start-up, so it is written down."""

from math import sqrt
from typing import NamedTuple

from casino_holdem.rules import RULEBOOK
from games.contract import Json, Odds


class Totals(NamedTuple):
    deals: int
    calls: int
    """The deals in which the player calls. Each of the others loses one ante."""
    call_net: int
    """The sum of the nets of those calls, in antes."""
    call_squares: int
    """The sum of their squares."""


def odds_from(rules: Json, totals: Totals) -> Odds:
    deals, calls, call_net, call_squares = totals
    folds, staked = deals - calls, 1 + rules["call_antes"]
    lost, wagered = folds - call_net, folds + staked * calls
    # A hand departs from the theoretical return by its net plus this share of its wagers.
    kept = lost / wagered
    on_calls = call_squares + 2 * kept * staked * call_net + (kept * staked) ** 2 * calls
    return Odds(
        strategy="Optimal play: follow the advice, which calls whenever that beats a fold.",
        house_edge=lost / deals,
        mean_wagered=wagered / deals,
        deviation=sqrt((on_calls + folds * (kept - 1) ** 2) / deals),
    )


# By rules version, from `python -m casino_holdem.counting`. A test asks for the latest.
COUNTED = {
    1: Totals(
        deals=27_813_810_024_000,
        calls=22_804_704_394_560,
        call_net=4_408_982_115_560,
        call_squares=184_889_943_341_144,
    ),
}
ODDS = odds_from(RULEBOOK[max(COUNTED)], COUNTED[max(COUNTED)])
