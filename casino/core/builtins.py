"""The games that ship with the casino."""

from games.caribbean_stud import CaribbeanStud
from games.contract import Game
from games.holdem import Holdem


def built_in_games() -> list[Game]:
    return [Holdem(), CaribbeanStud()]
