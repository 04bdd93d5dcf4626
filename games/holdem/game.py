"""The game as the casino sees it: the rules, with a computer player, words and an export."""

from collections.abc import Mapping
from pathlib import Path
from random import Random

from games.contract import Choice, Habit, Json, Lesson, Played, Review, Setup, Stacks, Summary, View
from games.holdem import coach, explanation, review, rotation
from games.holdem.choices import choices_in
from games.holdem.phh.writer import write_hand
from games.holdem.rules import Rules
from games.holdem.scenarios import SCENARIOS, stage
from games.holdem.styles import COVER_STYLE, STYLES


class Holdem(Rules):
    """The strategy loads when first asked for: it needs numpy, which would slow every start."""

    styles: Mapping[str, str] = {key: style.name for key, style in STYLES.items()}
    cover_style = COVER_STYLE
    export_format = "phhs"
    export_comment = "#"
    scenarios: Mapping[str, str] = {name: each.description for name, each in SCENARIOS.items()}
    page_folder = Path(__file__).with_name("page")
    coach_version = coach.VERSION
    habits: Mapping[str, Habit] = coach.HABITS

    def choose(self, view: View, style: str, rng: Random) -> Json:
        from games.holdem.computer import choose

        return choose(view, STYLES[style], rng)

    def coach(self, setup: Setup, view: View, action: Json) -> Lesson:
        from games.holdem.coach.lesson import lesson

        return lesson(view, action)

    def summarise(self, setup: Setup, last: View, result: Json) -> Summary:
        from games.holdem.coach.habits import summary

        return summary(last, result)

    def stage(
        self, scenario: str, seat: int, setup: Setup, stacks: Stacks, previous: Json | None
    ) -> list[str]:
        return stage(
            scenario, seat, stacks, rotation.next_positions(setup, stacks, previous).button
        )

    def explain(self, result: Json, names: Mapping[int, str]) -> list[str]:
        return explanation.explain(result, names)

    def review(self, hand: Played) -> Review:
        *_, last = hand.steps(self)
        assert last.outcome
        return review.review(last.state, last.outcome.result)

    def choices(self, hand: Played) -> list[Choice]:
        return choices_in([step.state for step in hand.steps(self)])

    def export(self, name: str, hand: Played, players: Mapping[int, str]) -> str:
        return write_hand(self, name, hand, players)

    def export_as_seen(self, name: str, hand: Played, players: Mapping[int, str], seat: int) -> str:
        return write_hand(self, name, hand, players, seen_by=seat)
