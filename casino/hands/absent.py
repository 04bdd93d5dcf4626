"""Stands in for a game that is not installed, so that its hands can still be read and voided."""

from typing import Any, NoReturn

from casino.core.problems import Problem
from casino.core.registry import Registry
from games.contract import Game, GameSpec, Schemas
from games.fields import Shape


class AbsentGame:
    def __init__(self, game_id: str) -> None:
        self.spec = GameSpec(
            game_id, game_id, "", (), {0: {}}, Schemas(Shape, Shape, Shape, {}, {})
        )

    def _fail(self, *_: Any, **__: Any) -> NoReturn:
        raise LookupError(f"The game {self.spec.id} is not installed.")

    stakes = deal = act = view = _fail


def game_named(games: Registry, game_id: str, rules_version: int = 0) -> Game:
    """A plugin that was downgraded is absent for what was played under its later rules."""
    game = games.get(game_id)
    return game if game and rules_version <= game.spec.rules_version else AbsentGame(game_id)


def require_installed(game: Game) -> None:
    """Open play waits for its rules. That is no malfunction, though an operator may void it."""
    if isinstance(game, AbsentGame):
        detail = (
            "The rules that this began under are missing. Ask the operator to upgrade the game."
        )
        raise Problem("unavailable", detail, retry_after=60)
