"""The game as the casino sees it: the rules, with a computer player."""

from collections.abc import Mapping
from random import Random

from games.contract import Json, View
from games.holdem import computer
from games.holdem.rules import Rules


class Holdem(Rules):
    styles: Mapping[str, str] = {key: style.name for key, style in computer.STYLES.items()}
    cover_style = "careful"

    def choose(self, view: View, style: str, rng: Random) -> Json:
        return computer.choose(view, computer.STYLES[style], rng)
