"""The games on offer: the built-ins, and whatever the entry-point group `casino.games` names."""

import logging
import re
from collections.abc import Callable, Iterable, Mapping
from importlib.metadata import entry_points
from typing import NamedTuple

from casino.core.builtins import built_in_games
from casino.core.problems import SetupError
from games.contract import ComputerPlayer, Game, Staking
from games.fields import MAX_SEAT

log = logging.getLogger(__name__)

Registry = Mapping[str, Game]
Vet = Callable[[Game, Registry], None]
"""Raises if a game cannot stand beside the ones before it."""


class Installed(NamedTuple):
    games: Registry
    faults: dict[str, str]
    """Why each plugin that was left out is unfit, by its entry point's name."""


def find_games(vet: Vet | None = None) -> Installed:
    games, faults = dict(register(built_in_games())), {}
    for point in sorted(entry_points(group="casino.games"), key=lambda point: point.name):
        try:
            loaded = point.load()
            game = loaded() if callable(loaded) else loaded
            _require_fit(game, games)
            if vet:
                vet(game, games)
            games[game.spec.id] = game
        except (Exception, SystemExit) as fault:
            why = fault if isinstance(fault, SetupError) else f"It did not load: {fault!r:.300}."
            faults[point.name] = f"The game plugin {point.value} is left out. {why}"
    return Installed(games, faults)


def installed_games(vet: Vet | None = None) -> list[Game]:
    """A faulty plugin is reported and left out, so that it closes no other game."""
    games, faults = find_games(vet)
    for name, fault in faults.items():
        log.error("%s Mend it, and try it with `casino check-game %s`.", fault, name)
    return list(games.values())


def register(games: Iterable[Game]) -> Registry:
    registry: dict[str, Game] = {}
    for game in games:
        _require_fit(game, registry)
        registry[game.spec.id] = game
    return registry


def _require_fit(game: Game, others: Registry) -> None:
    if not isinstance(game, Game):
        raise SetupError(f"{game!r} is not a game: it needs spec, stakes, deal, act and view.")
    spec = game.spec
    if not re.fullmatch("[a-z][a-z0-9]*(-[a-z0-9]+)*", spec.id):
        raise SetupError(f"The game id {spec.id!r} must be lower-case words and hyphens.")
    if spec.id in others:
        raise SetupError(f"Two games have the id {spec.id!r}. Uninstall or rename one.")
    if spec.room and not isinstance(game, ComputerPlayer):
        raise SetupError(f"The room game {spec.id!r} needs a computer player.")
    if spec.room and not 2 <= spec.room.min_seats <= spec.room.max_seats <= MAX_SEAT + 1:
        raise SetupError(f"The room game {spec.id!r} must seat from 2 to {MAX_SEAT + 1}.")
    if spec.room and hasattr(game, "stakes_schema"):
        if not (isinstance(game, Staking) and game.ladder):
            raise SetupError(f"{spec.id!r} has a stakes_schema, so it needs the rest of Staking.")
        if not spec.room.max_seats <= game.most_seats <= MAX_SEAT + 1:
            raise SetupError(f"Its most_seats must be from max_seats to {MAX_SEAT + 1}.")
