"""Every registered game passes the checks of `casino check-game`."""

from functools import cache

import pytest

from games.checks import CHECKS, checks_for
from games.checks.data import complete_spec
from games.checks.play import random_hands
from tests.plugin.arranged_high_card import ArrangedHighCard
from tests.support.games import all_games

GAMES = [*all_games(), ArrangedHighCard()]
hands_of = cache(random_hands)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.spec.id)
def test_the_spec_is_complete(game):
    complete_spec(game)


@pytest.mark.parametrize(
    ("game", "check"),
    [
        pytest.param(game, check, id=f"{game.spec.id}-{check.of_hand.__name__}")
        for game in GAMES
        for check in checks_for(game)
    ],
)
def test_the_game_keeps_the_contract(game, check):
    assert len(hands_of(game)) > 100
    check.run(game, hands_of(game))


def test_every_check_is_given_some_game():
    assert {check for game in GAMES for check in checks_for(game)} == set(CHECKS)
