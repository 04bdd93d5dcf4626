"""Stands in for a game that is not installed, so that its hands can still be read and voided."""

from typing import Any, NoReturn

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


def game_named(games: Registry, game_id: str) -> Game:
    return games.get(game_id) or AbsentGame(game_id)
