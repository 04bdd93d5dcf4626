from casino.core.registry import installed_games
from tests.plugin.high_card import HighCard
from tests.plugin.last_in import LastIn


def all_games():
    """Every registered game, installed plugins included, and the tests' own."""
    return [*installed_games(), HighCard(), LastIn()]
