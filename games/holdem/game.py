"""The game as the casino sees it: the rules, with a computer player, words and an export."""

from collections.abc import Mapping
from random import Random

from games.contract import Json, Played, Review, View
from games.holdem import computer, explanation, review
from games.holdem.phh.writer import write_hand
from games.holdem.rules import Rules


class Holdem(Rules):
    styles: Mapping[str, str] = {key: style.name for key, style in computer.STYLES.items()}
    cover_style = computer.COVER_STYLE
    export_format = "phhs"

    def choose(self, view: View, style: str, rng: Random) -> Json:
        return computer.choose(view, computer.STYLES[style], rng)

    def explain(self, result: Json, names: Mapping[int, str]) -> list[str]:
        return explanation.explain(result, names)

    def review(self, hand: Played) -> Review:
        *_, last = hand.steps(self)
        assert last.outcome
        return review.review(last.state, last.outcome.result)

    def export(self, name: str, hand: Played, players: Mapping[int, str]) -> str:
        return write_hand(self, name, hand, players)
