"""The games on offer: the built-ins, and whatever the entry-point group `casino.games` names."""

import re
from collections.abc import Iterable, Mapping
from importlib.metadata import entry_points

from casino.core.builtins import built_in_games
from casino.core.problems import SetupError
from games.contract import ComputerPlayer, Game
from games.fields import MAX_SEAT

Registry = Mapping[str, Game]


def installed_games() -> list[Game]:
    games = built_in_games()
    for point in sorted(entry_points(group="casino.games"), key=lambda point: point.name):
        try:
            loaded = point.load()
            games.append(loaded() if callable(loaded) else loaded)
        except Exception as fault:
            raise SetupError(f"The game plugin {point.value} did not load: {fault!r}") from fault
    return games


def register(games: Iterable[Game]) -> Registry:
    registry: dict[str, Game] = {}
    for game in games:
        if not isinstance(game, Game):
            raise SetupError(f"{game!r} is not a game: it needs spec, stakes, deal, act and view.")
        spec = game.spec
        if not re.fullmatch("[a-z][a-z0-9]*(-[a-z0-9]+)*", spec.id):
            raise SetupError(f"The game id {spec.id!r} must be lower-case words and hyphens.")
        if spec.id in registry:
            raise SetupError(f"Two games have the id {spec.id!r}. Uninstall or rename one.")
        if spec.room and not isinstance(game, ComputerPlayer):
            raise SetupError(f"The room game {spec.id!r} needs a computer player.")
        if spec.room and not 2 <= spec.room.min_seats <= spec.room.max_seats <= MAX_SEAT + 1:
            raise SetupError(f"The room game {spec.id!r} must seat from 2 to {MAX_SEAT + 1}.")
        registry[spec.id] = game
    return registry
