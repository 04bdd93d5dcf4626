"""Whether mindless play takes coins from the house, at the edges of the terms that seat computers.

Games are played by the real formats' rules. Margins are 95% intervals.
"""

import sys
from collections.abc import Callable, Iterator
from itertools import product
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from casino.core.clock import SECOND
from casino.formats import FORMATS
from casino.formats.format import Company, Format
from casino.formats.progress import Progress, who
from casino.formats.terms import complete
from casino.hands.hand import Seated
from games.contract import DECK, Json, Step, View
from games.holdem import computer
from games.holdem.computer.cards import is_unbeaten
from games.holdem.computer.spot import Spot
from games.holdem.game import Holdem
from games.holdem.simulation.opponents import Strategy, all_in, bet

GAME = Holdem()


def fold(view: View, rng: Random) -> Json:
    return Spot(view).check_or_fold()


def nuts(view: View, rng: Random) -> Json:
    spot = Spot(view)
    return bet(spot, 1) if is_unbeaten(spot.cards, spot.board) else spot.check_or_fold()
