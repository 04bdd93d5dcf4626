"""What auditors see of a finished hand's table."""

from typing import Any

from casino.core.registry import HostedGame
from games.contract import Json


def fullest_table(game: HostedGame, state: Any) -> Json:
    """With every dealt card. If a game cannot do that, its one player's view, or the public's."""
    if game.revealing:
        return game.revealing.reveal(state)
    return game.plugin.view(state, None if game.spec.room else 0).table
