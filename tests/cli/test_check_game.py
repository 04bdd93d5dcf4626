"""`casino check-game`, on plugins with one fault each."""

import re
from dataclasses import replace
from itertools import count

import pytest
from click.testing import CliRunner

from casino.cli import main
from casino.core.registry import HostedGame, Installed
from games.contract import Step
from tests.plugin.high_card import HighCard
from tests.plugin.last_in import LastIn


class LeaksACard(HighCard):
    def view(self, state, seat):
        view = super().view(state, seat)
        return replace(view, table={**view.table, "dealers": state["cards"][1]})


class Impure(HighCard):
    hands = count()

    def deal(self, *arguments):
        step = super().deal(*arguments)
        return replace(step, state={**step.state, "number": next(self.hands)})


class HasAFloat(HighCard):
    def deal(self, *arguments):
        step = super().deal(*arguments)
        return replace(step, state={**step.state, "luck": 0.5})


class MakesChips(LastIn):
    def deal(self, *arguments):
        step = super().deal(*arguments)
        return replace(step, state={**step.state, "pot": step.state["pot"] + 1})


class NeverEnds(HighCard):
    def act(self, state, seat, action):
        return Step(state, to_act=seat)


class NeverAnswers(HighCard):
    def act(self, state, seat, action):
        while True:
            pass


class Crashes(HighCard):
    def act(self, state, seat, action):
        return state["missing"]


@pytest.fixture
def check(monkeypatch):
    def run(game, *options, name=None):
        installed = Installed({game.spec.id: HostedGame(game)}, {})
        monkeypatch.setattr("casino.cli.check_game.find_games", lambda vet: installed)
        arguments = ["check-game", name or game.spec.id, *options]
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    return run


def test_a_sound_game_passes_and_an_unknown_one_is_a_usage_error(check):
    passed = check(HighCard(), "--seed", "3")
    assert passed.exit_code == 0 and "OK. high-card passed, over 200 random hands." in passed.output
    unknown = check(HighCard(), name="low-card")
    assert unknown.exit_code == 2 and "Installed here are: high-card." in unknown.output


@pytest.mark.parametrize(
    ("broken", "cause", "options"),
    [
        (LeaksACard, "a card has leaked", []),
        (Impure, "The deal came out differently when played again", []),
        (HasAFloat, "The state holds the float 0.5", []),
        (MakesChips, "Chips were made or lost", []),
        (NeverEnds, "not over after 2,000 actions", []),
        (NeverAnswers, "still not done after 2 seconds", ["--patience", "2"]),
        (Crashes, 'return state["missing"]', []),
    ],
)
def test_a_fault_is_named_with_the_deal_that_shows_it(check, broken, cause, options):
    failed = check(broken(), *options)
    assert failed.exit_code == 1 and "FAILED" in failed.output and cause in failed.output
    assert re.search(r"deck +(\w\w ){51}\w\w\n  action 1 +seat \d: ", failed.output)
